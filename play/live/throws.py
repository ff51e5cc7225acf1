"""A throw of any expression, as an entry's facts and as a line."""

from itertools import islice
from typing import Any, NamedTuple

from rules import arithmetic, dice
from rules.refusal import Refusal, _
from rules.rulebook import Rulebook
from sheets.log.line import Facts, Line

KIND = "dice"
MOST_FACES_IN_A_LINE = 20


class Die(NamedTuple):
    sides: int
    face: int
    kept: bool


def read(typed: str) -> dice.Expression:
    expression = dice.parse(typed)
    if not expression.count:
        raise Refusal(_("“%(text)s” has no dice. Type something like 2D6+1."), text=typed.strip())
    return expression


def throw(expression: dice.Expression, source: dice.Dice) -> dict[str, Any]:
    total, faces = expression.roll(source)
    remaining, thrown = iter(faces), []
    for pool in arithmetic.leaves(expression.tree):
        if isinstance(pool, arithmetic.Pool):
            own = list(islice(remaining, pool.count))
            best_first = sorted(range(pool.count), key=own.__getitem__, reverse=not pool.lowest)
            kept = best_first[: pool.kept]
            thrown += [[pool.sides, face, index in kept] for index, face in enumerate(own)]
    return {"expression": str(expression), "dice": thrown, "total": total}


def dice_of(facts: Facts) -> list[Die]:
    return [Die(*die) for die in facts["dice"]]


def figure(number: int) -> str:
    return str(number).replace("-", "−")


def line(facts: Facts, book: Rulebook) -> Line:
    faces = [str(die.face) if die.kept else f"({die.face})" for die in dice_of(facts)]
    if len(faces) > MOST_FACES_IN_A_LINE:
        faces[MOST_FACES_IN_A_LINE:] = ["…"]
    total = figure(facts["total"])
    notes = () if faces == [total] else (", ".join(faces),)
    return Line(facts["expression"], dice=total, notes=notes)
