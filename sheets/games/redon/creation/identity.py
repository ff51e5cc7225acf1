"""The first step: name and race."""

from functools import lru_cache
from typing import Any, NamedTuple

from django.http import QueryDict
from django.utils.translation import gettext as _

from pages import fragments
from pages.wording import language, say, signed
from rules.dice import ServerDice
from rules.redon import Rulebook, creation, keys
from rules.redon.entries import Origin
from sheets.creation.fields import text
from sheets.creation.wizard import Choices, Edit, edit
from sheets.games.redon.creation.guided import read
from sheets.games.redon.table import book_of
from sheets.seat import Seat


class Option(NamedTuple):
    """A race, a métier or a speciality to pick."""

    field: str
    key: str
    name: str
    details: tuple[str, ...]
    chosen: bool = False
    obstacle: str = ""
    search: str = ""


def page(seat: Seat, choices: Choices) -> dict[str, Any]:
    book, races = book_of(seat), _races(book_of(seat), language())
    context: dict[str, Any] = {"choices": choices}
    for name, special in (("classic", False), ("special", True)):
        those = [race for race in races if book.races[race.key].special == special]
        context[name] = drawn(those, choices.get("race", ""))
    return context


def save(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    book, draft = book_of(seat), read(choices)
    draft = creation.set_identity(
        draft, book, text(form, "name", draft.name), text(form, "race", draft.race)
    )
    if form.get("do") == "suggest":
        draft = creation.suggest_name(draft, book, ServerDice())
    return edit(draft)


def drawn(options: list[Option], chosen: str) -> str:
    rows = [option._replace(chosen=option.key == chosen) for option in options]
    return fragments.rows("sheets/redon/creation/option.html", rows)


def gifts(origin: Origin, book: Rulebook) -> list[str]:
    found = [f"{say(book.saves[key].name)} {signed(n)}" for key, n in origin.saves.items()]
    if origin.natural_protection:
        name = say(book.derived[keys.NATURAL_PROTECTION].name)
        found.append(f"{name}\N{NO-BREAK SPACE}{origin.natural_protection}")
    if origin.magic_resistance:
        name = say(book.derived[keys.MAGIC_RESISTANCE].name)
        found.append(f"{name} {origin.magic_resistance}\N{NO-BREAK SPACE}%")
    return found


@lru_cache(maxsize=64)
def _races(book: Rulebook, language: str) -> list[Option]:
    options = []
    for key, race in book.races.items():
        changes = race.modifiers.items()
        parts = [f"{say(book.characteristics[q].name)} {signed(n)}" for q, n in changes]
        if race.hit_die_bonus:
            parts.append(_("Hit die %(bonus)s") % {"bonus": signed(race.hit_die_bonus)})
        if race.strength_percent != 100:
            parts.append(_("Strength bonus at %(percent)s%%") % {"percent": race.strength_percent})
        details = (*parts, *gifts(race, book)) or (_("No modifier"),)
        options.append(Option("race", key, say(race.name), details))
    return options
