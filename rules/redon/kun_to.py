"""The Kun-Toka's bare-handed strikes, aimed blows and combinations."""

from typing import NamedTuple

from rules.dice import Dice
from rules.outcome import Grade, Outcome
from rules.redon.blows import Blow, blow_facts
from rules.redon.book import Rulebook, entry
from rules.redon.derived import base_of
from rules.redon.health import require_up
from rules.redon.keys import COMBINATION, STRENGTH, STRIKE
from rules.redon.melee import ace_damage, swing
from rules.redon.origin import require_technique
from rules.redon.play import Play
from rules.redon.scores import Score, score_of
from rules.refusal import check_range
from rules.sheet import Sheet


class Strike(NamedTuple):
    key: str = ""  # Of the rulebook's `strikes`. A combination sets its own.
    modifier: int = 0
    aimed: int = 0  # The points of Attaque given up to place the blow.
    combination: str = ""


def strength_bonus(sheet: Sheet, book: Rulebook) -> int:
    return sum(sheet.stat(STRENGTH) >= step for step in book.specialists.kun_to_strength)


def most_aimed(sheet: Sheet, book: Rulebook, key: str) -> int:
    return base_of(sheet, book, STRIKE + key) // 2


def strike_score(sheet: Sheet, book: Rulebook, asked: Strike) -> Score:
    first = _series(book, asked)[0]
    check_range(asked.aimed, 0, most_aimed(sheet, book, first))
    return score_of(sheet, book, STRIKE + first, asked.modifier - asked.aimed)


def strike(sheet: Sheet, book: Rulebook, asked: Strike, dice: Dice) -> Outcome:
    """Kind "strike": strike, aimed, combination, chained, grade, success, blows."""
    require_up(sheet, book)
    require_technique(sheet, book, "kun_to")
    play, (first, *others) = Play(sheet, book, dice), _series(book, asked)
    result = swing(play, strike_score(sheet, book, asked), "")
    play.impose("off_guard", book.strikes[first].opening)
    blows, chained = [], False
    if result.grade.succeeded:
        damage = _damage(play, first, asked.aimed) + ace_damage(play, result)
        blows = [Blow(damage, result.grade is Grade.CRITICAL)]
        chained = bool(others) and play.passes(COMBINATION + asked.combination)
    for key in others if chained else ():
        blows.append(Blow(_damage(play, key, 0)))
        play.impose("off_guard", book.strikes[key].opening)
    return play.done(
        "strike",
        strike=first,
        aimed=asked.aimed,
        combination=asked.combination,
        chained=chained,
        grade=result.grade.value,
        **blow_facts(blows),
    )


def _series(book: Rulebook, asked: Strike) -> tuple[str, ...]:
    if asked.combination:
        return entry(book.combinations, asked.combination).strikes
    entry(book.strikes, asked.key)
    return (asked.key,)


def _damage(play: Play, key: str, aimed: int) -> int:
    book = play.book
    bonus = strength_bonus(play.sheet, book) + aimed * book.melee_defaults.aimed_damage
    return min(play.throw("damage", book.strikes[key].damage) + bonus, book.strikes[key].most)
