"""The registry of games."""

from collections.abc import Callable, Mapping
from typing import Any

from rules import ogl, redon, talamh
from rules.rulebook import Rulebook

NAMES = {"talamh": "Talamh", "ogl": "OGL d100", "redon": "R.E.D.O.N."}
_LOADERS: dict[str, Callable[[Mapping[str, Any]], Rulebook]] = {
    "talamh": talamh.load,
    "ogl": ogl.load,
    "redon": redon.load,
}


def load(game: str, overrides: Mapping[str, Any]) -> Rulebook:
    return _LOADERS[game](overrides)
