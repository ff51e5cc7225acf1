"""The switches and loose numbers of Talamh's rulebook. data/rules.toml explains each."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from rules.rulebook import (
    Amount,
    Content,
    FormulaText,
    Score,
    Source,
    WishedItem,
    WishedSkill,
)
from rules.shapes import among
from rules.talamh.entries import TraitKey


class Switches(Content):
    equal_succeeds: bool = False
    double_zero_fumbles: bool = False
    own_trait_only: bool = False
    slave_gets_items: bool = False
    characteristic_multiplier: int = Field(default=5, ge=1, le=10)
    characteristics_method: Literal["either", "roll", "points"] = "either"
    class_method: Literal["either", "roll", "pick"] = "either"


class Figures(Content):
    source: Source


class Experience(Figures):
    critical_gain: NonNegativeInt
    max_award: NonNegativeInt
    skill_cost: PositiveInt
    large_raise: PositiveInt
    small_raise: NonNegativeInt
    cap: NonNegativeInt
    characteristic_cost: PositiveInt


class Grants(Figures):
    threshold: PositiveInt


class Creation(Figures):
    characteristic_points: PositiveInt
    lowest_bought: Score
    highest_bought: Score
    class_table: Mapping[Annotated[str, among("classes")], NonNegativeInt]
    skill_points: int = Field(ge=0, le=5_000)
    skill_cap: PositiveInt
    own_skill_base: NonNegativeInt
    max_own_skills: int = Field(ge=0, le=50)
    max_mystic_skills: NonNegativeInt
    valuables: Mapping[WishedItem, PositiveInt]


class Health(Figures):
    hit_points: FormulaText
    healed_per_day: FormulaText
    quality_per_point_healed: PositiveInt


class Missiles(Figures):
    penalty_per_metre: NonNegativeInt


class Combat(Figures):
    quality_per_damage: PositiveInt
    steel_pierces: NonNegativeInt
    unarmed_damage: Amount
    penalty_per_extra_opponent: NonNegativeInt
    usual_distance: NonNegativeInt


class Npcs(Figures):
    characteristic: Score
    own_skill_trait: TraitKey
    own_attack_damage: Amount
    ammunition: PositiveInt
    thrown: PositiveInt
    kit: Mapping[WishedSkill, WishedItem]
