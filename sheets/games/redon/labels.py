"""What the stats of a sheet are called."""

from django.utils.translation import gettext as _

from rules.redon import Rulebook, keys
from rules.redon.equipment import LIKE, MAGIC, MATERIAL, MUNDANE, RUINED
from rules.sheet import COIN
from rules.tables import whole
from sheets.games.redon.wording import hazard_name, joined, named, options, subject_name
from sheets.gametime import moment


def stat_labels(book: Rulebook) -> dict[str, str]:
    return {
        **{keys.CHARACTERISTIC + key: name for key, name in options(whole(book.characteristics))},
        keys.DAMAGE: _("Hit points lost"),
        keys.TEMPORARY: _("Temporary damage"),
        COIN: _("Purse"),
        keys.LEVEL: _("Level"),
        keys.EXPERIENCE: _("Experience towards the next level"),
        keys.BANKED: _("Experience turned into levels"),
        keys.RAISED + keys.ATTACK: _("Attack gained from levels"),
        keys.RAISED + keys.PARRY: _("Parry gained from levels"),
        keys.HIT_DICE: _("Hit dice gained from levels"),
        keys.RANK_POINTS: _("Aptitude points"),
        keys.HEIGHT: _("Height (cm)"),
    }


def other_label(book: Rulebook, stat: str) -> str:
    kind, dot, key = stat.partition(".")
    tables = {
        keys.RACE: book.races,
        keys.PROFESSION: book.professions,
        keys.GROUP: book.groups,
        keys.TECHNIQUE: book.techniques,
        keys.CONDITION: book.conditions,
    }
    if kind + dot in tables:
        return named(tables[kind + dot], key)
    match kind + dot:
        case keys.OVERRIDE:
            # A stat's key does not hold the name that a player gave to a row.
            name = subject_name(book, key, _("Own aptitude"))
            return _("%(name)s, typed") % {"name": name}
        case keys.DUE:
            return _("%(name)s: minute of the next roll") % {"name": hazard_name(book, key)}
        case keys.CHECKS:
            return _("%(name)s: rolls made") % {"name": hazard_name(book, key)}
        case keys.LOSS:
            quality, _dot, minute = key.partition(".")
            parts = {"name": named(book.characteristics, quality), "time": moment(int(minute))}
            return _("%(name)s lost until %(time)s") % parts
        case keys.IRRITANT:
            return _("Irritant fumes")
        case "item.":
            item, _dot, mark = key.partition(".")
            name = named(book.items, item) if item in book.items else _("Item")
            return joined(name, _mark(book, mark))
    return stat


def _mark(book: Rulebook, mark: str) -> str:
    if mark.startswith(MATERIAL):
        return named(book.materials, mark.removeprefix(MATERIAL))
    if mark.startswith(LIKE):
        return named(book.items, mark.removeprefix(LIKE))
    return {MAGIC: _("magic"), MUNDANE: _("no longer magic"), RUINED: _("ruined")}[mark]
