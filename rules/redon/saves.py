"""Resisting spells, breath, poison, gazes and illusions."""

from rules.dice import Dice
from rules.outcome import Outcome
from rules.redon.book import Rulebook, entry
from rules.redon.derived import base_of
from rules.redon.health import MAX_HIT_POINTS, wound
from rules.redon.keys import MAGIC_RESISTANCE, SAVE, TALISMAN
from rules.redon.play import Play
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet

MAX_LEVEL = 99


def save(
    sheet: Sheet, book: Rulebook, category: str, damage: int, modifier: int, dice: Dice
) -> Outcome:
    """Against an effect that deals `damage`, or 0. Kind "save": category, success, taken."""
    share = entry(book.saves, category).taken
    check_range(damage, 0, MAX_HIT_POINTS)
    play = Play(sheet, book, dice)
    success = play.passes(SAVE + category, modifier)
    taken = wound(play, damage * share // 100 if success else damage)
    return play.done("save", category=category, success=success, taken=taken)


def resistances(sheet: Sheet, book: Rulebook, direct: bool) -> list[str]:
    """What `resist_magic` rolls. Natural resistance is no help against a direct spell."""
    subjects = [TALISMAN] if direct else [MAGIC_RESISTANCE, TALISMAN]
    return [subject for subject in subjects if base_of(sheet, book, subject)]


def resist_magic(
    sheet: Sheet, book: Rulebook, direct: bool, dice: Dice, modifier: int = 0
) -> Outcome:
    """Each resistance in turn, until one holds. Kind "magic_resisted": direct, success."""
    subjects, play = resistances(sheet, book, direct), Play(sheet, book, dice)
    if not subjects:
        raise Refusal(_("This character has no magic resistance against such a spell."))
    success = any(play.passes(subject, modifier) for subject in subjects)
    return play.done("magic_resisted", direct=direct, success=success)


def face_gaze(
    sheet: Sheet, book: Rulebook, averted: bool, modifier: int, dice: Dice, category: str = "spells"
) -> Outcome:
    """One round within range. Kind "gaze": averted, met, success (the gaze has no effect)."""
    entry(book.saves, category)
    play = Play(sheet, book, dice)
    met = not averted or play.throw("averted", "1D100") > book.sight.averted
    success = not met or play.passes(SAVE + category, modifier)
    return play.done("gaze", averted=averted, met=met, success=success)


def illusion_modifier(book: Rulebook, illusionist_level: int) -> int:
    check_range(illusionist_level, 1, MAX_LEVEL)
    return -(illusionist_level // book.sight.illusion_levels)


def disbelieve(
    sheet: Sheet,
    book: Rulebook,
    illusionist_level: int,
    dice: Dice,
    category: str = "spells",
    modifier: int = 0,
) -> Outcome:
    """To be rolled blind. Kind "illusion": level, success. The sheet never changes."""
    entry(book.saves, category)
    play = Play(sheet, book, dice)
    success = play.passes(SAVE + category, illusion_modifier(book, illusionist_level) + modifier)
    return play.done("illusion", level=illusionist_level, success=success)
