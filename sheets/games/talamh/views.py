"""Talamh's actions other than tests. Each checks who asks, reads the form and calls one rule."""

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from pages import live
from pages.actions import action, cleaned
from pages.fields import NumberField
from rules import talamh
from sheets import access, spending
from sheets.games.talamh.table import KEY, book_of


class AmountForm(forms.Form):
    amount = NumberField(label=_("Number"), min_value=1)


@action
@transaction.atomic
def hurt(request: HttpRequest, character_id: int, sign: int) -> HttpResponse:
    seat = access.character_write(request, character_id, KEY)
    amount = sign * cleaned(AmountForm(request.POST))["amount"]
    seat.write(request, lambda sheet: talamh.hurt(sheet, book_of(seat), amount))
    return live.changed(request)


@action
@transaction.atomic
def rest(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_write(request, character_id, KEY)
    days = cleaned(AmountForm(request.POST))["amount"]
    seat.write(request, lambda sheet: talamh.rest(sheet, book_of(seat), days))
    return live.changed(request)


@action
@transaction.atomic
def name_skill(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_write(request, character_id, KEY)
    name, trait = request.POST.get("name", ""), request.POST.get("trait", "")
    seat.write(request, lambda sheet: talamh.name_skill(sheet, book_of(seat), name, trait))
    return live.changed(request)


@action
@transaction.atomic
def set_accord(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.as_gm(access.character_write(request, character_id, KEY))
    seat.write(request, lambda sheet: talamh.set_accord(sheet, bool(request.POST.get("on"))))
    return live.changed(request)


@action
@transaction.atomic
def allow_mystic(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.as_gm(access.character_write(request, character_id, KEY))
    seat.write(request, talamh.allow_mystic)
    return live.changed(request)


@action
@transaction.atomic
def raise_skill(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_write(request, character_id, KEY)
    key, dice = request.POST.get("skill", ""), seat.dice(request.POST.get("dice", ""), growth=True)
    spending.spend(request, seat, lambda sheet: talamh.raise_skill(sheet, book_of(seat), key, dice))
    return live.changed(request)


@action
@transaction.atomic
def raise_characteristic(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_write(request, character_id, KEY)
    key, book = request.POST.get("characteristic", ""), book_of(seat)
    spending.spend(request, seat, lambda sheet: talamh.raise_characteristic(sheet, book, key))
    return live.changed(request)
