import pytest

from rules import gear, ogl
from rules.ogl import Terms, edits, keys, rolls
from rules.ogl.attributes import damage_modifier
from rules.ogl.body import hit_points, location_at
from tests.rules.common import refused
from tests.rules.ogl.common import BOOK, PLAIN, ansa, carrying, faces, storable, wounded


def values(sheet):
    return {key: score.base for key, score in ogl.skill_scores(sheet, BOOK).items()}


def penalties(sheet, key):
    return ogl.score_of(sheet, BOOK, f"skill.{key}").penalties


def test_the_twenty_basic_skills_have_the_formulas_of_the_book():
    primes = dict(zip(BOOK.characteristics, (3, 5, 17, 7, 11, 19, 29), strict=True))
    bases = values(ogl.simple_npc(BOOK, primes))
    assert {key: bases[key] for key, skill in BOOK.skills.items() if skill.kind == "basic"} == {
        **{"acrobatics": 17, "athletics": 20, "unarmed": 3, "boating": 3, "sing": 29},
        **{"driving": 29, "lore_animal": 11, "lore_plant": 11, "lore_world": 11, "stealth": 20},
        **{"resilience": 24, "riding": 36, "evaluate": 11, "dodge": 20, "influence": 39},
        **{"throwing": 17, "perception": 30, "sleight": 17, "first_aid": 11, "persistence": 29},
    }
    assert (bases["brute_force"], bases["spear"], bases["bow"]) == (10, 20, 17)


def test_a_changed_characteristic_moves_its_skills_and_keeps_their_gains():
    sheet = ogl.correct(
        ansa(athletics=50, dodge=40), BOOK, "stats", "characteristic.size", 15
    ).sheet
    sheet = ogl.correct(sheet, BOOK, "stats", "characteristic.strength", 14).sheet
    now = values(sheet)
    assert (now["athletics"], now["dodge"], now["brute_force"], now["sing"]) == (51, 37, 52, 9)


def test_a_base_stops_at_zero_and_a_round_trip_loses_nothing():
    sheet = ansa(dodge=40)
    huge = ogl.correct(sheet, BOOK, "stats", "characteristic.size", 40).sheet
    assert (values(huge)["dodge"], values(huge)["stealth"]) == (28, 0)
    assert ogl.correct(huge, BOOK, "stats", "characteristic.size", 12).sheet == sheet


def test_each_speciality_is_a_skill_of_its_own():
    sheet = edits.grant_skill(ansa(), BOOK, "language", " Elfique ").sheet
    added = edits.grant_skill(sheet, BOOK, "lore", "elfique")
    assert str(ogl.subject_name(BOOK, added.facts["subject"], "elfique")) == "Lore (elfique)"
    assert len(added.sheet.skills) == len(ansa().skills) + 2
    assert edits.grant_skill(sheet, BOOK, "instrument", "tambour").sheet.skills["instrument_drum"]
    for family, name in (("language", "ELFIQUE"), ("lore", "Animaux")):
        with refused("already a skill"):
            edits.grant_skill(sheet, BOOK, family, name)
    with refused("not on this sheet"):
        ogl.test(sheet, BOOK, "skill.instrument_lyre", PLAIN, faces(1))


def test_derived_attributes_follow_their_tables():
    actions = [ogl.attributes_of(ansa(dexterity=n), BOOK).actions for n in (6, 7, 12, 13, 18, 19)]
    assert actions == [1, 2, 2, 3, 3, 4]
    assert ogl.attributes_of(ansa(), BOOK) == (3, "0", 13, 10, 10)
    modifiers = [damage_modifier(BOOK, n) for n in (5, 6, 20, 21, 25, 26, 50, 51, 61, 200, 400)]
    assert " ".join(modifiers) == "-1D8 -1D6 -1D2 0 0 1D2 1D10 1D12 2D6 5D10 5D10"
    columns = {5: "1123111", 6: "2234112", 25: "5567445", 26: "6678556", 35: "7789667"}
    for total, column in columns.items():
        points = hit_points(BOOK, {"size": total - 1, "constitution": 1})
        assert "".join(map(str, points.values())) == column


def test_a_d20_finds_each_location():
    three_each = ["right_leg", "left_leg", "abdomen", "chest", "right_arm", "left_arm"]
    expected = [key for key in three_each for _face in range(3)] + ["head"] * 2
    assert [location_at(BOOK, face) for face in range(1, 21)] == expected


def test_armour_hinders_by_the_best_piece_on_each_location():
    assert penalties(ansa("chainmail_shirt"), "dodge") == {"armour": -20}
    assert penalties(ansa("chainmail_shirt", "leather_shirt"), "1h_sword") == {"armour": -20}
    assert penalties(ansa("plate_suit", craft_mason=30), "craft_mason") == {"armour": -42}
    assert penalties(ansa("plate_suit"), "perception") == {}
    assert penalties(carrying(ansa(), plate_suit=1), "dodge") == {}
    lenient = ogl.load({"switches": {"armour_hinders": False}})
    assert ogl.score_of(ansa("plate_suit"), lenient, "skill.dodge").penalties == {}


def test_twenty_small_items_make_one_enc_and_a_load_over_str_plus_siz_hinders():
    full = carrying(ansa(), backpack=25, arrow=12, candle=7, mule=1)
    assert ogl.load_of(full, BOOK) == (25, 19, 25)
    assert penalties(full, "athletics") == {}
    over = carrying(full, candle=8)
    assert (penalties(over, "athletics"), penalties(over, "sing")) == ({"load": -20}, {})


def test_the_enc_of_an_item_of_ones_own_goes_with_it():
    added = gear.add(ansa(), BOOK, "", "Idole", 3)
    key = added.facts["item"]
    sheet = edits.weigh(edits.weigh(added.sheet, BOOK, key, 9).sheet, BOOK, key, 4).sheet
    gave, received = gear.give(sheet, ansa(), BOOK, key, 1, 0)
    assert [ogl.load_of(one, BOOK).enc for one in (sheet, gave.sheet, received.sheet)] == [12, 8, 4]


def test_a_test_lists_every_part_of_its_score():
    sheet = wounded(carrying(ansa("helmet", athletics=80), tent=9), "left_leg", 6, 1)
    sheet = sheet.with_stats({keys.FATIGUE: 1})
    terms = Terms("easy", "hurried", 7, ("strong_current",), helpers=(59, 30))
    outcome = storable(ogl.test(sheet, BOOK, "skill.athletics", terms, faces(3)))
    facts = outcome.facts
    assert facts["penalties"] == {"armour": -5, "load": -20, "leg": -10, "fatigue": -10}
    assert facts["modifiers"] == {"difficulty": 40, "haste": -40, "assistance": 8}
    assert (facts["base"], facts["score"], facts["grade"], facts["time"]) == (
        80,
        30,
        "critical",
        50,
    )
    assert (outcome.kind, outcome.sheet, outcome.rolls[0].score) == ("test", sheet, 30)


def test_difficulty_and_haste_have_eight_steps_and_only_haste_changes_the_time():
    steps = [60, 40, 20, 0, -20, -40, -60, -80]
    assert [step.modifier for step in BOOK.difficulties.values()] == steps
    assert [step.modifier for step in BOOK.hastes.values()] == steps
    sheet = ansa(mechanisms=50)
    checks = [ogl.prepare(sheet, BOOK, "skill.mechanisms", Terms("hard", h)) for h in BOOK.hastes]
    assert [check.facts["seconds"] for check in checks] == [600, 300, 120, 60, 60, 30, 30, 0]


@pytest.mark.parametrize(
    ("skill", "situation", "score"),
    [
        ("lore_plant", "unfamiliar_land", -7),
        ("sleight", "small_object", 34),
        ("sleight", "large_object", -6),
    ],
)
def test_the_examples_of_the_book_are_offered_for_their_skills(skill, situation, score):
    assert situation in rolls.situations_for(BOOK, skill)
    assert (
        ogl.prepare(ansa(), BOOK, f"skill.{skill}", Terms(situations=(situation,))).score == score
    )


def test_darkness_hinders_sight_less_for_those_who_see_in_it():
    def scores(sight):
        sheet = ansa(perception=80).with_stats({keys.SIGHT: sight})
        return [
            ogl.prepare(sheet, BOOK, "skill.perception", Terms(light=k)).score for k in BOOK.lights
        ]

    assert [scores(n) for n in range(3)] == [[80, 60, 40, 0], [80, 80, 60, 0], [80, 60, 40, 40]]


def test_a_characteristic_is_tested_at_five_times_its_value():
    assert ogl.prepare(ansa(), BOOK, "characteristic.power").score == 50


@pytest.mark.parametrize(
    ("part", "key", "value", "words"),
    [
        ("skills", "brute_force", 50, "follows Athletics"),
        ("skills", "dodge", None, "cannot be removed"),
        ("skills", "flying", 5, "not on this sheet"),
        ("stats", "magic_spent", 11, "from 0 to 10"),
        ("stats", "due.healing", 1, "not on this sheet"),
    ],
)
def test_a_correction_that_makes_no_sense_is_refused(part, key, value, words):
    with refused(words):
        ogl.correct(ansa(), BOOK, part, key, value)


def test_undo_may_reorder_stocks_of_points_but_not_overspend_magic():
    assert all(map(ogl.is_counter, ("coin", "hero_points", "damage.head")))
    assert not any(map(ogl.is_counter, ("due.healing", "characteristic.size", "dead")))
    assert [ogl.is_sound(ansa().with_stats({"magic_spent": n}), BOOK) for n in (10, 11)] == [1, 0]
