"""Confirming a sheet for the second time, without losing what has happened to it since the first.

Each number moves by the difference between the two builds. Where a bound stops it (a trait
already spent, an item already gone), the rest is carried to the next rebuild, so that lowering a
value and raising it again gains nothing.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rules.sheet import Item, Sheet, Skill
from sheets.creation.wizard import Wizard


class Rebuilt(NamedTuple):
    sheet: Sheet
    carry: dict[str, int]  # By `<part>.<key>`.


def rebuild(
    wizard: Wizard[Any], book: Any, current: Sheet, old: Sheet, new: Sheet, carry: Mapping[str, int]
) -> Rebuilt:
    wanted: dict[str, int] = {}

    def moved(row: str, now: int, was: int, becomes: int) -> int:
        wanted[row] = now + becomes - was + carry.get(row, 0)
        return max(0, wanted[row])

    def worth(sheet: Sheet, key: str) -> int:
        skill = sheet.skills.get(key)
        return skill.value if skill else wizard.skill_base(sheet, book, key)

    stats = {
        key: moved(f"stats.{key}", current.stat(key), old.stat(key), new.stat(key))
        for key in {**current.stats, **new.stats}
        if not wizard.is_setting(key)
    }
    for key in filter(wizard.is_setting, {**current.stats, **new.stats}):
        latest = current if new.stats.get(key) == old.stats.get(key) else new
        if key in latest.stats:
            stats[key] = latest.stats[key]

    skills: dict[str, Skill] = {}
    for key, skill in {**current.skills, **new.skills}.items():
        removed_since = key in old.skills and key not in current.skills
        given_up = key not in new.skills and skill == old.skills.get(key)
        if key not in old.skills and (key in new.skills) != (key in current.skills):
            skills[key] = skill
        elif not (removed_since or given_up):
            value = moved(f"skills.{key}", *(worth(sheet, key) for sheet in (current, old, new)))
            skills[key] = skill._replace(value=value)

    items: dict[str, Item] = {}
    for key, item in {**old.items, **new.items, **current.items}.items():
        now, was, becomes = (sheet.items.get(key, Item(0)) for sheet in (current, old, new))
        if quantity := moved(f"items.{key}", now.quantity, was.quantity, becomes.quantity):
            rebuilt = becomes.quantity > 0
            items[key] = Item(
                quantity,
                item.name,
                becomes.equipped if becomes.equipped != was.equipped else item.equipped,
                becomes.note if rebuilt and becomes.note != was.note else item.note,
            )
    # The debt for an item that neither build has stays until one of them has it again.
    unseen = {row: rest for row, rest in carry.items() if row not in wanted}

    sheet = wizard.settle(Sheet(stats, skills, items), book)
    held = {f"stats.{key}": value for key, value in sheet.stats.items()}
    rests = {row: value - held.get(row, max(0, value)) for row, value in wanted.items()}
    return Rebuilt(sheet, unseen | {row: rest for row, rest in rests.items() if rest})
