"""A rulebook's items as a page lists them. A long list is searched on the server."""

from collections.abc import Collection
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from django.utils.safestring import SafeString

from pages import fragments
from pages.wording import language, say
from rules.rulebook import Rulebook
from rules.text import fold

MOST_SHOWN = 200
MOST_SUGGESTED = 500


class Window(NamedTuple):
    keys: list[str]  # Of the items to show.
    is_partial: bool = False  # The shop has more than a page holds.
    more: int = 0  # Those that match and are not shown.
    asked: str = ""


def window(book: Rulebook, asked: str, kept: Collection[str] = ()) -> Window:
    """What is for sale, the game's own items first. `kept` are shown whatever is asked."""
    wares = _wares(book, language())
    if len(wares) <= MOST_SHOWN:
        return Window(list(wares))
    found = list(wares)
    for word in fold(asked[:100]).split():
        found = [key for key in found if word in wares[key]]
    keys = list(dict.fromkeys([*found[:MOST_SHOWN], *(key for key in kept if key in wares)]))
    return Window(keys, True, max(0, len(found) - MOST_SHOWN), asked[:100])


def suggestions(book: Rulebook) -> SafeString:
    """The options of a field for an item's name. One that is not among them is still known."""
    return _suggestions(book, language())


@lru_cache(maxsize=64)
def _wares(book: Rulebook, language: str) -> dict[str, str]:
    items = book.items.items()
    return {key: fold(item.name(language)) for key, item in items if item.price is not None}


@lru_cache(maxsize=64)
def _suggestions(book: Rulebook, language: str) -> SafeString:
    names = (say(item.name) for item in islice(book.items.values(), MOST_SUGGESTED))
    return fragments.rows("sheets/options.html", [tuple(sorted(names, key=fold))])
