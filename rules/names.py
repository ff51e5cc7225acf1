"""Skills and items that a player names: a clean name, and a key that follows from it."""

import hashlib
from collections.abc import Mapping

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
    return "own-" + hashlib.sha256(fold(name).encode()).hexdigest()[:12]


def key_for(name: str, stock: Mapping[str, Named]) -> str:
    """The stock entry that has this name in either language, or else a key of its own."""
    folded = fold(name)
    for key, entry in stock.items():
        if folded in (fold(entry.name.fr), fold(entry.name.en)):
            return key
    return own_key(name)
