"""A Talamh fighter's declaration: its form and its words."""

from collections.abc import Collection
from typing import NamedTuple, cast

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from pages.actions import cleaned
from pages.fields import NumberField
from pages.wording import remembered_words, signed
from play.fights.games import Options, menu
from play.fights.state import Data, Fight
from rules.dice import Dice
from rules.refusal import Refusal
from rules.sheet import Sheet
from rules.talamh import DAMAGE, Rulebook, arms, intents
from rules.talamh.intents import ATTACKING, NOBODY, Action, Combatant, Intent
from rules.talamh.rounds import BLOCK, MELEE, Slot
from sheets.log.line import Facts
from sheets.names import item_name

ORDERS = {
    Action.STRIKE: gettext_noop("Strike: %(weapon)s"),
    Action.BLOCK: gettext_noop("Block and strike: %(weapon)s"),
    Action.SHOOT: gettext_noop("Shoot: %(weapon)s"),
}
# With a target, then with none.
WORDS = {
    Action.STRIKE: (gettext_noop("Strikes at %(target)s"), gettext_noop("Stands guard")),
    Action.BLOCK: (
        gettext_noop("Shield up, strikes at %(target)s"),
        gettext_noop("Shield up, stands guard"),
    ),
    Action.SHOOT: (gettext_noop("Shoots at %(target)s"), gettext_noop("Has no target")),
    Action.DODGE: ("", gettext_noop("Dodges")),
    Action.AID: (gettext_noop("Gives first aid to %(target)s"), gettext_noop("Has no target")),
    Action.NOTHING: ("", gettext_noop("Does nothing")),
}


class Fields(NamedTuple):
    actions: Options
    targets: Options
    metres: str
    modifier: str | None  # The GM's alone.


class PlanForm(forms.Form):
    # The action, then its weapon or its patient.
    action = forms.RegexField(rf"^({'|'.join(Action)})(/|$)", label=gettext_lazy("Action"))
    target = NumberField(label=gettext_lazy("Target"), required=False)
    metres = NumberField(label=gettext_lazy("Distance in metres"), required=False)
    modifier = NumberField(label=gettext_lazy("Modifier"), required=False)


def book_of(fight: Fight) -> Rulebook:
    return cast(Rulebook, fight.book)


def key_of(slot: Slot) -> str:
    return "-".join(map(str, slot))


def slot_of(key: str) -> Slot:
    fighter, purpose, other = key.split("-")
    return Slot(int(fighter), purpose, int(other))


def combatants(fight: Fight) -> dict[int, Combatant]:
    return {
        pk: Combatant(one.side, one.sheet, Intent(**one.plan) if one.plan else None, one.is_hidden)
        for pk, one in fight.fighters.items()
    }


def open_plans(fight: Fight, those: Collection[int], dice: Dice) -> dict[int, Data]:
    kept = intents.carried_over(book_of(fight), combatants(fight), those)
    return {pk: intent._asdict() for pk, intent in kept.items()}


def fields(fight: Fight, who: int, is_gm: bool) -> Fields | None:
    if _rolled(fight, who) - {BLOCK}:
        return None
    book, fighters, intent = book_of(fight), combatants(fight), Intent(**fight.fighters[who].plan)
    sheet = fighters[who].sheet
    actions = [
        (f"{action}/{key}", _(ORDERS[action]) % {"weapon": _weapon_line(sheet, book, key)})
        for action, key in intents.choices(sheet, book)
    ]
    dodge = arms.skill_of(sheet, book, arms.DODGE).value
    actions.append((f"{Action.DODGE}/", _("Dodge %(score)s") % {"score": dodge}))
    actions += [
        (f"{Action.AID}/{pk}", _("First aid: %(name)s") % {"name": one.name})
        for pk, one in fight.fighters.items()
        if intents.can_tend(fighters, who, pk) and (pk == who or one.sheet.stat(DAMAGE))
    ]
    actions.append((f"{Action.NOTHING}/", _("Nothing")))
    current = _order(intent)
    if not is_gm and _is_engaged(fight, who):  # Only the target is left to choose.
        actions = [one for one in actions if one[0] == current and intent.action in ATTACKING]
        if not actions:
            return None
    in_reach = [pk for pk in fighters if intents.can_attack(fighters, who, pk)]
    in_reach.sort(key=lambda pk: fighters[pk].side == fighters[who].side)
    targets = [*((pk, fight.fighters[pk].name) for pk in in_reach), (NOBODY, _("Nobody"))]
    aimed = intent.target if intent.action in ATTACKING else None
    return Fields(
        actions=menu(dict(actions), current),
        targets=menu({str(pk): name for pk, name in targets}, str(aimed)),
        metres=str(intent.metres),
        modifier=str(intent.modifier or "") if is_gm else None,
    )


def read(fight: Fight, who: int, data: QueryDict, is_gm: bool) -> Data:
    values, last = cleaned(PlanForm(data)), Intent(**fight.fighters[who].plan)
    action, _slash, detail = values["action"].partition("/")
    intent = Intent(
        action=action,
        weapon=detail if action in ATTACKING else "",
        target=values["target"] or NOBODY if action in ATTACKING else None,
        metres=last.metres if values["metres"] is None else values["metres"],
        modifier=values["modifier"] or 0 if is_gm else last.modifier,
    )
    if action == Action.AID:
        intent = intent._replace(
            target=cleaned(PlanForm({"action": action, "target": detail}))["target"]
        )
    # Having only raised a shield, a fighter may still choose whom to strike.
    if _rolled(fight, who) - ({BLOCK} if action == Action.BLOCK else set()):
        raise Refusal(
            gettext_noop("%(name)s has already rolled in this round. Change this in the next."),
            name=fight.fighters[who].name,
        )
    if not is_gm and _is_engaged(fight, who) and _order(intent) != _order(last):
        raise Refusal(
            gettext_noop("An opponent has already rolled against %(name)s, so this action stands."),
            name=fight.fighters[who].name,
        )
    intents.check(book_of(fight), combatants(fight), who, intent)
    return intent._asdict()


def facts_of(fight: Fight, who: int, plan: Data) -> Data:
    target = fight.fighters.get(plan["target"])
    held = fight.fighters[who].sheet.items.get(plan["weapon"])
    is_named = target is not None and (not target.is_hidden or plan["target"] == who)
    return plan | {
        "target": target.name if target and is_named else "",
        "weapon_name": held.name if held else "",
    }


def words(facts: Facts, book: Rulebook, in_full: bool) -> str:
    action = facts["action"]
    parts = [_(WORDS[action][not facts["target"]]) % facts]
    if in_full and action in ATTACKING:
        weapon = facts["weapon"]
        parts.append(item_name(book, weapon, facts["weapon_name"]) if weapon else _("Bare hands"))
    if in_full and action == Action.SHOOT:
        parts.append(_("%(metres)s m") % facts)
    if in_full and facts["modifier"]:
        parts.append(_("modifier %(value)s") % {"value": signed(facts["modifier"])})
    return " · ".join(parts)


def _order(intent: Intent) -> str:
    return f"{intent.action}/{intent.target if intent.action == Action.AID else intent.weapon}"


def _is_engaged(fight: Fight, who: int) -> bool:
    """A shot keeps the defence that it met, and a hidden NPC meets none: neither locks a plan."""
    seen, slots = fight.public().fighters, map(slot_of, fight.rolls)
    return any(s.purpose == MELEE and s.other == who and s.fighter in seen for s in slots)


def _rolled(fight: Fight, who: int) -> set[str]:
    return {slot_of(key).purpose for key, roll in fight.rolls.items() if roll.fighter == who}


@remembered_words
def _weapon_line(sheet: Sheet, book: Rulebook, key: str) -> str:
    weapon = arms.weapon_of(book, key)
    score = arms.skill_of(sheet, book, weapon.skill if weapon else arms.BRAWLING).value
    line = f"{item_name(book, key, sheet.items[key].name) if key else _('Bare hands')} {score}"
    if weapon and weapon.range:
        kinds = arms.ammunition_kinds(book, key)
        count = sum(sheet.items[kind].quantity for kind in kinds if kind in sheet.items)
        return f"{line} (× {count})"
    return line
