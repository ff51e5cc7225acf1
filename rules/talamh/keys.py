"""The keys of a Talamh sheet's stats, and the prefixes of stats and of a roll's subject."""

from rules.sheet import SKILL as SKILL

HIT_POINTS = "hit_points"  # The maximum.
DAMAGE = "damage"
ACCORD = "accord"  # 1 while in accord with Talamh Máthair.
MYSTIC_LEAVE = "mystic_leave"  # 1 while the GM allows one mystic roll regardless.

CHARACTERISTIC = "characteristic."
START = "start."  # A characteristic's starting value, from which its cap is counted.
TRAIT = "trait."
