"""Expected chances come from rules written again here, or are worked out by hand."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from play.reference.games import GAMES
from rules import games
from rules.refusal import Refusal

D100 = range(1, 101)
EVERY = [(game, key) for game in GAMES for key in GAMES[game].calculators]
quick = settings(max_examples=8, derandomize=True, deadline=None)


def answer(game, key, rules=None, **values):
    calculator, book = GAMES[game].calculators[key], games.load(game, rules or {})
    initial = {name: field.initial for name, field in calculator.inputs(book).items()}
    assert set(values) <= set(initial)
    return calculator.reckon(book, initial | values)


def percents(game, key, rules=None, **values):
    return [100 * share.chance for share in answer(game, key, rules, **values).shares]


def exactly(text):
    return [Fraction(figure) for figure in text.split()]


def talamh_qr(score, roll):
    """0 for a failure."""
    if roll >= score:
        return 0
    tens = roll // 10 or (10 if roll <= score // 10 else 0)
    return tens + (roll % 10 or 10)


def ogl_rank(score, roll):
    if roll > 95 or roll > max(score, 5):
        return 0, -roll
    return 2 if roll <= score // 10 else 1, roll + max(0, score - 100)


@pytest.mark.parametrize(("game", "key"), EVERY)
@settings(quick, max_examples=4)
@given(st.data())
def test_whatever_the_input_the_outcomes_add_up_to_one(game, key, data):
    values = {}
    for name, field in GAMES[game].calculators[key].inputs(games.load(game, {})).items():
        if hasattr(field, "choices"):
            values[name] = data.draw(st.sampled_from([value for value, _ in field.choices]))
        elif hasattr(field, "max_value"):
            ends = (field.min_value, field.max_value)
            values[name] = data.draw(st.sampled_from(ends) | st.integers(*ends))
        else:
            values[name] = data.draw(st.booleans())
    try:
        chances = percents(game, key, **values)
    except Refusal as refusal:
        assert "out of reach" in str(refusal)
    else:
        assert sum(chances) == 100 and min(chances) >= 0


@quick
@given(st.integers(0, 99), st.integers(0, 99))
def test_talamh_contests_match_every_pair_of_rolls(score, other):
    pairs = [(talamh_qr(score, a), talamh_qr(other, b)) for a, b in product(D100, D100)]
    signs = Counter((mine > theirs) - (mine < theirs) for mine, theirs in pairs)
    expected = [Fraction(signs[sign], 100) for sign in (1, 0, -1)]
    assert percents("talamh", "opposed", score=score, other=other) == expected
    passed = sum(a < score - talamh_qr(other, b) for a, b in product(D100, D100))
    assert percents("talamh", "passive", score=score, other=other)[0] == Fraction(passed, 100)
    shot = {"score": score + 17, "metres": 12, "shield": 5, "other": other or 1}
    assert percents("talamh", "shot", **shot)[0] == Fraction(passed, 100)


@quick
@given(st.integers(2, 99), st.integers(0, 99))
def test_a_second_roll_spreads_the_qr_as_every_pair_of_rolls_does(score, trait):
    totals = Counter(
        talamh_qr(score, a) + talamh_qr(trait, b) for a in range(1, score) for b in D100
    )
    _title, spread = answer("talamh", "second-roll", score=score, trait=trait).spread
    assert spread == {total: Fraction(ways, totals.total()) for total, ways in totals.items()}


@quick
@given(st.integers(0, 199), st.integers(0, 199))
def test_ogl_contests_match_every_pair_of_rolls(score, other):
    pairs = [(ogl_rank(score, a), ogl_rank(other, b)) for a, b in product(D100, D100)]
    signs = Counter((mine > theirs) - (mine < theirs) for mine, theirs in pairs)
    won, tied, lost = (Fraction(signs[sign], 100) for sign in (1, 0, -1))
    sides = {"score": score, "other": other}
    assert percents("ogl", "opposed", **sides) == [won, tied, lost]
    assert percents("ogl", "competition", **sides, third=None) == [won, lost, tied]
    assert percents("ogl", "resist", **sides)[0] == 100 * won / (won + lost)


def test_a_competition_of_three_counts_the_rolls_that_beat_both_rivals():
    def beaten(score, rank):
        return sum(ogl_rank(score, roll) < rank for roll in D100)

    ways = sum(beaten(50, ogl_rank(60, roll)) * beaten(40, ogl_rank(60, roll)) for roll in D100)
    assert percents("ogl", "competition", score=60, other=50, third=40)[0] == Fraction(ways, 10_000)


BY_HAND = [
    ("talamh", "test", {"score": 85}, "8 76 14 2"),
    ("talamh", "test", {"score": 60, "difficulty": "hard", "modifier": 5}, "4 40 50 6"),
    ("talamh", "characteristic", {"value": 12}, "6 53 37 4"),
    # 60 % then 50 % and 20 %: 0.6 × (1 − 0.5 × 0.8).
    ("talamh", "second-roll", {"score": 61, "trait": 51, "mystic": 21}, "36 24 40"),
    ("talamh", "long-action", {"score": 61}, "60 40"),
    # Critical, success and failure are 6, 54, 40 against 5, 45, 50.
    ("talamh", "melee", {"score": 61, "other": 51}, "3 29.7 24.6 20 20.7 2"),
    ("talamh", "melee", {"score": 61, "other": 51, "dodges": True}, "3 29.7 27.3 40 0 0"),
    ("talamh", "shot", {"score": 61, "metres": 20, "shield": 30}, "40 60"),
    ("talamh", "raise", {"score": 60}, "41 59"),
    ("ogl", "test", {"score": 60, "difficulty": "difficult", "helper": 57}, "4 41 54 1"),
    ("ogl", "test", {"score": 300}, "30 67 2 1"),
    ("ogl", "characteristic", {"value": 12}, "6 54 39 1"),
    ("ogl", "second-roll", {"score": 60}, "60 24 16"),
    ("ogl", "crowd", {"score": 45, "people": 10}, "40 60"),
    ("ogl", "trail", {"score": 50, "minutes": 20}, "12.5 50 37.5"),
    ("ogl", "exchange", {"score": 60, "reaction": "none"}, "6 54 40"),
    # 6, 54, 40 against 5, 45, 50: maximum, normal twice, minimum, a miss, a miss overextended.
    ("ogl", "exchange", {"score": 60, "other": 50, "reaction": "dodge"}, "3 27 2.7 24.6 38 4.7"),
    ("ogl", "raise", {"score": 40, "method": "research"}, "70 30"),
    ("ogl", "raise", {"score": 40, "mentor": 80}, "66.4 33.6"),  # 0.8 × 68 + 0.2 × 60.
    ("ogl", "raise", {"score": 40, "mentor": 79}, "60 40"),
    ("ogl", "raise-characteristic", {"value": 12}, "40 60"),
    ("ogl", "raise-characteristic", {"value": 20}, "5 95"),
    ("ogl", "raise-characteristic", {"value": 21}, "0 100"),
    ("redon", "test", {"score": 20}, "90 10"),
    ("redon", "test", {"score": 14, "difficulty": "third", "modifier": 1}, "25 75"),
    ("redon", "aptitude", {"score": 14, "skill": "climbing", "rank": 3}, "55 45"),
    ("redon", "aptitude", {"score": 14, "skill": "hunting", "difficulty": "easy"}, "45 55"),
    ("redon", "save", {"group": "cabalist", "save": "spells"}, "45 55"),
    ("redon", "illusion", {"score": 8, "level": 14}, "30 70"),
    ("redon", "object", {"material": "cloth", "threat": "lightning", "magic": True}, "25 75"),
    ("redon", "reroll", {"score": 11}, "125/3 50/3 125/3"),  # 2D6 + 4 against 11.
    # 10 % are master strokes, dodged 20 % of the time; 50 % are plain, parried 45 %.
    ("redon", "melee", {"score": 12, "other": 9}, "8 27.5 24.5 35 5"),
    ("redon", "net", {"score": 14, "level": 6, "other": 12}, "8.4 30 56 5.6"),
    ("redon", "blade-breaker", {"score": 14, "strength": 10, "blade": "foil"}, "24.5 30 35 10.5"),
    ("redon", "get-up", {"score": 14, "strength": 12, "burden": "very_heavy"}, "12 80 8"),
    ("redon", "combination", {"score": 12, "mastery": 30}, "18 40 42"),
    ("redon", "trap", {"score": 10, "lore": 8}, "54 46"),
    ("redon", "search", {"score": 12, "dexterity": 14}, "42 40 18"),
    ("redon", "resistance", {"score": 20, "talisman": 10}, "20 8 72"),
    ("redon", "resistance", {"score": 20, "talisman": 10, "direct": True}, "0 10 90"),
    ("redon", "gaze", {"score": 8, "averted": True}, "50 20 30"),
    ("redon", "fumes", {"score": 8, "modifier": 2}, "20 20 30 30"),
]


@pytest.mark.parametrize(("game", "key", "values", "expected"), BY_HAND)
def test_a_calculator_gives_the_chances_worked_out_by_hand(game, key, values, expected):
    assert percents(game, key, **values) == exactly(expected)


def test_ulrich_throws_his_axe_at_the_goblin_as_the_book_does():
    shot = {"score": 13, "weapon": "throwing_axe", "range": "near", "size": "small"}
    assert percents("redon", "shot", **shot) == [40, 60]


def test_one_success_is_enough_to_exceed_nothing():
    assert answer("talamh", "long-action", score=26, target=0).notes == ("Tries to expect: 4",)


@pytest.mark.parametrize(
    ("game", "key", "switches", "values", "expected"),
    [
        ("talamh", "test", {"equal_succeeds": True}, {"score": 85}, "8 77 13 2"),
        ("ogl", "characteristic", {"characteristic_multiplier": 3}, {"value": 10}, "3 27 69 1"),
        ("redon", "test", {"automatic_on_minors_only": True}, {"score": 20}, "100 0"),
    ],
)
def test_the_odds_follow_a_campaigns_switches(game, key, switches, values, expected):
    assert percents(game, key, {"switches": switches}, **values) == exactly(expected)
