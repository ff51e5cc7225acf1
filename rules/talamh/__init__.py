"""Talamh in play. See also its `creation`, `contests` and `combat` modules."""

from rules.talamh.book import Rulebook, load
from rules.talamh.edits import correct, name_skill
from rules.talamh.experience import (
    award,
    characteristic_offer,
    raise_characteristic,
    raise_odds,
    raise_skill,
)
from rules.talamh.figures import Switches
from rules.talamh.grades import Odds, Result, odds, resolve
from rules.talamh.health import first_aid, hurt, rest, wound, wound_penalty
from rules.talamh.keys import ACCORD, DAMAGE, HIT_POINTS, MYSTIC_LEAVE
from rules.talamh.mystic import allow_mystic, set_accord
from rules.talamh.rolls import test
from rules.talamh.scores import score_of, skill_name, trait_of
from rules.talamh.seconds import Offer, Test, heroic_roll, mystic_roll, offers

__all__ = [
    "ACCORD",
    "DAMAGE",
    "HIT_POINTS",
    "MYSTIC_LEAVE",
    "Odds",
    "Offer",
    "Result",
    "Rulebook",
    "Switches",
    "Test",
    "allow_mystic",
    "award",
    "characteristic_offer",
    "correct",
    "first_aid",
    "heroic_roll",
    "hurt",
    "load",
    "mystic_roll",
    "name_skill",
    "odds",
    "offers",
    "raise_characteristic",
    "raise_odds",
    "raise_skill",
    "resolve",
    "rest",
    "score_of",
    "set_accord",
    "skill_name",
    "test",
    "trait_of",
    "wound",
    "wound_penalty",
]
