"""The page where improvement rolls are spent."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from pages import fragments
from pages.wording import say
from rules.ogl import Rulebook, improvement
from rules.ogl.keys import CHARACTERISTIC, IMPROVEMENT_ROLLS, SKILL
from rules.ogl.skills import base_of, characteristics_of, value_of
from rules.refusal import Refusal
from rules.sheet import Sheet
from rules.tables import held
from rules.text import fold
from sheets import access, spending, store
from sheets.games.ogl.table import KEY, book_of
from sheets.games.ogl.views import Posted
from sheets.games.ogl.wording import subject_name
from sheets.log.describe import describe
from sheets.log.line import Facts
from sheets.seat import Seat

SPENDING = ["skill_raised", "skill_learnt", "characteristic_tried"]


class Study(NamedTuple):
    method: str
    chance: int
    expected: float


class SkillRow(NamedTuple):
    key: str
    name: str
    search: str
    used: bool
    before: int
    value: int
    days: int
    gain: str
    studies: tuple[Study, ...]


class CharacteristicRow(NamedTuple):
    key: str
    name: str
    value: int
    cost: int
    chance: int
    obstacle: str


def advance_panel(seat: Seat, sheet: Sheet, _log: object) -> dict[str, Any]:
    book, closed = book_of(seat), spending.obstacle(seat)
    so_far = spending.entries_so_far(seat, ["award", *SPENDING]).values_list("pk", "kind", "facts")
    entries = [] if closed else list(so_far)
    awards = [facts["points"] for _pk, kind, facts in entries if kind == "award"]
    spent = [entry for entry in entries if entry[1] != "award"]
    spans = _spans(book, [facts for _pk, _kind, facts in spent])
    rows = sorted(
        _skill_rows(sheet, book, spans, spending.subjects_used(seat)),
        # The order never depends on a score, so that no row moves under the thumb.
        key=lambda row: (not row.used, row.search),
    )
    return {
        "closed": closed,
        "figures": book.improvement,
        "rolls": sheet.stat(IMPROVEMENT_ROLLS),
        "columns": [
            {
                "key": key,
                "name": _(label),
                "maximum": book.improvement.highest_award[key],
                "received": awards[-1][key] if awards else 0,
            }
            for key, label in improvement.AWARDS.items()
        ],
        "skills": fragments.rows("sheets/ogl/raise_row.html", rows),
        "pupils": sorted(rows, key=lambda row: row.search),
        "characteristics": fragments.rows(
            "sheets/ogl/raise_characteristic.html", _characteristic_rows(sheet, book)
        ),
        "learnable": sorted(_learnable(sheet, book), key=lambda option: fold(option[1])),
        "families": [(key, say(family.name)) for key, family in book.families.items()],
        "gains": [span for span in spans.values() if span[1] != span[2]],
        "last": _shown(book, *spent[-1]) if spent else None,
    }


@require_safe
def lesson_odds(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_run(request, character_id)
    form, sheet = Posted(seat, request.GET), store.current_sheet(character_id)
    if seat.character.game != KEY:
        raise Http404
    try:
        mentor, key, method = form.number("mentor"), form["skill"], form["method"]
        improvement.check_study(sheet, form.book, key, method, mentor)
        odds = improvement.raise_odds(form.book, value_of(sheet, form.book, key), method, mentor)
        context: dict[str, Any] = {"study": _study(method, *odds)}
    except Refusal as refusal:
        context = {"obstacle": refusal}
    return render(request, "sheets/ogl/lesson.html", context)


def _spans(book: Rulebook, spent: list[Facts]) -> dict[str, tuple[str, Any, int]]:
    """By subject: its name, its value before this round of spending, and after."""
    spans: dict[str, tuple[str, Any, int]] = {}
    for facts in spent:
        subject = facts["subject"]
        before = spans[subject][1] if subject in spans else facts.get("before", "—")
        name = subject_name(book, subject, facts.get("name", ""))
        spans[subject] = (name, before, facts.get("after", facts.get("value")))
    return spans


def _shown(book: Rulebook, pk: int, kind: str, facts: Facts) -> dict[str, Any]:
    gain = facts["after"] - facts["before"] if "after" in facts else None
    return {"id": str(pk), "line": describe(KEY, book, kind, facts), "gain": gain}


def _study(method: str, chance: Fraction, expected: Fraction) -> Study:
    return Study(method, round(100 * chance), float(expected))


def _skill_rows(
    sheet: Sheet, book: Rulebook, spans: dict[str, tuple[str, Any, int]], used: set[str]
) -> Iterator[SkillRow]:
    used = used | {SKILL + book.variants[key] for key in book.variants if SKILL + key in used}
    for key, (value, own_name, _link) in sheet.skills.items():
        subject = SKILL + key
        name = subject_name(book, subject, own_name)
        yield SkillRow(
            *(key, name, fold(name), subject in used),
            before=spans[subject][1] if subject in spans else value,
            value=value,
            days=improvement.study_days(value),
            gain=book.improvement.large_gain,
            studies=tuple(
                _study(method, *improvement.raise_odds(book, value, method))
                for method in improvement.methods_for(book, key)
            ),
        )


def _characteristic_rows(sheet: Sheet, book: Rulebook) -> Iterator[CharacteristicRow]:
    for key, entry in held(book.characteristics, sheet.stats, CHARACTERISTIC).items():
        value, cost, chance, obstacle = improvement.characteristic_offer(sheet, book, key)
        if not entry.fixed:
            yield CharacteristicRow(key, say(entry.name), value, cost, chance, say(obstacle or ""))


def _learnable(sheet: Sheet, book: Rulebook) -> Iterator[tuple[str, str, int]]:
    values = characteristics_of(sheet, book)
    for key, entry in book.skills.items():
        if entry.kind == "advanced" and key not in sheet.skills:
            yield key, say(entry.name), base_of(book, key, values)
