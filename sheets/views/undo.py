from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

from accounts.access import current_user
from campaign.access import require_unarchived
from pages.actions import action, go_to
from pages.keys import fingerprint
from rules.refusal import Refusal, _
from sheets import access, ledger
from sheets.log import feed
from sheets.models import Entry, Visibility
from sheets.undo import apply, rights
from sheets.undo.plan import Plan, plan_undo


def _plan(request: HttpRequest, entry: Entry, is_gm: bool) -> Plan:
    if entry.campaign:
        require_unarchived(entry.campaign)
    plan = plan_undo(entry)
    if not is_gm:
        rights.check_player(current_user(request), entry, plan)
    return plan


def _back(request: HttpRequest, entry: Entry, address: str) -> str:
    if url_has_allowed_host_and_scheme(address, request.get_host()):
        return address
    place = entry.campaign or entry.character
    return place.get_absolute_url() if place else "/"


@require_safe
def confirm(request: HttpRequest, entry_id: int) -> HttpResponse:
    entry, is_gm = access.entry_undo(request, entry_id)
    context: dict[str, Any] = {"back": _back(request, entry, request.headers.get("Referer", ""))}
    try:
        plan = _plan(request, entry, is_gm)
    except Refusal as refusal:
        return render(request, "sheets/undo.html", context | {"refusal": refusal})
    game = entry.campaign.game if entry.campaign else entry.character.game  # type: ignore[union-attr]
    entries = Entry.objects.filter(pk__in=[doomed.pk for doomed in plan.entries])
    entries = entries.exclude(visibility=Visibility.PLAYERS)
    for name, part in [
        ("own", entries.filter(key=entry.key)),
        ("later", entries.exclude(key=entry.key)),
    ]:
        context[name] = feed.draw(
            feed.latest(part, game, len(plan.entries), with_changes=True)[::-1]
        )
    context |= {"actions": len(plan.keys), "plan": _signature(plan)}
    return render(request, "sheets/undo.html", context)


@action
@transaction.atomic
def undo(request: HttpRequest, entry_id: int) -> HttpResponse:
    entry, is_gm = access.entry_undo(request, entry_id, lock=True)
    key = fingerprint(request)
    if not ledger.is_used(key):
        plan = _plan(request, entry, is_gm)
        # Only what the page listed may go. With no list, that is the action alone.
        if len(plan.keys) > 1 and request.POST.get("plan") != _signature(plan):
            raise Refusal(_("Other actions now depend on this one. Reload the page to see them."))
        apply.undo(current_user(request), plan, key)
    return go_to(request, _back(request, entry, request.POST.get("back", "")))


def _signature(plan: Plan) -> str:
    return ",".join(str(entry.pk) for entry in plan.entries)
