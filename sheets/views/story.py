"""A character's story, and each person's private notes."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_safe

from campaign.changes import touch
from pages.actions import action, cleaned, go_to
from pages.prose import to_html
from rules.sheet import Sheet
from sheets import access, writings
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
    if seat.campaign and not private:
        touch(seat.campaign)
    return go_to(request, f"{seat.character.get_absolute_url()}story/")
