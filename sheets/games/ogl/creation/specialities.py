"""Offering skills in a list, where a family's specialities are filed under its name."""

from collections.abc import Iterable

from django.http import QueryDict

from pages.wording import say
from rules import ogl
from rules.ogl import Rulebook, creation
from rules.ogl.creation import Draft
from rules.ogl.skills import family_of
from rules.text import fold
from sheets.creation.fields import text

Options = tuple[tuple[str, str], ...]  # Keys and names.


def named(draft: Draft, book: Rulebook, keys: Iterable[str]) -> Options:
    names = {key: say(ogl.skill_name(book, key, draft.specialities.get(key, ""))) for key in keys}
    return tuple(sorted(names.items(), key=lambda option: fold(option[1])))


def by_family(draft: Draft, book: Rulebook, keys: Iterable[str]) -> tuple[tuple[str, Options], ...]:
    """Skills of no family come first, under no name."""
    filed: dict[str, list[str]] = {"": []}
    for key in keys:
        filed.setdefault(family_of(book, key), []).append(key)
    return tuple(
        (say(book.families[family].name) if family else "", named(draft, book, skills))
        for family, skills in filed.items()
        if skills
    )


def families(book: Rulebook, keys: Iterable[str]) -> Options:
    """Those in which a player may name a speciality: a rune is not theirs to invent."""
    return tuple(
        (key, say(book.families[key].name)) for key in keys if not book.families[key].magical
    )


def typed(draft: Draft, book: Rulebook, form: QueryDict) -> tuple[Draft, str]:
    """Read sheets/ogl/creation/speciality.html, and give the skill's key."""
    return creation.name_speciality(draft, book, text(form, "family"), text(form, "speciality"))
