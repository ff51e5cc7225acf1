"""The Combat tab: the body, the round, weapons and spells."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pages import fragments
from pages.wording import say
from rules import ogl
from rules.ogl import Check, Rulebook, Terms, combat, keys, magic
from rules.ogl.combat.attacks import BYPASS
from rules.ogl.entries import Described, Spell
from rules.ogl.movement import movement_of
from rules.ogl.rolls import situations_for
from rules.refusal import Refusal
from rules.sheet import Sheet
from rules.tables import held
from rules.text import fold
from sheets.games.ogl.skills import RollRow, drawn, explained, roll_row, roller, situation_moves
from sheets.games.ogl.table import book_of, is_tracked, light_of
from sheets.games.ogl.wording import CAUSES, blocking, number, use_figures, weapon_name
from sheets.log.feed import Logged
from sheets.seat import Seat


class Part(NamedTuple):
    key: str
    name: str
    faces: str  # Those of the D20 that strike it.
    left: str
    maximum: int
    armour: int
    level: str
    wound: str


def combat_panel(seat: Seat, sheet: Sheet, log: Sequence[Logged]) -> dict[str, Any]:
    book, light = book_of(seat), light_of(seat)
    body, attributes = ogl.body_of(sheet, book), ogl.attributes_of(sheet, book)
    arms = combat.arsenal(sheet, book)
    whole = [arm for arm in arms if arm.hit_points != 0]
    situations = (s for key in ("close", "ranged", "dodge") for s in situations_for(book, key))
    known = magic.spells_of(sheet, book)
    spells = [
        (key, say(spell.name), key in known) for key, spell in held(book.spells, known).items()
    ]
    may_stand = sheet.stat(keys.PRONE) and not (is_tracked(seat) or ogl.is_helpless(sheet, book))
    return roller(seat, sheet, log, tuple(dict.fromkeys(situations))) | {
        "parts": fragments.rows("sheets/ogl/part.html", body_parts(book, body)),
        "wounds": [
            (spot, say(spot.name), *_told(book.wounds[spot.level or "hurt"]))
            for spot in body.values()
            if spot.level not in ("", "hurt") or spot.impaled
        ],
        "is_hurt": any(spot.level for spot in body.values()),
        "gets_up": say(book.actions["stand"].name) if may_stand else "",
        "levels": [_told(level) for level in book.wounds.values()],
        "locations": [(key, say(entry.name)) for key, entry in book.locations.items()],
        "conditions": [(k, say(book.conditions[k].name), sheet.stat(k)) for k in keys.CONDITIONS],
        "hero_points": sheet.stat(keys.HERO_POINTS),
        "attributes": attributes,
        "damage_modifier": with_sign(attributes.damage_modifier),
        "movement": movement_of(sheet, book, light),
        "pools": combat.pools(sheet, book),
        "is_tracked": is_tracked(seat),
        "fighting": sheet.stat(keys.FIGHTING) and not is_tracked(seat),
        "needs_upkeep": combat.needs_upkeep(sheet, book),
        "actions": [(key, *_told(action)) for key, action in book.actions.items()],
        "figures": book.combat,
        "attacks": drawn(_attack(sheet, book, arm, light) for arm in whole),
        "broken": sorted({say(arm.item.name) for arm in arms if arm.hit_points == 0}),
        "reactions": drawn(_reactions(sheet, book, whole)),
        "castable": drawn(sorted(_castable(sheet, book, known))),
        "known": [_told(book.spells[key]) for key in known],
        "spells": sorted(spells, key=lambda spell: fold(spell[1])) if seat.is_gm else [],
    }


def _told(entry: Described | Spell) -> tuple[str, str]:
    return say(entry.name), say(entry.description or "")


def with_sign(dice: str) -> str:
    return dice.replace("-", "−") if dice[0] in "-0" else f"+{dice}"


def body_parts(book: Rulebook, body: dict[str, ogl.Spot]) -> Iterator[Part]:
    """From the head down, which is also the order of the keyboard."""
    tops = [entry.up_to for entry in book.locations.values()]
    faces = {key: f"{low + 1}–{top}" for key, low, top in zip(body, [0, *tops], tops, strict=False)}
    for key, spot in reversed(body.items()):
        wound = say(book.wounds[spot.level].name) if spot.level else ""
        points = number(spot.left), spot.maximum, spot.armour
        yield Part(key, say(spot.name), faces[key], *points, spot.level, wound)


def _row(
    subject: str, name: str, mark: str, check: Check, notes: list[str], moves: dict[str, int]
) -> RollRow:
    causes = {**check.facts["penalties"], **check.facts["modifiers"]}
    hindered = explained(check.rating.base, ((c, n) for c, n in causes.items() if c in CAUSES))
    note = " · ".join(filter(None, [*notes, hindered]))
    return roll_row(subject, name, mark, check.rating.base, check.score, note, moves)


def _attack(sheet: Sheet, book: Rulebook, arm: combat.Wielded, light: str) -> RollRow:
    plan, reach = combat.Attack(arm.weapon, arm.use), arm.figures.range
    tactics = {"precise": plan._replace(precise=BYPASS)}
    if reach:
        tactics["far"] = plan._replace(metres=reach + 1)
    else:
        tactics |= {"flurry": plan._replace(flurry=True), "free": plan._replace(free=True)}
    check = combat.attack_check(sheet, book, plan, Terms(light=light))
    moves = situation_moves(book, "ranged" if reach else "close") | {
        tactic: combat.attack_check(sheet, book, other, Terms(light=light)).score - check.score
        for tactic, other in tactics.items()
    }
    notes = use_figures(arm.figures, arm.damage_modifier)
    name = weapon_name(book, arm.weapon, arm.use)
    return _row(f"attack.{arm.weapon}.{arm.use}", name, "weapon", check, notes, moves)


def _reactions(sheet: Sheet, book: Rulebook, arms: list[combat.Wielded]) -> Iterator[RollRow]:
    dodge = combat.defence_check(sheet, book, combat.Defence(), ranged=False)
    moves = situation_moves(book, "dodge")
    yield _row("dodge", say(book.skills["dodge"].name), "basic", dodge, [], moves)
    for arm in arms:
        try:
            plan = combat.Defence("parry", arm.weapon, arm.use)
            check = combat.defence_check(sheet, book, plan, ranged=False)
        except Refusal:  # Bows and bare hands do not parry.
            continue
        name = _("Parry: %(weapon)s") % {"weapon": weapon_name(book, arm.weapon, arm.use)}
        notes = [blocking(arm.item.armour_points)]
        if arm.item.parries_missiles:
            notes.append(_("missiles too"))
        yield _row(f"parry.{arm.weapon}.{arm.use}", name, "weapon", check, notes, {})
    notes = [_("against a missile; ends prone")]
    yield _row("dive", _("Dive for cover"), "basic", dodge, notes, moves)


def _castable(sheet: Sheet, book: Rulebook, known: list[str]) -> Iterator[RollRow]:
    for key in known:
        spell = book.spells[key]
        if spell.skill in sheet.skills:
            cost = ngettext("%(cost)s magic point", "%(cost)s magic points", spell.cost)
            check = magic.casting_check(sheet, book, key)
            yield _row(
                f"spell.{key}", say(spell.name), "mystic", check, [cost % {"cost": spell.cost}], {}
            )
