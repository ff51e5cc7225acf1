"""What a character's items are, and what they do.

An item's marks are stats (see `rules.gear.mark_key`): `magic`, `ruined`, `material.<key>`, and
`like.<key>`, which gives an item that the player named the figures of a stock one.
"""

from collections.abc import Iterable
from dataclasses import replace

from rules.dice import parse
from rules.gear import item_name, mark_key
from rules.redon.book import Rulebook
from rules.redon.entries import Armour, Item, Weapon
from rules.refusal import Refusal, _
from rules.sheet import Sheet

MAGIC = "magic"
MUNDANE = "mundane"  # On an item that the rulebook makes magic, and that no longer is.
RUINED = "ruined"
MATERIAL = "material."
LIKE = "like."
DAMAGE = "damage."  # Then the dice of an NPC's weapon, typed over the stock ones.


def like_of(sheet: Sheet, book: Rulebook, key: str) -> str:
    """The stock item whose figures this one has, or ""."""
    return key if key in book.items else _marked(sheet, key, LIKE, book.items)


def figures_of(sheet: Sheet, book: Rulebook, key: str) -> Item | None:
    item = book.items.get(like_of(sheet, book, key))
    if item and item.weapon and key not in book.items:
        prefix = mark_key(key, DAMAGE)
        for stat in sheet.stats:
            if stat.startswith(prefix):
                weapon = item.weapon.model_copy(update={"damage": stat.removeprefix(prefix)})
                return item.model_copy(update={"weapon": weapon})
    return item


def material_of(sheet: Sheet, book: Rulebook, key: str) -> str:
    """The key, or "" for an item that the player named and gave no material."""
    stock = figures_of(sheet, book, key)
    return _marked(sheet, key, MATERIAL, book.materials) or (stock.material if stock else "")


def is_magic(sheet: Sheet, book: Rulebook, key: str) -> bool:
    if sheet.stat(mark_key(key, MAGIC)):
        return True
    stock = figures_of(sheet, book, key)
    return bool(stock and stock.magic and not sheet.stat(mark_key(key, MUNDANE)))


def ruined(sheet: Sheet, key: str) -> int:
    return sheet.stat(mark_key(key, RUINED))


def intact(sheet: Sheet, key: str) -> int:
    return max(0, sheet.items[key].quantity - ruined(sheet, key)) if key in sheet.items else 0


def worn(sheet: Sheet, book: Rulebook) -> dict[str, Item]:
    """The figures of what is equipped and not ruined, by the item's key on the sheet."""
    return {
        key: figures
        for key, row in sheet.items.items()
        if row.equipped and intact(sheet, key) and (figures := figures_of(sheet, book, key))
    }


def armours(sheet: Sheet, book: Rulebook) -> list[Armour]:
    return [item.armour for item in worn(sheet, book).values() if item.armour]


def protection(pieces: Iterable[Armour]) -> int:
    best: dict[str, int] = {}
    for piece in pieces:
        best[piece.covers] = max(best.get(piece.covers, 0), piece.protection)
    return sum(best.values())


def wielded(sheet: Sheet, book: Rulebook) -> dict[str, Weapon]:
    """The melee weapons in hand."""
    return {
        key: item.weapon
        for key, item in worn(sheet, book).items()
        if item.weapon and item.weapon.melee
    }


def require_held(sheet: Sheet, key: str) -> None:
    if key not in sheet.items:
        raise Refusal(_("This item is no longer among the character's gear."))


def require_usable(sheet: Sheet, book: Rulebook, like: str) -> None:
    """Refuse unless the character has this stock item, or one that counts as it."""
    if not any(like_of(sheet, book, key) == like and intact(sheet, key) for key in sheet.items):
        raise Refusal(_("“%(name)s” is not on this sheet."), name=item_name(book, like, None))


def require_intact(sheet: Sheet, book: Rulebook, key: str) -> None:
    require_held(sheet, key)
    if not intact(sheet, key):
        raise Refusal(
            _("%(item)s: ruined, and of no use until repaired."),
            item=item_name(book, key, sheet.items[key]),
        )


def outfitted(sheet: Sheet, book: Rulebook) -> Sheet:
    """Take up the best melee weapon and the best of each armour, and wear clothes and talismans."""
    stock = {key: book.items[key] for key in sheet.items if key in book.items}
    best = {_slot(key, stock[key]): key for key in sorted(stock, key=lambda k: _merit(stock[k]))}
    taken = {key: sheet.items[key]._replace(equipped=True) for slot, key in best.items() if slot}
    return replace(sheet, items={**sheet.items, **taken})


def _slot(key: str, item: Item) -> str:
    if item.weapon:
        return "weapon" if item.weapon.melee else ""
    if item.armour:
        return item.armour.covers
    return key if item.category == "clothing" else ""


def _merit(item: Item) -> tuple[bool, int]:
    """Worst first. A weapon that can be thrown is kept for throwing."""
    damage = parse(item.weapon.damage if item.weapon else "0")
    guard = item.armour.protection if item.armour else 0
    return not item.missile, damage.minimum + damage.maximum + guard


def _marked(sheet: Sheet, key: str, kind: str, known: Iterable[str]) -> str:
    prefix = mark_key(key, kind)
    marks = (
        stat[len(prefix) :] for stat, n in sheet.stats.items() if n and stat.startswith(prefix)
    )
    return next((mark for mark in marks if mark in known), "")
