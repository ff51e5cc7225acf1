import pytest

from rules import ogl
from rules.clock import DAY
from rules.ogl import care, combat, fatigue, hazards, heroics, keys, wounds
from rules.ogl.body import wound_level
from rules.ogl.care import Treatment
from tests.rules.common import refused
from tests.rules.ogl.common import BOOK, PLAIN, ansa, faces, left, live, scripted, storable, wounded

DOCTOR = ansa("healing_kit", first_aid=60, healing=75)


def treated(patient, key, target, *dice):
    test, effect = care.treat(DOCTOR, patient, BOOK, Treatment(key, target), PLAIN, 0, faces(*dice))
    assert storable(test).sheet == DOCTOR
    return storable(effect).sheet


def maimed():
    """An arm of 4 at −5."""
    return wounded(ansa(), "left_arm", 9, 1, 10)


def test_five_hit_points_are_serious_down_to_minus_five():
    levels = [wound_level(5, points) for points in (5, 4, 1, 0, -1, -5, -6)]
    assert levels == ["", "hurt", "hurt", "minor", "serious", "serious", "major"]


@pytest.mark.parametrize(
    ("location", "amount", "dice", "lost", "became"),
    [
        ("head", 4, [], 0, []),
        ("head", 5, [], 1, []),
        ("left_arm", 8, [3], 3, []),
        ("left_leg", 6, [2], 2, ["prone"]),
        ("head", 6, [4, 60], 4, []),
        ("head", 6, [4, 61], 4, ["prone", "unconscious"]),
        ("left_arm", 9, [1, 61], 1, ["prone", "unconscious"]),
        ("chest", 15, [1, 61], 1, ["prone", "dead"]),
        ("chest", 15, [1, 60, 61], 1, ["prone", "unconscious"]),
    ],
)
def test_a_wound_costs_actions_and_calls_for_its_tests(location, amount, dice, lost, became):
    facts = storable(wounds.hurt(ansa(), BOOK, location, amount, 0, faces(*dice))).facts
    assert (facts["lost_actions"], facts["became"]) == (lost, became)


def test_a_major_wound_kills_in_con_plus_pow_rounds_or_half_that_in_the_trunk():
    assert ogl.body_of(wounded(ansa(), "chest", 15, 1, 9, 9), BOOK)["chest"].bleeding == 11
    sheet = maimed()
    for _round in range(21):
        sheet = combat.end_round(sheet, BOOK, faces(10)).sheet
    assert not sheet.stat(keys.DEAD)
    assert combat.end_round(sheet, BOOK, faces()).sheet.stat(keys.DEAD)


def test_the_clock_kills_the_untended_and_then_has_nothing_more_for_them():
    sheet, story = live(maimed(), 0, 9 * DAY, faces())
    assert [(at, outcome.kind) for at, outcome in story] == [(2, "bled_out")]
    assert sheet.stat(keys.DEAD)


def test_first_aid_gives_1d3_once_for_each_wound():
    sheet = treated(wounded(ansa(), "head", 5), "bandage", "head", 60, 3)
    assert left(sheet, "head") == 3
    with refused("can do nothing"):
        treated(sheet, "bandage", "head", 1, 1)
    assert left(treated(wounded(sheet, "head", 1), "bandage", "head", 1, 2), "head") == 4
    assert left(treated(wounded(ansa(), "head", 5), "bandage", "head", 61), "head") == 0


def test_first_aid_brings_a_serious_wound_to_zero_and_ends_its_tests():
    sheet = wounded(ansa(), "head", 10, 1, 99)
    sheet = treated(sheet, "revive", "", 10)
    assert combat.needs_upkeep(sheet, BOOK)
    sheet = treated(sheet, "bandage", "head", 10)
    assert (left(sheet, "head"), combat.needs_upkeep(sheet, BOOK)) == (0, False)


def test_treating_oneself_is_at_minus_ten():
    sheet = wounded(DOCTOR, "head", 3)
    test, effect = care.treat(
        sheet, None, BOOK, Treatment("bandage", "head"), PLAIN, 0, faces(50, 2)
    )
    assert (test.facts["score"], left(effect.sheet, "head")) == (50, 4)


def test_a_major_wound_heals_only_after_first_aid_and_then_surgery():
    assert care.treatments(maimed(), BOOK, 0) == [("staunch", "left_arm")]
    sheet = treated(maimed(), "staunch", "left_arm", 10)
    assert (left(sheet, "left_arm"), ogl.falling_due(sheet, BOOK, 0, 99 * DAY)) == (-5, [])
    with refused("Healing kit"):
        care.treatment_check(ansa(healing=75), sheet, BOOK, Treatment("surgery", "left_arm"))
    sheet = treated(sheet, "surgery", "left_arm", 75, 4)
    assert left(sheet, "left_arm") == -4
    after, story = live(sheet, 0, 99 * DAY, scripted([61], *[[60]] * 4, *[[]] * 4))
    assert (story[-1][0], after) == (9 * DAY, ansa())


def test_a_point_of_magic_stops_the_bleeding_and_wakes():
    sheet = wounds.heal(wounded(ansa(), "left_arm", 12, 1, 99), BOOK, "left_arm", 1, True).sheet
    assert ogl.conditions_of(sheet, BOOK) == ["prone"]
    assert [due.key for due in ogl.falling_due(sheet, BOOK, 0, DAY)] == ["healing"]


def test_each_location_heals_a_point_a_day_from_the_wound_but_not_under_effort():
    sheet = wounded(wounded(ansa(), "head", 2, now=100), "chest", 1, now=200)
    assert [due.at for due in ogl.falling_due(sheet, BOOK, 200, 9 * DAY)] == [1540, 2980]
    assert live(sheet, 200, 9 * DAY, faces())[0] == ansa()
    toiling = fatigue.set_activity(sheet, BOOK, "march", 200).sheet
    assert {due.key for due in ogl.falling_due(toiling, BOOK, 200, 9 * DAY)} == {"fatigue"}


def test_damage_that_the_gm_typed_in_heals_at_midnight():
    sheet = ogl.correct(ansa(), BOOK, "stats", "damage.head", 2).sheet
    assert [at for at, _outcome in live(sheet, 0, 9 * DAY, faces())[1]] == [DAY, 2 * DAY]


def test_a_hero_point_makes_a_major_wound_serious_and_lifts_its_death():
    sheet = heroics.soften(wounded(ansa(), "chest", 30, 1, 99), BOOK, "chest").sheet
    spot = ogl.body_of(sheet, BOOK)["chest"]
    assert (spot.left, spot.level, spot.bleeding) == (-7, "serious", 0)
    assert (sheet.stat(keys.DEAD), sheet.stat(keys.HERO_POINTS)) == (0, 1)
    with refused("Only a major wound"):
        heroics.soften(sheet, BOOK, "chest")


def test_a_hero_point_rolls_a_test_again_at_the_same_score():
    first = ogl.test(ansa(), BOOK, "skill.resilience", ogl.Terms("hard"), faces(90))
    second = heroics.reroll(first.sheet, BOOK, first.facts, faces(20))
    assert [second.facts[key] for key in ("score", "grade", "rerolled")] == [20, "success", 90]
    spent = heroics.lucky_turn(second.sheet, BOOK, "A loose plank").sheet
    with refused("no hero points"):
        heroics.reroll(spent, BOOK, first.facts, faces(20))


def test_a_hero_point_plays_any_action_again_unless_the_sheet_has_moved_on():
    def again(sheet):
        return wounds.hurt(sheet, BOOK, "head", 6, 0, faces(1, 10))

    fainted = wounded(ansa(), "head", 6, 1, 99)
    changes = ansa().changes_to(fainted)
    sheet = heroics.replay(fainted, changes, again).sheet
    assert (ogl.conditions_of(sheet, BOOK), left(sheet, "head")) == ([], -1)
    assert sheet.stat(keys.HERO_POINTS) == 1
    twice = heroics.replay(sheet, changes + fainted.changes_to(sheet), again).sheet
    assert twice == sheet.with_stats({keys.HERO_POINTS: 0})
    with refused("has changed since"):
        heroics.replay(wounded(fainted, "head", 1, 1), changes, again)


def test_a_fall_strikes_once_for_each_five_metres_and_acrobatics_halves_it():
    assert [hazards.fall_dice(ansa(), BOOK, m) for m in (1, 2, 5, 6, 20, 21)] == [0, 1, 1, 2, 4, 5]
    assert (
        hazards.fall_dice(ansa(size=7), BOOK, 8) == hazards.fall_dice(ansa(), BOOK, 10, True) == 1
    )
    sheet = ansa("plate_suit", acrobatics=92)
    for roll, expected in ((51, (1, 1)), (50, (3, 4))):
        after = hazards.fall(sheet, BOOK, 8, False, True, 0, faces(roll, 1, 4, 10, 6)).sheet
        assert (left(after, "right_leg"), left(after, "chest")) == expected
        assert after.stat(keys.PRONE)


def test_fire_burns_one_location_or_all():
    one = hazards.burn(ansa(), BOOK, "torch", "", 0, faces(20, 3))
    every = hazards.burn(ansa(), BOOK, "torch", "all", 0, faces(3))
    assert (left(one.sheet, "head"), len(one.facts["hits"]), len(every.facts["hits"])) == (2, 1, 7)


def test_breath_lasts_con_rounds_and_after_one_failure_every_round_does_harm():
    outcome = hazards.suffocate(ansa(), BOOK, "smoke", 60, 0, faces(60, 50, 41, 2))
    assert [gasp["score"] for gasp in outcome.facts["gasps"]] == [60, 50, 40]
    assert (outcome.facts["rounds"], left(outcome.sheet, "chest")) == (15, 5)
    sheet = hazards.suffocate(outcome.sheet, BOOK, "smoke", 1, 0, faces(3)).sheet
    assert left(sheet, "chest") == 2
    assert hazards.breath_left(hazards.breathe(sheet, BOOK).sheet, BOOK) == 12


def test_a_test_that_had_effects_is_not_rolled_again_by_itself():
    tired = fatigue.exert(ansa(), BOOK, "heavy", 0, faces(99))
    with refused("has had effects"):
        heroics.reroll(tired.sheet, BOOK, tired.facts, faces(1))


def test_the_gm_sets_and_lifts_conditions():
    out = wounds.set_condition(ansa(), BOOK, "unconscious", True).sheet
    assert ogl.is_helpless(out, BOOK)
    assert wounds.set_condition(out, BOOK, "unconscious", False).sheet == ansa()
    with refused("not one of the choices"):
        wounds.set_condition(ansa(), BOOK, "coin", True)
