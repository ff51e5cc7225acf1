"""Spending the free points. A draft holds points, so values follow every earlier choice."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.drafts import Budget
from rules.ogl.book import Rulebook
from rules.ogl.creation.attributes import characteristics
from rules.ogl.creation.draft import Draft
from rules.ogl.creation.identity import rank_of
from rules.ogl.creation.training import bonuses
from rules.ogl.keys import unknown
from rules.ogl.skills import MAX_SCORE, base_of, entry_of, skill_name
from rules.refusal import Refusal, _, check_range
from rules.text import Text


class SkillLine(NamedTuple):
    name: Text | str
    kind: str  # "basic", "close", "ranged" or "advanced".
    base: int
    bonus: int  # From background and profession.
    points: int
    value: int
    highest: int
    bought: bool

    @property
    def lowest(self) -> int:
        return self.base + self.bonus


def skill_lines(draft: Draft, book: Rulebook) -> dict[str, SkillLine]:
    """The skills that the character holds. Empty until there are characteristics."""
    values, trained = characteristics(draft, book), bonuses(draft, book)
    cap, lines = book.ranks[rank_of(draft, book)].cap, {}
    for key in (*book.common_skills, *trained, *draft.bought) if values else ():
        if key not in lines and (entry := entry_of(book, key)):
            base, bonus, points = (
                base_of(book, key, values),
                trained.get(key, 0),
                draft.points.get(key, 0),
            )
            name = skill_name(book, key, draft.specialities.get(key, ""))
            bought, start = key in draft.bought and key not in trained, base + bonus
            lines[key] = SkillLine(
                name, entry.kind, base, bonus, points, start + points, start + cap, bought
            )
    return lines


def skill_budget(draft: Draft, book: Rulebook) -> Budget:
    """Points on a skill that is no longer held are set aside, as is the price of one now given."""
    cost, lines = book.creation.advanced_cost, skill_lines(draft, book).values()
    spent = sum(line.points + cost * line.bought for line in lines)
    return Budget(book.ranks[rank_of(draft, book)].points, spent)


def set_skills(draft: Draft, book: Rulebook, values: Mapping[str, int]) -> Draft:
    """Set some skills to final values. Passing the budget or the cap shows in `problems`."""
    lines, points = skill_lines(draft, book), dict(draft.points)
    if not lines:
        raise Refusal(_("The characteristics are not set yet."))
    for key, value in values.items():
        if key not in lines:
            raise Refusal(_("“%(name)s” is not on this sheet."), name=skill_name(book, key))
        line = lines[key]
        if not line.lowest <= value <= MAX_SCORE:
            check_range(value, line.lowest, line.highest, line.name)
        points[key] = value - line.lowest
    return draft.but(points={key: spent for key, spent in points.items() if spent})


def skills_on_sale(draft: Draft, book: Rulebook) -> list[str]:
    """The advanced skills that free points can buy. Magic comes only with a profession."""
    held = {*bonuses(draft, book), *draft.bought}
    entries = {key: entry_of(book, key) for key in (*book.skills, *draft.specialities)}
    return [
        key
        for key, entry in entries.items()
        if entry and entry.kind == "advanced" and not entry.magical and key not in held
    ]


def buy_skill(draft: Draft, book: Rulebook, key: str) -> Draft:
    if key in skills_on_sale(draft, book):
        return draft.but(bought=(*draft.bought, key))
    if key not in book.skills and key not in draft.specialities:
        raise unknown(key)
    name = skill_name(book, key, draft.specialities.get(key, ""))
    raise Refusal(_("%(name)s is already held, or cannot be bought with points."), name=name)


def forget_skill(draft: Draft, book: Rulebook, key: str) -> Draft:
    """Take back a skill's points, and its price if it was bought."""
    return draft.but(
        points={other: spent for other, spent in draft.points.items() if other != key},
        bought=tuple(other for other in draft.bought if other != key),
    )


def problems(draft: Draft, book: Rulebook) -> Iterator[Refusal]:
    if (left := skill_budget(draft, book).left) < 0:
        yield Refusal(_("The skills are over budget by %(over)s."), over=-left)
    for line in skill_lines(draft, book).values():
        try:
            check_range(line.value, line.lowest, line.highest, line.name)
        except Refusal as outside:
            yield outside
