"""What a skill is called and what it is worth, before any penalty.

A sheet holds each skill's whole value. A speciality that the player named has the key
`<family>-own-<hash>`, its speciality as its name, and its family as its link.
"""

from collections.abc import Mapping

from rules import names
from rules.edits import check_room_for_skill, skill_exists
from rules.ogl import entries
from rules.ogl.book import OWN, Rulebook, speciality_name
from rules.ogl.keys import CHARACTERISTIC, find
from rules.refusal import Refusal, _
from rules.sheet import Sheet, Skill
from rules.tables import whole
from rules.text import Text, fold

MAX_SCORE = 9_999


def characteristics_of(sheet: Sheet, book: Rulebook) -> dict[str, int]:
    return {key: sheet.stats.get(CHARACTERISTIC + key, 0) for key in whole(book.characteristics)}


def entry_of(book: Rulebook, key: str) -> entries.Skill | None:
    """For a speciality that the player named, its family. None if the rulebook has neither."""
    return book.skills.get(key) or book.families.get(family_of(book, key))


def family_of(book: Rulebook, key: str) -> str:
    if key in book.skills:
        return book.skills[key].family or ""
    return key.partition(OWN)[0] if OWN in key else ""


def base_of(book: Rulebook, key: str, characteristics: Mapping[str, int]) -> int:
    entry = entry_of(book, key)
    return max(0, entry.base(characteristics)) if entry else 0


def skill_name(book: Rulebook, key: str, own_name: str = "") -> Text | str:
    if key in book.skills:
        return book.skills[key].name
    return book.own_skill_name(key, own_name) if own_name else key


def subject_name(book: Rulebook, subject: str, own_name: str = "") -> Text | str:
    key = subject.partition(".")[2]
    if subject.startswith(CHARACTERISTIC) and key in book.characteristics:
        return book.characteristics[key].name
    return skill_name(book, key or subject, own_name)


def knows(sheet: Sheet, book: Rulebook, key: str) -> bool:
    return key in sheet.skills or key in book.common_skills or key in book.variants


def value_of(sheet: Sheet, book: Rulebook, key: str, untrained: bool = False) -> int:
    """An advanced skill that is not learnt is refused, or with `untrained` is at its base."""
    if key in sheet.skills:
        return sheet.skills[key].value
    if not (knows(sheet, book, key) or (untrained and key in book.skills)):
        raise Refusal(_("“%(name)s” is not on this sheet."), name=skill_name(book, key))
    values, gained = characteristics_of(sheet, book), 0
    if parent := book.variants.get(key):
        gained = value_of(sheet, book, parent, True) - base_of(book, parent, values)
    return max(0, base_of(book, key, values) + gained)


def speciality(book: Rulebook, family: str, name: str) -> tuple[str, str]:
    """The key and own name of a typed speciality. A stock one, in either language, has no name."""
    entry, name = find(book.families, family), names.clean(name)
    full = speciality_name(entry, name, name)
    for key, skill in book.skills.items():
        if fold(full.fr) == fold(skill.name.fr) or fold(full.en) == fold(skill.name.en):
            return key, ""
    return f"{family}-{names.own_key(name)}", name


def with_new_skill(sheet: Sheet, book: Rulebook, key: str, name: str = "") -> tuple[Sheet, str]:
    """Add an advanced skill at its base: a stock key, or a family and a typed speciality."""
    key, name = speciality(book, key, name) if key in book.families else (key, "")
    if not name:
        find(book.skills, key)
    if knows(sheet, book, key):
        raise skill_exists(skill_name(book, key, name))
    check_room_for_skill(sheet)
    base = base_of(book, key, characteristics_of(sheet, book))
    return sheet.with_skill(key, row(book, key, base, name)), key


def row(book: Rulebook, key: str, value: int, name: str = "") -> Skill:
    return Skill(value, name, family_of(book, key)) if name else Skill(value)


def with_value(sheet: Sheet, key: str, value: int) -> Sheet:
    return sheet.with_skill(key, sheet.skills.get(key, Skill(0))._replace(value=value))
