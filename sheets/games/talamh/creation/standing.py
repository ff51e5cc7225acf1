"""The third step: social class and purse."""

from typing import Any, NamedTuple

from django.http import QueryDict

from pages import fragments
from pages.wording import say
from rules import dice
from rules.talamh import Rulebook, creation
from rules.talamh.creation import Draft
from rules.talamh.creation.standing import CLASS, class_table
from sheets.creation.fields import text
from sheets.creation.throws import fall, thrown
from sheets.creation.wizard import Choices, Edit, edit
from sheets.games.talamh.creation.guided import due, read
from sheets.games.talamh.table import book_of
from sheets.games.talamh.wording import faces
from sheets.names import item_name, money
from sheets.seat import Seat


class Rank(NamedTuple):
    key: str
    name: str
    description: str
    purse: str
    keeps: str
    clothes: str
    faces: str  # Of the d100, while it can still be rolled.
    chance: int
    chosen: bool
    can_pick: bool


def page(seat: Seat, choices: Choices) -> dict[str, Any]:
    book = book_of(seat)
    draft = _by_the_table(read(choices), book)
    is_bound, method = creation.class_is_bound(draft, book), book.switches.class_method
    can_roll, can_pick = not is_bound and method != "pick", not is_bound and method != "roll"
    ranks = [
        _rank(book, key, key == draft.social_class, can_roll, can_pick)
        for key in book.classes
        if key == draft.social_class or not is_bound
    ]
    purse = creation.purse(draft, book)
    return {
        "ranks": fragments.rows("sheets/talamh/creation/rank.html", ranks),
        "rank": next((rank for rank in ranks if rank.chosen), None),
        "can_pick": can_pick,
        "class_due": due(draft, book, "class") if can_roll else {},
        "class_roll": faces(draft.rolls[CLASS].total) if is_bound else "",
        "purse_due": due(draft, book, "purse"),
        "purse": money(book, purse) if purse else "",
        "fall": fall(draft, f"purse.{draft.social_class}"),
    }


def save(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    book = book_of(seat)
    draft = _by_the_table(read(choices), book)
    if "social_class" in form:
        draft = creation.choose_class(draft, book, text(form, "social_class"))
    if form.get("do") == "roll_class":
        return edit(creation.roll_class(draft, book, thrown(seat, form, due(draft, book, "class"))))
    if form.get("do") == "roll_purse":
        return edit(creation.roll_purse(draft, book, thrown(seat, form, due(draft, book, "purse"))))
    return edit(draft)


def _by_the_table(draft: Draft, book: Rulebook) -> Draft:
    """The GM may change the method under a draft: a pick then lapses, or a roll binds again."""
    if creation.class_is_bound(draft, book):
        return creation.roll_class(draft, book, dice.ServerDice()).draft
    return draft.but(social_class="") if book.switches.class_method == "roll" else draft


def _rank(book: Rulebook, key: str, chosen: bool, can_roll: bool, can_pick: bool) -> Rank:
    rank = book.classes[key]
    rolls = [face for face, one in enumerate(class_table(book), 1) if one == key and can_roll]
    has_purse = dice.parse(rank.purse).maximum > 0
    return Rank(
        *(key, say(rank.name), say(rank.description)),
        f"{rank.purse} {say(book.coins[rank.coin].short)}" if has_purse else "",
        money(book, rank.keeps) if rank.keeps else "",
        item_name(book, rank.clothes),
        f"{faces(rolls[0])}–{faces(rolls[-1])}" if rolls else "",
        *(len(rolls), chosen, can_pick),
    )
