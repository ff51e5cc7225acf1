"""What a new skill and a GM's correction must satisfy in any game."""

from collections.abc import Mapping

from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet

MAX_SKILLS = 300

Bounds = Mapping[str, tuple[int, int]]  # The lowest and highest value of each stat.


def skill_exists(name: object) -> Refusal:
    return Refusal(_("There is already a skill called “%(name)s”."), name=name)


def check_room_for_skill(sheet: Sheet) -> None:
    if len(sheet.skills) >= MAX_SKILLS:
        raise Refusal(_("A sheet holds at most %(limit)s skills."), limit=MAX_SKILLS)


def checked_stat(bounds: Bounds, key: str, value: int | None) -> int:
    if key not in bounds:
        raise Refusal(_("“%(name)s” is not on this sheet."), name=key)
    if value is None:
        raise Refusal(_("Only a skill can be removed. Give a number."))
    check_range(value, *bounds[key])
    return value
