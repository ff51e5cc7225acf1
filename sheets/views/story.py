"""Who the character is: name, portrait, story and private notes."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_safe

from campaign.changes import touch
from pages.actions import action, cleaned, go_to
from pages.prose import to_html
from rules import names
from rules.refusal import Refusal, _
from rules.sheet import Sheet
from sheets import access, lifecycle, portraits, writings
from sheets.games import game_of
from sheets.keepsakes import keepsakes
from sheets.models import Writing
from sheets.seat import Seat
from sheets.views.frame import sheet_page


class WritingForm(forms.Form):
    text = forms.CharField(label=gettext_lazy("Text"), required=False)
    version = forms.IntegerField(min_value=0)


@require_safe
def story(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_read(request, character_id)
    return sheet_page(request, seat, "story", "sheets/story.html", _panel)


def _panel(seat: Seat, sheet: Sheet, _log: object) -> dict[str, Any]:
    [kept] = keepsakes([seat.character], {seat.character.pk: sheet}, seat.book).values()
    own = Q() if seat.borrowed else Q(author=seat.user)
    readable = seat.character.writings.filter(Q(author=None) | own)
    found = {writing.author_id: writing for writing in readable}
    story, notes = found.get(None, Writing()), found.get(seat.user.pk, Writing())
    return {
        "keepsakes": kept,
        "story": story,
        "story_html": to_html(story.text),
        "notes": notes,
        "notes_html": to_html(notes.text),
    }


@action
@transaction.atomic
def save_writing(request: HttpRequest, character_id: int, private: bool) -> HttpResponse:
    seat = access.character_write(request, character_id)
    values = cleaned(WritingForm(request.POST))
    text = values["text"].replace("\r\n", "\n")
    if writings.save(seat.character, seat.user if private else None, text, values["version"]):
        note = gettext("This text changed while you were writing. Both versions are kept below.")
        messages.warning(request, note)
    if not private:
        _show_to_others(seat)
    return go_to(request, f"{seat.character.get_absolute_url()}story/")


@action
@transaction.atomic
def save_profile(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_write(request, character_id)
    character = seat.character
    profile = cleaned(game_of(character.game).profile_form(seat, request.POST))
    name, profile = names.clean(profile.pop("name")), character.profile | profile
    for kind, field, value in [("renamed", "name", name), ("profile", "profile", profile)]:
        if (before := getattr(character, field)) != value:
            facts = {"before": before, "after": value}
            lifecycle.change(seat.user, character, kind, facts, **{field: value})
    return go_to(request, character.get_absolute_url())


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
        _show_to_others(seat)
    return go_to(request, f"{seat.character.get_absolute_url()}story/")


def _show_to_others(seat: Seat) -> None:
    """Stories and portraits write no entry, which is what open pages otherwise hear of."""
    if seat.campaign:
        touch(seat.campaign)
