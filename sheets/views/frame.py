"""What surrounds every page of a sheet: who it is, their vitals, the tabs and the log."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from pages import fragments, live
from rules.sheet import Sheet
from sheets import access, store
from sheets.games import Panel, game_of
from sheets.log import feed
from sheets.models import Status
from sheets.seat import Seat
from sheets.signals import drawing_dock, drawing_sheet, drawing_side


def sheet_page(
    request: HttpRequest, seat: Seat, tab: str, template: str, panel: Panel
) -> HttpResponse:
    character = seat.character
    if character.status == Status.DRAFT:
        return redirect("creation" if seat.is_owner else "approval", character.pk)
    log = _log(seat)
    stamp = feed.stamp_of(log, seat.campaign)
    if live.is_current(request, stamp):
        return live.unchanged()
    sheet, game = store.current_sheet(character.pk), game_of(character.game)
    profile = {**character.profile, **game.profile_of(sheet, seat.book)}
    context: dict[str, Any] = {
        "seat": seat,
        "character": character,
        "campaign": seat.campaign,
        "url": character.get_absolute_url(),
        "tab": tab,
        "stylesheet": game.stylesheet,
        "epithet": game.epithet(profile, seat.book),
        "vitals": vitals(seat, sheet),
        "must_spend": _must_spend(seat),
        "log": feed.draw(feed.with_undo(log, seat.user.pk, seat.is_gm)),
        "extras": [
            html for _, html in drawing_sheet.send(Seat, request=request, seat=seat, tab=tab)
        ],
        "docked": [html for _, html in drawing_dock.send(Seat, seat=seat, tab=tab, log=log)],
        "side_extras": [html for _, html in drawing_side.send(Seat, seat=seat, tab=tab)],
        "viewer": seat.viewer,
        "stamp": stamp,
    }
    return render(request, template, context | panel(seat, sheet, log))


def vitals(seat: Seat, sheet: Sheet) -> str:
    game = seat.character.game
    row = (game_of(game).vitals(sheet, seat.book), seat.character.get_absolute_url())
    return fragments.rows(f"sheets/{game}/vitals.html", [row])


def _log(seat: Seat) -> Sequence[feed.Logged]:
    if viewer := seat.viewer:
        return feed.recent(viewer)
    return feed.latest(access.character_entries(seat), seat.character.game)


def _must_spend(seat: Seat) -> bool:
    spending = seat.campaign.spending_id if seat.campaign else None
    character = seat.character
    is_open = spending is not None and character.status == Status.ACTIVE
    return is_open and seat.can_play and character.done_spending_id != spending
