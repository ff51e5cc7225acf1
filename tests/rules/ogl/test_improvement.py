from fractions import Fraction

import pytest

from rules import ogl
from rules.ogl import improvement
from tests.rules.common import refused
from tests.rules.ogl.common import BOOK, ansa, faces, storable


def test_an_award_applies_its_difference_and_cannot_take_back_what_is_spent():
    sheet = ogl.award(
        ansa(), BOOK, {"improvement_rolls": 5}, {"improvement_rolls": 3, "hero_points": 1}
    ).sheet
    assert (sheet.stat("improvement_rolls"), sheet.stat("hero_points")) == (5, 1)
    with refused("Hero points, short by 2"):
        ogl.award(ansa(), BOOK, {}, {"hero_points": 4})
    with refused("Hero points must be from 0 to 4"):
        ogl.award(ansa(), BOOK, {"hero_points": 5}, {})


@pytest.mark.parametrize(
    ("method", "mentor", "dice", "after"),
    [
        ("practice", None, [45], 46),
        ("practice", None, [46, 4], 50),
        ("research", None, [35], 46),
        ("research", None, [36, 1], 47),
        ("practice", 90, [90, 37, 6], 52),
        ("practice", 90, [90, 36], 46),
        ("practice", 90, [91, 45], 46),
    ],
)
def test_a_roll_above_the_unhindered_skill_gives_the_large_gain(method, mentor, dice, after):
    sheet = ansa("plate_suit", mechanisms=45)
    outcome = storable(
        improvement.raise_skill(sheet, BOOK, "mechanisms", method, mentor, faces(*dice))
    )
    assert (outcome.sheet.skills["mechanisms"].value, outcome.facts["days"]) == (after, 4)
    assert outcome.sheet.stat("improvement_rolls") == 2


@pytest.mark.parametrize(
    ("key", "method", "mentor", "words"),
    [
        ("lore_plant", "practice", None, "that way"),
        ("dodge", "research", None, "that way"),
        ("brute_force", "practice", None, "that way"),
        ("tracking", "practice", None, "not on this sheet"),
        ("resilience", "practice", 119, "must be from 120"),
    ],
)
def test_a_skill_improves_only_in_the_ways_that_suit_it(key, method, mentor, words):
    with refused(words):
        improvement.raise_skill(ansa(), BOOK, key, method, mentor, faces(1))


def test_the_odds_of_a_raise_allow_for_research_and_a_mentor():
    assert improvement.raise_odds(BOOK, 40, "practice") == (Fraction(3, 5), Fraction(5, 2))
    assert improvement.raise_odds(BOOK, 105, "research").chance == Fraction(5, 100)
    assert improvement.raise_odds(BOOK, 40, "practice", 80).chance == Fraction(
        80 * 68 + 20 * 60, 10_000
    )


def test_a_new_advanced_skill_costs_two_rolls_and_starts_at_its_base():
    sheet = improvement.learn_skill(ansa(), BOOK, "healing", "", "research").sheet
    assert (sheet.skills["healing"].value, sheet.stat("improvement_rolls")) == (23, 1)
    with refused("short by 1"):
        improvement.learn_skill(sheet, BOOK, "language", "Troll", "mentor")
    with refused("from a mentor"):
        improvement.learn_skill(ansa(), BOOK, "dance", "", "research")


def test_a_characteristic_costs_three_rolls_and_a_failure_gives_one_back():
    won, lost = (
        improvement.raise_characteristic(ansa(), BOOK, "power", faces(n)).sheet for n in (51, 50)
    )
    assert (won.skills["resilience"].value, won.stat("improvement_rolls")) == (61, 0)
    assert lost == ansa().with_stats({"improvement_rolls": 1})
    assert improvement.characteristic_offer(ansa(power=20), BOOK, "power").chance == 5
    for sheet, key in ((ansa(), "size"), (ansa(power=21), "power")):
        with refused("any further"):
            improvement.raise_characteristic(sheet, BOOK, key, faces(100))
