"""Applying a change to another sheet than the one it was made on, forwards or backwards."""

from collections.abc import Iterable
from typing import Any

from rules.sheet import Change, Item, Sheet, Skill


def shifted(sheet: Sheet, changes: Iterable[Change]) -> Sheet | None:
    """Stats and quantities move by the same amount. None if there is not enough to take."""
    for change in changes:
        key, before, after = change["key"], change["before"], change["after"]
        if change["part"] == "skills":
            sheet = sheet.with_skill(key, after and Skill(**after))
        elif change["part"] == "stats":
            value = sheet.stat(key) + (after or 0) - (before or 0)
            if value < 0:
                return None
            sheet = sheet.with_stat(key, None if after is None and not value else value)
        else:
            item = _shifted_item(sheet.items.get(key), before, after)
            if item.quantity < 0 or not (item.quantity or key in sheet.items):
                return None
            sheet = sheet.with_item(key, item if item.quantity else None)
    return sheet


def backwards(changes: Iterable[Change]) -> list[Change]:
    return [
        Change(part=c["part"], key=c["key"], before=c["after"], after=c["before"]) for c in changes
    ]


def _shifted_item(
    held: Item | None, before: dict[str, Any] | None, after: dict[str, Any] | None
) -> Item:
    moved = (after["quantity"] if after else 0) - (before["quantity"] if before else 0)
    if held is None:
        return Item(**(after or before or {}))._replace(quantity=moved)
    edits = (
        {name: after[name] for name in after if after[name] != before[name]}
        if before and after
        else {}
    )
    return held._replace(**edits)._replace(quantity=held.quantity + moved)
