import json

import pytest

from rules import talamh
from rules.dice import SeededDice
from rules.outcome import Grade
from tests.rules.common import BOOK, faces, niamh, refused, switched, traits

SHOT = talamh.Test("skill.bow", Grade.SUCCESS, 12, frozenset())


def roll(sheet, subject, value, book=BOOK):
    return talamh.test(sheet, book, subject, "ordinary", 0, faces(value))


def whisper(sheet, value, environment=""):
    return talamh.mystic_roll(sheet, BOOK, SHOT, "forest_whisper", environment, faces(value))


def test_a_test_records_how_its_score_was_made_and_changes_nothing():
    sheet = niamh().with_stats({"damage": 6})
    outcome = talamh.test(sheet, BOOK, "skill.bow", "hard", 5, faces(42))
    assert json.loads(json.dumps(outcome.facts)) == {
        "subject": "skill.bow", "name": "", "base": 72, "difficulty": "hard",
        "difficulty_modifier": -20, "modifier": 5, "penalty": -10, "score": 47, "roll": 42,
        "grade": "success", "quality": 6, "typed": True, "trait": "prowess", "gain": 0,
    }  # fmt: skip
    assert outcome.rolls == (("test", "skill.bow", 42, True, 47, "success", 6),)
    assert outcome.sheet == sheet
    assert not talamh.test(sheet, BOOK, "skill.bow", "hard", 0, SeededDice(1)).facts["typed"]


def test_a_critical_earns_five_points_on_any_skill_and_none_on_a_characteristic():
    named = talamh.name_skill(niamh(), BOOK, "Hurling", "fury")
    assert traits(roll(niamh(), "skill.bow", 7).sheet) == [55, 52, 66, 38]
    assert traits(roll(named.sheet, named.facts["subject"], 1).sheet) == [55, 52, 61, 43]
    strength = roll(niamh(), "characteristic.strength", 6)
    assert (strength.facts["grade"], strength.sheet) == ("critical", niamh())


def test_a_characteristic_is_tested_at_the_tables_multiplier():
    assert talamh.score_of(niamh(), BOOK, "characteristic.size") == 60
    assert (
        talamh.score_of(niamh(), switched(characteristic_multiplier=3), "characteristic.size") == 36
    )


@pytest.mark.parametrize(
    ("subject", "difficulty", "modifier", "dice", "words"),
    [
        ("skill.ninth_wave", "easy", 0, [5], "Ninth wave” is not on this sheet"),
        ("coin", "easy", 0, [5], "not on this sheet"),
        ("trait.fury", "easy", 0, [5], "only after a successful test"),
        ("skill.bow", "epic", 0, [5], "no difficulty called “epic”"),
        ("skill.bow", "easy", 10**12, [5], "from -999 to 999"),
        ("skill.bow", "easy", 0, [4, 2], "Too many dice"),
    ],
)
def test_a_test_that_makes_no_sense_is_refused(subject, difficulty, modifier, dice, words):
    with refused(words):
        talamh.test(niamh(), BOOK, subject, difficulty, modifier, faces(*dice))


@pytest.mark.parametrize(
    ("value", "total", "left"),
    [(42, 18, 49), (78, 12, 40), (3, 25, 42), (100, 12, 35)],
    ids=["the book's example", "failure", "critical", "fumble"],
)
def test_a_heroic_roll_adds_on_a_success_and_always_costs_its_quality(value, total, left):
    outcome = talamh.heroic_roll(niamh(), BOOK, SHOT, "blarney", faces(value))
    assert (outcome.facts["total"], outcome.facts["spent"]) == (total, 55 - left)
    assert traits(outcome.sheet) == [left, 52, 61, 38]


def test_a_trait_stops_at_zero_and_is_then_of_no_use():
    outcome = talamh.heroic_roll(
        niamh().with_stats({"trait.fury": 4}), BOOK, SHOT, "fury", faces(88)
    )
    assert (outcome.facts["spent"], outcome.sheet.stat("trait.fury")) == (4, 0)
    with refused("Fury has no points left"):
        talamh.heroic_roll(outcome.sheet, BOOK, SHOT, "fury", faces(1))


def test_offers_put_the_own_trait_first_and_mystic_skills_last():
    assert talamh.offers(niamh(), BOOK, SHOT, "") == [
        ("heroic", "prowess", 61, 60, None),
        ("heroic", "blarney", 55, 54, None),
        ("heroic", "insight", 52, 51, None),
        ("heroic", "fury", 38, 37, None),
        ("mystic", "forest_whisper", 40, 39, None),
    ]


def test_second_rolls_follow_only_a_success_and_come_once_each():
    missed, used = SHOT._replace(grade=Grade.FAILURE), SHOT._replace(seconds=frozenset({"heroic"}))
    assert talamh.offers(niamh(), BOOK, missed, "") == []
    assert [offer.purpose for offer in talamh.offers(niamh(), BOOK, used, "")] == ["mystic"]
    with refused("only improve a success"):
        talamh.heroic_roll(niamh(), BOOK, missed, "fury", faces(1))
    with refused("already had"):
        talamh.heroic_roll(niamh(), BOOK, used, "fury", faces(1))
    with refused("already had"):
        done = SHOT._replace(seconds=frozenset({"mystic"}))
        talamh.mystic_roll(niamh(), BOOK, done, "forest_whisper", "", faces(1))


def test_a_table_can_forbid_other_traits():
    book = switched(own_trait_only=True)
    assert [o.key for o in talamh.offers(niamh(), book, SHOT, "")] == ["prowess", "forest_whisper"]
    with refused("own trait may be used: Prowess"):
        talamh.heroic_roll(niamh(), book, SHOT, "fury", faces(1))


def test_offers_survive_the_removal_of_the_tested_skill():
    gone = SHOT._replace(subject="skill.own-gone")
    assert len(talamh.offers(niamh(), BOOK, gone, "")) == 5


def test_a_mystic_roll_is_free_and_its_critical_earns_points():
    assert (whisper(niamh(), 39).facts["total"], whisper(niamh(), 39).sheet) == (24, niamh())
    assert whisper(niamh(), 40, "forest").facts["added"] == 0
    assert traits(whisper(niamh(), 4).sheet) == [55, 57, 61, 38]
    with refused("Choose a mystic skill"):
        talamh.mystic_roll(niamh(), BOOK, SHOT, "notice", "", faces(1))


def test_a_mystic_skill_needs_accord_and_its_environment():
    estranged = talamh.set_accord(niamh(), False).sheet
    assert "needs accord" in str(talamh.offers(estranged, BOOK, SHOT, "")[-1].obstacle)
    with refused("needs accord"):
        whisper(estranged, 20, "forest")
    with refused("needs accord"):
        roll(estranged, "skill.forest_whisper", 20)
    with refused("own environment: Forest"):
        whisper(niamh(), 20, "sea")


def test_the_gms_leave_is_used_up_only_by_a_roll_that_needed_it():
    allowed = talamh.allow_mystic(niamh()).sheet
    assert whisper(allowed, 20, "forest").sheet.stat("mystic_leave") == 1
    assert whisper(allowed, 20, "sea").sheet.stat("mystic_leave") == 0
