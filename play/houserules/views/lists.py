"""The contents of the rulebook, and the entries of one table."""

from functools import lru_cache
from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from campaign.access import campaign_manage
from campaign.models import Campaign
from campaign.rulebooks import overrides_of, rulebook_of, standing
from pages import live
from pages.wording import language
from play.houserules.book import Table, table_or_404, tables_of
from play.houserules.forms.entry import ORDERED_UP_TO
from play.houserules.views.entry import edit
from play.houserules.views.frame import page
from play.reference.values import Fact, facts
from rules.stat_block import spellings
from rules.text import fold

PAGE_SIZE = 60
CHAPTERS = {
    _("Characters"): """characteristics traits skills families peoples races classes backgrounds
        professions groups archetypes ranks creation grants attributes derived experience
        improvement""",
    _("Gear and coin"): "items categories coins load materials threats objects repairs burdens",
    _("Tests"): """switches difficulties hastes situations saves rerolls aptitudes procedures
        environments spells magic""",
    _("Combat and wounds"): """combat melee melee_defaults missiles missile_tables ranges sizes
        movements fumbles techniques specialists strikes combinations actions locations conditions
        wounds injuries health care great_healing""",
}
LAST_CHAPTER = _("The world")


class Row(NamedTuple):
    key: str
    name: str
    standing: str
    facts: list[Fact]


@require_safe
def index(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_manage(request, campaign_id)
    if live.is_current(request, stamp(campaign)):
        return live.unchanged()
    tables = tables_of(campaign.game, rulebook_of(campaign))
    left = {table.name: (table, standing(campaign, table.name)) for table in tables}
    chapters = [
        (title, [left.pop(name) for name in names.split() if name in left])
        for title, names in CHAPTERS.items()
    ]
    context = {
        "chapters": [*chapters, (LAST_CHAPTER, list(left.values()))],
        "is_changed": bool(overrides_of(campaign)),
        "stamp": stamp(campaign),
    }
    return page(request, campaign, "index", context)


def table(request: HttpRequest, campaign_id: int, name: str) -> HttpResponse:
    campaign = campaign_manage(request, campaign_id)
    found = table_or_404(campaign.game, rulebook_of(campaign), name)
    if not found.has_entries:
        return edit(request, campaign_id, name, "")
    if live.is_current(request, stamp(campaign)):
        return live.unchanged()
    query = request.GET.get("q", "")[:80]
    keys = Paginator(_matching(found, query), PAGE_SIZE).get_page(request.GET.get("page"))
    rows = [
        Row(key, found.title(key), standing(campaign, name, key), facts(*found, found.entries[key]))
        for key in keys
    ]
    context: dict[str, object] = {
        "table": found,
        "rows": rows,
        "keys": keys,
        "query": query,
        "stamp": stamp(campaign),
    }
    context |= {
        "is_changed": standing(campaign, name),
        "is_long": len(found.entries) > ORDERED_UP_TO,
    }
    return page(request, campaign, "table", context)


def stamp(campaign: Campaign) -> str:
    return f"{campaign.revision_id}-{campaign.archived}"


def _matching(table: Table, query: str) -> list[str]:
    listed = _listed(table, language())
    for word in fold(query).split():
        listed = {key: names for key, names in listed.items() if word in names}
    return list(listed)


@lru_cache(maxsize=32)
def _listed(table: Table, language: str) -> dict[str, str]:
    """With the folded names. A long table is sorted by name, and removed entries come last."""
    entries = list(table.entries.items())
    if len(entries) > ORDERED_UP_TO:
        entries.sort(key=lambda pair: fold(pair[1].name(language)))
    offered = table.offered.keys()
    entries.sort(key=lambda pair: pair[0] not in offered)
    return {key: " ".join(spellings(entry.name)) for key, entry in entries}
