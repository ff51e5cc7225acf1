"""A plain test of any score, and the tests that the book spells out: hunts, traps and searches."""

from rules.dice import Dice
from rules.outcome import Outcome
from rules.redon.book import Rulebook
from rules.redon.derived import scale
from rules.redon.equipment import require_usable
from rules.redon.keys import DEXTERITY, SEARCH, SKILL
from rules.redon.origin import knows
from rules.redon.play import Play
from rules.redon.scores import Score, score_of
from rules.sheet import Sheet


def asked_score(
    sheet: Sheet, book: Rulebook, subject: str, difficulty: str = "ordinary", modifier: int = 0
) -> Score:
    """What `test` would roll against."""
    book.check_difficulty(difficulty)
    level = book.difficulties[difficulty]
    score = score_of(sheet, book, subject, modifier, level.divisor)
    if not level.modifier:
        return score
    step = level.modifier * scale(book, score.sides)
    return score_of(sheet, book, subject, modifier + step, level.divisor)


def test(
    sheet: Sheet, book: Rulebook, subject: str, difficulty: str, modifier: int, dice: Dice
) -> Outcome:
    """One die, and no consequence: after a fumbled Attaque or Parade, offer `fumble`.

    The facts are those of a test step, with difficulty, difficulty_modifier and typed.
    """
    play, score = Play(sheet, book, dice), asked_score(sheet, book, subject, difficulty, modifier)
    play.roll(score)
    dice.finish()
    facts = {key: value for key, value in play.steps[0].items() if key != "step"}
    facts.update(
        difficulty=difficulty,
        difficulty_modifier=score.modifier - modifier,
        modifier=modifier,
        typed=dice.typed,
    )
    spent = tuple(change["key"] for change in sheet.changes_to(play.sheet))
    return Outcome("test", play.sheet, facts, tuple(play.rolls), upfront=spent)


def hunt(sheet: Sheet, book: Rulebook, modifier: int, dice: Dice) -> Outcome:
    """Kind "hunt": success, minutes (that it took), catch (in days of food)."""
    play = Play(sheet, book, dice)
    success = play.passes(SKILL + "hunting", modifier)
    catch = play.throw("catch", book.aptitudes.catch) if success else 0
    return play.done("hunt", success=success, minutes=hunt_minutes(sheet, book), catch=catch)


def hunt_minutes(sheet: Sheet, book: Rulebook) -> int:
    quick = knows(sheet, "quick_hunter")
    return book.aptitudes.quick_hunt_minutes if quick else book.outdoors.hunt_minutes


def set_trap(sheet: Sheet, book: Rulebook, for_animal: bool, modifier: int, dice: Dice) -> Outcome:
    """Kind "trap": success, bonus. A trap for one kind of animal first tests Animal Lore."""
    require_usable(sheet, book, "trap_kit")
    play = Play(sheet, book, dice)
    bonus = book.outdoors.trap_bonus if for_animal and play.passes(SKILL + "animal_lore") else 0
    success = play.passes(SKILL + "trap_setting", modifier + bonus)
    return play.done("trap", success=success, bonus=bonus)


def search(sheet: Sheet, book: Rulebook, traceless: bool, modifier: int, dice: Dice) -> Outcome:
    """Kind "search": success, traceless (None unless it was tried)."""
    play = Play(sheet, book, dice)
    success = play.passes(SEARCH, modifier)
    unseen = play.passes(DEXTERITY) if traceless else None
    return play.done("search", success=success, traceless=unseen)
