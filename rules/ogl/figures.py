"""The switches and loose numbers of the OGL rulebook. data/rules.toml explains each."""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from rules.rulebook import Content, DiceText, FormulaText, Source


class Switches(Content):
    criticals_win_contests: bool = True
    armour_hinders: bool = True
    may_rearrange: bool = True
    characteristic_multiplier: int = Field(default=5, ge=1, le=10)
    starting_rank: Literal["any", "novice", "seasoned", "veteran", "master", "hero"] = "any"


class Figures(Content):
    source: Source


class Attributes(Figures):
    hit_points: FormulaText
    strike_rank: FormulaText
    magic_points: FormulaText
    movement: PositiveInt
    actions_from: tuple[PositiveInt, ...]
    damage_modifiers: Mapping[int, DiceText]


class Load(Figures):
    capacity: FormulaText
    small_items: PositiveInt
    penalty: int


class Procedures(Figures):
    fast_climb: int
    per_extra_metre: int
    sprint: int
    height: FormulaText
    taming_takes: PositiveInt


class Care(Figures):
    on_oneself: int
    first_aid: DiceText
    drugged: int
    kit: str
    minutes: DiceText


class Injuries(Figures):
    lost_actions: DiceText
    bleeds_for: FormulaText
    lame: int
    one_armed: int
    crawl: NonNegativeInt


class Combat(Figures):
    strike_die: DiceText
    surprised: int
    under_minimum: int
    aim: int
    most_aims: NonNegativeInt
    charge: DiceText
    defend: int
    flurry: int
    precise: int
    prone: int
    overextended: int
    martial_arts: DiceText
    knockback_step: PositiveInt
    wall: DiceText
    botched_pull: DiceText


class Hazards(Figures):
    fall: DiceText
    fall_step: PositiveInt
    fall_relief: Mapping[int, NonNegativeInt]
    breath: FormulaText
    gasp: int
    deprived: int
    deprivation_damage: PositiveInt


class Magic(Figures):
    failure_cost: NonNegativeInt
    returns_after: PositiveInt


class Improvement(Figures):
    usual_award: Mapping[str, NonNegativeInt]
    highest_award: Mapping[str, NonNegativeInt]
    large_gain: DiceText
    small_gain: NonNegativeInt
    research: int
    mentor_ratio: PositiveInt
    mentored_gain: DiceText
    new_skill_cost: PositiveInt
    characteristic_cost: PositiveInt
    characteristic_refund: NonNegativeInt
    highest_characteristic: PositiveInt


class Creation(Figures):
    purse_coin: str
    everyone: Mapping[str, NonNegativeInt]
    repeat_bonus: NonNegativeInt
    advanced_cost: NonNegativeInt
    kit: tuple[str, ...]
    names: tuple[str, ...] = Field(min_length=1)
