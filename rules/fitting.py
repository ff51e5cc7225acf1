"""What a sheet needs when its rulebook changes, in any game. Nothing is ever taken from it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

from rules import dice
from rules.rulebook import Rulebook
from rules.sheet import Sheet, Skill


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


def named(sheet: Sheet, before: Rulebook, after: Rulebook, link: Callable[[str], str]) -> Sheet:
    """A skill or an item that the new rulebook has never heard of becomes the character's own."""
    for key, skill in sheet.skills.items():
        if key not in after.skills:
            name = skill.name or (before.skills[key].name.fr if key in before.skills else key)
            sheet = sheet.with_skill(key, skill._replace(name=name, link=link(key)))
    for key, item in sheet.items.items():
        if key in before.items and key not in after.items:
            sheet = sheet.with_item(key, item._replace(name=before.items[key].name.fr))
    return sheet
