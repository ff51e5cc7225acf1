import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import gear, talamh
from rules.dice import SeededDice
from rules.refusal import Refusal
from tests.rules.common import BOOK, niamh, quick, refused


@pytest.mark.parametrize(
    ("damage", "level", "penalty"),
    [(0, None, 0), (1, "light", 0), (5, "light", 0), (6, "serious", -10), (12, "mortal", -30)],
)
def test_wounds_follow_the_share_of_hit_points_lost(damage, level, penalty):
    sheet = niamh().with_stats({"damage": damage})
    assert (talamh.wound(sheet, BOOK), talamh.wound_penalty(sheet, BOOK)) == (level, penalty)


def test_hit_points_stay_between_zero_and_full():
    down = talamh.hurt(niamh(), BOOK, 50)
    assert (down.kind, down.facts) == ("hurt", {"amount": 12, "left": 0})
    assert talamh.rest(down.sheet, BOOK, 3).facts == {"amount": 6, "left": 6}
    assert talamh.hurt(down.sheet, BOOK, -50).sheet == niamh()
    with refused("no hit points left"):
        talamh.hurt(down.sheet, BOOK, 1)
    with refused("already full"):
        talamh.rest(niamh(), BOOK, 1)


@pytest.mark.parametrize(("roll", "healed"), [(57, 3), (11, 1), (88, 0)])
def test_first_aid_heals_a_quarter_of_its_quality(roll, healed):
    assert talamh.first_aid(BOOK, talamh.resolve(60, roll)) == healed


@pytest.mark.parametrize("name", ["equitation", " RIDING ", "jeu  de BALLE"])
def test_a_skill_cannot_be_named_twice(name):
    sheet = talamh.name_skill(niamh(), BOOK, "Jeu de balle", "prowess").sheet
    with refused("already a skill"):
        talamh.name_skill(sheet, BOOK, name, "fury")


def test_a_corrected_characteristic_moves_hit_points_by_the_difference():
    tough = talamh.correct(
        niamh().with_stats({"damage": 12}), BOOK, "stats", "hit_points", 14
    ).sheet
    frail = talamh.correct(tough, BOOK, "stats", "characteristic.constitution", 4).sheet
    assert (frail.stat("hit_points"), frail.stat("damage")) == (10, 10)


def test_the_gm_can_add_change_and_remove_skills():
    named = talamh.name_skill(niamh(), BOOK, "Hurling", "fury")
    key = named.facts["subject"].removeprefix("skill.")
    assert talamh.correct(named.sheet, BOOK, "skills", key, 44).sheet.skills[key] == (
        44,
        "Hurling",
        "fury",
    )
    assert talamh.correct(named.sheet, BOOK, "skills", key, None).sheet == niamh()
    assert talamh.correct(niamh(), BOOK, "skills", "ninth_wave", 30).sheet == niamh(ninth_wave=30)


@pytest.mark.parametrize(
    ("part", "key", "value", "words"),
    [
        ("stats", "damage", 13, "0 to 12, not 13"),
        ("stats", "trait.fury", -1, "not -1"),
        ("stats", "trait.fury", None, "Only a skill"),
        ("stats", "luck", 3, "not on this sheet"),
        ("skills", "flying", 3, "not on this sheet"),
    ],
)
def test_an_impossible_correction_is_refused(part, key, value, words):
    with refused(words):
        talamh.correct(niamh(), BOOK, part, key, value)


ACTIONS = [
    lambda sheet, n: talamh.test(sheet, BOOK, "skill.bow", "easy", n, SeededDice(n)),
    lambda sheet, n: talamh.heroic_roll(
        sheet, BOOK, talamh.Test("skill.bow", "success", 5), "fury", SeededDice(n)
    ),
    lambda sheet, n: talamh.raise_skill(sheet, BOOK, "notice", SeededDice(n)),
    lambda sheet, n: talamh.raise_characteristic(sheet, BOOK, "size"),
    lambda sheet, n: talamh.award(sheet, BOOK, {"fury": n}, {"fury": 10}),
    lambda sheet, n: talamh.hurt(sheet, BOOK, n),
    lambda sheet, n: talamh.correct(sheet, BOOK, "stats", "characteristic.size", n),
    lambda sheet, n: gear.buy(sheet, BOOK, "rope", n),
    lambda sheet, n: gear.sell(sheet, BOOK, "rope", 1, n),
]


@quick
@given(st.lists(st.tuples(st.sampled_from(ACTIONS), st.integers(-5, 15)), min_size=10, max_size=40))
def test_no_run_of_actions_goes_below_zero_and_its_stored_changes_replay(steps):
    sheet, changes = niamh(), []
    for action, number in steps:
        try:
            after = action(sheet, number).sheet
        except Refusal:
            continue
        changes += json.loads(json.dumps(sheet.changes_to(after)))
        sheet = after
        assert min(sheet.stats.values()) >= 0
        assert sheet.stat("damage") <= sheet.stat("hit_points")
    assert niamh().after(changes) == sheet
