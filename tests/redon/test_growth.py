"""Levels, and the values that a player types from their own book."""

from sheets.models import Entry
from tests.heroes import refusal, sheet_of, words
from tests.sheets.test_undo import undo


def award(table, hero, points):
    grid = f"{table.campaign.get_absolute_url()}scenarios/{table.campaign.scenario_id}/"
    done = table.gm.act(f"{grid}award/save/", **{f"{hero.pk}-experience": points})
    assert done.status_code == 200, done.text


def test_a_level_waits_for_the_end_of_the_scenario(hero):
    assert "Spending is closed" in refusal(hero({"experience": 400}).do("level", what="attack"))


def test_an_award_brings_a_level_with_the_choice_of_attack_or_parry(table, ulrich):
    award(table, ulrich, 450)
    page = words(table.owner.get(f"{ulrich.url}advance/"))
    assert "Attack 11 → 12 Parry 9 → 10" in page
    ulrich.do("level", what="parry", dice=7)
    ulrich.do("raise", what="hunting")
    page = words(table.owner.get(f"{ulrich.url}advance/"))
    assert "33/33 Attack 11 Parry 10 Level 5" in page
    assert "Hunting 55" in page
    assert "1 point to spend" in page
    assert "still needed for the next level: 450" in refusal(ulrich.do("level", what="parry"))
    recap = f"{table.campaign.get_absolute_url()}scenarios/{table.campaign.scenario_id}/"
    assert "Level 4 → 5, Parry 9 → 10, Hunting, rank 3 → 4" in words(table.gm.get(recap))


def test_a_player_types_a_value_over_a_house_one_and_clears_it(table, ulrich):
    def values():
        return words(table.owner.get(f"{ulrich.url}redon/values/"))

    assert "Spells 5 house default" in values()
    assert "Strength bonus 3 book" in values()
    ulrich.do("override", subject="save.spells", value=" 12 ")
    assert "Spells 12 typed value 5" in values()
    assert "Success" in words(ulrich.do("save", what="spells", dice=12))
    ulrich.do("override", subject="save.spells", value="9", clear=1)
    assert "Spells 5 house default" in values()


def test_a_typed_zero_is_a_value(table, ulrich):
    ulrich.do("override", subject="armour", value="0")
    assert "Worn protection 0 typed value" in words(table.owner.get(f"{ulrich.url}redon/values/"))


def test_a_player_adds_a_d100_aptitude(table, ulrich):
    ulrich.do("name-skill", name="Falconry", quality="charisma", die=100)
    assert "Falconry CHA · rank 1 · D100 25 25 %" in words(table.owner.get(ulrich.url))


def test_the_gm_changes_race_and_techniques_and_can_undo_it(table, ulrich):
    ulrich.do("origin", by=table.gm, race="dwarf", profession="warrior", group="thief")
    change = Entry.objects.latest("pk")
    ulrich.do("learn", by=table.gm, what="net")
    assert "Dwarf · Warrior · Thief" in words(table.owner.get(ulrich.url))
    undo(table.gm, change)
    assert sheet_of(ulrich).stat("race.human") == sheet_of(ulrich).stat("technique.net") == 1


def test_the_award_grid_tells_the_gm_what_a_level_takes(table, ulrich):
    grid = f"{table.campaign.get_absolute_url()}scenarios/{table.campaign.scenario_id}/award/"
    assert "level 2 at 100, level 3 at 300" in words(table.gm.get(grid))
