"""The target's side of a blow: the parry or dodge, protection, wounds and special effects."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from rules.dice import Dice
from rules.outcome import Grade, Outcome
from rules.redon.blows import Blow, Effect
from rules.redon.book import Rulebook
from rules.redon.derived import base_of
from rules.redon.equipment import is_magic
from rules.redon.fumbles import suffer_fumble
from rules.redon.health import is_down, lost, wound
from rules.redon.keys import ARMOUR, CONSTITUTION, DEXTERITY, NATURAL_PROTECTION, PARRY
from rules.redon.objects import ObjectSave, put_at_risk
from rules.redon.play import Play, is_ace
from rules.redon.scores import Score, score_of
from rules.redon.specials import require_blade
from rules.refusal import Refusal, _, check_range
from rules.sheet import MAX_VALUE, Sheet

DODGE_DIVISOR = 2


class Defence(NamedTuple):
    parries: bool = True
    modifier: int = 0
    living: bool = True  # What is not alive keeps its armour against a coup de maître.


USUAL = Defence()


def parry_score(sheet: Sheet, book: Rulebook, blow: Blow, defence: Defence = USUAL) -> Score:
    divisor = DODGE_DIVISOR if blow.master else 1
    return score_of(sheet, book, PARRY, blow.parry_modifier + defence.modifier, divisor)


def protection_against(sheet: Sheet, book: Rulebook, blow: Blow, living: bool = True) -> int:
    bypassed = blow.under_protection or (blow.master and living)
    worn = 0 if bypassed else base_of(sheet, book, ARMOUR)
    return worn + base_of(sheet, book, NATURAL_PROTECTION)


def defend(
    sheet: Sheet, book: Rulebook, blows: Sequence[Blow], defence: Defence, dice: Dice
) -> Outcome:
    """Answer each blow in turn. Kind "defence": landed (how many), taken (hit points), grade."""
    play, landed = Play(sheet, book, dice), 0
    for blow in blows:
        check_range(blow.damage, 0, MAX_VALUE)
        if blow.effect not in get_args(Effect):
            raise Refusal(_("“%(name)s” is not among the choices."), name=blow.effect)
        if not avoids(play, blow, defence):
            landed += 1
            _take(play, blow, defence)
            _suffer(play, blow.effect)
    taken = lost(play.sheet) - lost(sheet)
    return play.done("defence", landed=landed, taken=taken, grade=notable_grade(play))


def notable_grade(play: Play) -> str:
    """Of the first parry that was an ace or a fumble, or else ""."""
    grades = (step.get("grade", "") for step in play.steps)
    return next((grade for grade in grades if grade in (Grade.CRITICAL, Grade.FUMBLE)), "")


def avoids(play: Play, blow: Blow, defence: Defence) -> bool:
    if not (blow.can_parry and defence.parries) or is_down(play.sheet, play.book):
        return False
    result = play.roll(parry_score(play.sheet, play.book, blow, defence))
    if result.grade.succeeded:
        play.note("avoided", dodged=blow.master)
    if result.grade is Grade.FUMBLE:
        suffer_fumble(play)
    elif is_ace(result):
        play.impose("riposte", play.book.melee_defaults.riposte)
    return result.grade.succeeded


def _take(play: Play, blow: Blow, defence: Defence) -> None:
    if not blow.damage:
        return
    absorbed = min(blow.damage, protection_against(play.sheet, play.book, blow, defence.living))
    times = play.book.specialists.whip_multiplier if blow.effect == "double" else 1
    taken = (blow.damage - absorbed) * times
    play.note("blow", dealt=blow.damage, absorbed=absorbed, taken=taken)
    wound(play, taken)


def _suffer(play: Play, effect: Effect) -> None:
    book, rules = play.book, play.book.specialists
    if is_down(play.sheet, book):
        return
    if effect == "hold":
        play.impose("held")
    elif effect == "unbalance" and not play.passes(DEXTERITY, divisor=rules.unbalance_divisor):
        suffer_fumble(play, unbalanced=True)
    elif effect == "net" and not play.passes(DEXTERITY, -rules.net_penalty):
        play.impose("entangled")
    elif effect == "stun" and play.throw("stun", "1D100") > rules.stun_above:
        if not play.passes(CONSTITUTION, -rules.stun_penalty):
            play.impose("stunned", rules.stun_rounds)
    elif effect == "knockout" and not play.passes(CONSTITUTION, -book.missiles.knockout_penalty):
        play.impose("knocked_out", book.missiles.knockout_rounds)
    elif effect == "break_blade":
        key, needed = require_blade(play.sheet, book)
        bonus = book.objects.magic_bonus if is_magic(play.sheet, book, key) else 0
        put_at_risk(play, key, ObjectSave(needed, bonus, book.switches.blades_save_low))
