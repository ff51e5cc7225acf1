"""Dice as people type them, and where their faces come from."""

from rules.dice.expression import Expression, Throw, parse
from rules.dice.sources import Dice, SeededDice, ServerDice, TypedDice, percentile, source

__all__ = [
    "Dice",
    "Expression",
    "SeededDice",
    "ServerDice",
    "Throw",
    "TypedDice",
    "parse",
    "percentile",
    "source",
]
