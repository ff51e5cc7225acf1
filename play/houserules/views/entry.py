"""Adding or changing one entry: the form, its preview, then the save."""

import hashlib
import json

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext_noop

from campaign.access import campaign_manage, campaign_write
from campaign.models import Campaign, Revision
from campaign.rulebooks import rulebook, rulebook_of, standing
from pages import limits
from pages.actions import action
from play.houserules.book import Table, table_or_404
from play.houserules.editing import Proposal, stock_of
from play.houserules.forms.entry import EntryForm
from play.houserules.forms.reading import Reading
from play.houserules.preview import preview
from play.houserules.views.frame import home, page, save
from rules.refusal import Refusal

NEW = "new"


def edit(request: HttpRequest, campaign_id: int, name: str, entry: str) -> HttpResponse:
    if request.method == "POST":
        return _submit(request, campaign_id, name, entry)
    form = _form(campaign_manage(request, campaign_id), name, entry)
    form.show(form.table, form.key)
    return _page(request, form, None)


@action
@transaction.atomic
def _submit(request: HttpRequest, campaign_id: int, name: str, entry: str) -> HttpResponse:
    limits.spend(limits.PREVIEWS, limits.sender(request))
    campaign = campaign_write(request, campaign_id)
    form, typed = _form(campaign, name, entry), request.POST.dict()
    then = _as_it_was(form.table, typed.get("revision", ""), form.key)
    seen = _digest(then, typed)
    is_confirmed = typed.get("confirm") == seen
    url = home(campaign) + (f"{name}/" if form.table.has_entries else "")
    if is_confirmed and request.session.get("rule_saved") == [typed.get("key"), seen]:
        return save(request, campaign, None, url)
    proposal = form.read({k: str(text) for k, text in typed.items()}, then)
    if proposal and is_confirmed:
        request.session["rule_saved"] = [typed.get("key"), seen]
        return save(request, campaign, proposal, url)
    return _page(request, form, proposal)


def _form(campaign: Campaign, name: str, entry: str) -> EntryForm:
    table = table_or_404(campaign.game, rulebook_of(campaign), name)
    if entry in table.entries:
        return EntryForm(campaign, table, entry)
    if entry == NEW and table.is_open:
        return EntryForm(campaign, table, None)
    raise Http404


def _as_it_was(table: Table, digest: str, key: str | None) -> Table:
    try:
        then = table._replace(book=rulebook(table.game, digest or None))
    except Revision.DoesNotExist, ValueError:
        then = None
    if then is None or (key is not None and key not in then.entries):
        raise Refusal(gettext_noop("This form is incomplete. Reload the page and try again."))
    return then


def _digest(table: Table, typed: dict[str, str]) -> str:
    """Of what a preview shows, so that a later change to the form is previewed in its turn."""
    content = [Reading(table.book, typed).value(table.shape), typed.get("position")]
    return hashlib.blake2b(json.dumps(content, sort_keys=True).encode(), digest_size=8).hexdigest()


def _page(request: HttpRequest, form: EntryForm, proposal: Proposal | None) -> HttpResponse:
    campaign, table, key = form.campaign, form.table, form.key
    context = form.drawn() | {
        "table": table,
        "entry": key,
        "title": "" if key is None else table.title(key),
        "standing": "" if key is None else standing(campaign, table.name, key),
        "is_stock": key in stock_of(table).entries,
        "is_essential": key in table.book.ESSENTIAL.get(table.name, ()),
        "has_errors": bool(form.errors),
        "revision": (campaign.revision_id or "")
        if form.is_current
        else request.POST.get("revision", ""),
    }
    if proposal:
        sent = {
            name: text for name, text in form.typed.items() if name != "position" or form.is_ordered
        }
        context |= preview(campaign, proposal.book) | {"confirm": _digest(table, sent)}
    return page(request, campaign, "entry", context)
