"""What an attack's grade and a reaction's come to."""

from collections import Counter
from fractions import Fraction
from typing import Literal, NamedTuple

from rules.ogl.grades import Rating, results
from rules.outcome import Grade

Force = Literal["miss", "minimum", "rolled", "maximum"]  # Of the weapon's dice.
_LEVEL = {Grade.CRITICAL: 2, Grade.SUCCESS: 1, Grade.FAILURE: 0, Grade.FUMBLE: 0}
_BY_LEAD: dict[int, Force] = {2: "maximum", 1: "rolled", 0: "minimum", -1: "miss"}


class Exchange(NamedTuple):
    force: Force
    blocked: int = 0  # How many times the parrying weapon's armour points are taken off.
    riposte: bool = False  # The defender may make a free attack.
    gives_ground: bool = False  # The defender retreats by its Movement.
    overextended: bool = False  # The attacker is.


def exchange(attack: Grade, reaction: str = "", defence: Grade = Grade.FAILURE) -> Exchange:
    """`reaction` is "parry", "dodge", "dive", or "" for none."""
    mine, theirs = _LEVEL[attack], _LEVEL[defence] if reaction else 0
    if reaction == "parry" or not theirs:
        if not mine:
            return Exchange("miss", riposte=theirs == 2)
        return Exchange(_BY_LEAD[mine], blocked=theirs)
    if not mine or mine < theirs:
        return Exchange("miss", overextended=theirs == 2)
    return Exchange(_BY_LEAD[mine - theirs], gives_ground=True)


def exchange_odds(
    attack: Rating, reaction: str = "", defence: Rating | None = None
) -> dict[Exchange, Fraction]:
    """The chance of each possible exchange, before either side has rolled."""
    attacks = Counter(result.grade for result in results(attack))
    defences = Counter(result.grade for result in results(defence or Rating(0)))
    ways: Counter[Exchange] = Counter()
    for mine, my_ways in attacks.items():
        for theirs, their_ways in defences.items():
            ways[exchange(mine, reaction, theirs)] += my_ways * their_ways
    return {one: Fraction(count, 10_000) for one, count in ways.items()}
