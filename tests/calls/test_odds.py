"""Expected figures come from `earned`, which is written from the rules apart from the engine."""

from fractions import Fraction
from itertools import cycle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.talamh import contests, resolve
from tests.calls.helpers import (
    cards,
    contest,
    contest_fields,
    labour,
    npc,
    preview,
    request_fields,
    roll,
    screen,
)

ROLLS = range(1, 101)


def earned(score, roll):
    if roll >= score or roll >= 91 + score // 10:
        return 0
    tens, units = divmod(roll % 100, 10)
    return (tens or (10 if roll <= score // 10 else 0)) + (units or 10)


def percent(ways):
    return f"{ways / 100:g}%"


def mean_tries(scores, target):
    """The sum of the chances of being unfinished before each try."""
    unfinished, mean = {0: 1.0}, 0.0
    for score in cycle(scores):
        if (left := sum(unfinished.values())) < 1e-10:
            return mean
        mean, after = mean + left, {}
        for total, chance in unfinished.items():
            for roll_ in ROLLS:
                if (reached := total + earned(score, roll_)) <= target:
                    after[reached] = after.get(reached, 0) + chance / 100
        unfinished = after


@settings(max_examples=20)
@given(st.lists(st.integers(-10, 120), max_size=2), st.integers(30, 120), st.integers(0, 25))
def test_tries_in_turn_agree_with_following_every_total_forward(others, able, target):
    scores = (*others, able)
    expected = pytest.approx(mean_tries(scores, target))
    assert contests.expected_tries_in_turn(scores, target) == expected


def test_tries_in_turn_match_cases_worked_by_hand():
    # The first can never succeed and the second does half the time: two rounds of two.
    assert contests.expected_tries_in_turn((0, 51), 0) == pytest.approx(4)
    assert contests.expected_tries_in_turn((51, 0), 0) == pytest.approx(3)
    assert contests.expected_tries_in_turn((1, -5), 0) is None


@given(st.integers(-10, 120), st.integers(-10, 120), st.integers(1, 100))
def test_odds_after_one_side_has_rolled_count_the_others_rolls(mine, theirs, their_roll):
    result, quality = resolve(theirs, their_roll), earned(theirs, their_roll)
    wins = sum(earned(mine, roll_) > quality for roll_ in ROLLS)
    assert contests.oppose_odds(mine, result).first == Fraction(wins, 100)
    passes = sum(earned(mine - quality, roll_) > 0 for roll_ in ROLLS)
    assert contests.passive_odds(mine, result) == Fraction(passes, 100)


def test_the_form_and_the_card_give_a_contests_odds_with_wounds(cast, niamh, conn):
    cast.gm.act(f"{niamh.url}talamh/hurt/", amount=6)
    pairs = [(earned(62, a), earned(55, b)) for a in ROLLS for b in ROLLS]
    first, second = sum(a > b for a, b in pairs), sum(a < b for a, b in pairs)
    odds = (
        f"Niamh wins: {percent(first)} Conn wins: {percent(second)} "
        f"No winner: {percent(10_000 - first - second)} Exact, if no second roll"
    )
    assert odds in preview(cast, contest_fields("opposed", niamh, conn))
    contest(cast, "opposed", niamh, conn)
    assert odds in cards(cast.fellow, conn)


@pytest.mark.parametrize("typed", [True, False])
def test_odds_against_a_hidden_score_are_the_gms_until_its_roll_is_public(cast, niamh, typed):
    sentry = ("Sentry", 55) if typed else npc(cast)
    call = contest(cast, "passive", niamh, sentry)
    passes = sum(earned(72 - earned(55, b), a) > 0 for a in ROLLS for b in ROLLS)
    assert f"Niamh wins: {percent(passes)}" in cards(cast.gm, cast.campaign)
    assert "wins" not in cards(cast.owner, niamh) + screen(cast)
    cast.gm.act(call + ("opponent/roll/" if typed else f"characters/{sentry.pk}/roll/"), dice="48")
    assert "Niamh wins: 59%" in cards(cast.owner, niamh)


def test_a_long_action_says_how_many_tries_to_expect_and_what_that_assumes(cast, niamh, conn):
    cast.gm.act(f"{conn.url}talamh/hurt/", amount=6)
    shown = preview(cast, request_fields(niamh, conn, kind="long", target=30))
    assert f"expect: {mean_tries((45, 55), 30):.1f} An average, if they roll in turn" in shown
    roll(cast.owner, labour(cast, 30, niamh, conn), niamh, "48")
    assert f"still to expect: {mean_tries((45, 55), 18):.1f}" in screen(cast)
    hopeless = request_fields(niamh, kind="long", target=30, modifier=-54)
    assert "No try can succeed." in preview(cast, hopeless)


def test_an_opponent_not_yet_typed_is_asked_for_and_not_called_a_mistake(cast, niamh, conn):
    fields = contest_fields("opposed", niamh, conn) | {"second-who": "typed"}
    assert preview(cast, fields).strip() == "Still to fill in: Name, Percentage."
