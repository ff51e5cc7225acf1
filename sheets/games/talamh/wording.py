"""Talamh's names and figures in the reader's language."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from pages.wording import say, signed
from rules import talamh
from rules.sheet import COIN
from rules.tables import whole
from rules.talamh import Rulebook, arms
from rules.talamh.keys import CHARACTERISTIC, START, TRAIT
from sheets.log.line import Facts
from sheets.names import skill_name


def subject_name(book: Rulebook, subject: str, own_name: str = "") -> str:
    part, _dot, key = subject.partition(".")
    if part == "skill":
        return skill_name(book, key, own_name)
    return say((book.traits if part == "trait" else book.characteristics)[key].name)


def trait_name(book: Rulebook, key: str) -> str:
    return say(book.traits[key].name)


def faces(roll: int) -> str:
    """As the two dice show it: 7 is 07 and 100 is 00."""
    return f"{roll % 100:02d}"


def score_sum(book: Rulebook, test: Facts) -> str:
    """Such as "Arc 72 −20 = 52"."""
    text = f"{subject_name(book, test['subject'], test['name'])} {test['base']}"
    steps = [signed(test[s]) for s in ("difficulty_modifier", "modifier", "penalty") if test[s]]
    total = str(test["score"]).replace("-", "−")
    return f"{text} {' '.join(steps)} = {total}" if steps else text


def epithet(profile: Mapping[str, str], book: Rulebook) -> str:
    people, rank = book.peoples.get(profile["people"]), book.classes.get(profile["social_class"])
    parts = (say(people.name) if people else "", profile["clan"], say(rank.name) if rank else "")
    return " · ".join(filter(None, parts))


def stat_labels(book: Rulebook) -> dict[str, str]:
    characteristics = {key: say(entry.name) for key, entry in whole(book.characteristics).items()}
    return {
        **{TRAIT + key: trait_name(book, key) for key in whole(book.traits)},
        talamh.HIT_POINTS: _("Maximum hit points"),
        talamh.DAMAGE: _("Hit points lost"),
        COIN: _("Purse"),
        **{CHARACTERISTIC + key: name for key, name in characteristics.items()},
        **{
            START + key: _("%(characteristic)s at the start") % {"characteristic": name}
            for key, name in characteristics.items()
        },
        talamh.ACCORD: _("Accord"),
        talamh.MYSTIC_LEAVE: _("Mystic roll allowed"),
    }


def item_figures(book: Rulebook, key: str) -> str:
    item = arms.item_of(book, key)
    if item is None:
        return ""
    parts = []
    if item.weapon:
        parts.append(_("Damage %(dice)s") % {"dice": item.weapon.damage})
        if item.weapon.range:
            parts.append(_("range %(metres)s m") % {"metres": item.weapon.range})
    if item.armour:
        parts.append(_("Armour %(armour)s") % {"armour": item.armour})
    if item.shield:
        parts.append(_("Shield %(shield)s") % {"shield": item.shield})
    return ", ".join(parts)
