"""The reference's pages. Each takes the address's `campaign_id` or its `game`."""

from collections.abc import Sequence
from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from pages import limits
from pages.wording import say
from play.journal.words import LONGEST_QUERY
from play.reference import calculating, contents, search, tables
from play.reference.access import Reading, reading
from play.reference.edition import Edition
from play.reference.labels import table_label
from rules.games import NAMES
from rules.text import fold

ROWS_A_PAGE = 40


@require_safe
def index(request: HttpRequest, **whose: Any) -> HttpResponse:
    read = reading(request, **whose)
    edition, words = read.edition, _words(request)
    if words:
        context = _listed(request, edition, edition.kept(search.everywhere), is_mixed=True)
    else:
        context = {"body": edition.kept(contents.draw_contents)}
    return _page(request, read, "index", _("Rules"), context)


@require_safe
def article(request: HttpRequest, article: str, **whose: Any) -> HttpResponse:
    read = reading(request, **whose)
    edition = read.edition
    if article not in edition.articles:
        raise Http404
    context = {"body": edition.kept(contents.draw_article, article)}
    return _page(request, read, "page", say(edition.articles[article].title), context)


@require_safe
def table(request: HttpRequest, table: str, **whose: Any) -> HttpResponse:
    read = reading(request, **whose)
    edition = read.edition
    if table not in edition.tables:
        raise Http404
    places, changed = edition.kept(search.rows_of, table), edition.kept(tables.changed_keys, table)
    context = {
        "table": table,
        "is_long": len(places) > 10,
        "has_changes": bool(changed),
        "removed": edition.kept(tables.removed_names, table),
        "related": edition.kept(contents.draw_related, "tables", table),
    }
    if request.GET.get("changed"):
        keys = set(changed)
        places = [place for place in places if place.key in keys]
    context |= _listed(request, edition, places, is_mixed=False)
    return _page(request, read, "table", table_label(edition.game, table), context)


@limits.limited(limits.ODDS)
@require_safe
@vary_on_headers("HX-Request")
def odds(request: HttpRequest, calculator: str, **whose: Any) -> HttpResponse:
    read = reading(request, **whose)
    edition = read.edition
    if calculator not in edition.calculators:
        raise Http404
    typed = calculating.typed_in(edition, calculator, request.GET)
    answer = edition.recent(calculating.draw_answer, calculator, typed)
    if "HX-Request" in request.headers:
        return HttpResponse(answer)
    context = {
        "inputs": edition.recent(calculating.draw_form, calculator, typed),
        "answer": answer,
        "related": edition.kept(contents.draw_related, "calculators", calculator),
    }
    return _page(request, read, "calculator", str(edition.calculators[calculator].title), context)


def _words(request: HttpRequest) -> tuple[str, ...]:
    return tuple(dict.fromkeys(fold(request.GET.get("q", "")[:LONGEST_QUERY]).split()))


def _listed(
    request: HttpRequest, edition: Edition, places: Sequence[search.Place], is_mixed: bool
) -> dict[str, Any]:
    words = _words(request)
    if words:
        limits.spend(limits.SEARCHES, limits.sender(request))
    page = Paginator(search.matching(places, words), ROWS_A_PAGE).get_page(request.GET.get("page"))
    return {"page": page, "rows": search.draw(edition, page, words, is_mixed)}


def _page(
    request: HttpRequest, read: Reading, template: str, title: str, context: dict[str, Any]
) -> HttpResponse:
    edition = read.edition
    shared = {"edition": edition, "title": title, "game_name": NAMES[edition.game]}
    return render(request, f"play/reference/{template}.html", read.frame | shared | context)
