"""Reading a Talamh sheet: what a subject is called, and what it is worth."""

from rules.refusal import Refusal, _
from rules.sheet import Sheet, Skill
from rules.tables import whole
from rules.talamh.book import Rulebook
from rules.talamh.keys import CHARACTERISTIC, SKILL, TRAIT
from rules.text import Text


def score_of(sheet: Sheet, book: Rulebook, subject: str) -> int:
    """The number to roll under, before any modifier or wound."""
    if subject.startswith(SKILL):
        return skill_on(sheet, book, subject.removeprefix(SKILL)).value
    if subject in sheet.stats and subject.startswith(CHARACTERISTIC):
        return sheet.stats[subject] * book.switches.characteristic_multiplier
    if subject in sheet.stats and subject.startswith(TRAIT):
        return sheet.stats[subject]
    raise Refusal(_("“%(name)s” is not on this sheet."), name=subject)


def skill_on(sheet: Sheet, book: Rulebook, key: str) -> Skill:
    if key not in sheet.skills:
        raise Refusal(_("“%(name)s” is not on this sheet."), name=skill_name(book, key, None))
    return sheet.skills[key]


def skill_name(book: Rulebook, key: str, skill: Skill | None) -> Text | str:
    if key in book.skills:
        return book.skills[key].name
    return (skill and skill.name) or key


def trait_of(sheet: Sheet, book: Rulebook, skill_key: str) -> str:
    if skill_key in book.skills:
        return book.skills[skill_key].trait
    return skill_on(sheet, book, skill_key).link


def trait_behind(sheet: Sheet, book: Rulebook, subject: str) -> str:
    """The trait of a roll's subject, or "" if that is not a skill."""
    return trait_of(sheet, book, subject.removeprefix(SKILL)) if subject.startswith(SKILL) else ""


def characteristics_of(sheet: Sheet, book: Rulebook) -> dict[str, int]:
    return {key: sheet.stat(CHARACTERISTIC + key) for key in whole(book.characteristics)}


def check_trait(book: Rulebook, trait: str) -> None:
    if trait not in book.traits:
        raise Refusal(
            _("Choose one of the heroic traits: %(traits)s."),
            traits=[entry.name for entry in book.traits.values()],
        )
