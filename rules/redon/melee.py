"""Initiative, and attacks with a weapon or a bare fist."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from rules.dice import Dice, parse
from rules.gear import item_name
from rules.outcome import Grade, Outcome
from rules.redon import equipment
from rules.redon.blows import Blow, Effect, blow_facts
from rules.redon.book import Rulebook
from rules.redon.derived import base_of
from rules.redon.entries import Weapon
from rules.redon.fumbles import suffer_fumble
from rules.redon.grades import Result
from rules.redon.health import require_up
from rules.redon.keys import ATTACK, CONDITION, DAMAGE_BONUS
from rules.redon.origin import knows, require_technique
from rules.redon.play import Play, is_ace
from rules.redon.scores import Score, condition, score_of
from rules.refusal import Refusal, _
from rules.sheet import Sheet

WhipOption = Literal["double", "hold", "unbalance"]


class Attack(NamedTuple):
    weapon: str = ""  # The key of an item in hand; "" for a fist.
    modifier: int = 0
    sweep: bool = False  # One of the rolls of a sweeping attack.
    whip: WhipOption = "double"  # What a specialist takes, should the roll give the choice.
    damage: str = ""  # Dice typed over the weapon's.


class Initiative(NamedTuple):
    order: list[int]  # Positions in the list of fighters, first to act first.
    rolls: list[list[int]]  # Each fighter's throws: more than one after a tie.


def initiative(book: Rulebook, fighters: int, dice: Dice) -> Initiative:
    """Everyone throws in turn. Then those who tie throw again, the highest tie first."""
    die, rolls = parse(book.melee.initiative), [list[int]() for _fighter in range(fighters)]

    def ranked(tied: Sequence[int]) -> list[int]:
        totals = {fighter: die.roll(dice).total for fighter in tied}
        order = []
        for total in sorted(set(totals.values()), reverse=True):
            level = [fighter for fighter in tied if totals[fighter] == total]
            for fighter in level:
                rolls[fighter].append(total)
            order += ranked(level) if len(level) > 1 else level
        return order

    order = ranked(range(fighters))
    dice.finish()
    return Initiative(order, rolls)


def roll_initiative(sheet: Sheet, book: Rulebook, dice: Dice) -> Outcome:
    """One character's throw. Kind "initiative": total."""
    play = Play(sheet, book, dice)
    return play.done("initiative", total=play.throw("initiative", book.melee.initiative))


def attack_score(sheet: Sheet, book: Rulebook, asked: Attack) -> Score:
    divisor = book.specialists.sweep_divisor if asked.sweep else 1
    return score_of(sheet, book, ATTACK, asked.modifier, divisor)


def attack(sheet: Sheet, book: Rulebook, asked: Attack, dice: Dice) -> Outcome:
    """Kind "attack": item, name, sweep, grade, success, blows, choice.

    `choice` says that a whip specialist may still change the blow's effect to another option.
    """
    require_up(sheet, book)
    weapon = in_hand(sheet, book, asked.weapon) if asked.weapon else None
    if asked.whip not in get_args(WhipOption):
        raise Refusal(_("“%(name)s” is not among the choices."), name=asked.whip)
    if asked.sweep:
        require_technique(sheet, book, "sweep")
    usual = weapon.damage if weapon else book.melee_defaults.unarmed_damage
    text = damage_dice(asked.damage, usual)
    play, blows, choice = Play(sheet, book, dice), [], False
    result = swing(play, attack_score(sheet, book, asked), asked.weapon)
    if result.grade.succeeded:
        rules, skilled = book.specialists, mastered(sheet, weapon)
        choice = skilled == "whip" and result.roll <= rules.whip_up_to
        effect: Effect = asked.whip if choice else "stun" if skilled == "kun_to" else ""
        damage = play.throw("damage", text) + base_of(sheet, book, DAMAGE_BONUS)
        damage += ace_damage(play, result) + (rules.sweep_damage if asked.sweep else 0)
        harder = cadence(sheet, book) - (rules.sweep_parry_penalty if asked.sweep else 0)
        blows = [Blow(damage, result.grade is Grade.CRITICAL, parry_modifier=harder, effect=effect)]
    return play.done(
        "attack",
        item=asked.weapon,
        name=sheet.items[asked.weapon].name if weapon else "",
        sweep=asked.sweep,
        grade=result.grade.value,
        choice=choice,
        **blow_facts(blows),
    )


def in_hand(sheet: Sheet, book: Rulebook, key: str) -> Weapon:
    equipment.require_intact(sheet, book, key)
    weapon = equipment.wielded(sheet, book).get(key)
    if weapon is None or condition(sheet, "disarmed"):
        name = item_name(book, key, sheet.items[key])
        raise Refusal(_("%(item)s: not a melee weapon in hand."), item=name)
    return weapon


def mastered(sheet: Sheet, weapon: Weapon | None) -> str:
    """The weapon's technique if the character has it, or else ""."""
    technique = weapon.technique if weapon else None
    return technique if technique and knows(sheet, technique) else ""


def damage_dice(typed: str, usual: str) -> str:
    """Read before any die is thrown, so that a slip is refused even on a miss."""
    return str(parse(typed)) if typed.strip() else usual


def swing(play: Play, score: Score, weapon: str) -> Result:
    play.put_upfront(CONDITION + "riposte", 0)
    result = play.roll(score)
    if result.grade is Grade.FUMBLE:
        suffer_fumble(play, weapon)
    return result


def ace_damage(play: Play, result: Result) -> int:
    return play.throw("ace", play.book.melee_defaults.ace_damage) if is_ace(result) else 0


def cadence(sheet: Sheet, book: Rulebook) -> int:
    """To the Parade of whoever faces this attacker."""
    return -book.melee_defaults.jester_penalty if condition(sheet, "jester") else 0
