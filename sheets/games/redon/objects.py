"""The page of object saves, and of what each item is made of."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from pages import fragments
from pages.wording import say
from rules import redon
from rules.redon import Rulebook
from rules.redon.equipment import intact
from rules.sheet import Sheet
from rules.text import fold
from sheets import catalogue, latest
from sheets.games.redon.roller import choices
from sheets.games.redon.table import actions_url, book_of
from sheets.games.redon.wording import joined, named, options
from sheets.log.feed import Logged
from sheets.names import item_name
from sheets.seat import Seat


class Exposed(NamedTuple):
    key: str
    name: str
    note: str
    needed: int
    chance: int
    saves: str  # JSON for redon.js, by threat: the number, the bonus, and the bonus if chilled.


def objects_panel(seat: Seat, sheet: Sheet, log: Sequence[Logged]) -> dict[str, Any]:
    book = book_of(seat)
    names = {key: item_name(book, key, row.name) for key, row in sheet.items.items()}
    names = dict(sorted(names.items(), key=lambda pair: fold(pair[1])))
    exposed = [
        _exposed(sheet, book, key, name)
        for key, name in names.items()
        if intact(sheet, key) and redon.material_of(sheet, book, key)
    ]
    unknown = {key: name for key, name in names.items() if not redon.material_of(sheet, book, key)}
    has_named = any(key not in book.items for key in names)
    return {
        "do": actions_url(seat),
        "result": latest.recent_panel(seat, sheet, log),
        "threats": choices(options(book.threats)),
        "covers": [
            (key, say(threat.description))
            for key, threat in book.threats.items()
            if threat.description
        ],
        "chilled_penalty": book.objects.chilled_penalty,
        "exposed": fragments.rows("sheets/redon/object_row.html", exposed),
        "ruined": [(key, name) for key, name in names.items() if redon.ruined(sheet, key)],
        "unknown": list(unknown.values()),
        "items": choices(names.items(), next(iter(unknown), "")),
        "materials": choices([("", _("The usual")), *options(book.materials)]),
        "known_items": catalogue.suggestions(book) if has_named else "",
        "marks": json.dumps({key: _marks(sheet, book, key) for key in names}),
    }


def _marks(sheet: Sheet, book: Rulebook, key: str) -> dict[str, Any]:
    stock, material = redon.figures_of(sheet, book, key), redon.material_of(sheet, book, key)
    return {
        "material": "" if stock and stock.material == material else material,
        "magic": redon.is_magic(sheet, book, key),
        "like": say(stock.name) if stock and key not in book.items else "",
        "stock": key in book.items,
    }


def _exposed(sheet: Sheet, book: Rulebook, key: str, name: str) -> Exposed:
    material, magic = redon.material_of(sheet, book, key), redon.is_magic(sheet, book, key)
    saves = {}
    for threat in book.threats:
        usual, chilled = (
            redon.object_save(book, material, threat, magic, c) for c in (False, True)
        )
        saves[threat] = (usual.needed, usual.modifier, chilled.modifier)
    first = redon.object_save(book, material, next(iter(book.threats)), magic)
    note = joined(named(book.materials, material), _("magic") if magic else "")
    return Exposed(key, name, note, first.needed - first.modifier, first.chance, json.dumps(saves))
