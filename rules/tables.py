"""A rulebook's table from which the GM has removed entries."""

from collections.abc import Container, Mapping
from typing import Any


class Thinned[T](dict[str, T]):
    """A removed entry is listed nowhere, yet still answers to its key, for whoever holds it."""

    def __init__(self, entries: Mapping[str, T], removed: Container[str]) -> None:
        super().__init__((key, entry) for key, entry in entries.items() if key not in removed)
        self.whole = entries

    def __missing__(self, key: str) -> T:
        return self.whole[key]

    def __contains__(self, key: object) -> bool:
        return key in self.whole

    def get(self, key: str, default: Any = None, /) -> Any:
        return self.whole.get(key, default)


def whole[T](table: Mapping[str, T]) -> Mapping[str, T]:
    """With its removed entries."""
    return table.whole if isinstance(table, Thinned) else table


def is_offered[T](table: Mapping[str, T], key: str) -> bool:
    return dict.__contains__(table, key) if isinstance(table, Thinned) else key in table


def held[T](table: Mapping[str, T], rows: Container[str], prefix: str = "") -> Mapping[str, T]:
    """With the removed entries that are among a sheet's rows."""
    if not isinstance(table, Thinned):
        return table
    entries = table.whole.items()
    return {key: entry for key, entry in entries if is_offered(table, key) or prefix + key in rows}
