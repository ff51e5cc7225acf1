import html

import pytest

from rules import redon
from sheets.models import Entry
from tests.creation.helpers import begin
from tests.redon_play.conftest import BOOK

STEPS = ("identity", "qualities", "profession", "aptitudes", "gear", "review")
THIRTEENS = {f"dice.characteristic.{key}.1": "3 4" for key in BOOK.characteristics}


@pytest.fixture
def making(cast):
    """A human with 13 in everything."""
    cast.campaign.typed_growth_dice = True
    cast.campaign.save()
    making = begin(cast.owner, cast.campaign).save("identity", name="Ulrich", race="human")
    return making.save("qualities", THIRTEENS | {"dice.height": "12"}, do="roll")


def again(making, throws, dice):
    typed = {f"dice.characteristic.strength.{throws + 1}": dice} if dice else {}
    return making.save("qualities", typed, do=f"again-strength-{throws}")


def finished(making):
    return making.save("profession", profession="adventurer").save("gear", do="roll").confirm()


def test_every_step_of_an_empty_draft_can_be_opened(cast):
    making = begin(cast.owner, cast.campaign)
    for number, step in enumerate(STEPS, 1):
        assert f"Step {number} of 6" in making.page(step)


def test_a_guided_fighter_gets_the_figures_of_the_manual(making):
    making.save("profession", profession="warrior", speciality="whip")
    making.save("aptitudes", {"skill.hunting": "4"})
    making.save("gear", {"dice.purse.fighter": "1 2 3"}, do="roll")
    assert "short" in making.refusal("gear", {"item.dagger": "999"})
    sheet = making.save("gear", {"item.dagger": "1"}).confirm().sheet
    scores = ("attack", "parry", "hit_points", "skill.hunting")
    assert [redon.base_of(sheet, BOOK, key) for key in scores] == [10, 8, 27, 60]
    assert (sheet.stat("height"), sheet.stat("technique.whip")) == (172, 1)
    assert sheet.stat("coin") == 1800 - BOOK.items["dagger"].price


def test_a_quality_thrown_again_loses_its_result_at_a_growing_penalty(making, cast):
    # To beat 13 at -2, 2D6 must show 10 or more: 6 ways in 36.
    assert "Again at −2? 17% to do better" in making.page("qualities")
    again(making, 1, "6 6")
    assert "Again at −4" not in making.page("qualities")  # Nothing can beat a 16 at -4.
    assert finished(again(making, 2, "1 2")).sheet.stat("characteristic.strength") == 5


def test_a_second_tap_on_a_reroll_throws_nothing_more(making):
    again(again(making, 1, "6 6"), 1, "")
    assert Entry.objects.filter(kind="creation_roll").count() == 2


def test_the_gm_sees_every_throw(making, cast):
    dossier = html.unescape(finished(again(making, 1, "6 6")).dossier(cast.gm))
    assert "Strength: 13 (2D6+6 → 3 4)" in dossier
    assert "Strength, throw 2: 16 (2D6+6 −2 → 6 6)" in dossier
    assert "throw 2 stands, at −2" in dossier


@pytest.mark.parametrize("do", ["again-luck-1", "again-strength-x", "again"])
def test_a_garbled_reroll_is_refused(making, do):
    assert making.refusal("qualities", do=do)


def test_a_profession_is_closed_by_a_low_quality(making):
    making.save("qualities", {"dice.characteristic.dexterity.2": "1 1"}, do="again-dexterity-1")
    assert "Archer needs 13 or more in Dexterity" in making.page("profession")
    assert "needs 13" in making.refusal("profession", profession="archer")


def test_another_class_group_is_pointed_out(making):
    making.save("profession", profession="warrior").save("profession", group="thief")
    making.save("profession", speciality="net").save("gear", do="roll")
    assert "usually in another class group" in making.page("review")
    assert redon.group_of(making.confirm().sheet, BOOK) == "thief"


def test_a_random_character_is_ready_to_confirm(cast):
    making = begin(cast.owner, cast.campaign, "random")
    assert all(making.page(step) for step in STEPS)
    assert making.confirm().character.profile["profession"] in BOOK.professions
    assert cast.owner.get(making.url).status_code == 200


def test_a_paper_sheet_keeps_its_own_scores(cast):
    paper = begin(cast.owner, cast.campaign, "paper")
    typed = {"score.attack": "15", "level": "four", "characteristic.strength": "20"}
    own = {"own.0.name": "Juggling", "own.0.score": "45 %", "own.0.link": "dexterity.d100"}
    paper.save("paper", typed | own | {"technique.net": "1"}, name="Ulrich", profession="warrior")
    assert "Cannot read “four”" in paper.page("paper")
    assert "not among the choices" in paper.refusal("paper", race="martian")
    assert "the dice give at most 18" in paper.save("paper", level="4").page("review")
    sheet = paper.confirm().sheet
    [juggling] = (key for key, skill in sheet.skills.items() if skill.name)
    score = redon.score_of(sheet, BOOK, f"skill.{juggling}")
    assert (score.value, score.sides) == (45, 100)
    assert [sheet.stat(key) for key in ("override.attack", "level", "technique.net")] == [15, 4, 1]


def test_a_score_left_blank_on_a_second_copy_goes_back_to_the_rules(cast):
    paper = begin(cast.owner, cast.campaign, "paper")
    paper.save("paper", {"score.attack": "15", "score.parry": "9"}, name="Ulrich").confirm()
    paper.happens(lambda sheet: redon.override(sheet, BOOK, "parry", 11))
    paper.happens(lambda sheet: redon.hurt(sheet, BOOK, 20))
    paper.reopened(cast.gm).save("paper", {"score.attack": "", "score.hit_points": "8"}).confirm()
    stats = paper.sheet.stats
    assert "override.attack" not in stats
    assert (stats["override.parry"], stats["damage"]) == (11, 8)
