"""The registry of games."""

from collections.abc import Callable, Mapping
from typing import Any

from rules import redon, talamh
from rules.rulebook import Rulebook

NAMES = {"talamh": "Talamh", "redon": "R.E.D.O.N."}
_LOADERS: dict[str, Callable[[Mapping[str, Any]], Rulebook]] = {
    "talamh": talamh.load,
    "redon": redon.load,
}


def load(game: str, overrides: Mapping[str, Any]) -> Rulebook:
    return _LOADERS[game](overrides)
