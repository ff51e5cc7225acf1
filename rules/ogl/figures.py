"""The switches and loose numbers of the OGL rulebook. data/rules.toml explains each."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveInt

from rules.rulebook import (
    LARGE,
    Amount,
    CoinKey,
    Content,
    DiceText,
    FormulaText,
    ItemKey,
    Large,
    Score,
    SkillKey,
    Source,
    WishedItem,
)
from rules.shapes import Minutes, Within, among

Award = Annotated[
    Mapping[Annotated[str, among(also=("improvement_rolls", "hero_points"))], NonNegativeInt],
    Field(min_length=2),
]


class Switches(Content):
    criticals_win_contests: bool = True
    armour_hinders: bool = True
    may_rearrange: bool = True
    characteristic_multiplier: int = Field(default=5, ge=1, le=10)
    starting_rank: Annotated[str, among("ranks", also=("any",))] = "any"


class Figures(Content):
    source: Source


class Attributes(Figures):
    hit_points: FormulaText
    strike_rank: FormulaText
    magic_points: FormulaText
    movement: PositiveInt
    actions_from: tuple[PositiveInt, ...]
    damage_modifiers: Mapping[PositiveInt, DiceText] = Field(min_length=1)


class Load(Figures):
    capacity: Annotated[FormulaText, Within(1)]
    small_items: PositiveInt
    penalty: int


class Procedures(Figures):
    fast_climb: int
    per_extra_metre: int
    sprint: int
    height: Annotated[FormulaText, Within(1)]
    taming_takes: Annotated[int, Minutes()] = Field(ge=60, le=LARGE)


class Care(Figures):
    on_oneself: int
    first_aid: Amount
    drugged: int
    kit: ItemKey
    minutes: Amount


class Injuries(Figures):
    lost_actions: Amount
    bleeds_for: Annotated[FormulaText, Within(1)]
    lame: int
    one_armed: int
    crawl: NonNegativeInt


class Combat(Figures):
    strike_die: DiceText
    surprised: int
    under_minimum: int
    aim: int
    most_aims: NonNegativeInt
    charge: Amount
    defend: int
    flurry: int
    precise: int
    prone: int
    overextended: int
    martial_arts: Amount
    knockback_step: PositiveInt
    wall: Amount
    botched_pull: Amount


class Hazards(Figures):
    fall: Amount
    fall_step: PositiveInt
    fall_relief: Mapping[PositiveInt, NonNegativeInt]
    breath: FormulaText
    gasp: int
    deprived: int
    deprivation_damage: PositiveInt


class Magic(Figures):
    failure_cost: NonNegativeInt
    returns_after: Annotated[Large, Minutes()]


class Improvement(Figures):
    usual_award: Award
    highest_award: Award
    large_gain: Amount
    small_gain: NonNegativeInt
    research: int
    mentor_ratio: PositiveInt
    mentored_gain: Amount
    new_skill_cost: PositiveInt
    characteristic_cost: PositiveInt
    characteristic_refund: NonNegativeInt
    highest_characteristic: Score


class Creation(Figures):
    purse_coin: CoinKey
    everyone: Mapping[SkillKey, NonNegativeInt]
    repeat_bonus: NonNegativeInt
    advanced_cost: NonNegativeInt
    kit: tuple[WishedItem, ...]
    names: tuple[str, ...] = Field(min_length=1)
