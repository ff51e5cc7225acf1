"""The keys of a R.E.D.O.N. sheet's stats, and the subjects of its scores.

A stat at 0 is the same as none, except an override.
"""

from rules.sheet import SKILL as SKILL  # An aptitude. The value of its row is its rank.

LEVEL = "level"
EXPERIENCE = "experience"  # Earned, and not yet turned into a level.
BANKED = "banked"  # Experience already turned into levels.
HIT_DICE = "hit_dice"  # The sum of the dice thrown on gaining levels.
RANK_POINTS = "rank_points"  # Left to spend on aptitudes.
DAMAGE = "damage"
TEMPORARY = "temporary_damage"
HEIGHT = "height"  # In centimetres.

CHARACTERISTIC = "characteristic."  # A quality. Also a subject.
RACE = "race."  # This and the next three are 1 for the keys that the character has.
PROFESSION = "profession."
GROUP = "group."
TECHNIQUE = "technique."
RAISED = "raised."  # `attack` or `parry`: what levels have added.
OVERRIDE = "override."  # Then a subject: the value typed over the derived one.
CONDITION = "condition."  # rounds.py says what each number counts.
LOSS = "loss."  # Then `<quality>.<minute>`: points that come back at that minute.
DUE = "due."  # Then a hardship or `fumes`: the minute of its next roll.
CHECKS = "checks."  # Then a hardship: how many rolls it has had.
IRRITANT = "irritant"  # 1 while the fumes that are due are irritant.

# Subjects. Those with no prefix are the keys of the rulebook's `derived`.
SAVE = "save."
STRIKE = "strike."
COMBINATION = "combination."
ATTACK = "attack"
PARRY = "parry"
HIT_POINTS = "hit_points"  # The maximum.
DAMAGE_BONUS = "damage_bonus"
ARMOUR = "armour"
NATURAL_PROTECTION = "natural_protection"
HANDICAP = "handicap"
MAGIC_RESISTANCE = "magic_resistance"
TALISMAN = "talisman"
SEARCH = "search"
NET = "net"
NEXT_LEVEL = "next_level"  # The total of experience that it needs.

DEXTERITY = CHARACTERISTIC + "dexterity"
STRENGTH = CHARACTERISTIC + "strength"
CONSTITUTION = CHARACTERISTIC + "constitution"

PERCENT = ".d100"  # Follows the quality in the link of a player's own D100 aptitude.
