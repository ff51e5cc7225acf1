"""What a fighter may do with a turn."""

from typing import NamedTuple

from rules.dice import Dice
from rules.outcome import Outcome
from rules.redon import equipment, exchanges, missiles
from rules.redon.book import Rulebook
from rules.redon.defence import USUAL
from rules.redon.exchanges import BladeBreaker, Move, Net
from rules.redon.fumbles import get_up
from rules.redon.kun_to import Strike
from rules.redon.melee import Attack, WhipOption
from rules.redon.missiles import Shot
from rules.redon.origin import knows
from rules.redon.play import Play
from rules.redon.rounds import set_condition
from rules.redon.scores import condition
from rules.redon.specials import break_free, start_jester
from rules.refusal import Refusal
from rules.sheet import Sheet, remembered

AIMED = ("attack", "sweep", "strike", "combination", "shoot", "net", "blade_breaker")
NOTHING = "nothing"


class Turn(NamedTuple):
    action: str = NOTHING
    detail: str = ""  # A weapon ("" for a fist), a strike, a combination, or the bond to escape.
    modifier: int = 0
    whip: WhipOption = "double"
    aimed: int = 0
    metres: int = 10
    size: str = "medium"
    movement: str = "steady"
    under_protection: bool = False


class Rehearsal(Dice):
    """Middling dice, to learn what an action would roll or why it would be refused."""

    typed = False

    def roll(self, sides: int) -> int:
        return (sides + 1) // 2

    def finish(self) -> None:
        pass


def recoveries(sheet: Sheet, book: Rulebook) -> list[tuple[str, str]]:
    found = [("break_free", bond) for bond in ("held", "entangled") if condition(sheet, bond)]
    if condition(sheet, "prone") >= book.melee.get_up_round:
        found.append(("get_up", ""))
    return [*found, ("pick_up", "")] if condition(sheet, "disarmed") else found


def choices(sheet: Sheet, book: Rulebook) -> list[tuple[str, str]]:
    """Each action with its detail. The first is the usual one."""
    in_hand = [] if condition(sheet, "disarmed") else sorted(equipment.wielded(sheet, book))
    shots = sorted(missiles.missile_weapons(sheet, book))
    found = [("attack", key) for key in in_hand]
    if knows(sheet, "kun_to"):
        found += [("strike", key) for key in book.strikes]
        found += [("combination", key) for key in book.combinations]
    found += [*(("shoot", key) for key in shots), ("attack", "")]
    if knows(sheet, "sweep"):
        found += [("sweep", key) for key in in_hand or [""]]
    found += [(key, "") for key in ("net", "blade_breaker", "jester") if knows(sheet, key)]
    return [*found, *([("aim", "")] if shots else []), *recoveries(sheet, book), (NOTHING, "")]


def take(sheet: Sheet, book: Rulebook, turn: Turn, dice: Dice) -> Outcome:
    """The fighter's own side of any turn but NOTHING."""
    match turn.action:
        case "get_up":
            return get_up(sheet, book, dice, turn.modifier)
        case "break_free":
            return break_free(sheet, book, turn.detail, turn.modifier, dice)
        case "aim":
            return _manoeuvre(missiles.aim(sheet, book), book, dice)
        case "jester":
            return _manoeuvre(start_jester(sheet, book), book, dice)
        case "pick_up":
            return _manoeuvre(set_condition(sheet, book, "disarmed", 0), book, dice)
    return exchanges.act(sheet, book, _move(sheet, book, turn), dice)


@remembered
def rehearse(sheet: Sheet, book: Rulebook, turn: Turn, target: Sheet | None) -> Outcome | Refusal:
    try:
        if target is None:
            return take(sheet, book, turn, Rehearsal())
        move = _move(sheet, book, turn)
        return exchanges.exchange(sheet, target, book, move, USUAL, Rehearsal()).attacker
    except Refusal as refusal:
        return refusal


def _manoeuvre(change: Outcome, book: Rulebook, dice: Dice) -> Outcome:
    """A change of condition, told in steps like any other turn. Kind "manoeuvre"."""
    play = Play(change.sheet, book, dice)
    play.note("condition", **change.facts)
    return play.done("manoeuvre")


def _move(sheet: Sheet, book: Rulebook, turn: Turn) -> Move:
    match turn.action:
        case "strike":
            return Strike(turn.detail, turn.modifier, turn.aimed)
        case "combination":
            return Strike("", turn.modifier, turn.aimed, turn.detail)
        case "shoot":
            reach = missiles.range_at(sheet, book, turn.detail, turn.metres)
            how = (turn.size, turn.movement, turn.under_protection, turn.modifier)
            return Shot(turn.detail, reach, *how)
        case "net":
            return Net(turn.modifier)
        case "blade_breaker":
            return BladeBreaker(turn.modifier)
    return Attack(turn.detail, turn.modifier, turn.action == "sweep", turn.whip)
