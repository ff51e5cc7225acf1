import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import ogl
from rules.clock import DAY, HOUR
from rules.dice import SeededDice
from rules.ogl import afflictions, care, deprivation, fatigue, keys, magic, wounds
from rules.ogl.care import Treatment
from tests.rules.common import quick, refused
from tests.rules.ogl.common import (
    BOOK,
    PLAIN,
    ansa,
    carrying,
    faces,
    left,
    live,
    scripted,
    storable,
)

WINS, LOSES = [50, 90], [90, 20]  # The character's die, then the affliction's.
DOCTOR = ansa("healing_kit", first_aid=60, healing=79)


def caught(key, book=BOOK):
    return afflictions.inflict(ansa(), book, key, 0, faces()).sheet


def courses(story):
    return [(at, one.facts.get("course", one.kind)) for at, one in story]


@pytest.mark.parametrize(
    ("dice", "course"),
    [
        ([70, 20], "struck"),
        ([20, 70], "shrugged"),
        ([40, 30], "shrugged"),
        ([30, 40], "struck"),
        ([70, 80], "shrugged"),
        ([80, 70], "struck"),
        ([6, 50], "shrugged"),
    ],
)
def test_resilience_opposes_potency_after_the_delay(dice, course):
    sheet = caught("marsh_fever")
    assert ogl.falling_due(sheet, BOOK, 0, DAY - 1) == []
    after, story = live(sheet, 0, DAY, scripted(dice))
    assert courses(story) == [(DAY, course)]
    assert (after == ansa()) == (course == "shrugged")


def test_a_disease_worsens_until_it_is_beaten_and_its_damage_heals_only_once_it_has_passed():
    sheet, story = live(caught("marsh_fever"), 0, 3 * DAY, scripted(LOSES, LOSES, WINS))
    assert courses(story) == [(DAY, "struck"), (2 * DAY, "worsened"), (3 * DAY, "passing")]
    assert [spot.left for spot in ogl.body_of(sheet, BOOK).values()] == [3, 3, 4, 5, 2, 2, 3]
    with refused("cannot heal while"):
        wounds.heal(sheet, BOOK, "head", 1, magic=True)
    sheet, story = live(sheet, 3 * DAY, 30 * DAY, faces())
    assert courses(story) == [(4 * DAY, "cured"), (5 * DAY, "recovered"), (6 * DAY, "recovered")]
    assert sheet == ansa()


def test_a_drain_lowers_effective_scores_and_leaves_base_values_alone():
    sheet, _story = live(caught("rat_blight"), 0, DAY, scripted(LOSES, LOSES))
    assert ogl.score_of(sheet, BOOK, "skill.athletics") == (27, 23, {"illness": -4})
    assert ogl.load_of(sheet, BOOK).capacity == 21
    assert afflictions.cure(sheet, BOOK, "rat_blight", DAY).sheet == ansa()


def test_healing_adds_a_tenth_of_itself_to_the_next_disease_test_only():
    nurse = Treatment("nurse", "marsh_fever")
    sick, _story = live(caught("marsh_fever"), 0, DAY, scripted(LOSES))
    test, effect = care.treat(DOCTOR, sick, BOOK, nurse, PLAIN, DAY, faces(9, 3))
    _sheet, story = live(effect.sheet, DAY, 3 * DAY, scripted(LOSES, LOSES))
    assert (test.facts["minutes"], [one.facts["score"] for _at, one in story]) == (4, [67, 60])


def test_an_incubating_disease_goes_unnoticed_and_cannot_be_treated():
    infected = afflictions.inflict(ansa(), BOOK, "marsh_fever", 0, faces())
    assert infected.unnoticed and care.treatments(infected.sheet, BOOK, 0) == []
    assert afflictions.cure(infected.sheet, BOOK, "marsh_fever", 0).unnoticed
    ends = [live(infected.sheet, 0, DAY, scripted(dice))[1][0][1] for dice in (WINS, LOSES)]
    assert [outcome.unnoticed for outcome in ends] == [True, False]


def test_a_poison_is_tested_once_and_wears_off():
    _sheet, story = live(caught("adder_venom"), 0, 9 * DAY, scripted(LOSES, [], []))
    assert courses(story) == [(1, "struck"), (361, "cured"), (DAY + 1, "recovered")]
    bitten = afflictions.inflict(ansa(), BOOK, "spider_venom", 0, faces(*LOSES)).sheet
    assert ogl.is_helpless(bitten, BOOK)


def test_healing_allows_one_second_test_against_a_poison():
    sheet, _story = live(caught("adder_venom"), 0, 1, scripted(LOSES))
    purge = Treatment("purge", "adder_venom")
    _test, saved = care.treat(DOCTOR, sheet, BOOK, purge, PLAIN, 1, faces(9, 1, 64, 45))
    assert (saved.facts["test"]["score"], ogl.ailments_of(saved.sheet, BOOK)) == (60 - 3 + 7, {})
    _test, lost = care.treat(DOCTOR, sheet, BOOK, purge, PLAIN, 1, faces(9, 1, 65, 45))
    assert ogl.ailments_of(lost.sheet, BOOK) and care.treatments(lost.sheet, BOOK, 1) == []


def test_the_drugged_are_harder_to_wake():
    sheet, _story = live(caught("poppy_milk"), 0, 10, scripted(LOSES))
    test, effect = care.treat(DOCTOR, sheet, BOOK, Treatment("revive"), PLAIN, 10, faces(40))
    assert (ogl.conditions_of(sheet, BOOK), test.facts["score"]) == (["asleep"], 40)
    assert ogl.conditions_of(effect.sheet, BOOK) == []


def test_a_gms_own_disease_is_an_override_that_is_checked():
    pox = {"name": {"fr": "Vérole", "en": "Pox"}, "source": "house", "kind": "disease"}
    pox |= {"vector": "touch", "delay": 90, "potency": 60, "damage": "1D3", "location": "head"}
    book = ogl.load({"afflictions": {"pox": pox}})
    assert ogl.falling_due(caught("pox", book), book, 0, 100)[0][::3] == (90, 50)
    assert left(live(caught("pox", book), 0, 100, faces(*LOSES, 3), book)[0], "head") == 2
    for fault, words in (({"potency": 101}, "Only magic"), ({"location": "tail"}, "tail")):
        with pytest.raises(ValueError, match=words):
            ogl.load({"afflictions": {"pox": pox | fault}})


def test_con_15_runs_for_nine_tests_and_fights_for_twelve():
    sheet = ansa(constitution=15, athletics=80)
    running = fatigue.set_activity(sheet, BOOK, "run", 0).sheet
    fighting = fatigue.set_activity(sheet, BOOK, "medium", 150).sheet
    assert len(ogl.falling_due(running, BOOK, 0, 150)) == 9
    assert len(ogl.falling_due(fighting, BOOK, 150, 330)) == 12
    _sheet, story = live(running, 0, 45, scripted([96], [1]))
    assert [one.facts["score"] for _at, one in story] == [100, 90]


def test_effort_stops_at_the_last_level_and_rest_gives_one_back_every_two_hours():
    sheet = fatigue.set_activity(ansa(), BOOK, "medium", 0).sheet
    sheet, story = live(sheet, 0, DAY, scripted(*[[99]] * 5, *[[]] * 5))
    assert [at for at, _one in story] == [12, 24, 36, 48, 60, 180, 300, 420, 540, 660]
    assert fatigue.level_key(sheet, BOOK) == "fresh"


def test_the_exhausted_are_slow_may_collapse_and_wake_hours_later():
    sheet = fatigue.set_fatigue(ansa(), BOOK, 4, 0).sheet
    assert ogl.attributes_of(sheet, BOOK)[:3] == (2, "0", 9)
    out = fatigue.stay_up(sheet, BOOK, 0, faces(50, 2)).sheet
    ends = [live(out, 0, until, faces())[0] for until in (4 * HOUR - 1, 4 * HOUR)]
    assert [ogl.is_helpless(one, BOOK) for one in ends] == [True, False]
    eased = care.treat(DOCTOR, sheet, BOOK, Treatment("refresh"), PLAIN, 0, faces(9))[1].sheet
    assert (eased.stat(keys.FATIGUE), care.treatments(eased, BOOK, DAY - 1)) == (3, [])


def test_want_brings_a_survival_test_each_day_and_harm_until_one_succeeds():
    sheet = deprivation.go_without(carrying(ansa(), tent=9), BOOK, "water", 0).sheet
    sheet, story = live(sheet, 0, 2 * DAY, scripted([24], [24], []))
    assert courses(story) == [(DAY, "test"), (2 * DAY, "test"), (48 * HOUR, "wasted")]
    assert (left(sheet, "head"), deprivation.lacks(sheet, BOOK)) == (4, {"water": True})
    modifiers = fatigue.effort_check(sheet, BOOK, "heavy").facts["modifiers"]
    assert modifiers == {"burdened": -20, "deprived": -20}
    sheet, _story = live(sheet, 2 * DAY, 3 * DAY, scripted([23], []))
    assert (left(sheet, "head"), deprivation.lacks(sheet, BOOK)) == (5, {"water": False})
    assert deprivation.provide(sheet, BOOK, "water", 3 * DAY).sheet == carrying(ansa(), tent=9)


def test_a_spell_costs_its_points_or_one_on_a_failure_and_they_return_in_a_day():
    witch = magic.set_spell(ansa(runecasting_law=50), BOOK, "weighty_oath", True).sheet
    sheet = witch
    for roll in (10, 10, 90, 90):
        sheet = storable(magic.cast(sheet, BOOK, "weighty_oath", PLAIN, 7, faces(roll))).sheet
    with refused("needed: 3. Left: 2"):
        magic.cast(sheet, BOOK, "weighty_oath", PLAIN, 7, faces(1))
    after, story = live(sheet, 7, 9 * DAY, faces())
    assert (after, courses(story)) == (witch, [(DAY + 7, "magic_regained")])


def test_a_long_wait_lists_a_few_hundred_things_at_most():
    sheet = fatigue.set_activity(caught("marsh_fever"), BOOK, "heavy", 0).sheet
    assert len(ogl.falling_due(sheet, BOOK, 0, 10**9)) == 300


@quick
@given(
    st.sets(st.sampled_from(list(BOOK.afflictions)), max_size=3),
    st.sampled_from(list(BOOK.needs)),
    st.sampled_from(list(BOOK.activities)),
    st.integers(1, 12),
    st.integers(0, 4 * DAY),
)
def test_time_has_the_same_effect_in_one_step_or_two(keys_caught, need, activity, damage, pause):
    def dice(due):
        return SeededDice(f"{due.at} {due.key}")

    sheet = wounds.hurt(ansa(), BOOK, "", damage, 0, SeededDice(pause)).sheet
    for key in sorted(keys_caught):
        sheet = afflictions.inflict(sheet, BOOK, key, 0, SeededDice(pause)).sheet
    sheet = deprivation.go_without(sheet, BOOK, need, 0).sheet
    sheet = fatigue.set_activity(sheet, BOOK, activity, 0).sheet
    halfway, _story = live(sheet, 0, pause, dice)
    assert live(halfway, pause, 4 * DAY, dice)[0] == live(sheet, 0, 4 * DAY, dice)[0]


@pytest.mark.parametrize("condition", [keys.UNCONSCIOUS, keys.DEAD])
def test_the_senseless_and_the_dead_neither_forage_nor_toil(condition):
    toil = next(key for key, entry in BOOK.activities.items() if entry.skill)
    busy = fatigue.set_activity(ansa(), BOOK, toil, 0).sheet
    busy = deprivation.go_without(busy, BOOK, "water", 0).sheet
    due = lambda sheet: {one.key for one in ogl.falling_due(sheet, BOOK, 0, 4 * DAY)}  # noqa: E731
    assert due(busy) >= {"fatigue", "foraging"}
    still = {"lack.water"} if condition == keys.UNCONSCIOUS else set()
    assert due(busy.with_stat(condition, 1)) == still
