"""The pack and the shop."""

from functools import partial
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from pages import fragments
from pages.wording import say
from rules.sheet import COIN, Sheet
from rules.text import fold
from sheets import access, catalogue
from sheets.games import Panel, game_of
from sheets.models import Status
from sheets.names import item_name, money
from sheets.seat import Seat
from sheets.views.frame import sheet_page


class Held(NamedTuple):
    key: str
    name: str
    quantity: int
    equipped: bool
    figures: str
    note: str
    price: str
    url: str
    can_trade: bool
    companions: tuple[tuple[int, str], ...]


class Ware(NamedTuple):
    key: str
    name: str
    search: str
    figures: str
    price: str
    affordable: bool
    held: int


@require_safe
def pack(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_read(request, character_id)
    game = game_of(seat.character.game)
    own: Panel = game.panels.get("gear", lambda *_: {})
    return sheet_page(request, seat, "gear", game.gear_template, lambda *a: _pack(*a) | own(*a))


@require_safe
def shop(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_run(request, character_id)
    return sheet_page(
        request, seat, "gear", "sheets/shop.html", partial(_shop, request.GET.get("q", ""))
    )


def _pack(seat: Seat, sheet: Sheet, _log: object) -> dict[str, Any]:
    book, game = seat.book, game_of(seat.character.game)
    companions, url = _companions(seat), seat.character.get_absolute_url()
    held = []
    for key, item in sheet.items.items():
        price = book.items[key].price if key in book.items else None
        marked = game.held_figures
        figures = marked(sheet, book, key) if marked else game.item_figures(book, key)
        held.append(
            Held(
                *(key, item_name(book, key, item.name), item.quantity, item.equipped),
                *(figures, item.note, "" if price is None else money(book, price)),
                *(url, seat.can_trade, companions),
            )
        )
    held.sort(key=lambda row: fold(row.name))
    return {
        "held": fragments.rows("sheets/gear_row.html", held),
        "purse": money(book, sheet.stat(COIN)),
        "example": money(book, 350),
        "companions": companions,
        "known_items": catalogue.suggestions(book),
    }


def _companions(seat: Seat) -> tuple[tuple[int, str], ...]:
    if not (seat.campaign and seat.can_trade):
        return ()
    party = seat.campaign.characters.filter(status=Status.ACTIVE, retired=False)
    others = party.exclude(pk=seat.character.pk).values_list("pk", "name")
    return tuple(sorted(others, key=lambda other: fold(other[1])))


def _shop(asked: str, seat: Seat, sheet: Sheet, _log: object) -> dict[str, Any]:
    book, figures, coin = seat.book, game_of(seat.character.game).item_figures, sheet.stat(COIN)
    shelves: dict[str, list[Ware]] = {key: [] for key in book.categories}
    window = catalogue.window(book, asked)
    for key in window.keys:
        if (item := book.items[key]).price is not None:
            name, held = say(item.name), sheet.items[key].quantity if key in sheet.items else 0
            price = money(book, item.price)
            ware = Ware(key, name, fold(name), figures(book, key), price, item.price <= coin, held)
            shelves[item.category].append(ware)
    return {
        "purse": money(book, coin),
        "window": window,
        "shelves": [
            (
                say(book.categories[key].name),
                fragments.rows("sheets/shop_row.html", sorted(wares, key=lambda w: w.search)),
            )
            for key, wares in shelves.items()
            if wares
        ],
    }
