"""What the GM does to a fight."""

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from pages.actions import cleaned
from pages.fields import NumberField
from play.fights import conditions, flow, results, turns
from play.fights.steps import Hand
from play.fights.views.acting import IdField, by_gm, fight_on_page


class FighterForm(forms.Form):
    fighter = IdField()


class ConditionForm(FighterForm):
    name = forms.CharField(label=_("Condition"), max_length=80)
    rounds = NumberField(label=_("Rounds"), required=False)


class AmountForm(forms.Form):
    amount = NumberField(label=_("Other figure"), required=False)


def _sides(request: HttpRequest) -> dict[int, str]:
    chosen = request.POST.getlist("fighter")
    ids = [cleaned(FighterForm({"fighter": text}))["fighter"] for text in chosen]
    return {pk: request.POST.get(f"side-{pk}", "") for pk in ids}


@by_gm
def start(request: HttpRequest, hand: Hand) -> None:
    flow.start(hand, _sides(request), "show" in request.POST)


@by_gm
def join(request: HttpRequest, hand: Hand) -> None:
    flow.join(hand, flow.current(hand), _sides(request), "show" in request.POST)


@by_gm
def leave(request: HttpRequest, hand: Hand) -> None:
    flow.leave(hand, flow.current(hand), cleaned(FighterForm(request.POST))["fighter"])


@by_gm
def next_round(request: HttpRequest, hand: Hand) -> None:
    flow.next_round(hand, fight_on_page(request, hand))


@by_gm
def end(request: HttpRequest, hand: Hand) -> str:
    flow.end(hand, flow.current(hand))
    return hand.campaign.get_absolute_url()


@by_gm
def roll_all(request: HttpRequest, hand: Hand) -> None:
    turns.roll_all(hand, fight_on_page(request, hand), "everyone" in request.POST)


@by_gm
def settle(request: HttpRequest, hand: Hand) -> None:
    """`apply` or `skip` names one result, or is "all" for those that the page listed."""
    fight, sent = fight_on_page(request, hand), request.POST
    chosen = sent.get("skip") or sent.get("apply", "")
    decisions = {
        key: results.Decision(
            seen=sent.get(f"seen-{key}", ""),
            amount=cleaned(AmountForm({"amount": sent.get(f"amount-{key}", "")}))["amount"],
            skip="skip" in sent,
            place=sent.get(f"place-{key}", ""),
        )
        for key in (sent.getlist("listed") if chosen == "all" else [chosen])
    }
    results.settle(hand, fight, decisions)


@by_gm
def set_condition(request: HttpRequest, hand: Hand) -> None:
    fight, values = flow.current(hand), cleaned(ConditionForm(request.POST))
    if "remove" in request.POST:
        conditions.remove(hand, fight, values["fighter"], values["name"])
    else:
        conditions.add(hand, fight, values["fighter"], values["name"], values["rounds"])
