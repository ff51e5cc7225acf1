"""Second rolls, which add their quality to a success: one heroic and one mystic at most."""

from typing import Any, NamedTuple

from rules.dice import Dice
from rules.outcome import Grade, Outcome, Rolled
from rules.refusal import Refusal, _
from rules.sheet import Sheet
from rules.talamh import mystic
from rules.talamh.book import Rulebook
from rules.talamh.grades import odds
from rules.talamh.keys import SKILL, TRAIT
from rules.talamh.rolls import roll_under
from rules.talamh.scores import check_trait, skill_on, trait_of


class Test(NamedTuple):
    """A character's latest test, as it stands."""

    subject: str
    grade: Grade
    quality: int  # The total so far.
    seconds: frozenset[str] = frozenset()  # Of "heroic" and "mystic", those already rolled.


class Offer(NamedTuple):
    purpose: str  # "heroic" or "mystic".
    key: str  # Of the trait or the skill.
    score: int
    chance: int  # Out of 100.
    obstacle: Refusal | None


def offers(sheet: Sheet, book: Rulebook, test: Test, environment: str) -> list[Offer]:
    """The test's own trait, the other traits, then the mystic skills."""
    if not Grade(test.grade).succeeded:
        return []
    found: list[tuple[str, str, int, Refusal | None]] = []
    if "heroic" not in test.seconds:
        found += [
            ("heroic", key, sheet.stat(TRAIT + key), _exhausted(sheet, book, key))
            for key in _traits(sheet, book, test)
        ]
    if "mystic" not in test.seconds:
        found += [
            ("mystic", key, sheet.skills[key].value, mystic.obstacle(sheet, book, key, environment))
            for key in book.mystic_skills
            if key in sheet.skills and SKILL + key != test.subject
        ]
    return [
        Offer(purpose, key, score, odds(score, book.switches).success, obstacle)
        for purpose, key, score, obstacle in found
    ]


def heroic_roll(sheet: Sheet, book: Rulebook, test: Test, trait: str, dice: Dice) -> Outcome:
    _check_open(test, "heroic")
    check_trait(book, trait)
    if trait not in (allowed := _traits(sheet, book, test)):
        raise Refusal(
            _("At this table only the skill's own trait may be used: %(trait)s."),
            trait=book.traits[allowed[0]].name,
        )
    if refusal := _exhausted(sheet, book, trait):
        raise refusal
    score = sheet.stat(TRAIT + trait)
    sheet, facts, rolled = roll_under(sheet, book, "heroic", TRAIT + trait, score, dice)
    spent = min(facts["quality"], score)  # Paid even on a failure.
    facts.update(trait=trait, spent=spent)
    return _added(test, sheet.adding({TRAIT + trait: -spent}), facts, rolled)


def mystic_roll(
    sheet: Sheet, book: Rulebook, test: Test, skill: str, environment: str, dice: Dice
) -> Outcome:
    _check_open(test, "mystic")
    score = skill_on(sheet, book, skill).value
    if skill not in book.mystic_skills or SKILL + skill == test.subject:
        raise Refusal(_("Choose a mystic skill other than the one just tested."))
    sheet = mystic.invoke(sheet, book, skill, environment)
    return _added(test, *roll_under(sheet, book, "mystic", SKILL + skill, score, dice))


def _added(test: Test, sheet: Sheet, facts: dict[str, Any], rolled: Rolled) -> Outcome:
    added = facts["quality"] if Grade(facts["grade"]).succeeded else 0
    facts.update(
        added=added,
        total=test.quality + added,
        test_subject=test.subject,
        test_name=sheet.own_name(test.subject),
    )
    return Outcome(rolled.purpose, sheet, facts, (rolled,))


def _check_open(test: Test, purpose: str) -> None:
    if not Grade(test.grade).succeeded:
        raise Refusal(_("A second roll can only improve a success."))
    if purpose in test.seconds:
        raise Refusal(_("This test has already had a second roll of that kind."))


def _traits(sheet: Sheet, book: Rulebook, test: Test) -> list[str]:
    # A characteristic has no trait, and the GM may have removed a skill since its test.
    key = test.subject.removeprefix(SKILL)
    own = trait_of(sheet, book, key) if key in sheet.skills else ""
    if own in book.traits and book.switches.own_trait_only:
        return [own]
    return sorted(book.traits, key=lambda trait: trait != own)


def _exhausted(sheet: Sheet, book: Rulebook, trait: str) -> Refusal | None:
    if sheet.stat(TRAIT + trait):
        return None
    return Refusal(_("%(trait)s has no points left."), trait=book.traits[trait].name)
