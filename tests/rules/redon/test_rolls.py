import pytest

from rules import redon
from rules.sheet import Skill
from tests.rules.common import refused
from tests.rules.redon.common import BOOK, hero, play, scores, value

D20 = range(1, 21)


def test_a_quality_test_is_right_for_every_score_modifier_and_roll():
    for score in range(-5, 31):
        for modifier in (-8, -5, 0, 3):
            wins = {1, *range(1, min(score + modifier, 18) + 1)}
            grades = [redon.resolve(score, roll, modifier=modifier).grade for roll in D20]
            assert grades == ["success" if roll in wins else "failure" for roll in D20]
            assert redon.odds(score + modifier).success == 5 * len(wins)


def test_a_d20_has_no_twenty_first_face():
    with refused("1 to 20"):
        redon.resolve(13, 21)


@pytest.mark.parametrize(("difficulty", "score"), [("half", 8), ("third", 5), ("hard", 13)])
def test_the_armour_counts_before_a_division_and_the_modifier_after(difficulty, score):
    sheet = hero("mail", dexterity=15)
    outcome = play(redon.test, sheet, "characteristic.dexterity", difficulty, 1, dice=[score])
    facts = outcome.facts
    assert (outcome.kind, facts["base"], facts["penalty"], facts["modifier"]) == ("test", 15, -1, 1)
    assert (facts["score"], facts["grade"], facts["typed"]) == (score, "success", True)
    assert outcome.sheet == sheet


def test_a_switch_keeps_automatic_results_to_the_minor_qualities():
    book = redon.load({"switches": {"automatic_on_minors_only": True}})
    sheet = hero(strength=20, wisdom=20)
    assert redon.score_of(sheet, book, "characteristic.strength").odds.success == 100
    assert redon.score_of(sheet, book, "characteristic.wisdom").odds.success == 90


def test_a_save_has_no_automatic_result():
    for typed, chance in ((0, 0), (7, 35), (20, 100)):
        sheet = hero(stats={"override.save.spells": typed})
        assert redon.score_of(sheet, BOOK, "save.spells").odds.success == chance


def test_saves_follow_group_level_and_race():
    cabalist = {"group.fighter": 0, "group.cabalist": 1}
    assert value(hero(), "save.spells") == 4
    assert value(hero(stats=cabalist), "save.spells") == 9
    assert value(hero(stats={"level": 5}), "save.spells") == 6
    assert value(hero(stats={"level": 60}), "save.spells") == 13
    assert value(hero(stats={"race.dwarf": 1}), "save.poisons") == 9


@pytest.mark.parametrize(
    ("category", "roll", "taken"), [("breath", 6, 7), ("breath", 7, 15), ("poisons", 7, 0)]
)
def test_a_save_halves_breath_and_stops_poison(category, roll, taken):
    assert play(redon.save, hero(), category, 15, 0, dice=[roll]).sheet.stat("damage") == taken


def test_the_five_ranks_take_7_5_3_1_and_0_off_the_quality():
    ranked = [hero(wisdom=14).with_skill("weather", Skill(rank)) for rank in range(1, 6)]
    assert [value(sheet, "skill.weather") for sheet in ranked] == [7, 9, 11, 13, 14]


def test_a_d100_aptitude_scales_its_handicap_and_difficulty():
    score = redon.asked_score(hero("mail"), BOOK, "skill.lockpicking", "easy", 3)
    assert (score.sides, score.base, score.value, score.odds.success) == (100, 25, 33, 33)


def test_a_hunt_takes_an_hour_unless_one_is_a_hunter():
    caught = play(redon.hunt, hero(), 0, dice=[25, 3]).facts
    missed = play(redon.hunt, hero(knows=["quick_hunter"]), 0, dice=[26]).facts
    assert (caught["success"], caught["minutes"], caught["catch"]) == (True, 60, 3)
    assert (missed["success"], missed["minutes"], missed["catch"]) == (False, 30, 0)


def test_a_trap_needs_its_kit_and_gains_two_from_animal_lore():
    with refused("Trapping kit"):
        play(redon.set_trap, hero(), False, 0, dice=[1])
    assert scores(play(redon.set_trap, hero("trap_kit"), True, 0, dice=[5, 7])) == [5, 7]
    assert scores(play(redon.set_trap, hero("trap_kit"), True, 0, dice=[6, 7])) == [5, 5]


def test_a_search_calls_on_dexterity_only_to_leave_no_trace():
    sheet = hero(wisdom=15, intelligence=10, dexterity=9)
    assert scores(play(redon.search, sheet, False, 0, dice=[3])) == [12]
    assert play(redon.search, sheet, True, 0, dice=[3, 10]).facts["traceless"] is False


def test_natural_resistance_is_rolled_apart_and_never_against_a_direct_spell():
    barbarian = hero("talisman", stats={"race.barbarian": 1})
    indirect = play(redon.resist_magic, barbarian, False, dice=[16, 20])
    assert (scores(indirect), indirect.facts["success"]) == ([15, 20], True)
    assert scores(play(redon.resist_magic, barbarian, True, dice=[21])) == [20]
    with refused("no magic resistance"):
        play(redon.resist_magic, hero(stats={"race.barbarian": 1}), True, dice=[1])


def test_a_twenty_on_the_healing_die_calls_for_the_books_d6():
    hurt = hero(stats={"damage": 20})
    healed = [play(redon.treat, hurt, 2, dice=[20, d6]).facts["healed"] for d6 in range(1, 7)]
    assert healed == [8, 9, 10, 12, 14, 17]
    assert play(redon.treat, hurt, 30, dice=[19]).facts["healed"] == 20


def test_an_averted_gaze_is_missed_half_the_time():
    assert play(redon.face_gaze, hero(), True, 0, dice=[50]).facts["success"]
    assert not play(redon.face_gaze, hero(), True, 0, dice=[51, 5]).facts["success"]
    assert play(redon.face_gaze, hero(), False, 0, dice=[4]).facts["success"]


def test_an_illusion_is_one_harder_for_each_five_levels():
    found = [scores(play(redon.disbelieve, hero(), level, dice=[9])) for level in (4, 5, 9, 10)]
    assert found == [[4], [3], [3], [2]]


@pytest.mark.parametrize("subject", ["skill.flying", "save.", "hit_points", "attack.x", ""])
def test_what_is_not_a_score_is_refused(subject):
    with refused("not on this sheet|not something to roll"):
        play(redon.test, hero(), subject, "ordinary", 0, dice=[1])
