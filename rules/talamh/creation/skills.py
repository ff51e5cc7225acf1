"""Spending the skill budget. A draft holds points, so values follow the characteristics."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.drafts import Budget
from rules.refusal import Refusal, _
from rules.sheet import Sheet, Skill
from rules.tables import is_offered
from rules.talamh import edits
from rules.talamh.book import Rulebook
from rules.talamh.creation.attributes import characteristics
from rules.talamh.creation.draft import Draft, OwnSkill
from rules.talamh.keys import SKILL
from rules.text import Text


class SkillLine(NamedTuple):
    name: Text | str  # A str for a skill that the player named.
    trait: str
    base: int
    points: int
    value: int
    highest: int  # The cap, or the base where that is higher.
    mystic: bool  # Learnt, and put on the sheet, only once it has a point.


def skill_lines(draft: Draft, book: Rulebook) -> dict[str, SkillLine]:
    """Every stock skill, then the player's own. Empty until there are characteristics.

    For the mark at `book.grants.threshold`, see `grants(draft, book, all_skills=True)`.
    """
    values = characteristics(draft, book)
    if not values:
        return {}

    def line(key: str, name: Text | str, trait: str, base: int) -> SkillLine:
        points, highest = draft.points.get(key, 0), max(base, book.creation.skill_cap)
        mystic = key in book.mystic_skills
        return SkillLine(name, trait, base, points, base + points, highest, mystic)

    return {
        key: line(key, skill.name, skill.trait, max(0, skill.base(values)))
        for key, skill in book.skills.items()
    } | {
        key: line(key, skill.name, skill.trait, book.creation.own_skill_base)
        for key, skill in draft.own_skills.items()
    }


def skill_budget(draft: Draft, book: Rulebook) -> Budget:
    spent = sum(draft.points.get(key, 0) for key in (*book.skills, *draft.own_skills))
    return Budget(book.creation.skill_points, spent)


def set_skills(draft: Draft, book: Rulebook, values: Mapping[str, int]) -> Draft:
    """Set some skills to final values; a skill's base gives its points back.

    Going over the budget, the cap or the number of mystic skills is saved, and shows in `problems`.
    """
    lines, points = required_lines(draft, book), dict(draft.points)
    for key, value in values.items():
        if key not in lines:
            raise Refusal(_("“%(name)s” is not on this sheet."), name=key)
        line = lines[key]
        if not line.base <= value <= edits.MAX_SCORE:
            raise _outside(line, value)
        points[key] = value - line.base
    return draft.but(points={key: spent for key, spent in points.items() if spent})


def name_skill(draft: Draft, book: Rulebook, name: str, trait: str) -> Draft:
    own = {key: Skill(0, skill.name) for key, skill in draft.own_skills.items()}
    facts = edits.name_skill(Sheet(skills=own), book, name, trait).facts
    if len(own) >= book.creation.max_own_skills:
        raise _too_many_own(book)
    named = {facts["subject"].removeprefix(SKILL): OwnSkill(name=facts["name"], trait=trait)}
    return draft.but(own_skills={**draft.own_skills, **named})


def forget_skill(draft: Draft, book: Rulebook, key: str) -> Draft:
    """Take back a skill's points, and remove it if the player named it."""
    return draft.but(
        points={other: spent for other, spent in draft.points.items() if other != key},
        own_skills={other: skill for other, skill in draft.own_skills.items() if other != key},
    )


def required_lines(draft: Draft, book: Rulebook) -> dict[str, SkillLine]:
    if lines := skill_lines(draft, book):
        return lines
    raise Refusal(_("The characteristics are not set yet."))


def problems(draft: Draft, book: Rulebook) -> Iterator[Refusal]:
    if (left := skill_budget(draft, book).left) < 0:
        yield Refusal(_("The skills are over budget by %(over)s."), over=-left)
    for line in skill_lines(draft, book).values():
        if line.value > line.highest:
            yield _outside(line, line.value)
    mystic = sum(key in book.mystic_skills for key in draft.points if is_offered(book.skills, key))
    if mystic > book.creation.max_mystic_skills:
        yield Refusal(
            _("Too many mystic skills: %(count)s, where the limit is %(limit)s."),
            count=mystic,
            limit=book.creation.max_mystic_skills,
        )
    if len(draft.own_skills) > book.creation.max_own_skills:
        yield _too_many_own(book)


def _outside(line: SkillLine, value: int) -> Refusal:
    return Refusal(
        _("%(what)s must be from %(lowest)s to %(highest)s, not %(value)s."),
        what=line.name,
        lowest=line.base,
        highest=line.highest,
        value=value,
    )


def _too_many_own(book: Rulebook) -> Refusal:
    return Refusal(
        _("A new character can name only so many skills: the limit is %(limit)s."),
        limit=book.creation.max_own_skills,
    )
