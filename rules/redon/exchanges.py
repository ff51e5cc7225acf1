"""An attacker's action and its target's answer, in one go."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.dice import Dice
from rules.outcome import Grade, Outcome
from rules.redon import equipment
from rules.redon.blows import blows_of
from rules.redon.book import Rulebook
from rules.redon.defence import Defence, defend
from rules.redon.derived import base_of
from rules.redon.keys import ARMOUR
from rules.redon.kun_to import Strike, strike
from rules.redon.melee import Attack, attack
from rules.redon.missiles import Shot, shoot
from rules.redon.play import Ongoing
from rules.redon.specials import break_blade, cast_net, require_blade
from rules.refusal import Refusal, _
from rules.sheet import Sheet


class Net(NamedTuple):
    modifier: int = 0


class BladeBreaker(NamedTuple):
    modifier: int = 0


Move = Attack | Strike | Shot | Net | BladeBreaker


class Exchange(NamedTuple):
    attacker: Outcome
    target: Outcome | None  # None after a miss.


def act(sheet: Sheet, book: Rulebook, move: Move, dice: Dice) -> Outcome:
    """The attacker's side alone. `blows_of` the outcome are for the target's `defend`."""
    if isinstance(move, Attack):
        return attack(sheet, book, move, dice)
    if isinstance(move, Strike):
        return strike(sheet, book, move, dice)
    if isinstance(move, Shot):
        return shoot(sheet, book, move, dice)
    return (cast_net if isinstance(move, Net) else break_blade)(sheet, book, move.modifier, dice)


def exchange(
    attacker: Sheet, target: Sheet, book: Rulebook, move: Move, defence: Defence, dice: Dice
) -> Exchange:
    """Typed dice are the attacker's, damage included, and then the target's."""
    if isinstance(move, BladeBreaker):
        require_blade(target, book)
    if isinstance(move, Shot) and move.under_protection and not _is_covered(target, book):
        raise Refusal(_("The target wears nothing that a shot could slip under."))
    lent = Ongoing(dice)
    first = act(attacker, book, move, lent)
    blows = blows_of(first)
    answer = defend(target, book, blows, defence, lent) if blows else None
    dice.finish()
    return Exchange(first, answer)


def sweep(
    attacker: Sheet,
    targets: Sequence[tuple[Sheet, Defence]],
    book: Rulebook,
    asked: Attack,
    dice: Dice,
) -> list[Exchange]:
    """One exchange for each target in turn. A fumble ends it early."""
    done: list[Exchange] = []
    for target, defence in targets:
        done.append(
            exchange(attacker, target, book, asked._replace(sweep=True), defence, Ongoing(dice))
        )
        attacker = done[-1].attacker.sheet
        if done[-1].attacker.facts["grade"] == Grade.FUMBLE:
            break
    dice.finish()
    return done


def _is_covered(sheet: Sheet, book: Rulebook) -> bool:
    clothed = any(item.category == "clothing" for item in equipment.worn(sheet, book).values())
    return clothed or bool(base_of(sheet, book, ARMOUR))
