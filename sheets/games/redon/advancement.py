"""The page where experience becomes levels, and aptitude points become ranks."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from pages import fragments
from rules import redon
from rules.redon import Rulebook, keys
from rules.redon.derived import threshold
from rules.sheet import Sheet
from rules.text import fold
from sheets import spending
from sheets.games import AwardColumn
from sheets.games.redon.table import actions_url, book_of
from sheets.games.redon.wording import subject_name
from sheets.seat import Seat

RAISES = ["level_gained", "aptitude_raised"]


class Raisable(NamedTuple):
    search: str  # First, so that rows sort by it and none moves under the thumb.
    key: str
    name: str
    rank: int
    sides: int
    score: int
    next_score: int | None  # None at the highest rank.
    used: bool
    affordable: bool


def award_columns(book: Rulebook) -> list[AwardColumn]:
    totals = {"second": threshold(book, 2), "third": threshold(book, 3)}
    hint = _("level 2 at %(second)s, level 3 at %(third)s") % totals
    return [AwardColumn(keys.EXPERIENCE, _("Experience"), book.experience.max_award, hint=hint)]


def advance_panel(seat: Seat, sheet: Sheet, _log: object) -> dict[str, Any]:
    book, closed = book_of(seat), spending.obstacle(seat)
    so_far = spending.entries_so_far(seat, ["award", *RAISES]).values_list("pk", "kind", "facts")
    received, last, gains = 0, None, dict[str, tuple[int, int]]()
    for pk, kind, facts in [] if closed else so_far:
        if kind == "award":
            received = facts["points"][keys.EXPERIENCE]
            continue
        name = subject_name(book, facts["subject"], facts.get("name", ""))
        spans = {name: (facts["before"], facts["after"])}
        if kind == "level_gained":
            spans = {_("Level"): (facts["level"] - 1, facts["level"]), **spans}
            last = {**facts, "id": str(pk), "name": name}
        else:
            spans = {_("%(name)s, rank") % {"name": name}: spans[name]}
        for label, span in spans.items():
            gains[label] = (gains.get(label, span)[0], span[1])
    rows = sorted(_aptitudes(sheet, book, spending.subjects_used(seat)))
    return {
        "do": actions_url(seat),
        "closed": closed,
        "columns": [{"key": keys.EXPERIENCE, "name": _("Experience")}],
        "max_award": book.experience.max_award,
        "received": received,
        "offer": redon.level_offer(sheet, book),
        "rank_points": sheet.stat(keys.RANK_POINTS),
        "points_per_level": book.experience.rank_points,
        "choices": [
            (subject, subject_name(book, subject), now, now + book.experience.combat_gain)
            for subject in (keys.ATTACK, keys.PARRY)
            for now in [redon.base_of(sheet, book, subject)]
        ],
        "aptitudes": fragments.rows("sheets/redon/raise_row.html", rows),
        "gains": [(label, *span) for label, span in gains.items()],
        "last": last,
    }


def _aptitudes(sheet: Sheet, book: Rulebook, used: set[str]) -> Iterator[Raisable]:
    with_point = sheet.with_stat(keys.RANK_POINTS, 1)
    for key in {**book.skills, **sheet.skills}:
        subject, following = keys.SKILL + key, None
        if not redon.rank_obstacle(with_point, book, key):
            raised = redon.raise_aptitude(with_point, book, key).sheet
            following = redon.base_of(raised, book, subject)
        name = subject_name(book, subject, sheet.own_name(subject))
        yield Raisable(
            search=fold(name),
            key=key,
            name=name,
            rank=redon.aptitude_of(sheet, book, key).rank,
            sides=redon.score_of(sheet, book, subject).sides,
            score=redon.base_of(sheet, book, subject),
            next_score=following,
            used=subject in used,
            affordable=bool(sheet.stat(keys.RANK_POINTS)),
        )
