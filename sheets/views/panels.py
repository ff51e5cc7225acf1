"""The pages that each game fills in for itself."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from sheets import access
from sheets.games import game_of
from sheets.log import feed
from sheets.seat import Seat
from sheets.views.frame import sheet_page


def game_page(request: HttpRequest, seat: Seat, tab: str) -> HttpResponse:
    game = seat.character.game
    return sheet_page(request, seat, tab, f"sheets/{game}/{tab}.html", game_of(game).panels[tab])


@require_safe
def skills(request: HttpRequest, character_id: int) -> HttpResponse:
    return game_page(request, access.character_read(request, character_id), "skills")


@require_safe
def combat(request: HttpRequest, character_id: int) -> HttpResponse:
    return game_page(request, access.character_read(request, character_id), "combat")


@require_safe
def advance(request: HttpRequest, character_id: int) -> HttpResponse:
    return game_page(request, access.character_run(request, character_id), "advance")


@require_safe
def table(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_read(request, character_id)
    return sheet_page(request, seat, "table", "sheets/table.html", lambda *_: {})


@require_safe
def history(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_read(request, character_id)
    entries, game = access.character_entries(seat), seat.character.game
    return sheet_page(
        request,
        seat,
        "history",
        "sheets/history.html",
        lambda *_: {
            "page": feed.page(request, entries, game, with_changes=True, undo_as_gm=seat.is_gm)
        },
    )
