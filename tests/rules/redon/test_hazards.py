import pytest

from rules import redon
from rules.clock import DAY, HOUR
from rules.dice import SeededDice
from tests.rules.common import refused
from tests.rules.redon.common import BOOK, hero, play, scores, states, value


def due(sheet, since=0, until=30 * DAY, book=BOOK):
    return redon.falling_due(sheet, book, since, until)


@pytest.mark.parametrize(
    ("hardship", "first", "every", "chances"),
    [
        ("thirst", 36 * HOUR, HOUR, [60, 55, 50]),
        ("fasting", 3 * DAY, DAY, [60, 55, 50]),
        ("exertion", 120, 10, [60, 50, 40]),
    ],
)
def test_a_hardship_grows_harder_after_its_safe_time(hardship, first, every, chances):
    sheet = redon.start_hardship(hero(), BOOK, hardship, 100).sheet
    assert due(sheet, until=99 + first) == []
    listed = due(sheet, until=100 + first + 2 * every)
    assert [(one.at, one.chance) for one in listed] == [
        (100 + first + turn * every, chance) for turn, chance in enumerate(chances)
    ]
    for one in listed:
        outcome = play(redon.settle, sheet, one, dice=[2])
        assert scores(outcome) == [one.chance // 5]
        sheet = outcome.sheet
    assert redon.stop_hazard(sheet, BOOK, hardship).sheet == hero()


def test_a_switch_puts_the_penalty_on_the_first_roll():
    book = redon.load({"switches": {"penalty_from_first_roll": True}})
    assert due(redon.start_hardship(hero(), book, "thirst", 0).sheet, book=book)[0].chance == 55


def test_thirst_deals_temporary_damage_that_heals_only_after_a_drink():
    sheet = redon.start_hardship(hero(), BOOK, "thirst", 0).sheet
    with refused("already under way"):
        redon.start_hardship(sheet, BOOK, "thirst", 5)
    sheet = play(redon.settle, sheet, due(sheet)[0], dice=[13, 2]).sheet
    assert (sheet.stat("temporary_damage"), redon.hit_points_left(sheet, BOOK)) == (2, 24)
    assert {one.key for one in due(sheet)} == {"thirst"}
    relieved = redon.stop_hazard(sheet, BOOK, "thirst").sheet
    assert [one.at for one in due(relieved, since=2170)] == [2220, 2280]


def test_a_failure_ends_an_exertion():
    sheet = redon.start_hardship(hero(), BOOK, "exertion", 0).sheet
    assert (
        redon.hazards_of(play(redon.settle, sheet, due(sheet)[0], dice=[13, 1]).sheet, BOOK) == {}
    )


def test_a_year_of_thirst_is_listed_within_bounds_and_ends_with_the_character_down():
    sheet, dice = redon.start_hardship(hero(), BOOK, "thirst", 0).sheet, SeededDice(1)
    assert len(due(sheet, until=365 * DAY)) == 300
    while listed := due(sheet, until=365 * DAY):
        sheet = redon.settle(sheet, BOOK, listed[0], dice).sheet
    assert sheet.stat("temporary_damage") == 26


def test_what_is_overdue_falls_at_once():
    sheet = redon.start_hardship(hero(), BOOK, "fasting", 0).sheet
    assert [one.at for one in due(sheet, 10 * DAY, 11 * DAY)] == [10 * DAY, 11 * DAY]


def test_fumes_strike_twice_and_each_loss_comes_back_in_its_own_time():
    sheet = play(redon.breathe_fumes, hero(), True, 600, dice=[8, 3, 61]).sheet
    assert value(sheet, "characteristic.constitution") == 11
    assert [one.at for one in due(sheet)] == [601, 780]
    sheet = play(redon.settle, sheet, due(sheet)[0], dice=[8, 4, 1, 60, 2]).sheet
    assert value(sheet, "characteristic.constitution") == 7
    assert value(sheet, "characteristic.perception") == 10
    assert redon.hit_points_left(sheet, BOOK) == 26
    assert [one.at for one in due(sheet)] == [661, 661, 780]
    for one in due(sheet):
        sheet = play(redon.settle, sheet, one, dice=[]).sheet
    assert sheet == hero()


def test_the_second_save_is_due_even_after_a_success_unless_one_leaves():
    sheet = play(redon.breathe_fumes, hero(), False, 0, dice=[7]).sheet
    assert [(one.at, one.chance) for one in due(sheet)] == [(1, 35)]
    assert due(redon.stop_hazard(sheet, BOOK, "fumes").sheet) == []


def test_breath_is_held_for_twice_constitution_and_then_grows_harder():
    sheet = play(redon.end_rounds, redon.hold_breath(hero(), BOOK).sheet, 23, dice=[]).sheet
    assert states(play(redon.end_rounds, sheet, 1, dice=[12])) == {"holding_breath": 25}
    outcome = play(redon.end_rounds, sheet, 4, dice=[12, 11, 11, 5])
    assert (scores(outcome), outcome.sheet.stat("damage")) == ([12, 11, 10], 5)
    assert states(redon.breathe(outcome.sheet, BOOK)) == {}


def test_wounds_heal_each_midnight():
    sheet = hero(stats={"damage": 7})
    assert [one.at for one in due(sheet)] == [DAY, 2 * DAY, 3 * DAY]
    assert play(redon.settle, sheet, due(sheet)[0], dice=[]).sheet.stat("damage") == 4


def test_settling_one_at_a_time_heals_to_the_last_point():
    sheet, now, settled = hero(stats={"damage": 7, "temporary_damage": 2}), 0, []
    while listed := [one for one in due(sheet, now) if one not in settled]:
        sheet, now = play(redon.settle, sheet, listed[0], dice=[]).sheet, listed[0].at
        settled.append(listed[0])
    assert (redon.hit_points_left(sheet, BOOK), len(settled)) == (26, 5)
