"""The attack roll and the reaction to it. Each has all the facts of a test."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rules.dice import Dice
from rules.ogl import keys
from rules.ogl.book import Rulebook
from rules.ogl.combat.rounds import spend_action, spend_reaction
from rules.ogl.combat.weapons import wield
from rules.ogl.keys import SKILL, put
from rules.ogl.rolls import PLAIN, Check, Facts, Roller, Terms, light_seen, prepare
from rules.ogl.scores import Burdens
from rules.ogl.skills import value_of
from rules.outcome import Grade, Outcome
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet, remembered

REACTIONS = ("parry", "dodge", "dive")  # A dive for cover dodges a missile, and ends prone.
BYPASS = "bypass"


class Attack(NamedTuple):
    weapon: str = "unarmed"
    use: str = ""
    metres: int = 0  # To the target of a ranged attack.
    charge: bool = False
    flurry: bool = False
    free: bool = False  # A free attack or a riposte: it costs a reaction.
    precise: str = ""  # A location to strike, or "bypass" to get past armour.
    helpless: bool = False  # The target is: in close combat, a critical with no roll.


class Defence(NamedTuple):
    reaction: str = "dodge"
    weapon: str = ""  # For a parry.
    use: str = ""


@remembered
def attack_check(sheet: Sheet, book: Rulebook, plan: Attack, terms: Terms = PLAIN) -> Check:
    arm, rules = wield(sheet, book, plan.weapon, plan.use), book.combat
    reach, light = arm.figures.range, light_seen(sheet, book, terms.light)
    if plan.precise not in ("", BYPASS, *book.locations):
        raise keys.unknown(plan.precise)
    if reach:
        check_range(plan.metres, 0, 2 * reach)
        if plan.charge or plan.flurry or plan.free:
            raise Refusal(_("A charge, a flurry or a free attack needs a melee weapon."))
    value = value_of(sheet, book, arm.skill)
    extras = {
        "unwieldy": arm.unwieldy,
        "light": light.ranged if reach else light.close,
        "range": value // 2 - value if reach and plan.metres > reach else 0,
        "aim": rules.aim * sheet.stat(keys.AIM) if reach else 0,
        "prone": 0 if reach else rules.prone * sheet.stat(keys.PRONE),
        "flurry": rules.flurry * plan.flurry,
        "precise": rules.precise * bool(plan.precise),
        "overextended": rules.overextended * sheet.stat(keys.OVEREXTENDED) * plan.free,
    }
    return prepare(sheet, book, SKILL + arm.skill, terms, extras).noting(
        **plan._replace(use=arm.use)._asdict(),
        ranged=bool(reach),
        damage=arm.figures.damage,
        damage_modifier=arm.damage_modifier,
        impales=arm.figures.impales,
    )


def attack(sheet: Sheet, book: Rulebook, plan: Attack, terms: Terms, dice: Dice) -> Outcome:
    """Kind "attack", with the fields of `plan`, ranged, damage, damage_modifier and impales.

    Against the helpless, `roll` is None.
    """
    check, roller = attack_check(sheet, book, plan, terms), Roller(dice)
    after = (spend_reaction if plan.free else spend_action)(sheet, book)
    if plan.helpless and not check.facts["ranged"]:
        facts = check.facts | {"roll": None, "grade": Grade.CRITICAL.value, "typed": False}
        return roller.outcome("attack", after, facts)
    facts = with_martial_arts(sheet, book, roller.test(check, "attack"))
    return roller.outcome("attack", after, facts)


def with_martial_arts(sheet: Sheet, book: Rulebook, facts: Facts) -> Facts:
    """The damage of an unarmed attack depends on its roll. Other facts are left alone."""
    if "damage" not in facts or facts["weapon"] != "unarmed" or "martial_arts" not in sheet.skills:
        return facts
    skilful = facts["roll"] <= Burdens(sheet, book).skill("martial_arts").effective
    plain = wield(sheet, book, "unarmed").figures.damage
    return facts | {"damage": book.combat.martial_arts if skilful else plain}


def defence_check(
    sheet: Sheet, book: Rulebook, plan: Defence, ranged: bool, terms: Terms = PLAIN
) -> Check:
    if plan.reaction not in REACTIONS:
        raise keys.unknown(plan.reaction)
    if plan.reaction == "dive" and not ranged:
        raise Refusal(_("Diving for cover only helps against a missile."))
    skill, blocks, unwieldy = "dodge", 0, 0
    if plan.reaction == "parry":
        arm = wield(sheet, book, plan.weapon, plan.use)
        skill, blocks, unwieldy = arm.skill, arm.item.armour_points, arm.unwieldy
        if arm.figures.range or not blocks or (ranged and not arm.item.parries_missiles):
            raise Refusal(_("%(item)s: cannot parry this attack."), item=arm.item.name)
    extras = {
        "unwieldy": unwieldy,
        "defending": book.combat.defend * sheet.stat(keys.DEFENDING),
        "overextended": book.combat.overextended * sheet.stat(keys.OVEREXTENDED),
    }
    return prepare(sheet, book, SKILL + skill, terms, extras).noting(
        **plan._asdict(), blocks=blocks
    )


def defend(
    sheet: Sheet,
    book: Rulebook,
    plan: Defence,
    against: Mapping[str, Any],
    terms: Terms,
    dice: Dice,
) -> Outcome:
    """`against` is the attack's facts. Kind "defence": the fields of `plan`, and `blocks` (AP)."""
    check, roller = defence_check(sheet, book, plan, against["ranged"], terms), Roller(dice)
    after = spend_reaction(sheet, book)
    if plan.reaction == "dive":
        after = put(after, {keys.PRONE: 1})
    return roller.outcome("defence", after, roller.test(check, "defence"))
