"""Who a character is: race, métier, class group and techniques, all kept among the stats."""

from collections.abc import Container

from rules.redon.book import Rulebook
from rules.redon.entries import Origin, Race
from rules.redon.keys import GROUP, LEVEL, PROFESSION, RACE, TECHNIQUE
from rules.refusal import Refusal, _
from rules.sheet import Sheet
from rules.tables import whole


def race_of(sheet: Sheet, book: Rulebook) -> str:
    """The key, or "" for a creature that has none. So too for `profession_of`."""
    return _flagged(sheet, RACE, book.races)


def profession_of(sheet: Sheet, book: Rulebook) -> str:
    return _flagged(sheet, PROFESSION, book.professions)


def group_of(sheet: Sheet, book: Rulebook) -> str:
    return _flagged(sheet, GROUP, book.groups) or next(iter(book.groups))


def level_of(sheet: Sheet) -> int:
    return max(1, sheet.stat(LEVEL))


def race_entry(sheet: Sheet, book: Rulebook) -> Race | None:
    return book.races.get(race_of(sheet, book))


def origins(sheet: Sheet, book: Rulebook) -> list[Origin]:
    found = (race_entry(sheet, book), book.professions.get(profession_of(sheet, book)))
    return [origin for origin in found if origin]


def techniques_of(sheet: Sheet, book: Rulebook) -> list[str]:
    return [key for key in whole(book.techniques) if knows(sheet, key)]


def knows(sheet: Sheet, technique: str) -> bool:
    return bool(sheet.stat(TECHNIQUE + technique))


def require_technique(sheet: Sheet, book: Rulebook, technique: str) -> None:
    if not knows(sheet, technique):
        raise Refusal(_("“%(name)s” is not on this sheet."), name=book.techniques[technique].name)


def origin_stats(race: str, profession: str, group: str) -> dict[str, int]:
    flags = {RACE: race, PROFESSION: profession, GROUP: group}
    return {prefix + key: 1 for prefix, key in flags.items() if key}


def _flagged(sheet: Sheet, prefix: str, known: Container[str]) -> str:
    for stat, value in sheet.stats.items():
        if value and stat.startswith(prefix) and stat[len(prefix) :] in known:
            return stat[len(prefix) :]
    return ""
