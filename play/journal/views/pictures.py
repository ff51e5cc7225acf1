from django import forms
from django.core.files.storage import default_storage
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.cache import get_conditional_response
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from accounts.access import current_user
from pages.actions import action, cleaned, go_to
from play.journal import access, handouts
from rules.refusal import Refusal, _


class CaptionForm(forms.Form):
    caption = forms.CharField(label=gettext_lazy("Caption"), max_length=200, required=False)


@require_safe
def picture(request: HttpRequest, campaign_id: int, page_id: int, handout_id: int) -> HttpResponse:
    _viewer, page = access.page_read(request, campaign_id, page_id)
    handout = get_object_or_404(page.handouts, pk=handout_id)
    name, tag = handout.preview if "preview" in request.GET else handout.full, f'"{handout.digest}"'
    # Browsers keep it but ask each time, since the page may have been taken back.
    headers = {"Cache-Control": "private, no-cache", "ETag": tag}
    response = HttpResponse(content_type="image/webp", headers=headers)
    answer = get_conditional_response(request, etag=tag, response=response)
    if answer is response:
        with default_storage.open(name) as file:
            response.content = file.read()
    return answer or response


@action
def add(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    access.page_edit(request, campaign_id, page_id)
    caption = cleaned(CaptionForm(request.POST))["caption"]
    if (upload := request.FILES.get("picture")) is None:
        raise Refusal(_("Choose a picture first."))
    encoded = handouts.encode(upload)
    with transaction.atomic():
        _viewer, page = access.page_write(request, campaign_id, page_id)
        handouts.attach(page, encoded, caption, current_user(request))
    return go_to(request, page.get_absolute_url())


@action
@transaction.atomic
def remove(request: HttpRequest, campaign_id: int, page_id: int, handout_id: int) -> HttpResponse:
    _viewer, page = access.page_write(request, campaign_id, page_id)
    if handout := page.handouts.filter(pk=handout_id).first():
        handouts.remove(handout)
    return go_to(request, page.get_absolute_url())
