"""Hit points, wounds and healing. The figures are house defaults."""

from collections.abc import Mapping

from rules.outcome import Outcome
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet
from rules.talamh.book import Rulebook
from rules.talamh.grades import Result
from rules.talamh.keys import CHARACTERISTIC, DAMAGE, HIT_POINTS
from rules.talamh.scores import characteristics_of

MAX_HIT_POINTS = 999
MAX_DAYS = 999


def full_hit_points(book: Rulebook, characteristics: Mapping[str, int]) -> int:
    return max(1, book.health.hit_points(characteristics))


def with_hit_points(sheet: Sheet, maximum: int) -> Sheet:
    return sheet.with_stats({HIT_POINTS: maximum, DAMAGE: min(sheet.stat(DAMAGE), maximum)})


def with_characteristic(sheet: Sheet, book: Rulebook, key: str, value: int) -> Sheet:
    """Hit points move by the formula's difference, so that a GM's correction to them survives."""
    before = characteristics_of(sheet, book)
    gain = full_hit_points(book, before | {key: value}) - full_hit_points(book, before)
    sheet = sheet.with_stats({CHARACTERISTIC + key: value})
    return with_hit_points(sheet, max(1, sheet.stat(HIT_POINTS) + gain)) if gain else sheet


def hurt(sheet: Sheet, book: Rulebook, amount: int) -> Outcome:
    """A negative amount heals. The facts hold what really changed, as a positive number."""
    if not amount:
        raise Refusal(_("Give a number of hit points other than zero."))
    maximum, before = sheet.stat(HIT_POINTS), sheet.stat(DAMAGE)
    damage = min(max(before + amount, 0), maximum)
    if damage == before:
        raise Refusal(
            _("There are no hit points left to lose.")
            if amount > 0
            else _("Hit points are already full.")
        )
    facts = {"amount": abs(damage - before), "left": maximum - damage}
    return Outcome("hurt" if amount > 0 else "healed", sheet.with_stats({DAMAGE: damage}), facts)


def rest(sheet: Sheet, book: Rulebook, days: int) -> Outcome:
    check_range(days, 1, MAX_DAYS)
    per_day = max(1, book.health.healed_per_day(characteristics_of(sheet, book)))
    return hurt(sheet, book, -days * per_day)


def first_aid(book: Rulebook, result: Result) -> int:
    """The hit points that a healer's test gives back."""
    if not result.grade.succeeded:
        return 0
    return max(1, result.quality // book.health.quality_per_point_healed)


def wound(sheet: Sheet, book: Rulebook) -> str | None:
    damage = sheet.stat(DAMAGE)
    if not damage:
        return None
    maximum = sheet.stat(HIT_POINTS)
    reached = [key for key, level in book.wounds.items() if damage * 100 >= level.lost * maximum]
    return max(reached, key=lambda key: book.wounds[key].lost, default=None)


def wound_penalty(sheet: Sheet, book: Rulebook) -> int:
    level = wound(sheet, book)
    return book.wounds[level].penalty if level else 0


def is_down(sheet: Sheet) -> bool:
    return sheet.stat(DAMAGE) >= sheet.stat(HIT_POINTS)


def suffer(sheet: Sheet, book: Rulebook, harm: int, healing: int) -> Outcome | None:
    """A round's blows, then its first aid. None if hit points end where they began."""
    before = sheet.stat(DAMAGE)
    after = max(0, min(before + harm, sheet.stat(HIT_POINTS)) - healing)
    return hurt(sheet, book, after - before) if after != before else None
