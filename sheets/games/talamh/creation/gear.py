"""The fifth step: what the character is given, and the shop."""

from typing import Any, NamedTuple

from django.http import QueryDict

from pages.wording import language, say
from rules.dice import ServerDice
from rules.talamh import Rulebook, creation
from rules.talamh.creation import GrantLine
from sheets.creation import shop
from sheets.creation.fields import text
from sheets.creation.throws import thrown
from sheets.creation.wizard import Choices, Edit, edit
from sheets.games.talamh.creation.guided import due, read
from sheets.games.talamh.table import book_of
from sheets.names import item_name, money, skill_name
from sheets.seat import Seat

GRANT = "grant."


class Gift(NamedTuple):
    skill: str
    skill_name: str
    label: shop.Label
    quantity: str  # A number, or the dice that will give it.
    options: tuple[shop.Label, ...]
    obstacle: str


def page(seat: Seat, choices: Choices) -> dict[str, Any]:
    book, draft = book_of(seat), read(choices)
    if creation.purse(draft, book) is None:
        return {}
    accounts = creation.accounts(draft, book)
    return shop.counter("talamh", creation.till(draft, book)) | {
        "kept": money(book, accounts.kept),
        "lost": money(book, accounts.lost),
        "clothes": item_name(book, book.classes[draft.social_class].clothes),
        "gifts": [_gift(book, line) for line in creation.grants(draft, book)],
        "threshold": book.grants.threshold,
        "due": due(draft, book, "grants"),
    }


def save(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    book = book_of(seat)
    draft = shop.with_quantities(read(choices), book, form, creation.set_quantity)
    for name in form:
        if name.startswith(GRANT):
            draft = creation.choose_grant(draft, book, name.removeprefix(GRANT), text(form, name))
    if form.get("do") == "suggest":
        draft = creation.suggest_gear(draft, book, ServerDice())
    if form.get("do") == "roll":
        return edit(
            creation.roll_grants(draft, book, thrown(seat, form, due(draft, book, "grants")))
        )
    return edit(draft)


def _gift(book: Rulebook, line: GrantLine) -> Gift:
    code = language()
    return Gift(
        *(line.skill, skill_name(book, line.skill), shop.label_of("talamh", book, code, line.item)),
        line.dice if line.quantity is None else str(line.quantity),
        tuple(shop.label_of("talamh", book, code, key) for key in line.options),
        say(line.obstacle) if line.obstacle else "",
    )
