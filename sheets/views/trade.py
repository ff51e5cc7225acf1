"""Changes to gear and coin."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django import forms
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy

from pages import live
from pages.actions import action, cleaned
from pages.fields import NumberField
from pages.keys import fingerprint
from rules import gear, money
from rules.outcome import Outcome
from rules.refusal import Refusal, _
from rules.rulebook import Rulebook
from rules.sheet import MAX_VALUE, Sheet
from sheets import access, ledger
from sheets.models import Status
from sheets.seat import Seat


class TradeForm(forms.Form):
    """One form for every deal; the rules say which fields each of them needs."""

    item = forms.CharField(required=False, max_length=80)
    name = forms.CharField(label=gettext_lazy("Item"), required=False, max_length=80)
    note = forms.CharField(label=gettext_lazy("Note"), required=False, max_length=200)
    quantity = NumberField(label=gettext_lazy("Quantity"), required=False, min_value=1)
    coin = forms.CharField(label=gettext_lazy("Amount"), required=False, max_length=60)
    to = NumberField(label=gettext_lazy("To"), required=False, min_value=1, max_value=MAX_VALUE)


Deal = dict[str, Any]


def _sell(sheet: Sheet, book: Rulebook, deal: Deal) -> Outcome:
    price = deal["coin"]
    if price is None:
        listed = book.items[deal["item"]].price if deal["item"] in book.items else None
        if listed is None:
            raise Refusal(_("This item has no list price. Type what it sold for."))
        price = listed * deal["quantity"]
    return gear.sell(sheet, book, deal["item"], deal["quantity"], price)


DEALS: dict[str, Callable[[Sheet, Rulebook, Deal], Outcome]] = {
    "buy": lambda sheet, book, d: gear.buy(sheet, book, d["item"], d["quantity"], d["coin"]),
    "sell": _sell,
    "add": lambda sheet, book, d: gear.add(sheet, book, "", d["name"], d["quantity"], d["note"]),
    "drop": lambda sheet, book, d: gear.drop(sheet, book, d["item"], d["quantity"]),
    "equip": lambda sheet, book, d: gear.equip(sheet, book, d["item"], True),
    "stow": lambda sheet, book, d: gear.equip(sheet, book, d["item"], False),
    "earn": lambda sheet, book, d: gear.earn(sheet, book, d["coin"] or 0),
    "pay": lambda sheet, book, d: gear.pay(sheet, book, d["coin"] or 0),
}


@action
@transaction.atomic
def trade(request: HttpRequest, character_id: int, verb: str) -> HttpResponse:
    if verb not in DEALS:
        raise Http404
    seat = access.character_write(request, character_id)
    seat.require_trade()
    deal = _deal(request, seat)
    seat.write(request, lambda sheet: DEALS[verb](sheet, seat.book, deal))
    return live.changed(request)


@action
@transaction.atomic
def give(request: HttpRequest, character_id: int) -> HttpResponse:
    deal = _deal(request, access.character_run(request, character_id))
    ledger.lock([character_id, deal["to"] or character_id])  # Together, to keep the lock order.
    seat = access.character_write(request, character_id)
    seat.require_trade()
    giver = seat.character
    party = seat.campaign.characters.exclude(pk=giver.pk) if seat.campaign else None
    taker = party and party.filter(pk=deal["to"], status=Status.ACTIVE, retired=False).first()
    if not taker:
        raise Refusal(_("Choose another character of the party to give this to."))
    # A row's price field is for selling: an item is given without it.
    coin = 0 if deal["item"] else deal["coin"] or 0

    is_unknown = giver.status == Status.NPC and not giver.shown

    def hand_over(mine: Sheet, theirs: Sheet) -> list[Outcome]:
        gave, got = gear.give(mine, theirs, seat.book, deal["item"], deal["quantity"], coin)
        return [
            replace(gave, facts=gave.facts | {"other": taker.name}),
            replace(got, facts=got.facts | {"other": "?" if is_unknown else giver.name}),
        ]

    ledger.write_together(seat.user, [giver, taker], fingerprint(request), hand_over)
    return live.changed(request)


def _deal(request: HttpRequest, seat: Seat) -> Deal:
    deal = cleaned(TradeForm(request.POST))
    coin = money.parse(deal["coin"], seat.book.coins) if deal["coin"] else None
    return deal | {"quantity": deal["quantity"] or 1, "coin": coin}
