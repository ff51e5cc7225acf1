"""What to call the rows of a sheet, in the reader's language."""

from django.utils.translation import gettext

from pages.wording import say
from rules.money import Price
from rules.rulebook import Rulebook
from rules.sheet import COIN, Change
from sheets.games import game_of


def skill_name(book: Rulebook, key: str, own_name: str = "") -> str:
    if own_name:
        return say(book.own_skill_name(key, own_name))
    return say(book.skills[key].name) if key in book.skills else key


def item_name(book: Rulebook, key: str, own_name: str = "") -> str:
    return own_name or (say(book.items[key].name) if key in book.items else key)


def money(book: Rulebook, amount: int) -> str:
    return say(Price(amount, book.coins))


def changes_in_words(
    game: str, book: Rulebook, changes: list[Change]
) -> list[tuple[str, str, str]]:
    """A stat that its game gives no name is bookkeeping, and is left out."""
    rows = (change_in_words(game, book, change) for change in changes)
    return [row for row in rows if row[0]]


def change_in_words(game: str, book: Rulebook, change: Change) -> tuple[str, str, str]:
    """The row's name, what it was and what it became."""
    key, sides = change["key"], (change["before"], change["after"])
    if change["part"] == "stats":
        rules = game_of(game)
        label = rules.stat_labels(book).get(key) or rules.other_label(book, key)
        before, after = (money(book, side or 0) if key == COIN else side or 0 for side in sides)
    elif change["part"] == "skills":
        label = skill_name(book, key, (sides[1] or sides[0])["name"])
        before, after = (side["value"] if side else "—" for side in sides)
    else:
        label = item_name(book, key, (sides[1] or sides[0])["name"])
        before, after = (_holding(side) for side in sides)
    return label, str(before), str(after)


def _holding(item: dict[str, object] | None) -> str:
    if item is None:
        return "0"
    return (gettext("%(quantity)s, in use") if item["equipped"] else "%(quantity)s") % item
