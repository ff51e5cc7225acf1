"""The registry of games."""

from collections.abc import Callable, Mapping
from typing import Any

from rules import talamh
from rules.rulebook import Rulebook

NAMES = {"talamh": "Talamh"}
_LOADERS: dict[str, Callable[[Mapping[str, Any]], Rulebook]] = {"talamh": talamh.load}


def load(game: str, overrides: Mapping[str, Any]) -> Rulebook:
    return _LOADERS[game](overrides)
