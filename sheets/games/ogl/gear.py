"""What the Gear tab adds: the load, the ENC of things found, and weapons to mend."""

from typing import Any

from rules import ogl
from rules.ogl import keys
from rules.ogl.scores import Burdens
from rules.sheet import Sheet
from sheets.games.ogl.table import book_of
from sheets.names import item_name
from sheets.seat import Seat


def gear_panel(seat: Seat, sheet: Sheet, _log: object) -> dict[str, Any]:
    book = book_of(seat)
    names = {key: item_name(book, key, item.name) for key, item in sheet.items.items()}
    return {
        "carried": ogl.load_of(sheet, book),
        "load_rules": book.load,
        "armour_penalty": Burdens(sheet, book).amounts.get("armour", 0),
        "unlisted": [(key, name) for key, name in names.items() if key not in book.items],
        "damaged": [(key, names[key]) for key in names if keys.marked(sheet, key, keys.WEAR)],
    }
