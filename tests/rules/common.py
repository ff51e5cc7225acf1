import pytest
from hypothesis import settings

from rules import talamh
from rules.dice import TypedDice
from rules.refusal import Refusal
from rules.sheet import Sheet, Skill

BOOK = talamh.load()
quick = settings(derandomize=True, deadline=None, database=None, max_examples=60)


def switched(**switches):
    return talamh.load({"switches": switches})


def faces(*values):
    return TypedDice(values)


def refused(words):
    return pytest.raises(Refusal, match=words)


def niamh(**skills):
    """Every characteristic at 12, and the traits of the book's example."""
    stats = {
        f"{kind}.{key}": 12 for kind in ("characteristic", "start") for key in BOOK.characteristics
    }
    stats |= {"trait.blarney": 55, "trait.insight": 52, "trait.prowess": 61, "trait.fury": 38}
    stats |= {"hit_points": 12, "damage": 0, "coin": 100, "accord": 1, "mystic_leave": 0}
    values = {"bow": 72, "notice": 55, "forest_whisper": 40} | skills
    return Sheet(stats, {key: Skill(value) for key, value in values.items()})


def traits(sheet):
    return [sheet.stat(f"trait.{key}") for key in ("blarney", "insight", "prowess", "fury")]
