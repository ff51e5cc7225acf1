"""Conditions, held breath, and the passing of rounds.

A condition's number is, for `prone` and `holding_breath`, which round of it this is; for
`stunned`, `knocked_out` and `jester`, the rounds left, this one included; for `off_guard` and
`riposte`, the points off the next Parade or on the next Attaque; for `aiming`, the rounds spent.
Any other is 1.
"""

from rules.dice import Dice
from rules.outcome import Outcome
from rules.redon.book import Rulebook, entry
from rules.redon.health import hit_points_left, wound
from rules.redon.keys import CONDITION, CONSTITUTION
from rules.redon.play import Play
from rules.redon.scores import condition, conditions_of, effective_qualities
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet

MAX_ROUNDS = 100
MAX_CONDITION = 999
BREATH = "holding_breath"
_COUNTED_DOWN = ("stunned", "knocked_out", "jester")
_AIRLESS = (BREATH, "choking")


def accumulates(stat: str) -> bool:
    """Whether a roll that is revealed late adds to this stat. Two falls make one fall."""
    if stat.startswith(CONDITION):
        return stat.removeprefix(CONDITION) in (*_COUNTED_DOWN, BREATH)
    return not stat.startswith("item.")


def overlaps(stat: str) -> bool:
    """Whether two bouts of this run side by side, as two stuns do, so that the longer stands."""
    return stat.startswith(CONDITION) and stat.removeprefix(CONDITION) in _COUNTED_DOWN


def set_condition(sheet: Sheet, book: Rulebook, key: str, value: int | None = None) -> Outcome:
    """Start a condition, at its usual number unless one is given, or end it with 0.

    Kind "condition": key, value.
    """
    entry(book.conditions, key)
    usual = {
        "stunned": book.specialists.stun_rounds,
        "knocked_out": book.missiles.knockout_rounds,
        "off_guard": book.melee_defaults.stumble,
        "riposte": book.melee_defaults.riposte,
    }
    value = usual.get(key, 1) if value is None else value
    check_range(value, 0, MAX_CONDITION)
    after = sheet.with_stat(CONDITION + key, value or None)
    return Outcome("condition", after, {"key": key, "value": value})


def hold_breath(sheet: Sheet, book: Rulebook) -> Outcome:
    """`end_rounds` then makes the rolls."""
    if any(condition(sheet, key) for key in _AIRLESS):
        raise Refusal(_("This is already under way."))
    return set_condition(sheet, book, BREATH)


def breathe(sheet: Sheet, book: Rulebook) -> Outcome:
    return set_condition(sheet, book, "choking" if condition(sheet, "choking") else BREATH, 0)


def safe_breath(sheet: Sheet, book: Rulebook) -> int:
    """The rounds that need no roll."""
    return book.breath.safe(effective_qualities(sheet, book))


def cumulative(book: Rulebook, penalty: int, earlier_rolls: int) -> int:
    """The modifier of a roll that grows harder each time."""
    return -penalty * (earlier_rolls + book.switches.penalty_from_first_roll)


def end_rounds(sheet: Sheet, book: Rulebook, count: int, dice: Dice) -> Outcome:
    """End this round, and `count` - 1 more. Kind "rounds": count. With no condition, no change."""
    check_range(count, 1, MAX_ROUNDS)
    play = Play(sheet, book, dice)
    for _round in range(count):
        for key, value in conditions_of(play.sheet, book).items():
            _tick(play, key, value)
    return play.done("rounds", count=count)


def end_fight(sheet: Sheet, book: Rulebook) -> Outcome:
    """End every condition but the lack of air. Kind "fight_over": ended (their keys)."""
    ended = [key for key in conditions_of(sheet, book) if key not in _AIRLESS]
    for key in ended:
        sheet = sheet.with_stat(CONDITION + key, None)
    return Outcome("fight_over", sheet, {"ended": ended})


def _tick(play: Play, key: str, value: int) -> None:
    book = play.book
    if (damage := book.conditions[key].damage) and hit_points_left(play.sheet, book):
        wound(play, play.throw("damage", damage))
    if key in _COUNTED_DOWN and value == 1:
        play.set_condition(key, 0)
    elif key in _COUNTED_DOWN:
        play.put(CONDITION + key, value - 1)
    elif key == "prone":
        play.put(CONDITION + key, min(value + 1, book.melee.get_up_round))
    elif key == BREATH:
        over = value - safe_breath(play.sheet, book)
        if over < 0 or play.passes(CONSTITUTION, cumulative(book, book.breath.penalty, over)):
            play.put(CONDITION + key, value + 1)
        else:
            play.set_condition(key, 0)
            play.impose("choking")
