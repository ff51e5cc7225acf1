"""A hit on its target: location, damage, armour, knockback and impaling."""

from collections.abc import Mapping
from typing import Any

from rules.dice import Dice, parse
from rules.ogl import keys
from rules.ogl.body import body_of, is_helpless
from rules.ogl.book import Rulebook
from rules.ogl.combat.attacks import BYPASS
from rules.ogl.combat.matrix import Exchange, exchange
from rules.ogl.keys import SKILL, find, put
from rules.ogl.rolls import Facts, Roller, passed, prepare
from rules.ogl.wounds import became, injure, locations_struck
from rules.outcome import Grade, Outcome
from rules.refusal import Refusal, _
from rules.sheet import Sheet


def exchange_of(attack: Mapping[str, Any], defence: Mapping[str, Any] | None) -> Exchange:
    """From the facts of an "attack", and of a "defence" if there was one."""
    if not defence:
        return exchange(Grade(attack["grade"]))
    return exchange(Grade(attack["grade"]), defence["reaction"], Grade(defence["grade"]))


def take_blow(
    sheet: Sheet,
    book: Rulebook,
    attack: Mapping[str, Any],
    defence: Mapping[str, Any] | None,
    now: int,
    dice: Dice,
) -> Outcome:
    """On the target's sheet. Kind "blow", with `weapon` and the fields of its `Exchange`.

    Unless `force` is "miss", also: location, rolled (the weapon), bonus, parried, absorbed, taken,
    impaled, knockback (metres), footing (a test or None), and the facts of a wound.
    Dice: the D20, the weapon, the damage modifier, a charge, the wound's, then Acrobatics.
    """
    return land_blow(sheet, book, aim_blow(sheet, book, attack, defence, dice), now, dice)


def aim_blow(
    sheet: Sheet,
    book: Rulebook,
    attack: Mapping[str, Any],
    defence: Mapping[str, Any] | None,
    dice: Dice,
    moved_to: str = "",
) -> Facts:
    """The first half of `take_blow`: where it would land, and how hard. Nothing changes yet.

    With `moved_to`, the same dice strike that location instead.
    """
    roller, met = Roller(dice), exchange_of(attack, defence)
    facts: Facts = {"weapon": attack["weapon"], "use": attack["use"], **met._asdict()}
    if met.force == "miss":
        return facts
    bypass = attack["precise"] == BYPASS
    location, rolled, bonus = _struck(book, attack, met.force, roller)
    location = moved_to or location
    spot, dealt = body_of(sheet, book)[location], max(0, rolled + bonus)
    parried = min(dealt, met.blocked * defence["blocks"]) if defence else 0
    absorbed = 0 if bypass else min(dealt - parried, spot.armour)
    taken = dealt - parried - absorbed
    impaled = bool(taken and attack["impales"] and met.force == "maximum" and not spot.impaled)
    size = sheet.stat(keys.CHARACTERISTIC + "size")
    metres = knockback(book, dealt - parried, size, attack["charge"])
    facts.update(location=location, rolled=rolled, bonus=bonus, parried=parried)
    return facts | {"absorbed": absorbed, "taken": taken, "impaled": impaled, "knockback": metres}


def land_blow(sheet: Sheet, book: Rulebook, blow: Facts, now: int, dice: Dice) -> Outcome:
    """The second half, from the facts of `aim_blow`. The GM may have changed their `taken`."""
    roller = Roller(dice)
    if blow["force"] == "miss":
        return roller.outcome("blow", sheet, blow)
    location, impaled, footing = blow["location"], blow["impaled"] and blow["taken"] > 0, None
    after, wound = injure(sheet, book, {location: blow["taken"]}, now, roller)
    if impaled:
        after = put(after, {f"{keys.IMPALED}{location}.{blow['weapon']}.{blow['use']}": 1})
    if blow["knockback"] and not after.stat(keys.PRONE):
        if not is_helpless(after, book):
            footing = roller.test(prepare(after, book, SKILL + "acrobatics"), "footing")
        after = put(after, {keys.PRONE: int(not (footing and passed(footing)))})
    facts = blow | wound | {"impaled": impaled, "footing": footing, "became": became(sheet, after)}
    return roller.outcome("blow", after, facts)


def roll_damage(
    sheet: Sheet, book: Rulebook, attack: Mapping[str, Any], force: str, dice: Dice
) -> Outcome:
    """On the attacker's sheet, for a target that has none. `force` is an `Exchange`'s.

    Kind "damage": weapon, force, location, rolled, bonus, total (before parry and armour), typed.
    """
    roller = Roller(dice)
    location, rolled, bonus = _struck(book, attack, force, roller)
    facts = {"weapon": attack["weapon"], "force": force, "location": location, "rolled": rolled}
    facts.update(bonus=bonus, total=max(0, rolled + bonus), typed=dice.typed)
    return roller.outcome("damage", sheet, facts)


def _struck(
    book: Rulebook, attack: Mapping[str, Any], force: str, roller: Roller
) -> tuple[str, int, int]:
    """The location, the weapon's damage, and what the attacker's build and charge add."""
    aimed = "" if attack["precise"] == BYPASS else attack["precise"]
    (location,), weapon = locations_struck(book, aimed, roller), parse(attack["damage"])
    fixed = {"minimum": weapon.minimum, "maximum": weapon.maximum}
    rolled = fixed[force] if force in fixed else weapon.roll(roller.dice).total
    bonus = parse(attack["damage_modifier"]).roll(roller.dice).total
    bonus += roller.amount(book.combat.charge) if attack["charge"] else 0
    return location, rolled, bonus


def knockback(book: Rulebook, damage: int, size: int, charge: bool = False) -> int:
    """In metres, from the damage after any reaction and before armour."""
    if damage <= size:
        return 0
    return (1 + (damage - size) // book.combat.knockback_step) * (2 if charge else 1)


def slam(sheet: Sheet, book: Rulebook, now: int, dice: Dice) -> Outcome:
    """Knocked back into a wall. Kind "slammed": `dodge` (a test), and the facts of a wound."""
    roller, hits = Roller(dice), {}
    dodge = roller.test(prepare(sheet, book, SKILL + "dodge"))
    if not passed(dodge):
        (location,) = locations_struck(book, "", roller)
        hits[location] = roller.amount(book.combat.wall) - body_of(sheet, book)[location].armour
    sheet, facts = injure(sheet, book, hits, now, roller)
    return roller.outcome("slammed", sheet, facts | {"dodge": dodge})


def wrench(
    sheet: Sheet, book: Rulebook, location: str, pulled: bool, now: int, dice: Dice
) -> Outcome:
    """Tear at an impaling weapon. `pulled` is whether the puller's Athletics test succeeded.

    Kind "wrenched": `location`, `pulled`, and the facts of a wound.
    """
    roller, stuck = Roller(dice), find(body_of(sheet, book), location).impaled
    if not stuck:
        raise Refusal(_("Nothing is stuck in that wound."))
    damage = book.combat.botched_pull
    if pulled:
        weapon, use = stuck.split(".", 1)
        damage = find(find(book.items, weapon).uses, use).damage
        sheet = put(sheet, {f"{keys.IMPALED}{location}.{stuck}": 0})
    sheet, facts = injure(sheet, book, {location: roller.amount(damage)}, now, roller)
    return roller.outcome("wrenched", sheet, facts | {"location": location, "pulled": pulled})
