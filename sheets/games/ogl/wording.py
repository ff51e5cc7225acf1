"""The names and figures of OGL d100 in the reader's language."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pages.wording import say, signed
from rules import ogl
from rules.ogl import Rulebook, keys
from rules.ogl.entries import Item, Use
from rules.sheet import COIN, Sheet
from rules.tables import whole
from sheets import gametime
from sheets.log.line import Facts

CAUSES = {
    "armour": gettext_lazy("armour"),
    "load": gettext_lazy("overloaded"),
    "leg": gettext_lazy("useless leg"),
    "arm": gettext_lazy("useless arm"),
    "fatigue": gettext_lazy("fatigue"),
    "illness": gettext_lazy("illness"),
    "assistance": gettext_lazy("assistance"),
    "light": gettext_lazy("darkness"),
    "unwieldy": gettext_lazy("unwieldy weapon"),
    "range": gettext_lazy("long range"),
    "aim": gettext_lazy("aim"),
    "prone": gettext_lazy("prone"),
    "flurry": gettext_lazy("flurry"),
    "precise": gettext_lazy("precise attack"),
    "overextended": gettext_lazy("overextended"),
    "defending": gettext_lazy("on the defensive"),
    "fast": gettext_lazy("speed"),
    "distance": gettext_lazy("distance"),
    "object": gettext_lazy("object"),
    "oneself": gettext_lazy("on oneself"),
    "drugged": gettext_lazy("drugged patient"),
    "medicine": gettext_lazy("a healer’s care"),
    "effort": gettext_lazy("effort"),
    "burdened": gettext_lazy("overloaded"),
    "deprived": gettext_lazy("want"),
    "breathless": gettext_lazy("out of breath"),
}


def subject_name(book: Rulebook, subject: str, own_name: str = "") -> str:
    return say(ogl.subject_name(book, subject, own_name))


def location_name(book: Rulebook, key: str) -> str:
    return say(book.locations[key].name)


def faces(roll: int | None) -> str:
    """As the two dice show it: 7 is 07 and 100 is 00."""
    return "" if roll is None else f"{roll % 100:02d}"


def number(value: int) -> str:
    return str(value).replace("-", "−")


def score_sum(book: Rulebook, test: Facts) -> str:
    """Such as "Athletics 52 −32 = 20". `score_parts` explains the difference."""
    return named_sum(subject_name(book, test["subject"], test["name"]), test)


def named_sum(name: str, test: Facts) -> str:
    text = f"{name} {test['base']}"
    if difference := test["score"] - test["base"]:
        return f"{text} {signed(difference)} = {number(test['score'])}"
    return text


def score_parts(book: Rulebook, test: Facts) -> tuple[str, ...]:
    """Each step, situation and penalty of a test, with its amount."""
    names = {
        **CAUSES,
        "difficulty": say(book.difficulties[test["difficulty"]].name),
        "haste": say(book.hastes[test["haste"]].name),
        **{key: say(book.situations[key].name) for key in test["situations"]},
    }
    parts = test["modifiers"] | test["situations"] | test["penalties"]
    return tuple(
        f"{names.get(key, _('circumstances'))}\u00a0{signed(n)}" for key, n in parts.items()
    )


def time_taken(seconds: int) -> str:
    minutes, rest = divmod(seconds, 60)
    parts = (gametime.duration(minutes) if minutes else "", f"{rest}\u00a0s" if rest else "")
    return " ".join(filter(None, parts))


def coin_rates(book: Rulebook) -> str:
    """Such as "1 gd = 20 sp"."""
    coins = sorted(book.coins.values(), key=lambda coin: -coin.worth)
    dearest = coins[0].worth
    rates = (f"{dearest // c.worth}\u00a0{say(c.short)}" for c in coins if not dearest % c.worth)
    return " = ".join(rates)


def epithet(profile: Mapping[str, str], book: Rulebook) -> str:
    entries = (
        book.backgrounds.get(profile.get("background", "")),
        book.professions.get(profile.get("profession", "")),
    )
    return " · ".join(say(entry.name) for entry in entries if entry)


def stat_labels(book: Rulebook) -> dict[str, str]:
    lost = _("Hit points lost: %(location)s")
    return {
        **{
            keys.CHARACTERISTIC + key: say(one.name)
            for key, one in whole(book.characteristics).items()
        },
        keys.HERO_POINTS: _("Hero points"),
        keys.IMPROVEMENT_ROLLS: _("Improvement rolls"),
        **{keys.DAMAGE + k: lost % {"location": location_name(book, k)} for k in book.locations},
        keys.MAGIC_SPENT: _("Magic points spent"),
        keys.FATIGUE: _("Levels of fatigue"),
        keys.MOVEMENT: _("Movement"),
        keys.NATURAL_ARMOUR: _("Natural armour"),
        keys.SIGHT: _("Sight (1 at night, 2 in the dark)"),
        keys.FOUR_LEGGED: _("Four legs (1 for yes)"),
        COIN: _("Purse"),
    }


def weapon_name(book: Rulebook, weapon: str, use: str = "") -> str:
    """With the way that it is held, if there are several."""
    item = book.items[weapon]
    if len(item.uses) < 2 or use not in item.uses:
        return say(item.name)
    way = _("thrown") if item.uses[use].thrown else say(book.skills[item.uses[use].skill].name)
    return f"{say(item.name)} ({way})"


def damage_dice(use: Use, damage_modifier: str) -> str:
    bonus = {"0": "", "-": damage_modifier}.get(damage_modifier[0], f"+{damage_modifier}")
    return (use.damage + bonus).replace("-", "−")


def use_figures(use: Use, damage_modifier: str = "0") -> list[str]:
    parts = [_("Damage %(dice)s") % {"dice": damage_dice(use, damage_modifier)}]
    if use.range:
        parts.append(_("range %(metres)s m") % {"metres": use.range})
    return parts


def item_figures(book: Rulebook, key: str) -> str:
    item = book.items.get(key)
    return ", ".join(_figures(book, item)) if item else ""


def held_figures(sheet: Sheet, book: Rulebook, key: str) -> str:
    parts = [item_figures(book, key)]
    if enc := keys.marked(sheet, key, keys.ENC):
        parts.append(_("ENC %(enc)s") % {"enc": enc})
    if wear := keys.marked(sheet, key, keys.WEAR):
        parts.append(_("damaged (%(points)s)") % {"points": signed(-wear)})
    return ", ".join(filter(None, parts))


def blocking(points: int) -> str:
    """A weapon's AP, in words that cannot be taken for the armour worn."""
    return _("blocks %(points)s") % {"points": points}


def _weapon_figures(item: Item) -> list[str]:
    """Such as "Damage 1D4+1", "thrown 1D6 up to 10 m"."""
    hurled = [use for use in item.uses.values() if use.range]
    held = dict.fromkeys(damage_dice(use, "0") for use in item.uses.values() if not use.range)
    if not held:
        return [part for use in hurled for part in use_figures(use)]
    thrown = _("thrown %(dice)s up to %(metres)s m")
    return [
        _("Damage %(dice)s") % {"dice": " / ".join(held)},
        *(thrown % {"dice": damage_dice(use, "0"), "metres": use.range} for use in hurled),
    ]


def _figures(book: Rulebook, item: Item) -> list[str]:
    parts = _weapon_figures(item)
    if item.armour_points and any(not use.range for use in item.uses.values()):
        parts.append(blocking(item.armour_points))
    elif item.armour_points:
        parts.append(_("AP %(points)s") % {"points": item.armour_points})
    parts += [location_name(book, key).lower() for key in item.covers]
    if item.enc:
        parts.append(_("ENC %(enc)s") % {"enc": item.enc})
    return list(dict.fromkeys(parts))
