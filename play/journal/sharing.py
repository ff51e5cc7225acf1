"""Sharing a page, or taking it back, is an entry like any other, and can be undone."""

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import User
from campaign.models import Campaign
from play.journal.models import Page
from rules.rulebook import Rulebook
from sheets import ledger
from sheets.log.line import Describer, Facts, Line
from sheets.models import Entry, Visibility
from sheets.undo.effects import Effect

SHARED, HIDDEN = "page_shared", "page_hidden"


def set_shared(actor: User, campaign: Campaign, page: Page, shared: bool, key: str = "") -> None:
    """The caller holds the campaign's lock."""
    if page.shared == shared or ledger.is_used(key):
        return
    Page.objects.filter(pk=page.pk).update(shared=shared)
    page.shared = shared
    facts = {"campaign": campaign.pk, "page": page.pk, "title": page.title}
    kind, visibility = (SHARED, Visibility.TABLE) if shared else (HIDDEN, Visibility.GM)
    ledger.announce(actor, campaign, kind, facts, key, visibility=visibility)


def _link(facts: Facts) -> str:
    return Page(pk=facts["page"], campaign_id=facts["campaign"]).get_absolute_url()


def _shared(facts: Facts, book: Rulebook) -> Line:
    return Line(_("Shared in the journal: %(title)s") % facts, link=_link(facts))


def _hidden(facts: Facts, book: Rulebook) -> Line:
    return Line(_("No longer shared: %(title)s") % facts, link=_link(facts))


def _revert(entry: Entry) -> None:
    Page.objects.filter(pk=entry.facts["page"]).update(shared=entry.kind == HIDDEN)


def _later_turns(entry: Entry) -> Q:
    return Q(kind__in=(SHARED, HIDDEN), facts__page=entry.facts["page"])


LINES: dict[str, Describer] = {SHARED: _shared, HIDDEN: _hidden}
EFFECTS = dict.fromkeys(LINES, Effect(_revert, _later_turns))
