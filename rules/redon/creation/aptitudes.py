"""Buying ranks. A draft holds points, so ranks follow a change of métier."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.dice import Dice
from rules.drafts import Budget, pick
from rules.redon.book import Rulebook, entry
from rules.redon.creation.draft import Draft
from rules.redon.creatures import base_ranks
from rules.refusal import Refusal, _, check_range


class AptitudeLine(NamedTuple):
    """For the score that a rank gives, ask `score_of` the draft's `preview`."""

    base: int  # The rank that the métier gives.
    rank: int
    highest: int


def aptitude_lines(draft: Draft, book: Rulebook) -> dict[str, AptitudeLine]:
    """Points that a new métier leaves above the highest rank go back to the budget."""
    lines = {}
    for key, base in base_ranks(book, draft.profession).items():
        highest = max(base, book.creation.highest_rank)
        lines[key] = AptitudeLine(base, min(base + draft.points.get(key, 0), highest), highest)
    return lines


def rank_budget(draft: Draft, book: Rulebook) -> Budget:
    spent = sum(line.rank - line.base for line in aptitude_lines(draft, book).values())
    return Budget(book.creation.rank_points, spent)


def set_ranks(draft: Draft, book: Rulebook, ranks: Mapping[str, int]) -> Draft:
    """Set some aptitudes. Overspending is saved, and shows in `problems`."""
    lines, points = aptitude_lines(draft, book), dict(draft.points)
    for key, rank in ranks.items():
        line = entry(lines, key)
        check_range(rank, line.base, line.highest, book.skills[key].name)
        points[key] = rank - line.base
    return draft.but(points={key: bought for key, bought in points.items() if bought})


def suggest_ranks(draft: Draft, book: Rulebook, dice: Dice) -> Draft:
    """Spend what is left, or everything afresh if overspent. Chosen aptitudes are likelier."""
    if rank_budget(draft, book).left < 0:
        draft = draft.but(points={})
    for _point in range(rank_budget(draft, book).left):
        lines = aptitude_lines(draft, book)
        room = [key for key, line in lines.items() if line.rank < line.highest]
        if room:
            key = pick(room + 4 * [key for key in room if lines[key].rank > 1], dice)
            draft = draft.but(points={**draft.points, key: lines[key].rank - lines[key].base + 1})
    return draft


def problems(draft: Draft, book: Rulebook) -> Iterator[Refusal]:
    if (left := rank_budget(draft, book).left) < 0:
        yield Refusal(_("The aptitudes are over budget by %(over)s."), over=-left)
