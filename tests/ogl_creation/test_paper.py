import pytest

from rules import ogl
from tests.creation.helpers import begin


@pytest.fixture
def paper(cast, campaign):
    return begin(cast.owner, campaign, "paper").save("paper", name="Borel")


def test_a_copied_sheet_keeps_what_was_typed_and_fills_the_blanks(paper):
    fields = {
        "characteristic.strength": "16",
        "characteristic.dexterity": "12",
        "skill.bow": "85 %",
        "skill.healing": "40",
        "own.0.name": "Bells",
        "own.0.family": "lore",
        "left.left_arm": "−2",
        "hero_points": "5",
        "item.0.name": "dague",
        "coin": "12 sp",
    }
    spell = next(iter(ogl.load().spells))
    paper.save("paper", fields | {f"spell.{spell}": "on"}, background="noble", profession="thief")
    assert 'value="85 %"' in paper.page("paper")
    sheet = paper.confirm().sheet
    assert [sheet.skills[key].value for key in ("bow", "healing", "dagger")] == [85, 40, 16 + 12]
    assert [skill.value for skill in sheet.skills.values() if skill.name == "Bells"] == [13]
    assert ogl.body_of(sheet, ogl.load())["left_arm"].left == -2
    assert [sheet.stat(key) for key in ("hero_points", "coin", f"spell.{spell}")] == [5, 600, 1]
    assert sheet.items["dagger"].equipped


def test_odd_values_warn_the_player_and_the_gm_and_block_nothing(cast, paper):
    paper.save("paper", {"characteristic.strength": "25", "skill.dagger": "4"})
    warnings = ["Strength is 25, outside the usual 3 to 21.", "Dagger is 4, below its base of 36."]
    review, dossier = paper.page("review"), paper.confirm().dossier(cast.gm)
    assert all(warning in review and warning in dossier for warning in warnings)
    assert paper.sheet.skills["dagger"].value == 4


def test_unreadable_text_is_kept_in_its_box_until_it_is_mended(paper):
    paper.save("paper", {"left.head": "ouch"})
    assert 'value="ouch"' in paper.page("paper")
    assert "Still to do" in paper.page("review")


def test_a_spell_can_be_unticked(paper):
    field = f"spell.{next(iter(ogl.load().spells))}"
    sheet = paper.save("paper", {field: "on"}).save("paper", {field: ""}).confirm().sheet
    assert not sheet.stat(field)
