"""A sheet through its read-only link. The answer is the same whoever is signed in, or nobody."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.core.files.storage import default_storage
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from campaign.rulebooks import rulebook_in
from pages import limits
from pages.prose import to_html
from play.printing import documents, links, loading
from play.printing.printable import Printable
from play.printing.views.answers import in_language, notice, pdf
from rules.games import NAMES
from sheets.models import Character, Status

# The address is the secret, and a revoked link must not live on in a cache or an index.
HEADERS = {
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex, nofollow, noarchive",
    "Cache-Control": "private, no-store",
}


def by_token(view: Callable[[HttpRequest, Character], HttpResponse]) -> Callable[..., HttpResponse]:
    @in_language
    def found(request: HttpRequest, token: str) -> HttpResponse:
        link = links.working().select_related("character__campaign").filter(token=token).first()
        if link is None:
            text = _("This link does not work, or no longer does. Ask its sender for a new one.")
            return notice(request, text, 404)
        return view(request, link.character)

    @login_not_required
    def discreet(request: HttpRequest, token: str) -> HttpResponse:
        response = found(request, token)
        for name, value in HEADERS.items():
            response[name] = value
        return response

    return discreet


def _printable(character: Character) -> Printable:
    is_public = character.status != Status.NPC  # An NPC's story is where a GM keeps its secrets.
    book = rulebook_in(character.game, character.campaign)
    [printable] = loading.printables([character], book, stories=is_public)
    return printable


@limits.limited(limits.PREVIEWS)
@by_token
def page(request: HttpRequest, character: Character) -> HttpResponse:
    sheet = _printable(character)
    context = {
        "sheet": sheet,
        "figures": sheet.figures,
        "tables": [sheet.figures.weapons, *sheet.figures.tables],
        "game": NAMES[character.game],
        "story": to_html(sheet.story),
    }
    return render(request, "play/printing/shared.html", context)


@limits.limited(limits.DOWNLOADS)
@by_token
def sheet_pdf(request: HttpRequest, character: Character) -> HttpResponse:
    def document() -> dict[str, Any]:
        book, sheets = rulebook_in(character.game, character.campaign), [_printable(character)]
        return documents.sheets(str(character), character.game, book, "", sheets)

    return pdf(request, str(character), "sheets", document)


@by_token
def portrait(request: HttpRequest, character: Character) -> HttpResponse:
    if not character.portrait:
        raise Http404
    with default_storage.open(character.portrait) as picture:
        return HttpResponse(picture.read(), content_type="image/webp")
