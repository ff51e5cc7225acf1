"""Testing a skill or a characteristic."""

from typing import Any

from rules.dice import Dice, percentile
from rules.outcome import Grade, Outcome, Rolled
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet
from rules.talamh import mystic
from rules.talamh.book import Rulebook
from rules.talamh.grades import resolve
from rules.talamh.health import wound_penalty
from rules.talamh.keys import MYSTIC_LEAVE, SKILL, TRAIT
from rules.talamh.scores import score_of, trait_behind

MAX_MODIFIER = 999


def test(
    sheet: Sheet,
    book: Rulebook,
    subject: str,
    difficulty: str,
    modifier: int,
    dice: Dice,
    environment: str = "",
) -> Outcome:
    """`environment`, the party's, matters only when a mystic skill is tested on its own."""
    if subject.startswith(TRAIT):
        raise Refusal(_("A heroic trait is rolled only after a successful test."))
    book.check_difficulty(difficulty)
    check_range(modifier, -MAX_MODIFIER, MAX_MODIFIER)
    base, key = score_of(sheet, book, subject), subject.removeprefix(SKILL)
    if key in book.mystic_skills:
        sheet = mystic.invoke(sheet, book, key, environment)
    step, penalty = book.difficulties[difficulty].modifier, wound_penalty(sheet, book)
    sheet, facts, rolled = roll_under(
        sheet, book, "test", subject, base + step + modifier + penalty, dice
    )
    facts.update(
        base=base,
        difficulty=difficulty,
        difficulty_modifier=step,
        modifier=modifier,
        penalty=penalty,
    )
    return Outcome("test", sheet, facts, (rolled,), upfront=(MYSTIC_LEAVE,))


def roll_under(
    sheet: Sheet, book: Rulebook, purpose: str, subject: str, score: int, dice: Dice
) -> tuple[Sheet, dict[str, Any], Rolled]:
    """What first and second rolls share, including the points that a skill's critical earns."""
    roll = percentile(dice)
    grade, quality, _score = resolve(score, roll, 0, book.switches)
    trait = trait_behind(sheet, book, subject)
    gain = book.experience.critical_gain if trait and grade is Grade.CRITICAL else 0
    facts = {
        "subject": subject,
        "name": sheet.own_name(subject),
        "score": score,
        "roll": roll,
        "grade": grade.value,
        "quality": quality,
        "typed": dice.typed,
        "trait": trait,
        "gain": gain,
    }
    rolled = Rolled(purpose, subject, roll, dice.typed, score, grade, quality)
    return sheet.adding({TRAIT + trait: gain}) if gain else sheet, facts, rolled
