"""The sheet's actions other than tests. Each is one rule, called with what the form says."""

from collections.abc import Callable
from dataclasses import replace

from django import forms
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext_lazy as _

from pages import live
from pages.actions import action, cleaned
from pages.fields import NumberField
from rules.dice import Dice
from rules.ogl import combat, edits, heroics, improvement, magic, wounds
from rules.outcome import Grade, Outcome
from rules.refusal import Refusal
from rules.refusal import _ as refusal_text
from rules.sheet import Sheet
from sheets import access, spending
from sheets.games.ogl.table import KEY, book_of, uncounted
from sheets.seat import Seat

LABELS = {
    "amount": _("Number"),
    "parried": _("Parried"),
    "enc": _("ENC"),
    "mentor": _("The mentor’s score"),
}


class Posted:
    """One request's form, read as a rule needs it."""

    def __init__(self, seat: Seat, data: QueryDict) -> None:
        self.seat, self.data, self.book, self.now = seat, data, book_of(seat), seat.now

    def __getitem__(self, name: str) -> str:
        return self.data.get(name, "")

    def number(self, name: str, required: bool = True) -> int:
        form = forms.Form(self.data)
        form.fields[name] = NumberField(
            label=LABELS[name], required=required, min_value=0, max_value=wounds.MAX_DAMAGE
        )
        return cleaned(form)[name] or 0

    def dice(self, growth: bool = False) -> Dice:
        return self.seat.dice(self["dice"], growth=growth)


Rule = Callable[[Sheet, Posted], Outcome]


def _blow(sheet: Sheet, form: Posted) -> Outcome:
    """From an attacker who rolled elsewhere: the parry, armour and knockback are worked out."""
    attack = {
        **combat.Attack(weapon="", precise=form["location"])._asdict(),
        "grade": Grade.SUCCESS,
        "damage": str(form.number("amount")),
        "damage_modifier": "0",
        "impales": False,
    }
    if form["location"] == wounds.EVERYWHERE:
        raise Refusal(refusal_text("Tap a location on the body first."))
    blocks = form.number("parried", required=False)
    parry = {"reaction": "parry", "grade": Grade.SUCCESS, "blocks": blocks} if blocks else None
    return combat.take_blow(sheet, form.book, attack, parry, form.now, form.dice())


def _heal(sheet: Sheet, form: Posted) -> Outcome:
    if form["location"] in ("", wounds.EVERYWHERE):
        raise Refusal(refusal_text("Tap a location on the body first."))
    return wounds.heal(
        sheet, form.book, form["location"], form.number("amount"), bool(form["magic"])
    )


def _wrench(pulled: bool) -> Rule:
    return lambda s, f: combat.wrench(s, f.book, f["location"], pulled, f.now, f.dice())


def _raise_skill(sheet: Sheet, form: Posted) -> Outcome:
    method, _colon, key = form["study"].partition(":")
    return improvement.raise_skill(sheet, form.book, key, method, None, form.dice(growth=True))


ACTIONS: dict[str, Rule] = {
    "blow": _blow,
    "hurt": lambda s, f: wounds.hurt(s, f.book, f["location"], f.number("amount"), f.now, f.dice()),
    "heal": _heal,
    "soften": lambda s, f: heroics.soften(s, f.book, f["location"]),
    "luck": lambda s, f: heroics.lucky_turn(s, f.book, f["note"]),
    "slam": lambda s, f: combat.slam(s, f.book, f.now, f.dice()),
    "pull": _wrench(pulled=True),
    "tug": _wrench(pulled=False),
    "suffer": lambda s, f: wounds.set_condition(s, f.book, f["condition"], True),
    "recover": lambda s, f: wounds.set_condition(s, f.book, f["condition"], False),
    "act": lambda s, f: combat.act(uncounted(f.seat, s), f.book, f["action"]),
    "end-round": lambda s, f: combat.end_round(s, f.book, f.dice()),
    "leave-fight": lambda s, f: combat.leave_fight(s, f.book),
    "spend-magic": lambda s, f: magic.spend_magic(s, f.book, f.number("amount"), f.now),
    "regain-magic": lambda s, f: magic.regain_magic(s, f.book, f.number("amount")),
    "learn-spell": lambda s, f: magic.set_spell(s, f.book, f["spell"], True),
    "forget-spell": lambda s, f: magic.set_spell(s, f.book, f["spell"], False),
    "weigh": lambda s, f: edits.weigh(s, f.book, f["item"], f.number("enc")),
    "repair": lambda s, f: combat.repair(s, f.book, f["item"]),
    "grant-skill": lambda s, f: edits.grant_skill(s, f.book, f["skill"], f["name"]),
}
GM_ONLY = ("learn-spell", "forget-spell", "grant-skill")

IMPROVEMENTS: dict[str, Rule] = {
    "skill": _raise_skill,
    "lesson": lambda s, f: improvement.raise_skill(
        s, f.book, f["skill"], f["method"], f.number("mentor"), f.dice(growth=True)
    ),
    "new-skill": lambda s, f: improvement.learn_skill(
        s, f.book, f["skill"], f["name"], f["method"]
    ),
    "characteristic": lambda s, f: improvement.raise_characteristic(
        s, f.book, f["characteristic"], f.dice(growth=True)
    ),
}


@action
@transaction.atomic
def do(request: HttpRequest, character_id: int, deed: str) -> HttpResponse:
    seat = access.character_write(request, character_id, KEY)
    if deed not in ACTIONS:
        raise Http404
    if deed in GM_ONLY:
        access.as_gm(seat)
    seat.write(request, lambda sheet: ACTIONS[deed](sheet, Posted(seat, request.POST)))
    return live.changed(request)


@action
@transaction.atomic
def improve(request: HttpRequest, character_id: int, what: str) -> HttpResponse:
    seat = access.character_write(request, character_id, KEY)
    if what not in IMPROVEMENTS:
        raise Http404
    form = Posted(seat, request.POST)

    def dated(sheet: Sheet) -> Outcome:
        outcome = IMPROVEMENTS[what](sheet, form)
        return replace(outcome, facts=outcome.facts | {"began": form.now})

    spending.spend(request, seat, dated)
    return live.changed(request)
