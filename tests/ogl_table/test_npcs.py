import pytest

from rules import ogl
from sheets.models import Character
from tests.heroes import sheet_of, words
from tests.ogl.heroes import BOOK


def test_every_ready_creature_can_be_added_and_fights(table, ysolde):
    page = table.gm.get(f"{table.url}npcs/").text
    assert page.count('<option value="creature.') == 13
    for key in BOOK.creatures:
        table.do("npcs/new", generate=1, calling=f"creature.{key}", in_scene="on")
    creatures = list(Character.objects.filter(status="npc"))
    assert "Knight errant" in words(table.gm.get(f"{table.url}npcs/"))
    assert "1H Sword" in words(table.gm.get(table.url))
    table.start(ysolde, *creatures)
    assert table.reads().count("attacks Ysolde") == 13
    assert table.reads().count("Attack: Unarmed") == 0


def test_a_simple_npc_is_read_as_people_type_it(table):
    npc = table.npc(
        skills="epee large 55 %, Esquive 40, arc 35, dex 14", hit_points=7, armour="helmet, 1"
    )
    sheet = sheet_of(npc)
    assert [sheet.skills[key].value for key in ("1h_sword", "dodge", "bow")] == [55, 40, 35]
    assert set(sheet.items) == {"war_sword", "short_bow", "helmet"}
    body = ogl.body_of(sheet, BOOK)
    assert (body["left_leg"].maximum, body["head"].armour, body["chest"].armour) == (7, 6, 1)
    assert sheet.stat("characteristic.dexterity") == 14


@pytest.mark.parametrize(
    "fields, why",
    [
        ({"skills": "Juggling 40"}, "no skill, characteristic or weapon called “Juggling”"),
        ({"skills": "Dodge 40, esquive 50"}, "given twice"),
        ({"skills": "Bite 45 (2D6)"}, "Leave out “2D6”"),
        ({"weapon": "laser"}, "no weapon called “laser”"),
        ({"armour": "bark"}, "no armour called “bark”"),
        ({"skills": "SIZ 10, CON 10", "hit_points": 9}, "9 hit points"),
        ({"generate": 1, "calling": "creature.dragon"}, "not one of the choices"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(table, fields, why):
    assert why in table.post("npcs/new", name="Brigand", **fields).text
    assert not Character.objects.exists()


def test_a_generated_npc_has_the_profession_asked_for(table):
    table.do("npcs/new", generate=1, calling="soldier")
    assert Character.objects.get().profile["profession"] == "soldier"


def test_copies_are_unhurt(table):
    npc = table.npc(skills="Dagger 40", armour="2")
    whole = sheet_of(npc)
    table.gm.act(f"{npc.url}ogl/do/hurt/", location="left_leg", amount=20)
    assert sheet_of(npc).stat("prone")
    table.do("npcs/change", npc=npc.pk, change="copy", copies=1)
    assert sheet_of(Character.objects.get(name="Brigand 1")) == whole
