"""The Combat tab: weapons, armour and wounds."""

from collections.abc import Sequence
from typing import Any

from pages.wording import say
from rules import talamh
from rules.sheet import Sheet
from rules.talamh import arms, combat
from sheets.games.talamh.roller import drawn, roller, skill_rows
from sheets.games.talamh.table import book_of
from sheets.games.talamh.wording import item_figures
from sheets.log.feed import Logged
from sheets.names import item_name
from sheets.seat import Seat


def combat_panel(seat: Seat, sheet: Sheet, log: Sequence[Logged]) -> dict[str, Any]:
    book = book_of(seat)
    weapons = []
    for key, item in sheet.items.items():
        weapon = arms.weapon_of(book, key)
        if weapon and weapon.skill in sheet.skills:
            [row] = skill_rows(sheet, book, [weapon.skill])
            row = row._replace(
                id=f"with-{key}", name=item_name(book, key, item.name), note=item_figures(book, key)
            )
            weapons.append((not item.equipped, row))
    fighting = [key for key in sheet.skills if key in book.skills and book.skills[key].combat]
    current, worn = talamh.wound(sheet, book), combat.worn(sheet, book)
    return roller(seat, sheet, log) | {
        "weapons": drawn(row for _stowed, row in sorted(weapons)),
        "combat_skills": drawn(sorted(skill_rows(sheet, book, fighting))),
        "armour": combat.armour(worn),
        "shield": max((item.shield or 0 for item in worn), default=0),
        "wounds": [
            (say(level.name), say(level.description), key == current)
            for key, level in book.wounds.items()
        ],
    }
