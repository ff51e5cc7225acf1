"""Effective scores: a base value as armour, conditions and temporary losses leave it."""

from typing import NamedTuple

from rules.redon import equipment, keys
from rules.redon.book import Rulebook
from rules.redon.derived import aptitude_of, base_of, qualities, scale
from rules.redon.grades import Odds, Rule, odds, sides
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet

MAX_MODIFIER = 999


class Score(NamedTuple):
    """What a die is rolled against. Armour and conditions count before any division."""

    subject: str
    base: int
    penalty: int  # From the sheet itself. Negative, unless a riposte makes it a bonus.
    divisor: int
    modifier: int
    rule: Rule
    critical_up_to: int = 0

    @property
    def value(self) -> int:
        return (self.base + self.penalty) // self.divisor + self.modifier

    @property
    def sides(self) -> int:
        return sides(self.rule)

    @property
    def odds(self) -> Odds:
        return odds(self.value, self.rule, self.critical_up_to)


def score_of(
    sheet: Sheet, book: Rulebook, subject: str, modifier: int = 0, divisor: int = 1
) -> Score:
    check_range(modifier, -MAX_MODIFIER, MAX_MODIFIER)
    base = base_of(sheet, book, subject)
    penalty, rule = _penalty_and_rule(sheet, book, subject)
    score = Score(subject, base, penalty, divisor, modifier, rule)
    if subject == keys.PARRY:
        return score._replace(critical_up_to=1)
    if rule == "combat" and 2 * score.value > base:
        return score._replace(critical_up_to=book.melee.master_up_to)
    return score


def effective_qualities(sheet: Sheet, book: Rulebook) -> dict[str, int]:
    values = qualities(sheet, book)
    return {key: max(0, value - _lost(sheet, book, key)) for key, value in values.items()}


def condition(sheet: Sheet, key: str) -> int:
    return sheet.stat(keys.CONDITION + key)


def conditions_of(sheet: Sheet, book: Rulebook) -> dict[str, int]:
    return {key: value for key in book.conditions if (value := condition(sheet, key))}


def _penalty_and_rule(sheet: Sheet, book: Rulebook, subject: str) -> tuple[int, Rule]:
    kind, _dot, key = subject.partition(".")
    if kind == "characteristic":
        return -_lost(sheet, book, key), _quality_rule(book, key)
    if kind == "skill":
        _rank, quality, die = aptitude_of(sheet, book, key)
        lost = _lost(sheet, book, quality) * scale(book, die)
        return -lost, "percent" if die == 100 else _quality_rule(book, quality)
    if kind == "save":
        return 0, "plain"
    if kind in (keys.ATTACK, "strike"):
        hindrance = sum(book.conditions[key].attack for key in conditions_of(sheet, book))
        return hindrance + condition(sheet, "riposte"), "combat"
    if kind == keys.PARRY:
        return _parry_penalty(sheet, book), "combat"
    if kind == keys.SEARCH:
        return 0, "quality"
    if kind == keys.NET:
        return -_lost(sheet, book, "dexterity"), "percent"
    if kind in ("combination", keys.MAGIC_RESISTANCE, keys.TALISMAN):
        return 0, "percent"
    raise Refusal(_("%(name)s is not something to roll."), name=book.derived[subject].name)


def _quality_rule(book: Rulebook, key: str) -> Rule:
    major = key in book.characteristics and book.characteristics[key].major
    return "plain" if major and book.switches.automatic_on_minors_only else "quality"


def _parry_penalty(sheet: Sheet, book: Rulebook) -> int:
    active = conditions_of(sheet, book)
    weapons = {} if "disarmed" in active else equipment.wielded(sheet, book)
    clumsiest = min((weapon.parry for weapon in weapons.values()), default=0)
    hindrance = sum(book.conditions[key].parry for key in active)
    return hindrance + clumsiest - active.get("off_guard", 0)


def _lost(sheet: Sheet, book: Rulebook, quality: str) -> int:
    prefix = f"{keys.LOSS}{quality}."
    lost = sum(points for key, points in sheet.stats.items() if key.startswith(prefix))
    return lost + base_of(sheet, book, keys.HANDICAP) if quality == "dexterity" else lost
