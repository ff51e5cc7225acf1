"""Breaking and forcing inanimate objects."""

from rules.dice import Dice, parse
from rules.ogl import entries
from rules.ogl.book import Rulebook
from rules.ogl.combat.rounds import spend_action
from rules.ogl.combat.weapons import Wielded, wield
from rules.ogl.keys import SKILL, WEAR, find, marked, with_mark
from rules.ogl.rolls import PLAIN, Check, Roller, Terms, prepare
from rules.outcome import Outcome
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet


def force_check(sheet: Sheet, book: Rulebook, key: str, terms: Terms = PLAIN) -> Check:
    """To burst a door or a bond: `rolls.roll` it."""
    target = find(book.objects, key)
    if target.force is None:
        raise Refusal(_("%(item)s: cannot be forced, only broken."), item=target.name)
    check = prepare(sheet, book, SKILL + "brute_force", terms, {"object": target.force})
    return check.noting(procedure="force", object=key)


def wears(target: entries.Object, arm: Wielded) -> bool:
    """Whether a blow at it damages the weapon too."""
    shot = arm.figures.range and not arm.figures.thrown
    return bool(arm.hit_points) and not shot and target.armour_points >= arm.item.armour_points


def strike_object(
    sheet: Sheet, book: Rulebook, key: str, left: int | None, weapon: str, use: str, dice: Dice
) -> Outcome:
    """It always hits. `left` is the object's hit points after the last blow; None if it is whole.

    Kind "struck_object": object, weapon, damage, absorbed, taken, left (0 is broken), wear (done
    to the weapon), weapon_left (None if it cannot break), typed.
    """
    target, arm = find(book.objects, key), wield(sheet, book, weapon, use)
    left = target.hit_points if left is None else left
    check_range(left, 1, target.hit_points)
    sheet, wear = spend_action(sheet, book), 0
    rolled = sum(parse(text).roll(dice).total for text in (arm.figures.damage, arm.damage_modifier))
    damage = max(0, rolled)
    taken = max(0, damage - target.armour_points)
    if arm.hit_points and wears(target, arm):
        wear = min(max(0, damage - arm.item.armour_points), arm.hit_points)
    facts = {
        "object": key,
        "weapon": weapon,
        "damage": damage,
        "absorbed": damage - taken,
        "taken": taken,
        "left": max(0, left - taken),
        "wear": wear,
        "weapon_left": arm.hit_points and arm.hit_points - wear,
        "typed": dice.typed,
    }
    after = with_mark(sheet, weapon, WEAR, marked(sheet, weapon, WEAR) + wear)
    return Roller(dice).outcome("struck_object", after, facts)
