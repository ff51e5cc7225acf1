"""What a sheet needs when its rulebook changes, in any game. Nothing is ever taken from it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

from rules import dice
from rules.rulebook import Named, Rulebook
from rules.sheet import Sheet, Skill
from rules.stat_block import spellings
from rules.text import fold

Link = Callable[[str], str]  # From a skill's key to what it rests on.


@lru_cache(maxsize=64)
def average(expression: str) -> int:
    """Of dice, to the nearest whole number, with halves going up."""
    parsed = dice.parse(expression)
    try:
        mean = sum(total * chance for total, chance in parsed.distribution().items())
    except ValueError:  # Too many outcomes to weigh.
        return (parsed.minimum + parsed.maximum + 1) // 2
    return int((2 * mean + 1) // 2)


def filled(sheet: Sheet, stats: Mapping[str, int]) -> Sheet:
    """With those of these stats that it lacks."""
    return replace(sheet, stats={**stats, **sheet.stats})


def taught(sheet: Sheet, keys: Iterable[str], value: Callable[[str], int]) -> Sheet:
    new = {key: Skill(value(key)) for key in keys if key not in sheet.skills}
    return replace(sheet, skills={**sheet.skills, **new})


def named(sheet: Sheet, before: Rulebook, after: Rulebook, language: str, link: Link) -> Sheet:
    """A skill or an item that the new rulebook has never heard of becomes the character's own.

    It is the rulebook's again under one that has it.
    """
    for key, skill in sheet.skills.items():
        if key not in after.skills and key in before.skills:
            name = skill.name or before.skills[key].name(language)
            sheet = sheet.with_skill(key, Skill(skill.value, name, link(key)))
        elif key not in before.skills and _is_called(after.skills.get(key), skill.name):
            sheet = sheet.with_skill(key, Skill(skill.value))
    for key, item in sheet.items.items():
        if key not in after.items and key in before.items:
            name = item.name or before.items[key].name(language)
            sheet = sheet.with_item(key, item._replace(name=name))
        elif key not in before.items and _is_called(after.items.get(key), item.name):
            sheet = sheet.with_item(key, item._replace(name=""))
    return sheet


def _is_called(entry: Named | None, name: str) -> bool:
    return entry is not None and fold(name) in spellings(entry.name)
