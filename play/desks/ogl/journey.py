"""The party's pace, and how long a road takes."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from campaign.models import Campaign
from pages.actions import cleaned
from pages.wording import say
from play.desks.ogl.panel import book_of
from rules.clock import DAY, HOUR
from rules.ogl import is_helpless, movement
from rules.refusal import Refusal
from rules.sheet import Sheet
from sheets.games.ogl.adventure.fields import names, number, pick
from sheets.games.ogl.adventure.words import pace_notes
from sheets.games.ogl.table import LIGHT
from sheets.gametime import duration
from sheets.models import Character, Status


def chosen(characters: Sequence[Character], initial: Sequence[Character] = ()) -> forms.Field:
    return forms.TypedMultipleChoiceField(
        label=_("Characters"),
        choices=[(character.pk, character.name) for character in characters],
        coerce=int,
        initial=[character.pk for character in initial],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one character.")},
    )


def form_of(campaign: Campaign, present: Sequence[Character], data: QueryDict | None) -> forms.Form:
    fields = {
        "travellers": chosen(present, [one for one in present if one.status != Status.NPC]),
        "terrain": pick(_("Terrain"), names(book_of(campaign).terrains), widget=forms.Select),
        "kilometres": number(_("Distance, in kilometres"), 20, 0, movement.MAX_DISTANCE),
    }
    form = forms.Form({name: one.initial for name, one in fields.items()} if data is None else data)
    form.fields = fields
    return form


def forecast(
    campaign: Campaign, present: Sequence[Character], sheets: Mapping[int, Sheet], form: forms.Form
) -> dict[str, Any]:
    """The context of journey.html."""
    try:
        values = cleaned(form)
    except Refusal as refusal:
        return {"obstacle": say(refusal)}
    book, party = book_of(campaign), [one for one in present if one.pk in values["travellers"]]
    walkers, light = [sheets[one.pk] for one in party], campaign.scene.get(LIGHT, "")
    slowest, pace = movement.travel(walkers, book, values["terrain"], light)
    walk = movement.walking_minutes(pace, values["kilometres"])
    return {
        "slowest": party[slowest].name,
        "notes": pace_notes(pace),
        "carried": [one.name for one in party if is_helpless(sheets[one.pk], book)],
        "minutes": str(_with_nights(walk)) if walk else "",
        "time": duration(_with_nights(walk)) if walk else "",
        "hours": movement.HOURS_PER_MARCH,
    }


def _with_nights(walk: int) -> int:
    march = movement.HOURS_PER_MARCH * HOUR
    return walk + (walk - 1) // march * (DAY - march)
