from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.outcome import Grade
from rules.talamh import combat, contests, resolve
from tests.rules.common import BOOK, faces, refused

ITEMS = BOOK.items
ROLLS = range(1, 101)


def against_passive(score, roll, passive):
    return resolve(score, roll, -contests.earned(passive))


def test_a_long_action_must_exceed_its_target_and_failures_only_cost_time():
    gains = [contests.earned(resolve(60, roll)) for roll in (57, 88, 44)]
    assert gains == [12, 0, 8]
    assert not contests.is_reached(sum(gains), 20)
    assert contests.is_reached(sum(gains), 19)


def test_expected_tries_match_cases_worked_by_hand():
    assert contests.expected_tries(51, 0) == pytest.approx(2)
    # At 2 only a 01 succeeds, for a QR of 1: five of them are needed, at 100 tries each.
    assert contests.expected_tries(2, 4) == pytest.approx(500)
    assert contests.expected_tries(1, 4) is None


@pytest.mark.parametrize(
    ("first", "second", "winner"),
    [(11, 89, "first"), (1, 59, "second"), (57, 48, None), (77, 100, None)],
    ids=["success beats failure", "quality beats a critical", "tie", "two failures"],
)
def test_two_active_sides_compare_their_quality(first, second, winner):
    assert contests.oppose(resolve(60, first), resolve(60, second)) == winner


def test_a_passive_side_is_a_penalty_only_when_it_succeeds():
    assert against_passive(60, 50, resolve(60, 57)) == ("failure", 15, 48)
    assert against_passive(60, 50, resolve(60, 88)) == ("success", 15, 60)


@pytest.mark.parametrize(("first", "second"), [(72, 40), (5, 120)])
def test_contest_odds_agree_with_playing_every_pair_of_rolls(first, second):
    pairs = list(product(ROLLS, [resolve(second, roll) for roll in ROLLS]))
    wins = Counter(contests.oppose(resolve(first, roll), other) for roll, other in pairs)
    expected = tuple(Fraction(wins[side], 10_000) for side in ("first", "second", None))
    assert contests.oppose_odds(first, second) == expected
    passed = sum(against_passive(first, *pair).grade.succeeded for pair in pairs)
    assert contests.passive_odds(first, second) == Fraction(passed, 10_000)


PARRIED, NOTHING = (None, False, True), (None, False, False)
A_HITS, A_PIERCES = ("first", False, False), ("first", True, False)
B_HITS, B_PIERCES = ("second", False, False), ("second", True, False)


def test_melee_follows_the_books_grid():
    assert [[combat.melee(a, b) for b in Grade] for a in Grade] == [
        [PARRIED, A_HITS, A_PIERCES, A_PIERCES],
        [B_HITS, PARRIED, A_HITS, A_HITS],
        [B_PIERCES, B_HITS, NOTHING, NOTHING],
        [B_PIERCES, B_HITS, NOTHING, NOTHING],
    ]


def test_a_dodger_can_be_hit_but_never_hits():
    assert combat.dodge(Grade.CRITICAL, Grade.FAILURE) == A_PIERCES
    assert combat.dodge(Grade.FAILURE, Grade.CRITICAL) == NOTHING


def test_missiles_go_by_dexterity_and_lose_a_point_per_metre():
    assert combat.missile_order({"Conn": 9, "Niamh": 15, "Bran": 9}) == ["Niamh", "Conn", "Bran"]
    assert combat.range_modifier(BOOK, ITEMS["bronze_javelin"], 25) == -25
    with refused("0 to 25, not 26"):
        combat.range_modifier(BOOK, ITEMS["bronze_javelin"], 26)
    with refused("not a missile weapon"):
        combat.range_modifier(BOOK, ITEMS["club"], 1)


def test_shields_and_numbers_make_rolls_harder():
    assert combat.shield_modifier(ITEMS["round_shield"], resolve(60, 57)) == -27
    assert combat.shield_modifier(ITEMS["round_shield"], resolve(60, 88)) == -15
    assert [combat.outnumbered_modifier(BOOK, n) for n in (1, 2, 3)] == [0, -10, -20]


@pytest.mark.parametrize(
    ("weapon", "worn", "taken"),
    [
        ("bronze_sword", [], 8),
        ("bronze_sword", ["bronze_breastplate", "leather_armour", "bronze_helmet"], 3),
        ("steel_sword", ["bronze_breastplate"], 6),
        ("steel_sword", ["padded_tunic"], 8),
        ("steel_sword", ["steel_breastplate", "bronze_helmet"], 3),
    ],
)
def test_damage_is_dice_plus_quality_less_the_armour_that_holds(weapon, worn, taken):
    target = [ITEMS[key] for key in worn]
    assert combat.damage(BOOK, ITEMS[weapon], 14, target, faces(5)).taken == taken
    assert combat.damage(BOOK, ITEMS[weapon], 14, target, faces(5), ignores_armour=True).taken == 8


def test_an_arrow_brings_its_own_metal_and_a_fist_can_do_nothing():
    plate = [ITEMS["bronze_breastplate"]]
    shot = combat.damage(BOOK, ITEMS["bow"], 4, plate, faces(4), ammunition=ITEMS["steel_arrow"])
    assert (shot.absorbed, shot.taken) == (2, 3)
    assert combat.damage(BOOK, None, 5, plate, faces(2)).taken == 0
