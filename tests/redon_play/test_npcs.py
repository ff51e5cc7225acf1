import pytest

from rules import redon
from sheets.models import Character
from tests.heroes import refusal, sheet_of, words
from tests.redon_play.conftest import BOOK


def test_an_npc_is_typed_as_a_gm_would(arena):
    figures = "att 11, Parade: 9 ; FOR 14\nniveau 3"
    sheet = sheet_of(arena.npc("Troll", figures, weapon="Morsure 2d6+1, fronde", armour="mailles"))
    scores = ("attack", "parry", "damage_bonus", "handicap")
    assert [redon.base_of(sheet, BOOK, key) for key in scores] == [11, 9, 2, 1]
    assert [weapon.damage for weapon in redon.wielded(sheet, BOOK).values()] == ["2D6+1"]
    assert (redon.missile_weapons(sheet, BOOK), sheet.stat("level")) == (["sling"], 3)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"skills": "Sword 55"}, "not a score"),
        ({"skills": "Attack 9, att 8"}, "given twice"),
        ({"skills": "STR 0"}, "Strength"),
        ({"weapon": "Zorb"}, "no weapon called"),
        ({"armour": "Zorb"}, "no armour called"),
    ],
)
def test_what_cannot_be_read_is_named(arena, fields, reason):
    assert reason in refusal(arena.post("npcs/new", name="Troll", **fields))


def test_every_ready_npc_can_be_added_opened_and_copied(arena):
    for key in BOOK.creatures:
        arena.do("npcs/new", generate="1", calling=f"creature.{key}", copies=1, in_scene="on")
    for npc in Character.objects.filter(name__endswith=" 1"):
        assert arena.gm.get(npc.get_absolute_url()).status_code == 200
    assert "Goblin 1 Hit points 10/10" in words(arena.gm.get(f"{arena.url}npcs/"))
    assert "Attack 8 Parry 6" in words(arena.gm.get(arena.url))
    assert "not among" in refusal(arena.post("npcs/new", generate="1", calling="creature.dragon"))


@pytest.mark.parametrize("group", BOOK.groups)
def test_a_generated_npc_is_of_the_group_that_was_asked_for(arena, group):
    arena.do("npcs/new", generate="1", calling=group)
    assert redon.group_of(sheet_of(Character.objects.get()), BOOK) == group


def test_a_ready_npc_that_is_added_again_gets_a_number(arena):
    for _tap in range(3):
        arena.do("npcs/new", generate="1", calling="creature.goblin")
    named = Character.objects.order_by("pk").values_list("name", flat=True)
    assert list(named) == ["Goblin", "Goblin 2", "Goblin 3"]
