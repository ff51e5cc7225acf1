"""The net, the fencer's bottes, and breaking out of a hold."""

from rules.dice import Dice
from rules.outcome import Outcome
from rules.redon import equipment
from rules.redon.blows import Blow, blow_facts
from rules.redon.book import Rulebook
from rules.redon.health import require_up
from rules.redon.keys import CONDITION, CONSTITUTION, DEXTERITY, NET, STRENGTH
from rules.redon.origin import require_technique
from rules.redon.play import Play
from rules.redon.scores import Score, condition, score_of
from rules.refusal import Refusal, _
from rules.sheet import Sheet


def cast_net(sheet: Sheet, book: Rulebook, modifier: int, dice: Dice) -> Outcome:
    """Adresse, then the percentage. Kind "net": success, blows."""
    require_up(sheet, book)
    require_technique(sheet, book, "net")
    equipment.require_usable(sheet, book, "net")
    play = Play(sheet, book, dice)
    cast = play.passes(DEXTERITY, modifier) and play.passes(NET)
    return play.done("net", **blow_facts([Blow(can_parry=False, effect="net")] if cast else []))


def break_blade(sheet: Sheet, book: Rulebook, modifier: int, dice: Dice) -> Outcome:
    """Adresse, then Force. Kind "blade_breaker": success, blows."""
    _require_botte(sheet, book, "blade_breaker")
    play = Play(sheet, book, dice)
    pinned = play.passes(DEXTERITY, modifier) and play.passes(STRENGTH, modifier)
    blows = [Blow(can_parry=False, effect="break_blade")] if pinned else []
    return play.done("blade_breaker", **blow_facts(blows))


def start_jester(sheet: Sheet, book: Rulebook) -> Outcome:
    """It lasts a round for each point of Constitution. Kind "condition": key, value."""
    _require_botte(sheet, book, "jester")
    rounds = max(1, score_of(sheet, book, CONSTITUTION).value)
    after = sheet.with_stat(CONDITION + "jester", rounds)
    return Outcome("condition", after, {"key": "jester", "value": rounds})


def escape_score(sheet: Sheet, book: Rulebook, bond: str, modifier: int = 0) -> Score:
    """`bond` is the condition to escape: "held" or "entangled"."""
    if bond not in ("held", "entangled") or not condition(sheet, bond):
        raise Refusal(_("There is nothing to break free from."))
    if bond == "held":
        return score_of(sheet, book, DEXTERITY, modifier, book.specialists.hold_divisor)
    return score_of(sheet, book, DEXTERITY, modifier - book.melee_defaults.net_escape_penalty)


def break_free(sheet: Sheet, book: Rulebook, bond: str, modifier: int, dice: Dice) -> Outcome:
    """Kind "break_free": bond, success."""
    require_up(sheet, book)
    play = Play(sheet, book, dice)
    success = play.roll(escape_score(sheet, book, bond, modifier)).grade.succeeded
    if success:
        play.set_condition(bond, 0)
    return play.done("break_free", bond=bond, success=success)


def require_blade(sheet: Sheet, book: Rulebook) -> tuple[str, int]:
    """The fencing blade in hand: its key, and the number that it saves at."""
    if not condition(sheet, "disarmed"):
        for key, weapon in sorted(equipment.wielded(sheet, book).items()):
            if weapon.blade_save:
                return key, weapon.blade_save
    raise Refusal(_("This takes a foil or a rapier in hand."))


def _require_botte(sheet: Sheet, book: Rulebook, technique: str) -> None:
    require_up(sheet, book)
    require_technique(sheet, book, technique)
    require_blade(sheet, book)
    if condition(sheet, "jester"):
        raise Refusal(_("Another botte is under way, and they cannot be combined."))
