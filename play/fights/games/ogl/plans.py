"""An OGL fighter's declaration: its form and its words."""

from typing import NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, ngettext

from pages.actions import cleaned
from pages.fields import NumberField
from pages.wording import remembered_words, say, signed
from play.fights.games import Options, menu
from play.fights.games.ogl import intents, tally
from play.fights.games.ogl.intents import ATTACK, BEST, CHARGE, FLURRY, FREE, NONE, Intent
from play.fights.games.ogl.tally import book_of
from play.fights.state import Data, Fight
from rules.ogl import Rulebook, combat, is_helpless, keys
from rules.ogl.combat import Wielded
from rules.ogl.combat.attacks import BYPASS
from rules.ogl.rolls import MAX_MODIFIER, situations_for
from rules.ogl.scores import Burdens
from rules.refusal import Refusal
from rules.sheet import Sheet
from sheets.games.ogl.wording import location_name, number
from sheets.log.line import Facts
from sheets.names import item_name

Labels = dict[str, str]
MANNERS = {
    "": gettext_lazy("Ordinary attack"),
    CHARGE: gettext_lazy("Charge"),
    FLURRY: gettext_lazy("Flurry"),
    FREE: gettext_lazy("Free attack, now, for a reaction"),
    BYPASS: gettext_lazy("Precise: past the armour"),
}
REACTIONS = {
    BEST: gettext_lazy("The best parry or dodge"),
    "dodge": gettext_lazy("Dodge"),
    "dive": gettext_lazy("Dive for cover"),
    NONE: gettext_lazy("No reaction"),
}


class Fields(NamedTuple):
    actions: Options
    targets: Options
    manners: Options
    reactions: Options
    situations: Options
    metres: str
    modifier: str | None  # The GM's alone, as is surprise.
    surprised: bool


class PlanForm(forms.Form):
    metres = NumberField(label=gettext_lazy("Distance in metres"), required=False)
    modifier = NumberField(
        label=gettext_lazy("Modifier"),
        required=False,
        min_value=-MAX_MODIFIER,
        max_value=MAX_MODIFIER,
    )


def fields(fight: Fight, who: int, is_gm: bool) -> Fields:
    book, sheet, intent = book_of(fight), fight.fighters[who].sheet, intents.intent_of(fight, who)
    (actions, reactions), (manners, situations) = _means(sheet, book), _circumstances(book)
    side = fight.fighters[who].side
    others = sorted(fight.public().fighters.items(), key=lambda pair: pair[1].side == side)
    targets = {str(pk): one.name for pk, one in others if pk != who}
    attack = _order(intents.weapon_of(sheet, book, intent))
    return Fields(
        actions=menu(actions, attack if intent.action == ATTACK else f"act/{intent.action}"),
        targets=menu(targets, str(intents.aim(fight, who, intent))),
        manners=menu(manners, intents.manner_of(fight, who, intent)),
        reactions=menu(reactions, intent.reaction),
        situations=menu(situations, *intent.situations),
        metres=str(intent.metres),
        modifier=str(intent.modifier or "") if is_gm else None,
        surprised=intent.surprised,
    )


@remembered_words
def _means(sheet: Sheet, book: Rulebook) -> tuple[Labels, Labels]:
    """The actions, then the reactions."""
    burdens, arms = Burdens(sheet, book), intents.arms(sheet, book)

    def named(arm: Wielded) -> str:
        score = burdens.skill(arm.skill, untrained=True).effective + arm.unwieldy
        return f"{say(arm.item.name)} {number(score)} ({arm.figures.damage})"

    actions = {
        _order(arm): (_("Shoot: %(weapon)s") if arm.figures.range else _("Strike: %(weapon)s"))
        % {"weapon": named(arm)}
        for arm in arms
    }
    actions |= {f"act/{key}": say(entry.name) for key, entry in book.actions.items()}
    parries = {
        f"parry/{arm.weapon}/{arm.use}": _("Parry: %(weapon)s") % {"weapon": named(arm)}
        for arm in arms
        if arm.item.armour_points and not arm.figures.range
    }
    return actions, {key: str(label) for key, label in REACTIONS.items()} | parries


@remembered_words
def _circumstances(book: Rulebook) -> tuple[Labels, Labels]:
    """The manners, then the situations."""
    manners = {key: _manner(book, key) for key in (*MANNERS, *book.locations)}
    situations = {
        key: f"{say(book.situations[key].name)} {signed(book.situations[key].modifier)}"
        for kind in ("close", "ranged", "dodge")
        for key in situations_for(book, kind)
    }
    return manners, situations


def read(fight: Fight, who: int, data: QueryDict, is_gm: bool) -> Data:
    """It holds for the fighter's next action and reaction, so it can change at any time."""
    offered, values = fields(fight, who, is_gm), cleaned(PlanForm(data))
    last, order = intents.intent_of(fight, who), _chosen(offered.actions, data.get("action", ""))
    intent = last._replace(
        reaction=_chosen(offered.reactions, data.get("reaction", last.reaction)),
        situations=[_chosen(offered.situations, key) for key in data.getlist("situation")],
        modifier=values["modifier"] or 0 if is_gm else last.modifier,
        surprised="surprised" in data if is_gm else last.surprised,
    )
    kind, *what = order.split("/")
    if kind == "act":
        return intent._replace(action=what[0], manner="")._asdict()
    if data.get("target") not in [value for value, _label, _chosen in offered.targets]:
        raise Refusal(gettext_noop("That character is not in the fight."))
    book, target = book_of(fight), int(data.get("target", ""))
    intent = intent._replace(
        action=ATTACK,
        weapon=what[0],
        use=what[1],
        target=target,
        finishes=is_helpless(fight.fighters[target].sheet, book),
        metres=last.metres if values["metres"] is None else values["metres"],
        manner=_chosen(offered.manners, data.get("manner", "")),
        since=len(tally.rolls_of(fight, who)),
    )
    _check_attack(fight, tally.counted(fight, who), intent)
    return intent._asdict()


def facts_of(fight: Fight, who: int, plan: Data) -> Data:
    book, intent, sheet = book_of(fight), Intent(**plan), tally.counted(fight, who)
    target, pools = fight.fighters.get(intents.aim(fight, who, intent)), combat.pools(sheet, book)
    return {
        "action": intent.action,
        "weapon": intents.weapon_of(sheet, book, intent).weapon,
        "target": target.name if target else "",
        "manner": intents.manner_of(fight, who, intent),
        "modifier": intent.modifier,
        "rank": intents.rank_of(book, intent),
        "actions": pools.actions,
        "reactions": pools.reactions,
        "overextended": bool(sheet.stat(keys.OVEREXTENDED)),
    }


def words(facts: Facts, book: Rulebook, in_full: bool) -> str:
    if facts["action"] != ATTACK:
        parts = [say(book.actions[facts["action"]].name)]
    else:
        parts = [_("Attacks %(target)s") % facts if facts["target"] else _("Has no target")]
        parts += [item_name(book, facts["weapon"])] * in_full
        parts += [_manner(book, facts["manner"])] if in_full and facts["manner"] else []
    if not in_full:
        return parts[0]
    if facts["modifier"]:
        parts.append(_("modifier %(value)s") % {"value": signed(facts["modifier"])})
    if facts["overextended"]:
        parts.append(say(book.conditions[keys.OVEREXTENDED].name))
    counts = (
        _("Strike rank %(rank)s") % {"rank": number(facts["rank"])},
        ngettext("%(actions)s action", "%(actions)s actions", facts["actions"]) % facts,
        ngettext("%(reactions)s reaction", "%(reactions)s reactions", facts["reactions"]) % facts,
    )
    return " · ".join((*parts, *counts))


def _check_attack(fight: Fight, sheet: Sheet, intent: Intent) -> None:
    book = book_of(fight)
    arm = combat.wield(sheet, book, intent.weapon, intent.use)
    attack, terms = intents.attack_of(fight, intent, arm, intent.target, intent.manner)
    combat.attack_check(sheet, book, attack, terms)
    if attack.free and not combat.pools(sheet, book).reactions:
        raise Refusal(gettext_noop("There is no reaction left this round."))


def _order(arm: Wielded) -> str:
    return f"{'shoot' if arm.figures.range else 'strike'}/{arm.weapon}/{arm.use}"


def _manner(book: Rulebook, key: str) -> str:
    if key in MANNERS:
        return str(MANNERS[key])
    return _("Precise: %(location)s") % {"location": location_name(book, key)}


def _chosen(options: Options, value: str) -> str:
    if all(value != option[0] for option in options):
        raise keys.unknown(value[:80])
    return value
