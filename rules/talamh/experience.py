"""Earning heroic points at the end of a scenario, and spending them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from rules.dice import Dice, percentile
from rules.outcome import Outcome, Rolled
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet
from rules.talamh.book import Rulebook
from rules.talamh.grades import ROLLS
from rules.talamh.health import with_characteristic
from rules.talamh.keys import CHARACTERISTIC, SKILL, START, TRAIT
from rules.talamh.scores import check_trait, skill_on, trait_of


class RaiseOdds(NamedTuple):
    chance: int  # Of the large raise, out of 100.
    expected: float


class CharacteristicOffer(NamedTuple):
    value: int  # As it stands.
    cost: int  # Of the next point, in each trait.
    room: int  # Points left under the cap.
    obstacle: Refusal | None


def award(
    sheet: Sheet, book: Rulebook, points: Mapping[str, int], previous: Mapping[str, int]
) -> Outcome:
    """Apply the difference from `previous`, this scenario's earlier award. Absent means 0."""
    for trait, value in points.items():
        check_trait(book, trait)
        check_range(value, 0, book.experience.max_award, book.traits[trait].name)
    now, before = ({key: given.get(key, 0) for key in book.traits} for given in (points, previous))
    costs = {trait: before[trait] - now[trait] for trait in book.traits}
    if short := _shortfalls(sheet, book, costs):
        raise Refusal(
            _("This takes back points that are already spent: %(shortfalls)s."), shortfalls=short
        )
    return Outcome("award", _paid(sheet, costs), {"points": now, "previous": before})


def raise_skill(sheet: Sheet, book: Rulebook, key: str, dice: Dice) -> Outcome:
    skill, trait = skill_on(sheet, book, key), trait_of(sheet, book, key)
    check_trait(book, trait)
    cost = book.experience.skill_cost
    if refusal := _unaffordable(sheet, book, {trait: cost}):
        raise refusal
    roll = percentile(dice)
    after = skill.value + _gain(book, skill.value, roll)
    facts = {
        "subject": SKILL + key,
        "name": skill.name,
        "trait": trait,
        "cost": cost,
        "roll": roll,
        "typed": dice.typed,
        "before": skill.value,
        "after": after,
    }
    sheet = _paid(sheet, {trait: cost}).with_skill(key, skill._replace(value=after))
    rolled = Rolled("raise", SKILL + key, roll, dice.typed, skill.value)
    return Outcome("skill_raised", sheet, facts, (rolled,))


@lru_cache(maxsize=4096)
def raise_odds(book: Rulebook, value: int) -> RaiseOdds:
    gains = [_gain(book, value, roll) for roll in ROLLS]
    return RaiseOdds(gains.count(book.experience.large_raise), sum(gains) / len(gains))


def characteristic_offer(sheet: Sheet, book: Rulebook, key: str) -> CharacteristicOffer:
    if key not in book.characteristics:
        raise Refusal(_("“%(name)s” is not on this sheet."), name=key)
    value, start = sheet.stat(CHARACTERISTIC + key), sheet.stat(START + key)
    room = max(0, start + book.experience.cap - value)
    # Rounded up, for a house multiplier that does not divide evenly.
    cost = -(-book.experience.characteristic_cost * (value + 1) // len(book.traits))
    obstacle = _unaffordable(sheet, book, dict.fromkeys(book.traits, cost))
    if not room:
        obstacle = Refusal(
            _("%(name)s started at %(start)s and cannot be raised past %(highest)s."),
            name=book.characteristics[key].name,
            start=start,
            highest=start + book.experience.cap,
        )
    return CharacteristicOffer(value, cost, room, obstacle)


def raise_characteristic(sheet: Sheet, book: Rulebook, key: str) -> Outcome:
    value, cost, _room, obstacle = characteristic_offer(sheet, book, key)
    if obstacle:
        raise obstacle
    sheet = _paid(sheet, dict.fromkeys(book.traits, cost))
    facts = {"subject": CHARACTERISTIC + key, "before": value, "after": value + 1, "cost": cost}
    return Outcome("characteristic_raised", with_characteristic(sheet, book, key, value + 1), facts)


def _gain(book: Rulebook, value: int, roll: int) -> int:
    return book.experience.large_raise if roll >= value else book.experience.small_raise


def _paid(sheet: Sheet, costs: Mapping[str, int]) -> Sheet:
    return sheet.adding({TRAIT + trait: -cost for trait, cost in costs.items()})


def _unaffordable(sheet: Sheet, book: Rulebook, costs: Mapping[str, int]) -> Refusal | None:
    short = _shortfalls(sheet, book, costs)
    return Refusal(_("Not enough points: %(shortfalls)s."), shortfalls=short) if short else None


def _shortfalls(sheet: Sheet, book: Rulebook, costs: Mapping[str, int]) -> list[Refusal]:
    return [
        Refusal(_("%(trait)s is %(short)s short"), trait=book.traits[trait].name, short=short)
        for trait, cost in costs.items()
        if (short := cost - sheet.stat(TRAIT + trait)) > 0
    ]
