"""Fumbles, falls and getting up."""

from rules.dice import Dice
from rules.outcome import Outcome
from rules.redon import equipment
from rules.redon.book import Rulebook
from rules.redon.entries import Burden
from rules.redon.health import require_up, wound
from rules.redon.keys import DEXTERITY, STRENGTH
from rules.redon.objects import pack_saves, put_at_risk
from rules.redon.play import Play
from rules.redon.scores import condition
from rules.refusal import Refusal, _
from rules.sheet import Sheet


def fumble(sheet: Sheet, book: Rulebook, dice: Dice) -> Outcome:
    """The table on its own, after a plain test. Kind "fumble"."""
    play = Play(sheet, book, dice)
    suffer_fumble(play)
    return play.done("fumble")


def suffer_fumble(play: Play, weapon: str | None = None, unbalanced: bool = False) -> None:
    """`weapon` is the one that was swung, "" for none; by default, the first in hand."""
    book = play.book
    total = play.throw("fumble", book.melee.fumble_dice)
    key = next((key for key, result in book.fumbles.items() if total in result.totals), None)
    if unbalanced and total in book.specialists.unbalance_drops:
        key = "drop"
    if key is None:
        return
    play.note("fumble", key=key)
    effect, at_risk = book.fumbles[key].effect, _losable(play.sheet, book, weapon)
    if effect == "fall":
        play.impose("prone")
    elif effect == "wound":
        wound(play, play.throw("damage", book.melee_defaults.self_damage))
    elif effect == "drop" and at_risk:
        play.impose("disarmed")
    elif effect == "break" and at_risk:
        put_at_risk(play, at_risk, pack_saves(play.sheet, book, "critical_blow")[at_risk])
    else:
        play.impose("off_guard", book.melee_defaults.stumble)


def burden_of(sheet: Sheet, book: Rulebook) -> Burden | None:
    """What getting up takes in the heaviest armour worn. None: no roll."""
    worn = [book.burdens[piece.burden] for piece in equipment.armours(sheet, book) if piece.burden]
    return max(worn, key=lambda burden: burden.strength + burden.dexterity, default=None)


def get_up(sheet: Sheet, book: Rulebook, dice: Dice, modifier: int = 0) -> Outcome:
    """Kind "get_up": success. In heavy armour, Force and Adresse are both rolled."""
    require_up(sheet, book)
    rounds, play = condition(sheet, "prone"), Play(sheet, book, dice)
    if not rounds:
        raise Refusal(_("This character is not on the ground."))
    if rounds < book.melee.get_up_round:
        raise Refusal(_("It is too soon to get up. End this round first."))
    success = True
    if burden := burden_of(sheet, book):
        strong = play.passes(STRENGTH, modifier - burden.strength)
        success = play.passes(DEXTERITY, modifier - burden.dexterity) and strong
    if success:
        play.set_condition("prone", 0)
    return play.done("get_up", success=success)


def _losable(sheet: Sheet, book: Rulebook, weapon: str | None) -> str:
    if condition(sheet, "disarmed"):
        return ""
    held = [key for key, held in equipment.wielded(sheet, book).items() if not held.natural]
    return min((key for key in held if weapon in (None, key)), default="")
