"""Base values: what the rules derive from a sheet, unless the player has typed their own."""

from collections.abc import Callable
from typing import NamedTuple

from rules.redon import equipment, keys
from rules.redon.book import Rulebook
from rules.redon.origin import group_of, knows, level_of, origins, race_entry
from rules.refusal import Refusal, _
from rules.sheet import Sheet
from rules.tables import whole
from rules.text import Text


class Aptitude(NamedTuple):
    rank: int  # From 1.
    quality: str
    die: int


def base_of(sheet: Sheet, book: Rulebook, subject: str) -> int:
    """Before armour, conditions and temporary losses."""
    typed = sheet.stats.get(keys.OVERRIDE + subject)
    return derive(sheet, book, subject) if typed is None else typed


def derive(sheet: Sheet, book: Rulebook, subject: str) -> int:
    """The rules' own value, whatever is typed over it."""
    kind, _dot, key = subject.partition(".")
    if kind == "characteristic" and key in book.characteristics:
        return sheet.stat(subject)
    if kind == "skill":
        rank, quality, die = aptitude_of(sheet, book, key)
        points = sheet.stat(keys.CHARACTERISTIC + quality) - book.ranks.penalties[rank - 1]
        return max(0, points) * scale(book, die)
    if kind == "save" and key in book.saves:
        row = book.groups[group_of(sheet, book)].saves[key]
        bonus = sum(origin.saves.get(key, 0) for origin in origins(sheet, book))
        return max(0, row[min(level_of(sheet), len(row)) - 1] + bonus)
    if kind == "strike" and key in book.strikes:
        return max(0, base_of(sheet, book, keys.ATTACK) + book.strikes[key].attack)
    if kind == "combination" and key in book.combinations:
        values = qualities(sheet, book) | {"level": level_of(sheet)}
        return max(0, book.combinations[key].mastery(values))
    if subject in _DERIVED:
        return max(0, _DERIVED[subject](sheet, book))
    raise Refusal(_("“%(name)s” is not on this sheet."), name=subject)


def derived_subjects(sheet: Sheet, book: Rulebook) -> list[str]:
    """All that a player may type over, in display order."""
    found = [key for key in _DERIVED if key != keys.NET or knows(sheet, "net")]
    found += [keys.SAVE + key for key in book.saves]
    found += [keys.SKILL + key for key in {**book.skills, **sheet.skills}]
    if knows(sheet, "kun_to"):
        found += [keys.STRIKE + key for key in book.strikes]
        found += [keys.COMBINATION + key for key in book.combinations]
    return found


def subject_name(book: Rulebook, subject: str, own: str = "") -> Text | str:
    """`own` is the name of an aptitude that the player named."""
    kind, dot, key = subject.partition(".")
    found = getattr(book, kind + "s", {}).get(key) if dot else book.derived.get(subject)
    return found.name if found else own or subject


def qualities(sheet: Sheet, book: Rulebook) -> dict[str, int]:
    return {key: sheet.stat(keys.CHARACTERISTIC + key) for key in whole(book.characteristics)}


def aptitude_of(sheet: Sheet, book: Rulebook, key: str) -> Aptitude:
    """Anyone may try a stock aptitude, at rank 1."""
    row = sheet.skills.get(key)
    rank = min(max(row.value, 1), len(book.ranks.penalties)) if row else 1
    if stock := book.skills.get(key):
        return Aptitude(rank, stock.quality, stock.die)
    if row is None:
        raise Refusal(_("“%(name)s” is not on this sheet."), name=key)
    die = 100 if row.link.endswith(keys.PERCENT) else 20
    return Aptitude(rank, row.link.removesuffix(keys.PERCENT), die)


def scale(book: Rulebook, die: int) -> int:
    """What a point of a D20 score is worth on this die."""
    return book.aptitudes.percent_per_point if die == 100 else 1


def threshold(book: Rulebook, level: int) -> int:
    """The experience that a level needs. Past the table, each level costs as much as its last."""
    totals = (0, *book.experience.thresholds)
    beyond = max(0, level - len(totals))
    return totals[level - beyond - 1] + beyond * (totals[-1] - totals[-2])


def _attack(sheet: Sheet, book: Rulebook) -> int:
    start = book.groups[group_of(sheet, book)].attack(qualities(sheet, book))
    return start + sheet.stat(keys.RAISED + keys.ATTACK)


def _parry(sheet: Sheet, book: Rulebook) -> int:
    start = book.groups[group_of(sheet, book)].parry(qualities(sheet, book))
    return start + sheet.stat(keys.RAISED + keys.PARRY)


def _hit_points(sheet: Sheet, book: Rulebook) -> int:
    start = book.groups[group_of(sheet, book)].hit_points(qualities(sheet, book))
    race = race_entry(sheet, book)
    bonus = race.hit_die_bonus * level_of(sheet) if race else 0
    return max(1, start + sheet.stat(keys.HIT_DICE) + bonus)


def _damage_bonus(sheet: Sheet, book: Rulebook) -> int:
    race, above = race_entry(sheet, book), sheet.stat(keys.STRENGTH) - book.melee.strength_above
    return above * race.strength_percent // 100 if race else above


def _talisman(sheet: Sheet, book: Rulebook) -> int:
    worn = equipment.worn(sheet, book)
    charms = (key for key in worn if worn[key].magic_resistance)
    active = (worn[key].magic_resistance for key in charms if equipment.is_magic(sheet, book, key))
    return max(active, default=0)


def _search(sheet: Sheet, book: Rulebook) -> int:
    return sum(sheet.stat(keys.CHARACTERISTIC + key) for key in ("wisdom", "intelligence")) // 2


_DERIVED: dict[str, Callable[[Sheet, Rulebook], int]] = {
    keys.ATTACK: _attack,
    keys.PARRY: _parry,
    keys.HIT_POINTS: _hit_points,
    keys.DAMAGE_BONUS: _damage_bonus,
    keys.ARMOUR: lambda sheet, book: equipment.protection(equipment.armours(sheet, book)),
    keys.NATURAL_PROTECTION: lambda sheet, book: sum(
        origin.natural_protection for origin in origins(sheet, book)
    ),
    keys.HANDICAP: lambda sheet, book: sum(
        piece.handicap for piece in equipment.armours(sheet, book)
    ),
    keys.MAGIC_RESISTANCE: lambda sheet, book: max(
        (origin.magic_resistance for origin in origins(sheet, book)), default=0
    ),
    keys.TALISMAN: _talisman,
    keys.SEARCH: _search,
    keys.NET: lambda sheet, book: level_of(sheet) + sheet.stat(keys.DEXTERITY),
    keys.NEXT_LEVEL: lambda sheet, book: threshold(book, level_of(sheet) + 1),
}
