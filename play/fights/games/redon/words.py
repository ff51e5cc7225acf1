"""A R.E.D.O.N. fight in words."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from pages.wording import say, signed
from play.fights.games.redon.plans import Plan
from play.fights.state import Data, Fight
from rules import redon
from rules.redon import Rulebook, keys
from rules.redon.turns import AIMED
from rules.sheet import Sheet
from sheets.log.line import Facts
from sheets.names import item_name

# As it is offered, then as it is told.
ACTIONS = {
    "attack": (gettext_noop("Attack: %(weapon)s"), gettext_noop("Attacks %(target)s")),
    "sweep": (gettext_noop("Sweeping attack: %(weapon)s"), gettext_noop("Sweeps at %(target)s")),
    "strike": (gettext_noop("Strike: %(weapon)s"), gettext_noop("Strikes at %(target)s")),
    "combination": (gettext_noop("Combination: %(weapon)s"), gettext_noop("Strikes at %(target)s")),
    "shoot": (gettext_noop("Shoot: %(weapon)s"), gettext_noop("Shoots at %(target)s")),
    "net": (gettext_noop("Cast the net"), gettext_noop("Casts a net at %(target)s")),
    "blade_breaker": (
        gettext_noop("Break the blade"),
        gettext_noop("Tries to break the blade of %(target)s"),
    ),
    "jester": (gettext_noop("Jester's thrust"), gettext_noop("Breaks the foes' rhythm")),
    "aim": (gettext_noop("Take aim"), gettext_noop("Takes aim")),
    "get_up": (gettext_noop("Get up"), gettext_noop("Tries to get up")),
    "break_free": (gettext_noop("Break free (%(weapon)s)"), gettext_noop("Tries to break free")),
    "pick_up": (gettext_noop("Pick up the weapon"), gettext_noop("Picks up the weapon")),
    "nothing": (gettext_noop("Only parry"), gettext_noop("Only parries")),
}
ARMED = ("attack", "sweep", "shoot")


def order(sheet: Sheet, book: Rulebook, action: str, detail: str) -> str:
    own = sheet.items[detail].name if action in ARMED and detail else ""
    return _(ACTIONS[action][0]) % {"weapon": _means(book, action, detail, own)}


def deed(action: str, targets: Iterable[str]) -> str:
    named = ", ".join(targets)
    if action in AIMED and not named:
        return _("Has no target")
    return _(ACTIONS[action][1]) % {"target": named}


def facts_of(fight: Fight, who: int, plan: Data) -> Data:
    targets = (fight.fighters.get(pk) for pk in plan["targets"])
    held = fight.fighters[who].sheet.items.get(plan["turn"]["detail"])
    return {
        "plan": plan | {"targets": []},
        "targets": [one.name for one in targets if one and not one.is_hidden],
        "weapon_name": held.name if held else "",
    }


def words(facts: Facts, book: Rulebook, in_full: bool) -> str:
    plan = Plan.of(facts["plan"])
    turn = plan.turn
    # The first throw alone: a second would betray a tie with a hidden fighter.
    parts = [
        _("Initiative %(roll)s") % {"roll": plan.initiative[0]},
        deed(turn.action, facts["targets"]),
    ]
    if in_full:
        parts.append(_means(book, turn.action, turn.detail, facts["weapon_name"]))
        if turn.action == "shoot":
            parts.append(_("%(metres)s m") % turn._asdict())
        if turn.modifier:
            parts.append(_("modifier %(value)s") % {"value": signed(turn.modifier)})
    return " · ".join(filter(None, parts))


def working(facts: Facts, book: Rulebook) -> str:
    text = _("%(dealt)s damage − %(absorbed)s protection") % facts
    if more := facts["amount"] - facts["dealt"] + facts["absorbed"]:
        return _("%(sum)s + %(more)s from the whip") % {"sum": text, "more": more}
    return text


def effects(stats: Iterable[str], book: Rulebook) -> list[str]:
    """What a blow does besides wounding: it brings conditions, or ruins a weapon."""
    conditions = {keys.CONDITION + key: one for key, one in book.conditions.items()}
    return [say(conditions[s].name) if s in conditions else _("Weapon broken") for s in stats]


def _means(book: Rulebook, action: str, detail: str, own_name: str) -> str:
    if action in ARMED:
        return item_name(book, detail, own_name) if detail else _("Bare hands")
    prefix = {"strike": keys.STRIKE, "combination": keys.COMBINATION, "break_free": keys.CONDITION}
    return say(redon.subject_name(book, prefix[action] + detail)) if action in prefix else ""
