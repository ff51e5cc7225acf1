"""What a die means against a score. Every chance is counted from `resolve` itself."""

from collections import Counter
from functools import lru_cache
from typing import Literal, NamedTuple

from rules.outcome import Grade
from rules.refusal import check_range

# quality: 1 succeeds, 19 and 20 fail. plain: a D20 with nothing automatic. percent: the same on
# a D100. combat: 20 is a fumble, and the lowest rolls are criticals.
Rule = Literal["quality", "plain", "percent", "combat"]


class Result(NamedTuple):
    grade: Grade
    score: int  # With its modifier.
    roll: int


class Odds(NamedTuple):
    """Each out of 100."""

    success: int  # Criticals included.
    critical: int
    fumble: int


def sides(rule: Rule) -> int:
    return 100 if rule == "percent" else 20


def resolve(
    score: int, roll: int, modifier: int = 0, rule: Rule = "quality", critical_up_to: int = 0
) -> Result:
    """A quality test, unless another rule is given."""
    check_range(roll, 1, sides(rule))
    score += modifier
    if rule == "combat" and roll == 20:
        grade = Grade.FUMBLE
    elif rule == "quality" and roll in (1, 19, 20):
        grade = Grade.SUCCESS if roll == 1 else Grade.FAILURE
    elif roll > score:
        grade = Grade.FAILURE
    else:
        grade = Grade.CRITICAL if roll <= critical_up_to else Grade.SUCCESS
    return Result(grade, score, roll)


@lru_cache(maxsize=4096)
def odds(score: int, rule: Rule = "quality", critical_up_to: int = 0) -> Odds:
    faces = range(1, sides(rule) + 1)
    grades = Counter(resolve(score, roll, 0, rule, critical_up_to).grade for roll in faces)
    each, critical = 100 // len(faces), grades[Grade.CRITICAL]
    return Odds(
        each * (critical + grades[Grade.SUCCESS]), each * critical, each * grades[Grade.FUMBLE]
    )
