"""The arithmetic of a fight. The grid and the missile rules are the book's; damage is house."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rules.dice import Dice, Throw, parse
from rules.outcome import Grade
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet
from rules.talamh.arms import carried
from rules.talamh.book import Rulebook
from rules.talamh.contests import Side, earned
from rules.talamh.entries import Item
from rules.talamh.grades import Result
from rules.text import Text

_DISTANCE = Text(fr="Distance", en="Distance")
_LEVEL = {Grade.CRITICAL: 2, Grade.SUCCESS: 1, Grade.FAILURE: 0, Grade.FUMBLE: 0}


class Exchange(NamedTuple):
    hitter: Side | None
    ignores_armour: bool = False
    parried: bool = False


class Blow(NamedTuple):
    faces: tuple[int, ...]
    rolled: int
    bonus: int
    absorbed: int
    taken: int


def melee(first: Grade, second: Grade) -> Exchange:
    lead = _LEVEL[first] - _LEVEL[second]
    if not lead:
        return Exchange(None, parried=first.succeeded)
    return Exchange("first" if lead > 0 else "second", ignores_armour=abs(lead) == 2)


def dodge(attacker: Grade, dodger: Grade) -> Exchange:
    """As melee, but the dodger deals no damage."""
    exchange = melee(attacker, dodger)
    return Exchange(None, parried=attacker.succeeded) if exchange.hitter == "second" else exchange


def missile_order[Shooter](dexterities: Mapping[Shooter, int]) -> list[Shooter]:
    """Highest first. Equals keep the order given."""
    return sorted(dexterities, key=lambda shooter: -dexterities[shooter])


def distance_modifier(book: Rulebook, metres: int) -> int:
    return -metres * book.missiles.penalty_per_metre


def range_modifier(book: Rulebook, item: Item, metres: int) -> int:
    if not (item.weapon and item.weapon.range):
        raise Refusal(_("%(item)s: not a missile weapon."), item=item.name)
    check_range(metres, 0, item.weapon.range, _DISTANCE)
    return distance_modifier(book, metres)


def shield_modifier(shield: Item, block: Result) -> int:
    """To the shooter. The shield's rating counts even when its roll fails."""
    return -(shield.shield or 0) - earned(block)


def outnumbered_modifier(book: Rulebook, opponents: int) -> int:
    """To each of a fighter's rolls, one per opponent."""
    return -max(0, opponents - 1) * book.combat.penalty_per_extra_opponent


def worn(sheet: Sheet, book: Rulebook) -> list[Item]:
    return [item for key, item in carried(sheet, book).items() if sheet.items[key].equipped]


def armour(items: Iterable[Item]) -> int:
    """The best piece on each part of the body, added up."""
    best: dict[str, int] = {}
    for item in items:
        best[item.covers] = max(best.get(item.covers, 0), item.armour or 0)
    return sum(best.values())


def armour_against(book: Rulebook, weapon: Item, items: Sequence[Item]) -> int:
    """Steel cuts through some of any armour that is not steel."""
    pierced = book.combat.steel_pierces if weapon.metal == "steel" else 0
    return max(armour(items) - pierced, armour(item for item in items if item.metal == "steel"))


def damage(
    book: Rulebook,
    weapon: Item | None,
    quality: int,
    target: Sequence[Item],
    dice: Dice,
    ignores_armour: bool = False,
    ammunition: Item | None = None,
) -> Blow:
    """One hit on someone wearing `target`. With no weapon, it is a blow of the fist."""
    throw = parse(damage_dice(book, weapon)).roll(dice)
    dice.finish()
    return blow(book, throw, ammunition or weapon, quality, target, ignores_armour)


def damage_dice(book: Rulebook, weapon: Item | None) -> str:
    return weapon.weapon.damage if weapon and weapon.weapon else book.combat.unarmed_damage


def blow(
    book: Rulebook,
    throw: Throw,
    edge: Item | None,
    quality: int,
    target: Sequence[Item],
    ignores_armour: bool,
) -> Blow:
    """`edge` is what meets the armour: the blade, or the arrow."""
    bonus = quality // book.combat.quality_per_damage
    dealt = max(0, throw.total + bonus)
    protection = armour_against(book, edge, target) if edge else armour(target)
    absorbed = 0 if ignores_armour else min(dealt, protection)
    return Blow(throw.faces, throw.total, bonus, absorbed, dealt - absorbed)
