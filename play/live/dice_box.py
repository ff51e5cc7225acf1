"""Any expression, rolled by any member."""

from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from accounts.access import current_user
from campaign import access
from pages import limits
from pages.actions import action, cleaned, go_back, is_htmx
from pages.keys import fingerprint
from pages.wording import say
from play.live import throws
from play.live.chart import chart_of, decimal, percent
from rules.dice import Expression, ServerDice
from rules.refusal import Refusal
from sheets.access import can_see, confidant
from sheets.log import feed
from sheets.models import Entry, Secrecy
from sheets.rolling import SECRET, roll_for_table
from sheets.views.roll import SecrecyForm


@limits.limited(limits.ODDS)
@action
def roll(request: HttpRequest, campaign_id: int) -> HttpResponse:
    user, typed = current_user(request), request.POST.get("expression", "")
    with transaction.atomic():
        access.lock(campaign_id)
        viewer = access.campaign_view(request, campaign_id)
        access.require_unarchived(viewer.campaign)
        expression = throws.read(request.POST.get("quick") or typed)
        secrecy, key = cleaned(SecrecyForm(request.POST))["secrecy"], fingerprint(request)
        entry = Entry.objects.filter(key=key).first() or roll_for_table(
            user, viewer.campaign, key, throws.KIND, throws.throw(expression, ServerDice()), secrecy
        )
    if not is_htmx(request):
        return go_back(request)
    context: dict[str, Any] = {"expression": str(expression)}
    if can_see(entry.visibility, confidant(entry), user.pk, viewer.is_gm):
        facts = entry.facts["facts"] if entry.kind == SECRET else entry.facts
        context |= {
            "dice": throws.dice_of(facts),
            "total": throws.figure(facts["total"]),
            "secrecy": Secrecy(secrecy).label if secrecy else "",
            "odds": _odds(expression, facts["total"]),
            "line": feed.draw(feed.with_undo([feed.Logged.of(entry)], user.pk, viewer.is_gm)),
        }
    else:
        context["odds"] = _odds(expression)
    return HttpResponse(render_to_string("play/live/thrown.html", context))


@limits.limited(limits.ODDS)
@require_safe
def odds(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """As it is typed."""
    access.campaign_read(request, campaign_id)
    typed = request.GET.get("expression", "")
    context: dict[str, Any] = {}
    try:
        if typed.strip():
            expression = throws.read(typed)
            context = {"expression": str(expression), "odds": _odds(expression)}
    except Refusal as refusal:
        context = {"unread": say(refusal)}
    return HttpResponse(render_to_string("play/live/preview.html", context))


def _odds(expression: Expression, total: int | None = None) -> dict[str, Any]:
    """The context of chart.html."""
    ends = {"low": throws.figure(expression.minimum), "high": throws.figure(expression.maximum)}
    try:
        chart = chart_of(expression)
    except Refusal as refusal:
        return ends | {"refusal": say(refusal)}
    shown = ends | {"bars": chart.path(), "mean": decimal(chart.mean, 2), "binned": chart.is_binned}
    if total is None:
        return shown
    chance = percent(chart.at_least(total), certain=total == expression.minimum)
    return shown | {"marked": chart.path(total), "total": throws.figure(total), "chance": chance}
