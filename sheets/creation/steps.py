"""A draft's steps: the game's own, then the review that every way ends on."""

import hashlib
import json
from typing import Any, NamedTuple

from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from pages.wording import say
from rules.dice import ServerDice
from rules.sheet import Sheet
from sheets import store
from sheets.creation import drafts
from sheets.creation.wizard import Choices, Edit, Step, way_of, wizard_of
from sheets.games import game_of
from sheets.models import Character, Draft
from sheets.names import change_in_words
from sheets.seat import Seat


class Stop(NamedTuple):
    """A step as the step bar shows it."""

    key: str
    label: str
    state: str  # "done", "faulty", or "" while the player has not been through it.


class Remark(NamedTuple):
    step: str
    label: str
    text: str


def _complete(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    if form.get("do") == "complete":
        return drafts.completed(seat, choices, ServerDice())
    return Edit(choices)


REVIEW = Step(
    drafts.REVIEW,
    pgettext_lazy("step", "Review"),
    _("One last look"),
    lambda seat, choices: {},
    _complete,
)


def steps_of(character: Character) -> dict[str, Step]:
    return {step.key: step for step in (*way_of(character).steps, REVIEW)}


def version(seat: Seat, draft: Draft) -> str:
    """Changes with anything that changes the review, so that what is confirmed is what was seen."""
    revision = seat.campaign.revision_id if seat.campaign else None
    seen = json.dumps([draft.data["choices"], revision], sort_keys=True)
    return hashlib.blake2b(seen.encode(), digest_size=12).hexdigest()


def summary(seat: Seat, sheet: Sheet) -> str:
    return wizard_of(seat.character.game).summary(sheet, seat.book)


def page(seat: Seat, draft: Draft, step: Step) -> dict[str, Any]:
    """The context of sheets/creation/frame.html, with the step's own."""
    character, choices = seat.character, draft.data["choices"]
    steps, way = steps_of(character), way_of(character)
    sheet, *remarks = way.assess(choices, seat.book)
    problems, warnings = (
        [Remark(key, str(steps[key].label), say(refusal)) for key, refusal in found]
        for found in remarks
    )
    faulty = {problem.step for problem in problems}
    passed = list(steps)[:-1] if step is REVIEW else draft.data["passed"]
    stops = [
        Stop(key, str(one.label), ("faulty" if key in faulty else "done") if key in passed else "")
        for key, one in steps.items()
    ]
    place = list(steps).index(step.key)
    url = character.get_absolute_url()
    context = {
        "seat": seat,
        "character": character,
        "campaign": seat.campaign,
        "url": url,
        "save": f"{url}create/{step.key}/save/",
        "token": draft.data["token"],
        "epithet": game_of(character.game).epithet(character.profile, seat.book),
        "step": step,
        "number": place + 1,
        "stops": stops,
        "previous": stops[place - 1] if place else None,
        "next": stops[place + 1] if step is not REVIEW else None,
        "was_passed": step.key in passed,
        "problems": [problem for problem in problems if step is REVIEW or problem.step == step.key],
    }
    if step is not REVIEW:
        context["so_far"] = wizard_of(character.game).figures(sheet, seat.book) if sheet else ""
        return context | step.page(seat, choices)
    context |= {"warnings": warnings, "can_complete": bool(way.complete)}
    return (
        context | {"version": version(seat, draft)} | (_result(seat, draft, sheet) if sheet else {})
    )


def _result(seat: Seat, draft: Draft, build: Sheet) -> dict[str, Any]:
    current = store.load_sheet(draft.pk) if draft.built else Sheet()
    sheet = drafts.outcome_of(seat, draft, build, current).sheet
    kept = [change_in_words(seat.character.game, seat.book, c) for c in build.changes_to(sheet)]
    return {"summary": summary(seat, sheet), "changes": kept}
