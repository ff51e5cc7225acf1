"""Shots and throws: one test of Adresse, never of Attaque."""

from typing import NamedTuple

from rules.dice import Dice
from rules.gear import item_name
from rules.outcome import Outcome
from rules.redon import equipment
from rules.redon.blows import Blow, Effect, blow_facts
from rules.redon.book import Rulebook, entry
from rules.redon.derived import base_of
from rules.redon.entries import Missile, Weapon
from rules.redon.health import require_up
from rules.redon.keys import CONDITION, DAMAGE_BONUS, DEXTERITY
from rules.redon.melee import damage_dice, mastered
from rules.redon.play import Play
from rules.redon.scores import Score, condition, score_of
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet


class Shot(NamedTuple):
    weapon: str  # The key of an item on the sheet, equipped or not.
    range: str  # This and the next two are keys of the rulebook's tables.
    size: str = "medium"
    movement: str = "steady"
    under_protection: bool = False
    modifier: int = 0
    damage: str = ""  # Dice typed over the weapon's.


def missile_weapons(sheet: Sheet, book: Rulebook) -> list[str]:
    figures = {key: equipment.figures_of(sheet, book, key) for key in sheet.items}
    armed = [key for key, item in figures.items() if item and item.missile and item.weapon]
    return [key for key in armed if equipment.intact(sheet, key)]


def range_at(sheet: Sheet, book: Rulebook, weapon: str, metres: int) -> str:
    ends = dict(zip(book.ranges, _weapon(sheet, book, weapon)[1].metres, strict=False))
    check_range(metres, 0, max(ends.values()))
    return next(key for key, end in ends.items() if metres <= end)


def shot_modifiers(sheet: Sheet, book: Rulebook, shot: Shot) -> dict[str, int]:
    """What the shot adds to Adresse, by cause. The armour's handicap is the score's `penalty`."""
    table = book.missile_tables[_weapon(sheet, book, shot.weapon)[1].table].penalties
    entry(book.ranges, shot.range)
    if shot.range not in table:
        name = item_name(book, shot.weapon, sheet.items[shot.weapon])
        raise Refusal(_("%(item)s: the target is out of reach."), item=name)
    rules = book.missiles
    return {
        "table": -entry(table[shot.range], shot.size),
        "movement": entry(book.movements, shot.movement).modifier,
        "under_protection": -rules.under_protection if shot.under_protection else 0,
        "aim": rules.aim_bonus * min(condition(sheet, "aiming"), rules.most_aimed),
        "other": shot.modifier,
    }


def shot_score(sheet: Sheet, book: Rulebook, shot: Shot) -> Score:
    return score_of(sheet, book, DEXTERITY, sum(shot_modifiers(sheet, book, shot).values()))


def aim(sheet: Sheet, book: Rulebook) -> Outcome:
    """Spend this round aiming. Kind "condition": key, value."""
    require_up(sheet, book)
    rounds = condition(sheet, "aiming") + 1
    if rounds > book.missiles.most_aimed:
        raise Refusal(_("Aiming any longer would not help."))
    after = sheet.with_stat(CONDITION + "aiming", rounds)
    return Outcome("condition", after, {"key": "aiming", "value": rounds})


def shoot(sheet: Sheet, book: Rulebook, shot: Shot, dice: Dice) -> Outcome:
    """Kind "shot": item, name, range, size, movement, modifiers, success, blows."""
    require_up(sheet, book)
    weapon, missile = _weapon(sheet, book, shot.weapon)
    play, text, blows = Play(sheet, book, dice), damage_dice(shot.damage, weapon.damage), []
    if play.roll(shot_score(sheet, book, shot)).grade.succeeded:
        bonus = base_of(sheet, book, DAMAGE_BONUS) if missile.thrown else 0
        effect: Effect = "knockout" if mastered(sheet, weapon) == "boomerang" else ""
        damage, under = play.throw("damage", text) + bonus, shot.under_protection
        blows = [Blow(damage, under_protection=under, can_parry=False, effect=effect)]
    play.put_upfront(CONDITION + "aiming", 0)
    return play.done(
        "shot",
        item=shot.weapon,
        name=sheet.items[shot.weapon].name,
        range=shot.range,
        size=shot.size,
        movement=shot.movement,
        modifiers=shot_modifiers(sheet, book, shot),
        **blow_facts(blows),
    )


def _weapon(sheet: Sheet, book: Rulebook, key: str) -> tuple[Weapon, Missile]:
    equipment.require_intact(sheet, book, key)
    item = equipment.figures_of(sheet, book, key)
    if not (item and item.weapon and item.missile):
        name = item_name(book, key, sheet.items[key])
        raise Refusal(_("%(item)s: not a missile weapon."), item=name)
    return item.weapon, item.missile
