from fractions import Fraction

import pytest

from rules import ogl
from rules.clock import DAY
from rules.ogl import keys, movement, procedures
from tests.rules.common import refused
from tests.rules.ogl.common import BOOK, PLAIN, ansa, carrying, faces, live, scripted, wounded


def test_climbing_is_a_quarter_of_movement_or_twice_that_at_minus_twenty():
    sheet = ansa(athletics=50)
    checks = [procedures.climb(sheet, BOOK, fast) for fast in (False, True)]
    assert [(check.score, check.facts["metres"]) for check in checks] == [(50, 1), (30, 2)]
    assert procedures.swim(sheet, BOOK).facts["metres"] == 2
    assert procedures.balance(sheet, BOOK).facts["metres"] == 4
    assert procedures.sprint(sheet, BOOK).score == 30


@pytest.mark.parametrize(
    ("upward", "run_up", "reach"),
    [(False, True, 360), (False, False, 180), (True, True, 90), (True, False, 45)],
)
def test_a_jump_reaches_so_far_and_each_further_metre_costs_twenty(upward, run_up, reach):
    def score(more):
        return procedures.jump(ansa(athletics=70), BOOK, reach + more, upward, run_up, 180).score

    assert [score(more) for more in (0, 1, 100, 101)] == [70, 50, 50, 30]


def test_a_throw_goes_a_metre_for_each_point_of_str_over_the_objects_siz():
    assert procedures.throw(ansa(), BOOK, 4).facts["metres"] == 9
    with refused("too heavy"):
        procedures.throw(ansa(), BOOK, 13)


def test_a_lock_built_to_resist_opposes_its_makers_skill_and_a_tie_is_rolled_again():
    sheet = ansa(mechanisms=60)
    check = procedures.mechanism(sheet, BOOK)
    facts = ogl.roll_against(sheet, BOOK, check, 70, faces(40, 40, 50, 65)).facts
    assert (facts["grade"], facts["against"]["roll"], facts["won"]) == ("success", 65, False)


def test_tracking_takes_one_test_to_find_the_trail_and_one_for_each_ten_minutes():
    sheet = ansa(tracking=50)

    def follow(*rolls):
        facts = procedures.track(sheet, BOOK, 25, PLAIN, faces(*rolls)).facts
        return facts["found"], facts["followed"], facts["lost"]

    assert follow(51) == (False, 0, True)
    assert follow(10, 10, 51) == (True, 10, True)
    assert follow(10, 10, 10, 10) == (True, 25, False)
    assert procedures.track_odds(sheet, BOOK, 25) == Fraction(1, 16)


def test_taming_needs_fifty_and_is_tested_each_week_until_it_succeeds():
    with refused(r"Lore \(Animal\) at 50"):
        procedures.set_taming(ansa(lore_animal=49), BOOK, "tame", True, 0)
    with refused("Riding at 50"):
        procedures.set_taming(ansa(lore_animal=50), BOOK, "mount", True, 0)
    sheet = ansa(lore_animal=50)
    begun = procedures.set_taming(sheet, BOOK, "tame", True, 5).sheet
    after, story = live(begun, 5, 60 * DAY, scripted([51], [50]))
    assert [at for at, _outcome in story] == [5 + 7 * DAY, 5 + 14 * DAY]
    assert after == sheet


def test_paces_are_those_of_the_table():
    assert [tuple(movement.pace(BOOK, n)) for n in range(1, 7)] == [
        *[(1, 12, 0.7, 8.4), (2, 24, 1.4, 16.8), (3, 36, 2.2, 26.4)],
        *[(4, 48, 2.9, 34.8), (5, 60, 3.6, 43.2), (6, 72, 4.3, 51.6)],
    ]
    assert movement.pace(BOOK, 4, "moderate").day == 17.4
    assert movement.walking_minutes(movement.pace(BOOK, 5), 18) == 300


def test_a_party_goes_at_the_pace_of_its_slowest():
    party = [ansa(), carrying(ansa(), tent=9), ansa().with_stats({keys.FATIGUE: 2})]
    assert [movement.movement_of(sheet, BOOK) for sheet in party] == [4, 2, 3]
    assert movement.travel(party, BOOK) == (1, (2, 24, 1.4, 16.8))
    lame = wounded(ansa(), "left_leg", 6, 1)
    assert movement.movement_of(lame, BOOK) == 2
    assert movement.movement_of(wounded(lame, "right_leg", 6, 1), BOOK) == 1
    assert movement.movement_of(ansa(), BOOK, "black") == 1


def test_a_torch_fades_by_bands_of_its_radius():
    levels = [movement.light_at(BOOK, "torch", metres) for metres in (0, 3, 4, 6, 7, 9, 10, 99)]
    assert levels == ["lit", "lit", "dim", "dim", "dark", "dark", "black", "black"]
