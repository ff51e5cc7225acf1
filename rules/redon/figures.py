"""The switches and loose numbers of R.E.D.O.N.'s rulebook. The files of data/ explain each."""

from collections.abc import Mapping

from pydantic import Field, NonNegativeInt, PositiveInt

from rules.redon.entries import Percent, Points
from rules.rulebook import (
    LARGE,
    Amount,
    CoinKey,
    Content,
    DiceText,
    FormulaText,
    ItemKey,
    Large,
    PositiveAmount,
    Score,
    Source,
    WishedItem,
)


class Switches(Content):
    automatic_on_minors_only: bool = False
    penalty_from_first_roll: bool = False
    blades_save_low: bool = False


class Figures(Content):
    source: Source


class Rerolls(Figures):
    penalty: Points


class Ranks(Figures):
    penalties: tuple[int, ...] = Field(min_length=1, max_length=20)


class Aptitudes(Figures):
    percent_per_point: PositiveInt
    quick_hunt_minutes: PositiveInt
    catch: Amount


class Outdoors(Figures):
    hunt_minutes: PositiveInt
    trap_bonus: Points


class Creation(Figures):
    height: Amount
    favoured_rank: PositiveInt
    rank_points: NonNegativeInt
    highest_rank: PositiveInt
    coin: CoinKey
    clothes: ItemKey
    kit: Mapping[WishedItem, PositiveInt]
    ordinary_quality: Score


class Experience(Figures):
    thresholds: tuple[Large, ...] = Field(min_length=1)
    max_award: int = Field(ge=0, le=LARGE)
    combat_gain: NonNegativeInt
    rank_points: NonNegativeInt


class Health(Figures):
    healed_per_night: FormulaText
    temporary_per_hour: PositiveInt
    healing_bonus: tuple[NonNegativeInt, ...] = Field(min_length=19, max_length=19)


class GreatHealing(Figures):
    bonus: tuple[NonNegativeInt, ...] = Field(min_length=6, max_length=6)


class Breath(Figures):
    safe: FormulaText
    penalty: Points


class Fumes(Figures):
    first_loss: Amount
    second_loss: Amount
    second_after: PositiveInt
    recovery: PositiveAmount
    irritation: Percent
    irritation_loss: Amount


class Sight(Figures):
    illusion_levels: PositiveInt
    averted: Percent


class Objects(Figures):
    magic_bonus: Points
    chilled_penalty: Points


class Repairs(Figures):
    keeps_magic: Percent


class Missiles(Figures):
    under_protection: Points
    aim_bonus: Points
    most_aimed: int = Field(ge=1, le=10)
    knockout_penalty: Points
    knockout_rounds: PositiveInt


class Melee(Figures):
    initiative: DiceText
    master_up_to: NonNegativeInt
    strength_above: NonNegativeInt
    fumble_dice: DiceText
    get_up_round: PositiveInt


class MeleeDefaults(Figures):
    unarmed_damage: Amount
    ace_damage: Amount
    riposte: Points
    stumble: Points
    self_damage: Amount
    jester_penalty: Points
    net_escape_penalty: Points
    aimed_damage: NonNegativeInt


class Specialists(Figures):
    whip_up_to: NonNegativeInt
    whip_multiplier: PositiveInt
    hold_divisor: PositiveInt
    unbalance_divisor: PositiveInt
    unbalance_drops: tuple[int, ...]
    net_penalty: Points
    stun_above: Percent
    stun_penalty: Points
    stun_rounds: PositiveInt
    sweep_divisor: PositiveInt
    sweep_damage: NonNegativeInt
    sweep_parry_penalty: Points
    kun_to_strength: tuple[int, ...]
