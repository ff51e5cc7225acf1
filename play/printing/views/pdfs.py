"""The PDFs of those who are signed in."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaign.access import campaign_manage, campaign_view
from campaign.rulebooks import rulebook, rulebook_of
from campaign.viewer import Viewer
from pages import limits
from play.party import player_of
from play.printing import documents, loading
from play.printing.blank import blank_sheet
from play.printing.views.answers import in_language, notice, pdf
from rules.games import NAMES
from rules.rulebook import Rulebook
from sheets import access
from sheets.models import Status

LARGEST_PARTY = 100


@limits.limited(limits.DOWNLOADS)
@in_language
def sheet(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_read(request, character_id)
    character, title = seat.character, str(seat.character)
    if character.status == Status.DRAFT:
        return notice(request, _("Finish creating this character first."), 409)

    def document() -> dict[str, Any]:
        [printable] = loading.printables([character], seat.book)
        signed = replace(printable, player=player_of(character))
        campaign = seat.campaign.name if seat.campaign else ""
        return documents.sheets(title, character.game, seat.book, campaign, [signed])

    return pdf(request, title, "sheets", document)


@limits.limited(limits.DOWNLOADS)
@in_language
def party(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer = campaign_view(request, campaign_id)
    return _of_party(request, viewer, _("The whole party"), "sheets", documents.sheets)


@limits.limited(limits.DOWNLOADS)
@in_language
def summary(request: HttpRequest, campaign_id: int) -> HttpResponse:
    viewer = Viewer(campaign_manage(request, campaign_id), is_gm=True)
    return _of_party(request, viewer, _("GM’s summary"), "summary", documents.summary)


def _of_party(
    request: HttpRequest,
    viewer: Viewer,
    what: str,
    template: str,
    compose: Callable[..., dict[str, Any]],
) -> HttpResponse:
    campaign, members = viewer.campaign, loading.party_of(viewer)
    if not members:
        return notice(
            request, _("Once a character is in play, the party can be printed here."), 409
        )
    if len(members) > LARGEST_PARTY:
        text = _("One file holds at most %(limit)s characters. Print their sheets one by one.")
        return notice(request, text % {"limit": LARGEST_PARTY}, 409)
    title, book = f"{what} · {campaign.name}", rulebook_of(campaign)

    def document() -> dict[str, Any]:
        found = loading.printables(members, book, stories=compose is documents.sheets)
        signed = [
            replace(one, player=player_of(of)) for one, of in zip(found, members, strict=True)
        ]
        return compose(title, campaign.game, book, campaign.name, signed)

    return pdf(request, title, template, document)


@limits.limited(limits.DOWNLOADS)
@in_language
def campaign_blank(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_view(request, campaign_id).campaign
    return _blank(request, campaign.game, rulebook_of(campaign), campaign.name)


@limits.limited(limits.DOWNLOADS)
@in_language
def stock_blank(request: HttpRequest, game: str) -> HttpResponse:
    if game not in NAMES:
        raise Http404
    return _blank(request, game, rulebook(game, None), "")


def _blank(request: HttpRequest, game: str, book: Rulebook, campaign: str) -> HttpResponse:
    title = f"{_('Blank sheet')} · {campaign or NAMES[game]}"

    def document() -> dict[str, Any]:
        return documents.sheets(title, game, book, campaign, [blank_sheet(game, book)])

    return pdf(request, title, "sheets", document)
