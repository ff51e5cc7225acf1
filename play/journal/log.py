"""The whole log, paged and filtered."""

from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from campaign import access
from campaign.viewer import Viewer
from pages import fragments, live
from play.journal import glosses, sorts
from play.journal.words import WordsField
from play.scenarios import played
from rules.text import fold
from sheets.access import campaign_entries, characters_in
from sheets.log import feed
from sheets.models import Character, Entry, Status

LARGEST_ID = 2**63 - 1


class FilterForm(forms.Form):
    """An id that the viewer may not see finds nothing, as one that does not exist."""

    character = forms.IntegerField(
        label=_("Character"), required=False, min_value=1, max_value=LARGEST_ID
    )
    scenario = forms.IntegerField(
        label=_("Scenario"), required=False, min_value=1, max_value=LARGEST_ID
    )
    sort = forms.ChoiceField(label=_("Sort of entry"), required=False, choices=sorts.LABELS)
    q = WordsField()


@require_safe
def log(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer = access.campaign_view(request, campaign_id)
    campaign, entries = viewer.campaign, campaign_entries(viewer)
    # Of the whole log: an undo strikes out a line without being one of those filtered.
    stamp = feed.stamp_of(feed.latest(entries, campaign.game, 1), campaign)
    if live.is_current(request, stamp):
        return live.unchanged()
    form = FilterForm(request.GET)
    is_valid, asked = form.is_valid(), form.cleaned_data
    is_filtered = not is_valid or any(asked.values())
    is_reading = bool(asked.get("q")) and not glosses.catch_up(campaign)
    found = _wanted(request, viewer, asked) if is_valid and not is_reading else entries.none()
    # A player may undo only their latest action, which a filter may have left out.
    undo_as_gm = True if viewer.is_gm else None if is_filtered else False
    context = {
        "campaign": campaign,
        "viewer": viewer,
        "is_gm": viewer.is_gm,
        "tab": "log",
        "stamp": stamp,
        "page": feed.page(request, found, campaign.game, undo_as_gm=undo_as_gm),
        "form": form,
        "options": _options(viewer, asked),
        "is_filtered": is_filtered,
        "is_reading": is_reading,
    }
    return render(request, "play/log.html", context)


def _wanted(request: HttpRequest, viewer: Viewer, asked: dict[str, Any]) -> QuerySet[Entry]:
    places = {name: asked[name] for name in ("character", "scenario") if asked[name]}
    wanted = campaign_entries(viewer).filter(**places)
    if asked["sort"]:
        wanted = wanted.filter(sorts.of_sort(viewer.campaign, asked["sort"]))
    if not asked["q"]:
        return wanted
    ids = glosses.saying(
        viewer.campaign, asked["q"], feed.from_page(request, wanted), feed.PAGE + 1
    )
    return Entry.objects.filter(pk__in=ids)


def _options(viewer: Viewer, asked: dict[str, Any]) -> dict[str, str]:
    visible = viewer.campaign.characters if viewer.is_gm else characters_in(viewer)
    characters = visible.exclude(status=Status.DRAFT).values_list("status", "name", "pk")
    ordered = sorted(characters, key=lambda row: (row[0] == Status.NPC, fold(row[1])))
    scenarios = played(viewer.campaign).order_by("-number").values_list("pk", "number", "title")
    choices: dict[str, list[tuple[Any, str]]] = {
        "character": [(pk, name or str(Character())) for _status, name, pk in ordered],
        "scenario": [(pk, f"{n} · {title}" if title else str(n)) for pk, n, title in scenarios],
        "sort": [(key, str(label)) for key, label in sorts.LABELS.items()],
    }
    return {
        name: fragments.rows(
            "play/option.html", [(str(key), label, key == asked.get(name)) for key, label in rows]
        )
        for name, rows in choices.items()
    }
