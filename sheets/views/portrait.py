from django.core.files.storage import default_storage
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaign.changes import touch
from pages.actions import action, go_to
from rules.refusal import Refusal, _
from sheets import access, portraits


@require_safe
def portrait(request: HttpRequest, character_id: int) -> HttpResponse:
    name = access.character_read(request, character_id).character.portrait
    if not name:
        raise Http404
    with default_storage.open(name) as picture:
        headers = {"Cache-Control": "private, max-age=31536000"}
        return HttpResponse(picture.read(), content_type="image/webp", headers=headers)


@action
def save_portrait(request: HttpRequest, character_id: int) -> HttpResponse:
    access.character_run(request, character_id)
    encoded = None
    if "remove" not in request.POST:
        if (upload := request.FILES.get("portrait")) is None:
            raise Refusal(_("Choose a picture first."))
        encoded = portraits.encode(upload)  # Slow, so before taking the lock.
    with transaction.atomic():
        seat = access.character_write(request, character_id)
        portraits.set_portrait(seat.character, encoded, seat.user)
        if seat.campaign:
            touch(seat.campaign)
    return go_to(request, f"{seat.character.get_absolute_url()}story/")
