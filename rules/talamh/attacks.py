"""Making a roll that a round calls for."""

from dataclasses import replace

from rules import gear
from rules.dice import Dice, parse
from rules.outcome import Outcome
from rules.sheet import Sheet
from rules.talamh import arms, combat
from rules.talamh.book import Rulebook
from rules.talamh.keys import SKILL
from rules.talamh.rolls import test
from rules.talamh.rounds import SHOT, Attack, Need

DIFFICULTY = "ordinary"


def roll(sheet: Sheet, book: Rulebook, need: Need, dice: Dice) -> Outcome:
    """An ordinary test. A shot also uses up its missile."""
    able = sheet.with_skill(need.skill, arms.skill_of(sheet, book, need.skill))
    outcome = test(able, book, SKILL + need.skill, DIFFICULTY, need.modifier, dice)
    after = replace(outcome.sheet, skills=sheet.skills)
    if missile := _missile(sheet, book, need):
        after = gear.drop(after, book, missile, 1).sheet
    return replace(outcome, sheet=after)


def attack(sheet: Sheet, book: Rulebook, need: Need, dice: Dice, dodged: bool) -> Attack | None:
    """The damage that the roll will do if it hits. None for one that cannot."""
    if need.weapon is None:
        return None
    text = combat.damage_dice(book, arms.item_of(book, need.weapon))
    return Attack(_missile(sheet, book, need) or need.weapon, text, parse(text).roll(dice), dodged)


def _missile(sheet: Sheet, book: Rulebook, need: Need) -> str | None:
    if need.slot.purpose != SHOT or not need.weapon:
        return None
    return arms.next_missile(sheet, book, need.weapon)
