import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import talamh
from tests.rules.common import BOOK, faces, niamh, quick, refused, traits

awards = st.fixed_dictionaries({trait: st.integers(0, 10) for trait in BOOK.traits})


@quick
@given(awards, awards)
def test_a_corrected_award_ends_where_the_right_one_would_have(wrong, right):
    first = talamh.award(niamh(), BOOK, wrong, {}).sheet
    expected = [
        had + got for had, got in zip([55, 52, 61, 38], map(right.get, BOOK.traits), strict=True)
    ]
    assert traits(talamh.award(first, BOOK, right, wrong).sheet) == expected


@pytest.mark.parametrize("points", [-1, 11])
def test_an_award_is_from_zero_to_ten(points):
    with refused(f"Fury must be from 0 to 10, not {points}"):
        talamh.award(niamh(), BOOK, {"fury": points}, {})


def test_a_correction_that_would_overdraw_names_each_shortfall():
    spent = niamh().with_stats({"trait.fury": 3, "trait.insight": 0})
    with refused("Insight is 2 short, Fury is 6 short"):
        talamh.award(spent, BOOK, {"fury": 1}, {"fury": 10, "insight": 2, "blarney": 5})


@pytest.mark.parametrize(
    ("value", "roll", "after"), [(72, 72, 77), (72, 71, 73), (100, 100, 105), (101, 100, 102)]
)
def test_a_raise_costs_a_point_and_gives_five_on_an_equal_or_higher_roll(value, roll, after):
    wounded = niamh(bow=value).with_stats({"damage": 11})
    sheet = talamh.raise_skill(wounded, BOOK, "bow", faces(roll)).sheet
    assert (sheet.skills["bow"].value, traits(sheet)) == (after, [55, 52, 60, 38])


def test_a_raise_is_refused_with_an_empty_trait():
    with refused("Prowess is 1 short"):
        talamh.raise_skill(niamh().with_stats({"trait.prowess": 0}), BOOK, "bow", faces(99))


@pytest.mark.parametrize(("value", "odds"), [(0, (100, 5)), (72, (29, 2.16)), (101, (0, 1))])
def test_the_odds_of_a_raise_are_exact(value, odds):
    assert talamh.raise_odds(BOOK, value) == odds


def test_a_characteristic_costs_its_new_value_in_each_trait_and_rises_twice_at_most():
    once = talamh.raise_characteristic(niamh(), BOOK, "size").sheet
    assert (traits(once), once.stat("hit_points")) == ([42, 39, 48, 25], 13)
    assert talamh.characteristic_offer(once, BOOK, "size") == (13, 14, 1, None)
    twice = talamh.raise_characteristic(once, BOOK, "size").sheet
    assert (traits(twice), twice.skills) == ([28, 25, 34, 11], niamh().skills)
    with refused("started at 12 and cannot be raised past 14"):
        talamh.raise_characteristic(twice, BOOK, "size")
    with refused("Fury is 2 short"):
        talamh.raise_characteristic(twice, BOOK, "power")
