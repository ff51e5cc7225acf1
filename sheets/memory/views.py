"""Every number of a sheet, the story of one, and the sheet as a scenario left it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaign.models import Scenario
from pages import fragments
from rules.sheet import Sheet
from rules.text import fold
from sheets import access, store
from sheets.log import feed
from sheets.memory import charts, numbers, past
from sheets.memory.numbers import Number, Section
from sheets.seat import Seat
from sheets.views.frame import sheet_page

CHARTED_SKILLS = 4
STEPS_A_PAGE = 25


class Row(NamedTuple):
    url: str
    label: str
    search: str
    mark: str
    value: str
    aside: str
    differs: bool


@require_safe
def growth(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_read(request, character_id)
    return sheet_page(request, seat, "growth", "sheets/memory/growth.html", _growth)


def _growth(seat: Seat, today: Sheet, _log: object) -> dict[str, Any]:
    game, book, changed = seat.character.game, seat.book, past.history(seat, today)
    ends = past.ends(seat, changed)
    moments, sheets = _timeline(seat, changed, ends, today)
    first, sections = sheets[0], numbers.remembered_sections(game, book, today)
    raised = [
        n for s in sections for n in s.numbers if n.part == "skills" and n.key in first.skills
    ]
    raised = [number for number in raised if number.on(today) > number.on(first)]
    raised.sort(key=lambda number: (number.on(first) - number.on(today), number.key))
    charted = [(section.title, section.numbers) for section in sections if section.charted]
    charted.append((_("Most improved skills"), raised[:CHARTED_SKILLS]))
    return {
        "charts": charts.draw([_chart(*chart, moments, sheets) for chart in charted]),
        "sections": _listed(seat, sections, today, first),
        "ends": fragments.rows(
            "sheets/memory/end.html",
            [(f"{seat.character.get_absolute_url()}past/{e.scenario_id}/", e.number) for e in ends],
        ),
    }


@require_safe
def explain(request: HttpRequest, character_id: int, part: str, key: str) -> HttpResponse:
    seat = access.character_read(request, character_id)

    def panel(seat: Seat, today: Sheet, _log: object) -> dict[str, Any]:
        book, changed = seat.book, past.history(seat, today)
        ends = past.ends(seat, changed)
        moments, sheets = _timeline(seat, changed, ends, today)
        if (number := numbers.find(seat.character.game, book, sheets, part, key)) is None:
            raise Http404
        steps = past.steps(changed, number)
        page = Paginator(steps[::-1], STEPS_A_PAGE).get_page(request.GET.get("page"))
        start, now = steps[0].after if steps else 0, number.on(today)
        chart = _chart(_("Scenario by scenario"), [number], moments, sheets)
        is_plain = not (number.is_coin or number.scale)
        return {
            "number": number,
            "start": number.written(book, start),
            "moved": number.moved(book, now - start),
            "now": number.written(book, now),
            "chart": charts.draw([chart] if ends and len(steps) > 1 and is_plain else []),
            "page": page,
            "steps": _told(seat, number, list(page), steps[0]) if steps else [],
        }

    return sheet_page(request, seat, "growth", "sheets/memory/number.html", panel)


@require_safe
def past_sheet(request: HttpRequest, character_id: int, scenario_id: int) -> HttpResponse:
    seat = access.character_read(request, character_id)
    ended = Scenario.objects.filter(campaign=seat.campaign or 0).exclude(ended_at=None)
    scenario, today = get_object_or_404(ended, pk=scenario_id), store.current_sheet(character_id)
    ends = {end.number: end for end in past.ends(seat, past.history(seat, today))}
    context: dict[str, Any] = {
        "character": seat.character,
        "url": seat.character.get_absolute_url(),
        "scenario": scenario,
        "earlier": ends.get(scenario.number - 1),
        "later": ends.get(scenario.number + 1),
    }
    if end := ends.get(scenario.number):
        [then] = past.sheets_after(character_id, today, end.entry_id)
        sections = numbers.remembered_sections(seat.character.game, seat.book, then, today)
        context["sections"] = _listed(seat, sections, then, today, is_past=True)
    return render(request, "sheets/memory/past.html", context)


def _timeline(
    seat: Seat, changed: Sequence[past.Changed], ends: Sequence[past.End], today: Sheet
) -> tuple[tuple[str, ...], list[Sheet]]:
    cuts = [past.first_seen(seat, changed), *(end.entry_id for end in ends)]
    moments = (_("Start"), *(str(end.number) for end in ends), _("Today"))
    return moments, [*past.sheets_after(seat.character.pk, today, *cuts), today]


def _chart(
    title: str, shown: Sequence[Number], moments: tuple[str, ...], sheets: Sequence[Sheet]
) -> charts.Chart:
    series = (charts.Series(n.label, n.mark, tuple(map(n.on, sheets))) for n in shown)
    return charts.Chart(title, moments, tuple(series))


def _listed(
    seat: Seat, sections: Sequence[Section], shown: Sheet, other: Sheet, is_past: bool = False
) -> list[tuple[str, str]]:
    """The numbers of one sheet, with what differs on the other."""
    book, url = seat.book, f"{seat.character.get_absolute_url()}growth/"
    remark = _("today %(value)s") if is_past else _("from %(value)s")

    def row(number: Number) -> Row:
        value, compared = number.on(shown), number.on(other)
        is_absent = number.part != "stats" and number.key not in getattr(shown, number.part)
        return Row(
            url=f"{url}{number.part}/{number.key}/",
            label=number.label,
            search=fold(number.label),
            mark=number.mark,
            value="—" if is_absent else number.written(book, value),
            aside=remark % {"value": number.written(book, compared)} if value != compared else "",
            differs=is_past and value != compared,
        )

    return [
        (section.title, fragments.rows("sheets/memory/row.html", map(row, section.numbers)))
        for section in sections
        if section.numbers
    ]


def _told(
    seat: Seat, number: Number, steps: Sequence[past.Step], first: past.Step
) -> list[dict[str, Any]]:
    entries = access.character_entries(seat).filter(pk__in=[s.entry_id or 0 for s in steps])
    # An empty list of changes gives the line another id than it has in the log beside it.
    lines = {
        row.pk: feed.draw([row._replace(changes_json="[]")])
        for row in feed.latest(entries, seat.character.game, len(steps))
    }
    return [
        {
            "line": lines.get(step.entry_id or 0),
            "is_start": step is first,
            "tone": "good" if step.by > 0 else "bad",
            "by": number.moved(seat.book, step.by),
            "after": number.written(seat.book, step.after),
        }
        for step in steps
    ]
