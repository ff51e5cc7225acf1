"""The Combat tab: both sides of a fight, played with plain rolls."""

import json
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from django.utils.translation import gettext as _

from pages.wording import say, signed
from rules import redon
from rules.redon import Attack, Blow, Rulebook, Shot, Strike, keys
from rules.redon.equipment import intact
from rules.redon.kun_to import strength_bonus
from rules.redon.melee import mastered
from rules.redon.origin import knows
from rules.sheet import Sheet
from sheets.games.redon.roller import Row, choices, drawn, roller, second_roll
from sheets.games.redon.table import actions_url, book_of
from sheets.games.redon.wording import condition_name, effect_names, joined, named, options
from sheets.log.feed import Logged
from sheets.names import item_name
from sheets.seat import Seat

WHIP_OPTIONS = ("double", "hold", "unbalance")
USUAL_RANGE = "near"


def combat_panel(seat: Seat, sheet: Sheet, log: Sequence[Logged]) -> dict[str, Any]:
    book, do = book_of(seat), actions_url(seat)
    held, effects = redon.wielded(sheet, book), effect_names()
    has_whip = any(mastered(sheet, weapon) == "whip" for weapon in held.values())
    shots = drawn(_shots(sheet, book, do))
    return roller(seat, sheet, log) | {
        "armour": redon.base_of(sheet, book, keys.ARMOUR),
        "natural": redon.base_of(sheet, book, keys.NATURAL_PROTECTION),
        "conditions": [
            (key, condition_name(book, key, value))
            for key, value in redon.conditions_of(sheet, book).items()
        ],
        "all_conditions": choices(options(book.conditions)),
        "escapes": drawn(_escapes(sheet, book, do)),
        "attacks": drawn([*_attacks(sheet, book, do), *_specials(sheet, book, do)]),
        "stowed": _stowed(sheet, book),
        "whip": choices((key, effects[key]) for key in WHIP_OPTIONS) if has_whip else "",
        "strikes": drawn(_strikes(sheet, book, do)) if knows(sheet, "kun_to") else "",
        "defences": drawn(_defences(sheet, book, do)),
        "effects": choices([("", "—"), *effects.items()]),
        "shots": shots,
        "ranges": choices(options(book.ranges), USUAL_RANGE),
        "sizes": choices(options(book.sizes), "medium"),
        "movements": choices(options(book.movements)),
        "under_protection": signed(-book.missiles.under_protection),
        "aim_bonus": signed(book.missiles.aim_bonus),
    }


def _escapes(sheet: Sheet, book: Rulebook, do: str) -> Iterator[Row]:
    active = redon.conditions_of(sheet, book)
    if "prone" in active:
        row = Row(do, "get-up", "", _("Get up"), _("Light gear: no roll"), chance=100)
        if burden := redon.burden_of(sheet, book):
            strength = redon.score_of(sheet, book, keys.STRENGTH, -burden.strength)
            dexterity = redon.score_of(sheet, book, keys.DEXTERITY, -burden.dexterity)
            scores = {"strength": strength.value, "dexterity": dexterity.value}
            note = _("Strength %(strength)s and Dexterity %(dexterity)s") % scores
            row = row._replace(note=note).against_several(book, [strength, dexterity], True)
        if active["prone"] < book.melee.get_up_round:
            row = row._replace(note=_("From the next round"), chance=None, several="")
        yield row
    for bond in ("held", "entangled"):
        if bond in active:
            row = Row(do, "break-free", bond, _("Break free"), named(book.conditions, bond))
            yield row.against(book, redon.escape_score(sheet, book, bond))


def _damage(dice: str, bonus: int) -> str:
    return _("Damage %(dice)s") % {"dice": f"{dice} {signed(bonus)}" if bonus else dice}


def _attacks(sheet: Sheet, book: Rulebook, do: str) -> Iterator[Row]:
    bonus, held = redon.base_of(sheet, book, keys.DAMAGE_BONUS), redon.wielded(sheet, book)
    weapons = [
        (key, item_name(book, key, sheet.items[key].name), held[key].damage)
        for key in sorted(held)
        if "disarmed" not in redon.conditions_of(sheet, book)
    ]
    fist = ("", _("Bare hands"), book.melee_defaults.unarmed_damage)
    for key, name, dice in (*weapons, fist):
        row = Row(do, "attack", key, name, _damage(dice, bonus))
        yield row.against(book, redon.attack_score(sheet, book, Attack(key)))
    for key, name, dice in (weapons or [fist]) if knows(sheet, "sweep") else ():
        damage = _damage(dice, bonus + book.specialists.sweep_damage)
        note = joined(name, damage, _("one tap for each foe"))
        row = Row(do, "sweep", key, named(book.techniques, "sweep"), note)
        yield row.against(book, redon.attack_score(sheet, book, Attack(key, sweep=True)))


def _stowed(sheet: Sheet, book: Rulebook) -> list[tuple[str, str]]:
    """The melee weapons that have no row until they are taken in hand."""
    figures = {key: redon.figures_of(sheet, book, key) for key in sorted(sheet.items)}
    return [
        (key, item_name(book, key, sheet.items[key].name))
        for key, item in figures.items()
        if item and item.weapon and item.weapon.melee
        if intact(sheet, key) and not sheet.items[key].equipped
    ]


def _specials(sheet: Sheet, book: Rulebook, do: str) -> Iterator[Row]:
    dexterity = redon.score_of(sheet, book, keys.DEXTERITY)
    if knows(sheet, "net"):
        row = Row(do, "net", "", _("Cast the net"))
        yield row.against_both(book, dexterity, redon.score_of(sheet, book, keys.NET))
    if knows(sheet, "blade_breaker"):
        strength = redon.score_of(sheet, book, keys.STRENGTH)
        name, note = named(book.techniques, "blade_breaker"), second_roll(strength)
        row = Row(do, "break-blade", "", name, note, dexterity.value)
        yield row.against_several(book, [dexterity, strength], True)
    if knows(sheet, "jester"):
        jester = book.techniques["jester"]
        yield Row(do, "jester", "", say(jester.name), say(jester.description or ""))


def _strikes(sheet: Sheet, book: Rulebook, do: str) -> Iterator[Row]:
    def aimable(row: Row, first: str) -> Row:
        return row._replace(shifts=json.dumps({"mostAimed": redon.most_aimed(sheet, book, first)}))

    for key, strike in book.strikes.items():
        damage = _damage(strike.damage, strength_bonus(sheet, book))
        note = joined(
            damage,
            _("at most %(most)s") % {"most": strike.most},
            _("Parry %(modifier)s") % {"modifier": signed(-strike.opening)}
            if strike.opening
            else "",
        )
        row = Row(do, "strike", key, say(strike.name), note)
        yield aimable(row.against(book, redon.strike_score(sheet, book, Strike(key))), key)
    for key, series in book.combinations.items():
        strikes = ", ".join(named(book.strikes, strike) for strike in series.strikes)
        first = redon.strike_score(sheet, book, Strike(combination=key))
        mastery = redon.score_of(sheet, book, keys.COMBINATION + key)
        row = Row(do, "combination", key, say(series.name), strikes)
        yield aimable(row.against_both(book, first, mastery), series.strikes[0])


def _defences(sheet: Sheet, book: Rulebook, do: str) -> Iterator[Row]:
    names = {
        "parry": (named(book.derived, keys.PARRY), _unwieldy(sheet, book)),
        "dodge": (_("Dodge a master stroke"), _("half Parry")),
        "swept": (_("Parry a sweeping attack"), ""),
        "hit": (_("Take the hit"), _("a missile, a net, or no parry")),
        "pierced": (
            _("Take the hit past armour"),
            _("a master stroke, or a shot under protection"),
        ),
    }
    for key, blow in blows(book).items():
        name, note = names[key]
        absorbed = {"points": redon.protection_against(sheet, book, blow)}
        row = Row(do, "defend", key, name, joined(note, _("Protection %(points)s") % absorbed))
        yield row.against(book, redon.parry_score(sheet, book, blow)) if blow.can_parry else row


def _unwieldy(sheet: Sheet, book: Rulebook) -> str:
    """The weapon that makes a parry lower than the Parry at the top of the sheet."""
    held = redon.wielded(sheet, book)
    worst = min(held, key=lambda key: held[key].parry, default="")
    if not (worst and held[worst].parry) or "disarmed" in redon.conditions_of(sheet, book):
        return ""
    return f"{item_name(book, worst, sheet.items[worst].name)} {signed(held[worst].parry)}"


def blows(book: Rulebook) -> dict[str, Blow]:
    """The kinds of blow that a player can answer, before their damage and effect."""
    return {
        "parry": Blow(),
        "dodge": Blow(master=True),
        "swept": Blow(parry_modifier=-book.specialists.sweep_parry_penalty),
        "hit": Blow(can_parry=False),
        "pierced": Blow(can_parry=False, under_protection=True),
    }


def usual_shot(weapon: str, ranges: Collection[str]) -> Shot:
    return Shot(weapon, USUAL_RANGE if USUAL_RANGE in ranges else next(iter(ranges)))


def _shots(sheet: Sheet, book: Rulebook, do: str) -> Iterator[Row]:
    for key in sorted(redon.missile_weapons(sheet, book)):
        item = redon.figures_of(sheet, book, key)
        assert item and item.weapon and item.missile
        table = book.missile_tables[item.missile.table].penalties
        shot = usual_shot(key, table)
        score, causes = redon.shot_score(sheet, book, shot), redon.shot_modifiers(sheet, book, shot)
        shifts = {
            "base": score.value - causes["table"] - causes["movement"],
            "table": {reach: dict(row) for reach, row in table.items()},
            "metres": list(zip(book.ranges, item.missile.metres, strict=False)),
            "movement": {way: entry.modifier for way, entry in book.movements.items()},
            "under": book.missiles.under_protection,
        }
        bonus = redon.base_of(sheet, book, keys.DAMAGE_BONUS) if item.missile.thrown else 0
        reach = " / ".join(map(str, item.missile.metres)) + "\u00a0m"
        name = item_name(book, key, sheet.items[key].name)
        row = Row(do, "shoot", key, name, joined(_damage(item.weapon.damage, bonus), reach))
        yield row.against(book, score)._replace(shifts=json.dumps(shifts))
