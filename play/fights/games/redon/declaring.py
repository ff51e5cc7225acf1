"""The form in which a fighter's turn is declared."""

from typing import Any, NamedTuple, get_args

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy, gettext_noop

from pages.actions import cleaned
from pages.fields import NumberField
from pages.wording import remembered_words, say
from play.fights.games import Options, menu
from play.fights.games.redon.plans import Plan, book_of, has_acted, in_reach
from play.fights.games.redon.words import order
from play.fights.state import Data, Fight
from rules import redon
from rules.redon import turns
from rules.redon.book import entry
from rules.redon.melee import WhipOption
from rules.redon.scores import MAX_MODIFIER
from rules.redon.turns import AIMED, NOTHING, Turn
from rules.refusal import Refusal
from rules.sheet import Sheet
from sheets.games.redon.wording import effect_names


class Fields(NamedTuple):
    actions: Options
    targets: Options
    around: Options  # These are empty for a fighter who has no use for them.
    whip: Options
    sizes: Options
    movements: Options
    turn: Turn
    can_place: bool
    is_gm: bool
    initiative: int
    guard: int
    living: bool


def _modifier(label: Any) -> NumberField:
    return NumberField(label=label, required=False, min_value=-MAX_MODIFIER, max_value=MAX_MODIFIER)


class PlanForm(forms.Form):
    action = forms.CharField(label=gettext_lazy("Action"), max_length=200)
    whip = forms.ChoiceField(choices=[(key, key) for key in get_args(WhipOption)], required=False)
    aimed = NumberField(label=gettext_lazy("Attack given up to aim"), required=False)
    metres = NumberField(label=gettext_lazy("Distance in metres"), required=False)
    size = forms.CharField(required=False, max_length=80)
    movement = forms.CharField(required=False, max_length=80)
    under_protection = forms.BooleanField(required=False)
    modifier = _modifier(gettext_lazy("Modifier"))
    guard = _modifier(gettext_lazy("Parry modifier"))
    initiative = NumberField(
        label=gettext_lazy("Initiative"), required=False, min_value=0, max_value=99
    )
    unliving = forms.BooleanField(required=False)


def fields(fight: Fight, who: int, is_gm: bool) -> Fields | None:
    if has_acted(fight, who):
        return None
    book, sheet, plan = book_of(fight), fight.fighters[who].sheet, Plan.of(fight.fighters[who].plan)
    turn, able, known = plan.turn, turns.choices(sheet, book), redon.techniques_of(sheet, book)
    reach = {str(pk): fight.fighters[pk].name for pk in in_reach(fight, who)}
    aimed, shoots = [str(pk) for pk in plan.targets], ("aim", "") in able
    whip = {key: effect_names()[key] for key in get_args(WhipOption) if "whip" in known}
    return Fields(
        actions=menu(_actions(sheet, book), f"{turn.action}/{turn.detail}"),
        targets=menu(reach, *aimed[:1]),
        around=menu(reach if "sweep" in known else {}, *aimed),
        whip=menu(whip, turn.whip),
        sizes=menu({k: say(v.name) for k, v in book.sizes.items() if shoots}, turn.size),
        movements=menu({k: say(v.name) for k, v in book.movements.items()}, turn.movement),
        turn=turn,
        can_place="kun_to" in known,
        is_gm=is_gm,
        initiative=plan.initiative[0],
        guard=plan.guard,
        living=plan.living,
    )


@remembered_words
def _actions(sheet: Sheet, book: redon.Rulebook) -> dict[str, str]:
    able = turns.choices(sheet, book)
    return {f"{action}/{detail}": order(sheet, book, action, detail) for action, detail in able}


def read(fight: Fight, who: int, data: QueryDict, is_gm: bool) -> Data:
    fighter, book, values = fight.fighters[who], book_of(fight), cleaned(PlanForm(data))
    if has_acted(fight, who):
        raise Refusal(
            gettext_noop("%(name)s has already rolled. Change this in the next round."),
            name=fighter.name,
        )
    plan, able = Plan.of(fighter.plan), turns.choices(fighter.sheet, book)
    action, detail = entry({"/".join(one): one for one in able}, values["action"])
    typed = ("whip", "metres", "size", "movement")
    turn = plan.turn._replace(
        action=action,
        detail=detail,
        aimed=values["aimed"] or 0 if action in ("strike", "combination") else 0,
        under_protection=values["under_protection"],
        **{name: values[name] for name in typed if values[name] not in (None, "")},
    )
    plan = plan._replace(turn=turn)
    if is_gm:
        plan = _with_rulings(plan, values)
    if action in AIMED:
        sent = data.getlist("around") if action == "sweep" else [data.get("target", "")]
        plan = plan._replace(targets=[pk for pk in in_reach(fight, who) if str(pk) in sent])
        if not plan.targets:
            raise Refusal(gettext_noop("Choose a target that is still in the fight."))
    if action != NOTHING:
        target = fight.fighters[plan.targets[0]].sheet if action in AIMED else None
        if isinstance(tried := turns.rehearse(fighter.sheet, book, plan.turn, target), Refusal):
            raise tried
    return plan.stored()


def _with_rulings(plan: Plan, values: Data) -> Plan:
    """What only the GM sets."""
    if values["initiative"] not in (None, plan.initiative[0]):
        plan = plan._replace(initiative=[values["initiative"]])
    turn = plan.turn._replace(modifier=values["modifier"] or 0)
    return plan._replace(turn=turn, guard=values["guard"] or 0, living=not values["unliving"])
