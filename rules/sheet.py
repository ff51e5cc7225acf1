"""A character's numbers and gear as a frozen value, and the differences between two of them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple, Self, TypedDict, cast

COIN = "coin"  # The stat that holds a purse, in the game's smallest coin.
SKILL = "skill."  # Before a skill's key, it makes the subject of a roll.
MAX_VALUE = 1_000_000_000  # Within every database's integer column.

Part = Literal["stats", "skills", "items"]


class Skill(NamedTuple):
    value: int
    # Only a skill that the player named has these; a stock one gets them from the rulebook.
    name: str = ""
    link: str = ""  # In Talamh, the key of its trait.


class Item(NamedTuple):
    quantity: int
    name: str = ""  # Only for an item that is not in the rulebook.
    equipped: bool = False
    note: str = ""


class Change(TypedDict):
    """A row before and after, as JSON: a stat is a number, others are objects, absent is None."""

    part: Part
    key: str
    before: Any
    after: Any


@dataclass(frozen=True, slots=True)
class Sheet:
    """Stats are never negative, and their keys are the game's own, such as `trait.fury`."""

    stats: Mapping[str, int] = field(default_factory=dict)
    skills: Mapping[str, Skill] = field(default_factory=dict)
    items: Mapping[str, Item] = field(default_factory=dict)

    # By identity, for `remembered`. An equal sheet is only worked out once more.
    __hash__ = object.__hash__

    def stat(self, key: str) -> int:
        return self.stats.get(key, 0)

    def own_name(self, subject: str) -> str:
        """What the player calls a skill, given as a key or a subject. "" if the book names it."""
        skill = self.skills.get(subject.removeprefix(SKILL))
        return skill.name if skill else ""

    def with_stats(self, values: Mapping[str, int]) -> Self:
        return replace(self, stats={**self.stats, **values})

    def adding(self, amounts: Mapping[str, int]) -> Self:
        return self.with_stats({key: self.stat(key) + amount for key, amount in amounts.items()})

    def with_stat(self, key: str, value: int | None) -> Self:
        return replace(self, stats=_with(self.stats, key, value))

    def with_skill(self, key: str, skill: Skill | None) -> Self:
        return replace(self, skills=_with(self.skills, key, skill))

    def with_item(self, key: str, item: Item | None) -> Self:
        return replace(self, items=_with(self.items, key, item))

    def changes_to(self, other: Sheet) -> list[Change]:
        changes: list[Change] = []
        for part in _ROW_TYPES:
            old, new = getattr(self, part), getattr(other, part)
            if old is not new:
                changes += [
                    Change(
                        part=part, key=key, before=_plain(old.get(key)), after=_plain(new.get(key))
                    )
                    for key in {**old, **new}
                    if old.get(key) != new.get(key)
                ]
        return changes

    def after(self, changes: Iterable[Change]) -> Sheet:
        """Replay changes, oldest first."""
        parts: dict[str, Any] = {part: dict(getattr(self, part)) for part in _ROW_TYPES}
        for change in changes:
            rows, row_type, row = parts[change["part"]], _ROW_TYPES[change["part"]], change["after"]
            if row is None:
                rows.pop(change["key"], None)
            else:
                rows[change["key"]] = row_type(**row) if row_type else row
        return Sheet(**parts)


def remembered[Pure: Callable[..., object]](work_out: Pure) -> Pure:
    """For a pure function of a sheet and a rulebook. Its result is shared: do not alter it."""
    return cast(Pure, lru_cache(maxsize=512)(work_out))


_ROW_TYPES: dict[Part, type[Skill] | type[Item] | None] = {
    "stats": None,
    "skills": Skill,
    "items": Item,
}


def _with(rows: Mapping[str, Any], key: str, row: object | None) -> dict[str, Any]:
    if row is None:
        return {other: value for other, value in rows.items() if other != key}
    return {**rows, key: row}


def _plain(row: int | Skill | Item | None) -> Any:
    return row._asdict() if isinstance(row, Skill | Item) else row
