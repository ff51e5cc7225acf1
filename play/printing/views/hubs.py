"""The two Files pages, and the making and revoking of a link."""

from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.links import shared_link
from campaign.access import campaign_view
from pages.actions import action, go_to
from play.imports.kinds import labels_of
from play.printing import links, loading
from rules.refusal import Refusal, _
from sheets import access
from sheets.models import Status
from sheets.seat import Seat
from sheets.views.frame import sheet_page


@require_safe
def campaign_files(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer = campaign_view(request, campaign_id)
    context = {
        "campaign": viewer.campaign,
        "is_gm": viewer.is_gm,
        "tab": "files",
        "party": loading.party_of(viewer),
        "imports": labels_of(viewer.campaign.game),
    }
    return render(request, "play/printing/campaign_files.html", context)


@require_safe
def character_files(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_read(request, character_id)
    template = "play/printing/character_files.html"
    return sheet_page(request, seat, "files", template, lambda *_: _link(request, seat))


def _link(request: HttpRequest, seat: Seat) -> dict[str, Any]:
    found = seat.runs_sheet and links.working().filter(character=seat.character).first()
    if not found:
        return {}
    return {"share": found, "link": shared_link(request, found.get_absolute_url())}


@action
@transaction.atomic
def share(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_manage(request, character_id)
    if seat.character.status == Status.DRAFT:
        raise Refusal(_("Finish creating this character first."))
    links.share(seat.character, seat.user)
    return go_to(request, f"{seat.character.get_absolute_url()}files/")


@action
@transaction.atomic
def revoke(request: HttpRequest, character_id: int) -> HttpResponse:
    character = access.character_manage(request, character_id).character
    links.revoke(character)
    return go_to(request, f"{character.get_absolute_url()}files/")
