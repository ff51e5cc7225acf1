"""The second and third steps: background and profession, each with its lists to pick from."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.http import QueryDict
from django.utils.translation import gettext as _

from pages import fragments
from pages.wording import say
from rules.dice import ServerDice
from rules.ogl import Rulebook, creation, entries
from rules.ogl.creation import Choice, Draft
from rules.ogl.keys import find
from rules.ogl.skills import family_of
from rules.text import fold
from sheets.creation.fields import text
from sheets.creation.wizard import Choices, Edit, edit
from sheets.games.ogl.creation import specialities
from sheets.games.ogl.creation.guided import read
from sheets.games.ogl.creation.specialities import Options
from sheets.games.ogl.table import book_of
from sheets.seat import Seat

PICK = "pick."  # Then `<choice>:<skill>`: a box, blank when it is not ticked.
TAKE = "take."  # Then a choice: one more skill for it.


class Card(NamedTuple):
    search: str  # First, so that cards sort by it.
    field: str
    key: str
    name: str
    about: str
    chosen: bool


class Picks(NamedTuple):
    choice: Choice
    boxes: Options
    more: tuple[tuple[str, Options], ...]
    families: Options


def background_page(seat: Seat, choices: Choices) -> dict[str, Any]:
    book, draft = book_of(seat), read(choices)
    about = {key: say(entry.description) for key, entry in book.backgrounds.items()}
    context = _page(draft, book, "background", book.backgrounds, about)
    if background := book.backgrounds.get(draft.background):
        context["purse"] = purse_dice(book, background)
    return context


def profession_page(seat: Seat, choices: Choices) -> dict[str, Any]:
    book, draft = book_of(seat), read(choices)
    about = {
        key: _in_brief(book, book.professions[key])
        for key in creation.open_professions(draft, book)
    }
    return _page(draft, book, "profession", book.professions, about)


def purse_dice(book: Rulebook, background: entries.Background) -> str:
    return f"{background.purse} {say(book.coins[book.creation.purse_coin].short)}"


def save(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    book, draft = book_of(seat), read(choices)
    if "background" in form:
        draft = creation.choose_background(draft, book, text(form, "background"))
    if "profession" in form:
        draft = creation.choose_profession(draft, book, text(form, "profession"))
    for name in form:
        if name.startswith(PICK):
            choice, _colon, skill = name.removeprefix(PICK).partition(":")
            draft = _tick(draft, book, choice, skill, bool(text(form, name)))
        elif name.startswith(TAKE) and text(form, name):
            draft = _tick(draft, book, name.removeprefix(TAKE), text(form, name))
    if form.get("do") == "name":
        draft, skill = specialities.typed(draft, book, form)
        draft = _tick(draft, book, text(form, "choice"), skill)
    if form.get("do") == "suggest":
        draft = creation.suggest_picks(draft, book, ServerDice())
    return edit(draft)


def _tick(draft: Draft, book: Rulebook, key: str, skill: str, wanted: bool = True) -> Draft:
    """In a list of one, the new pick replaces the old."""
    choice = find({one.key: one for one in creation.choices(draft, book)}, key)
    kept = [other for other in choice.chosen if other != skill]
    if wanted:
        kept = [skill] if choice.needed == 1 else [*kept, skill]
    return creation.set_picks(draft, book, key, kept)


def _gifts(book: Rulebook, entry: entries.Training) -> list[tuple[str, int]]:
    """The advanced skills, with no bonus, then the others from the largest bonus down."""
    bonuses = sorted(entry.bonuses.items(), key=lambda pair: -pair[1])
    given = [*((key, 0) for key in entry.advanced), *bonuses]
    return [(say(book.skills[key].name), bonus) for key, bonus in given]


def _in_brief(book: Rulebook, entry: entries.Training) -> str:
    parts = [name for name, _bonus in _gifts(book, entry)[:3]]
    if count := sum(pick.count for pick in entry.picks):
        parts.append(_("%(count)s to choose") % {"count": count})
    return ", ".join(parts)


def _page(
    draft: Draft,
    book: Rulebook,
    step: str,
    table: Mapping[str, entries.Training],
    offered: Mapping[str, str],
) -> dict[str, Any]:
    chosen, cards = getattr(draft, step), []
    for key, about in offered.items():
        name = say(table[key].name)
        cards.append(Card(fold(name), step, key, name, about, key == chosen))
    context = {"cards": fragments.rows("sheets/ogl/creation/card.html", sorted(cards))}
    if chosen not in offered:
        return context
    lists = [one for one in creation.choices(draft, book) if one.step == step]
    return context | {
        "chosen": next(card for card in cards if card.chosen),
        "gifts": _gifts(book, table[chosen]),
        "lists": [_picks(draft, book, choice) for choice in lists],
        "has_gaps": any(len(choice.chosen) != choice.needed for choice in lists),
        "repeat_bonus": book.creation.repeat_bonus,
    }


def _picks(draft: Draft, book: Rulebook, choice: Choice) -> Picks:
    """A family's many specialities wait in a menu until one is picked."""
    waiting = [
        key
        for key in choice.options
        if family_of(book, key) in choice.families and key not in choice.chosen
    ]
    return Picks(
        choice,
        specialities.named(draft, book, (key for key in choice.options if key not in waiting)),
        specialities.by_family(draft, book, waiting),
        specialities.families(book, choice.families),
    )
