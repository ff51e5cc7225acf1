"""A campaign's changes to a stock rulebook, as JSON in the rulebook's own shape.

Objects merge key by key, and null takes a key away. Two more keys stand beside the tables:
`removed`, as `{table: {key: true}}`, and `order`, as `{table: [key, …]}`.
"""

import hashlib
import json
from collections.abc import Mapping
from typing import Any, Literal

from rules.refusal import Refusal, _

Overrides = Mapping[str, Any]
Standing = Literal["", "changed", "added", "removed"]

REMOVED = "removed"
ORDER = "order"


def digest_of(overrides: Overrides) -> str:
    written = json.dumps(overrides, sort_keys=True).encode()
    return hashlib.blake2b(written, digest_size=16).hexdigest()


def check_form(overrides: Overrides) -> None:
    """Of what comes from a file: the outer layers, which no rulebook's model sees."""
    for name, part in overrides.items():
        inner = {REMOVED: Mapping, ORDER: list}.get(name, object)
        if not isinstance(part, Mapping) or not all(isinstance(p, inner) for p in part.values()):
            raise Refusal(_("“%(name)s” is missing or does not fit."), name=name)
    if not all(isinstance(key, str) for keys in overrides.get(ORDER, {}).values() for key in keys):
        raise Refusal(_("“%(name)s” is missing or does not fit."), name=ORDER)


def overlay(stock: Overrides, overrides: Overrides) -> dict[str, Any]:
    """Merge key by key, at any depth. A null is kept."""
    merged = dict(stock)
    for key, value in overrides.items():
        nested = isinstance(value, Mapping) and isinstance(stock.get(key), Mapping)
        merged[key] = overlay(stock[key], value) if nested else value
    return merged


def patched(stock: Overrides, overrides: Overrides) -> dict[str, Any]:
    """New keys come last and sorted, since PostgreSQL does not keep the order of JSON keys."""
    merged = dict(stock)
    for key in sorted(overrides, key=str):
        value, under = overrides[key], stock.get(key)
        if value is None:
            merged.pop(key, None)
        elif isinstance(value, Mapping):
            merged[key] = patched(under if isinstance(under, Mapping) else {}, value)
        else:
            merged[key] = value
    return merged


def difference(stock: Overrides, wanted: Overrides) -> dict[str, Any]:
    """The least overrides that turn one into the other."""
    found: dict[str, Any] = {}
    for key in {**stock, **wanted}:
        old, new = stock.get(key), wanted.get(key)
        if old != new:
            nested = isinstance(old, Mapping) and isinstance(new, Mapping)
            found[key] = difference(stock[key], wanted[key]) if nested else new
    return found


def combined(earlier: Overrides, later: Overrides) -> dict[str, Any]:
    """An entry that is written again is no longer removed."""
    removed = {
        table: kept
        for table, keys in earlier.get(REMOVED, {}).items()
        if (kept := {key: True for key in keys if key not in later.get(table, {})})
    }
    return overlay(replaced(earlier, [REMOVED], removed), later)


def replaced(overrides: Overrides, path: list[str], value: Any) -> dict[str, Any]:
    """With this value at the end of a path. An empty one leaves no trace."""
    key, *rest = path
    if rest:
        value = replaced(overrides.get(key, {}), rest, value)
    if value:
        return {**overrides, key: value}
    return {other: kept for other, kept in overrides.items() if other != key}


def standing(stock: object, overrides: Overrides, table: str, key: str = "") -> Standing:
    if not key:
        parts = (overrides, overrides.get(REMOVED, {}), overrides.get(ORDER, {}))
        return "changed" if any(table in part for part in parts) else ""
    if key in overrides.get(REMOVED, {}).get(table, {}):
        return "removed"
    if key not in overrides.get(table, {}):
        return ""
    entries = getattr(stock, table)
    return "added" if isinstance(entries, Mapping) and key not in entries else "changed"
