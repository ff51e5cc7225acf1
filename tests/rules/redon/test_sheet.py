import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import redon
from rules.dice import SeededDice
from rules.refusal import Refusal
from rules.rewind import backwards, shifted
from tests.rules.common import quick, refused
from tests.rules.redon.common import BOOK, hero, play, value


def awarded(sheet, points, previous=0):
    return redon.award(sheet, BOOK, {"experience": points}, {"experience": previous}).sheet


@pytest.mark.parametrize(("choice", "after"), [("attack", (11, 8)), ("parry", (10, 9))])
def test_a_level_raises_attack_or_parry_and_adds_a_hit_die(choice, after):
    with refused("next level: 1"):
        play(redon.gain_level, awarded(hero(), 99), choice, dice=[7])
    sheet = play(redon.gain_level, awarded(hero(), 120), choice, dice=[7]).sheet
    assert (value(sheet, "attack"), value(sheet, "parry")) == after
    assert redon.hit_points_left(sheet, BOOK) == 33
    assert redon.level_offer(sheet, BOOK)[:3] == (2, 120, 300)


def test_a_barbarian_gains_one_more_on_the_hit_die():
    sheet = awarded(hero(stats={"race.barbarian": 1}), 100)
    assert play(redon.gain_level, sheet, "attack", dice=[7]).facts["hit_points"] == 8


def test_an_award_cannot_be_taken_back_from_under_a_level():
    rich = awarded(hero(), 120)
    sheet = play(redon.gain_level, rich, "attack", dice=[7]).sheet
    assert redon.level_offer(awarded(sheet, 100, previous=120), BOOK).experience == 100
    with refused("already spent: 1"):
        awarded(sheet, 99, previous=120)
    assert shifted(sheet, backwards(hero().changes_to(rich))) is None


def test_typed_values_rise_with_a_level_and_a_typed_threshold_serves_once():
    typed = {"override.attack": 14, "override.hit_points": 40, "override.next_level": 10}
    sheet = play(redon.gain_level, awarded(hero(stats=typed), 10), "attack", dice=[7]).sheet
    assert (value(sheet, "attack"), redon.hit_points_left(sheet, BOOK)) == (15, 47)
    assert redon.level_offer(sheet, BOOK).needed == 300


def test_levels_go_on_past_the_table():
    needed = [redon.level_offer(hero(stats={"level": n}), BOOK).needed for n in (19, 20, 21)]
    assert needed == [19_000, 20_900, 22_800]


def test_an_aptitude_point_buys_a_rank_up_to_the_fifth():
    sheet = redon.correct(hero(stats={"rank_points": 2}), BOOK, "skills", "weather", 4).sheet
    sheet = redon.raise_aptitude(sheet, BOOK, "weather").sheet
    assert value(sheet, "skill.weather") == 12
    with refused("highest rank"):
        redon.raise_aptitude(sheet, BOOK, "weather")
    with refused("No aptitude points"):
        redon.raise_aptitude(redon.raise_aptitude(sheet, BOOK, "music").sheet, BOOK, "music")


def test_any_derived_value_can_be_typed_over_and_cleared():
    sheet = hero("mail", knows=["kun_to", "net"])
    subjects = redon.derived_subjects(sheet, BOOK)
    assert {*BOOK.derived, "save.breath", "skill.hunting", "strike.knee"} <= set(subjects)
    for subject in subjects:
        typed = redon.override(sheet, BOOK, subject, 77).sheet
        assert redon.base_of(typed, BOOK, subject) == 77 != redon.derive(typed, BOOK, subject)
        assert redon.override(typed, BOOK, subject, None).sheet == sheet
        assert redon.subject_name(BOOK, subject) != subject


def test_a_typed_zero_counts_and_a_quality_cannot_be_typed_over():
    sheet = redon.override(hero("mail"), BOOK, "handicap", 0).sheet
    assert value(sheet, "characteristic.dexterity") == 12
    with refused("not derived"):
        redon.override(sheet, BOOK, "characteristic.strength", 18)


def test_damage_stays_within_a_maximum_that_drops():
    sheet = redon.hurt(redon.hurt(hero(), BOOK, 20).sheet, BOOK, 99, temporary=True).sheet
    assert (sheet.stat("damage"), sheet.stat("temporary_damage")) == (20, 6)
    for changed in (
        redon.override(sheet, BOOK, "hit_points", 3),
        redon.correct(sheet, BOOK, "stats", "characteristic.constitution", 3),
        redon.set_origin(sheet, BOOK, "elf", "magician", ""),
    ):
        assert redon.is_sound(changed.sheet, BOOK)
    assert not redon.is_sound(sheet.adding({"damage": 1}), BOOK)


def test_a_player_can_name_a_d100_aptitude_once():
    outcome = redon.name_skill(hero(wisdom=15), BOOK, " Cuisine ", "wisdom", 100)
    facts = play(
        redon.test, outcome.sheet, outcome.facts["subject"], "ordinary", 0, dice=[40]
    ).facts
    assert (facts["name"], facts["score"], facts["grade"]) == ("Cuisine", 40, "success")
    for name in ("cuisine", "peche"):
        with refused("already a skill"):
            redon.name_skill(outcome.sheet, BOOK, name, "wisdom")


def test_an_npc_needs_only_a_few_scores():
    npc = redon.simple_npc(BOOK, {"attack": 13, "characteristic.strength": 15}, items=["mace"])
    assert (value(npc, "attack"), value(npc, "parry")) == (13, 8)
    assert list(redon.wielded(npc, BOOK)) == ["mace"]


@pytest.mark.parametrize(
    "overrides",
    [
        {"items": {"sword": {"material": "cheese"}}},
        {"materials": {"bone": {"saves": {"rust": 3}}}},
        {"groups": {"thief": {"attack": "luck + 3"}}},
        {"melee": {"initiative": "3"}},
    ],
)
def test_house_rules_that_do_not_fit_are_refused(overrides):
    with pytest.raises(ValueError, match=r"cheese|rust|luck|Initiative"):
        redon.load(overrides)


@quick
@given(st.lists(st.sampled_from(list(BOOK.creatures)), min_size=2, max_size=2), st.integers(0, 999))
def test_any_brawl_between_ready_npcs_leaves_sound_sheets_and_storable_facts(keys, seed):
    dice, sheets = SeededDice(seed), [redon.creature(BOOK, key) for key in keys]
    for _turn in range(30):
        sheets.reverse()
        attacker, target = sheets
        moves = [redon.Net(), redon.BladeBreaker(), redon.Strike(combination="storm")]
        for key in attacker.items:
            moves += [redon.Attack(key, whip="unbalance"), redon.Shot(key, "near")]
        try:
            move = moves[dice.roll(len(moves)) - 1]
            outcomes = redon.exchange(attacker, target, BOOK, move, redon.Defence(), dice)
        except Refusal:
            outcomes = [redon.end_rounds(attacker, BOOK, 1, dice)]
        for side, outcome in enumerate(filter(None, outcomes)):
            assert json.loads(json.dumps(outcome.facts)) == outcome.facts
            assert all(
                change["part"] == "stats" for change in sheets[side].changes_to(outcome.sheet)
            )
            assert min(outcome.sheet.stats.values()) >= 0 and redon.is_sound(outcome.sheet, BOOK)
            sheets[side] = outcome.sheet
