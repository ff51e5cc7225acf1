"""The server's dice, a test's dice and dice read off the table are the same to the rules."""

import random
import re
import secrets
from collections.abc import Iterable
from typing import Protocol

from rules.refusal import Refusal, _, check_length

MAX_TYPED_LENGTH = 1000


class Dice(Protocol):
    typed: bool

    def roll(self, sides: int) -> int: ...

    def finish(self) -> None:
        """Call after an action's last roll: faces that were typed and not used are refused."""


class ServerDice(Dice):
    typed = False

    def roll(self, sides: int) -> int:
        return secrets.randbelow(sides) + 1

    def finish(self) -> None:
        pass


class SeededDice(ServerDice):
    def __init__(self, seed: int | str) -> None:
        self._random = random.Random(seed)

    def roll(self, sides: int) -> int:
        return self._random.randint(1, sides)


class TypedDice(Dice):
    typed = True

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = tuple(faces)
        self._used = 0

    def roll(self, sides: int) -> int:
        if self._used == len(self._faces):
            raise Refusal(
                _("Too few dice (typed: %(typed)s). The next one to type is a D%(sides)s."),
                typed=len(self._faces),
                sides=sides,
            )
        face = self._faces[self._used]
        if (face, sides) == (0, 10):  # A ten-sided die is printed 0 to 9.
            face = 10
        if not 1 <= face <= sides:
            raise Refusal(
                _("A D%(sides)s shows 1 to %(sides)s, not %(face)s."), sides=sides, face=face
            )
        self._used += 1
        return face

    def finish(self) -> None:
        if self._used < len(self._faces):
            raise Refusal(
                _("Too many dice (typed: %(typed)s, needed: %(needed)s)."),
                typed=len(self._faces),
                needed=self._used,
            )


def source(typed_text: str) -> Dice:
    """The faces that someone typed, or the server's dice if they typed nothing."""
    if not typed_text.strip():
        return ServerDice()
    check_length(typed_text, MAX_TYPED_LENGTH)
    words = re.findall(r"[^\s,;+]+", typed_text)
    for word in words:
        if not word.isdecimal():
            raise Refusal(_("“%(text)s” is not a number on a die."), text=word)
    return TypedDice(100 if word == "00" else int(word) for word in words)


def percentile(dice: Dice) -> int:
    """The one d100 of an action."""
    roll = dice.roll(100)
    dice.finish()
    return roll
