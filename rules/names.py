"""Skills and items that a player names: a clean name, and a key that follows from it."""

import hashlib
from collections.abc import Mapping
from functools import lru_cache

from rules.refusal import Refusal, _, check_length
from rules.rulebook import Named
from rules.text import fold

MAX_NAME = 80


def clean(name: str) -> str:
    name = " ".join("".join(c for c in name if c.isprintable() or c.isspace()).split())
    if not fold(name):
        raise Refusal(_("Type a name."))
    check_length(name, MAX_NAME)
    return name


def own_key(name: str) -> str:
    """The same for every spelling that folds alike, so that rows stack and duplicates show."""
    return "own-" + hashlib.sha256(fold(name).encode(errors="replace")).hexdigest()[:12]


def key_for(name: str, stock: Mapping[str, Named]) -> str:
    """The stock entry that has this name in either language, or else a key of its own."""
    return _keys_by_name(_Table(stock)).get(fold(name)) or own_key(name)


class _Table:
    """A rulebook's table never changes, so it is known by its identity."""

    def __init__(self, entries: Mapping[str, Named]) -> None:
        self.entries = entries

    def __hash__(self) -> int:
        return id(self.entries)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Table) and other.entries is self.entries


@lru_cache(maxsize=64)
def _keys_by_name(table: _Table) -> dict[str, str]:
    last_first = reversed(list(table.entries.items()))
    return {fold(name): key for key, one in last_first for name in (one.name.fr, one.name.en)}
