from typing import Any

from django import forms
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_safe

from accounts.access import current_user
from campaign import access
from campaign.models import Campaign
from pages import limits, live
from pages.actions import action, cleaned, go_to
from pages.keys import fingerprint
from pages.wording import say
from play.clock import views as clock
from play.clock.passing import on_the_clock
from play.desks.ogl import journey
from play.desks.ogl.panel import book_of
from rules.dice import ServerDice
from rules.ogl import afflictions, ailments_of
from rules.outcome import Outcome
from rules.refusal import Refusal
from rules.sheet import Sheet
from rules.text import fold
from sheets import ledger, store
from sheets.access import campaign_entries
from sheets.games.ogl.adventure import words
from sheets.games.ogl.adventure.ailments import ailment_rows
from sheets.games.ogl.adventure.fields import names, pick
from sheets.games.ogl.table import KEY
from sheets.log import feed
from sheets.models import Character


@require_safe
def desk(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = _of_this_game(access.campaign_manage(request, campaign_id))
    entries = campaign_entries(access.campaign_view(request, campaign_id))
    stamp = feed.stamp_of(feed.latest(entries, KEY, 1), campaign)
    if live.is_current(request, stamp):
        return live.unchanged()
    book, present = book_of(campaign), _present(campaign)
    sheets = store.current_sheets([character.pk for character in present])
    trip = journey.form_of(campaign, present, None)
    context = {
        "stamp": stamp,
        "present": present,
        "trip": trip,
        "journey": journey.forecast(campaign, present, sheets, trip),
        "infliction": _infliction(campaign, present, None),
        "cases": [(c, row) for c in present for row in ailment_rows(sheets[c.pk], book, True)],
        "afflictions": [
            (
                key,
                say(one.name),
                words.affliction_figures(one) + words.affliction_effects(one, book),
            )
            for key, one in book.afflictions.items()
        ],
        "spells": [
            (key, say(one.name), say(book.skills[one.skill].name), one.cost)
            for key, one in sorted(book.spells.items(), key=lambda one: fold(say(one[1].name)))
        ],
    }
    return render(request, "play/desks/ogl/desk.html", _frame(campaign) | context)


@limits.limited(limits.ODDS)
@require_safe
def travel(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = _of_this_game(access.campaign_manage(request, campaign_id))
    present = _present(campaign)
    sheets = store.current_sheets([character.pk for character in present])
    trip = journey.form_of(campaign, present, request.GET)
    context = {"journey": journey.forecast(campaign, present, sheets, trip)}
    return render(request, "play/desks/ogl/journey.html", _frame(campaign) | context)


@action
def set_off(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Let a journey's time pass, and go to the dashboard to resolve what it brings."""
    campaign = _of_this_game(access.campaign_manage(request, campaign_id))
    response = clock.let_pass(request, campaign_id)
    return go_to(request, campaign.get_absolute_url()) if response.status_code < 400 else response


@action
@transaction.atomic
def inflict(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = _of_this_game(access.campaign_write(request, campaign_id))
    book, present = book_of(campaign), _present(campaign)
    values = cleaned(_infliction(campaign, present, request.POST))
    key, victims = values["affliction"], [one for one in present if one.pk in values["victims"]]

    def act(*sheets: Sheet) -> list[Outcome]:
        for victim, sheet in zip(victims, sheets, strict=True):
            if key in ailments_of(sheet, book):
                raise Refusal(gettext_noop("%(name)s already has it."), name=victim.name)
        return [afflictions.inflict(s, book, key, campaign.clock, ServerDice()) for s in sheets]

    ledger.write_together(current_user(request), victims, fingerprint(request), act)
    return live.changed(request)


def _of_this_game(campaign: Campaign) -> Campaign:
    if campaign.game != KEY:
        raise Http404
    return campaign


def _frame(campaign: Campaign) -> dict[str, Any]:
    return {"campaign": campaign, "url": campaign.get_absolute_url(), "is_gm": True}


def _present(campaign: Campaign) -> list[Character]:
    return sorted(on_the_clock(campaign), key=lambda character: fold(character.name))


def _infliction(campaign: Campaign, present: list[Character], data: Any) -> forms.Form:
    form = forms.Form(data)
    form.fields = {
        "affliction": pick(_("Disease or poison"), names(book_of(campaign).afflictions)),
        "victims": journey.chosen(present),
    }
    return form
