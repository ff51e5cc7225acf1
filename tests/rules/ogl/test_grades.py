from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules import ogl
from rules.ogl import Rating, contests
from tests.rules.common import refused


def by_the_book(skill, modifier):
    """The hundred rolls as letters, painted over in the order of the book's rules."""
    score = skill + modifier
    row = ["s" if roll <= score else "f" for roll in range(1, 101)]
    row[:5] = "sssss"
    for roll in range(1, 101):
        if roll * 10 <= score:
            row[roll - 1] = "c"
    for under, band in [(200, "ffffF"), (300, "fffF"), (400, "ffF"), (500, "fF"), (9999, "f")]:
        if skill < under:
            row[-len(band) :] = band
            return "".join(row)


def beats(mine, theirs):
    """Each is (letter, roll, score)."""
    (a, roll_a, score_a), (b, roll_b, score_b) = mine, theirs
    if a in "fF":
        return b in "fF" and roll_a < roll_b
    if b in "fF" or a + b == "cs":
        return True
    return a == b and roll_a + max(score_a, 100) > roll_b + max(score_b, 100)


LETTERS = {"critical": "c", "success": "s", "failure": "f", "fumble": "F"}


@pytest.mark.parametrize("modifier", [60, 40, 20, 0, -20, -40, -60, -80, -167])
def test_every_roll_against_every_skill_has_the_grade_of_the_book(modifier):
    for skill in [*range(511), 1000, 1200]:
        row = "".join(LETTERS[ogl.resolve(skill, roll, modifier).grade] for roll in range(1, 101))
        assert row == by_the_book(skill, modifier), skill


@pytest.mark.parametrize(
    ("rating", "expected"),
    [
        ((85, 0), (85, 8, 1)),
        ((9, 0), (9, 0, 1)),
        ((20, -80), (5, 0, 1)),
        ((190, 60), (95, 25, 1)),
        ((200, 0), (96, 20, 1)),
        ((500, 0), (99, 50, 0)),
    ],
)
def test_odds_count_successes_criticals_and_fumbles(rating, expected):
    assert ogl.odds(*rating) == expected


def test_a_roll_that_no_d100_shows_is_refused():
    with refused("from 1 to 100, not 0"):
        ogl.resolve(50, 0)


@pytest.mark.parametrize(
    "skills", [(50, 40), (3, 95), (100, 101), (95, 110), (130, 210), (500, 60)]
)
def test_every_pair_of_rolls_has_the_winner_of_the_book_and_the_odds_count_them(skills):
    sides = [
        [
            (ogl.resolve(skill, roll), (letter, roll, skill))
            for roll, letter in enumerate(by_the_book(skill, 0), 1)
        ]
        for skill in skills
    ]
    wins = Counter()
    for (first, mine), (second, theirs) in product(*sides):
        winner = "first" if beats(mine, theirs) else "second" if beats(theirs, mine) else None
        assert ogl.oppose(first, second).winner == winner, (mine, theirs)
        wins[winner] += 1
    expected = tuple(Fraction(wins[side], 10_000) for side in ("first", "second", None))
    assert ogl.oppose_odds(*map(Rating, skills)) == expected


@pytest.mark.parametrize(
    ("first", "second", "counts"),
    [
        (50, 40, (5405, 4505, 90)),
        (90, 70, (6560, 3360, 80)),
        (70, 20, (7225, 2725, 50)),
        (90, 5, (9030, 955, 15)),
        (50, 5, (6210, 3735, 55)),
    ],
)
def test_without_criticals_the_odds_are_the_published_ones(first, second, counts):
    switches = ogl.Switches(criticals_win_contests=False)
    odds = ogl.oppose_odds(Rating(first), Rating(second), switches)
    assert tuple(share * 10_000 for share in odds) == counts


def test_a_skill_over_100_adds_its_excess_but_a_critical_still_wins():
    assert ogl.oppose(ogl.resolve(95, 94), ogl.resolve(110, 93)) == ("second", 94, 103)
    assert ogl.oppose(ogl.resolve(95, 9), ogl.resolve(110, 12)).winner == "first"
    assert ogl.oppose(ogl.resolve(95, 94), ogl.resolve(90, 93, modifier=20)).winner == "second"
    assert ogl.oppose(ogl.resolve(20, 15), ogl.resolve(150, 96)).winner == "first"


def test_a_competition_places_criticals_then_high_successes_then_low_failures():
    rolled = [ogl.resolve(60, roll) for roll in (70, 55, 3, 90, 55, 20)]
    assert contests.places(rolled) == [5, 2, 1, 6, 2, 4]


def test_three_equal_competitors_each_win_alone_as_often_as_a_sum_of_squares_says():
    alone = Fraction(sum(n * n for n in range(100)), 100**3)
    assert contests.competition_odds([Rating(50)] * 3) == [alone] * 3


def test_in_a_large_group_the_skill_is_the_percentage_who_succeed():
    assert [contests.large_group(score, 100) for score in (75, -10, 130)] == [75, 0, 100]
    assert contests.large_group(35, 30) == 10
