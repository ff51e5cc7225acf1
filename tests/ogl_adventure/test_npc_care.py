import pytest

from sheets.models import Character, Status
from tests.ogl.heroes import make_hero
from tests.ogl_adventure.steps import do, log, stat, told, undo, words


def guide(table, damage=5, **flags):
    npc = make_hero(None, table.campaign, "Guide", Status.NPC, stats={"damage.chest": damage})
    Character.objects.filter(pk=npc.pk).update(**{"shown": True, "in_scene": True, **flags})
    return npc


@pytest.mark.parametrize("secrecy", ["", "gm"])
@pytest.mark.parametrize(("damage", "dice", "after"), [(5, "45 3", 2), (11, "45", 7)])
def test_a_shown_npc_is_bandaged_and_only_the_gm_learns_its_hit_points(
    table, ysolde, secrecy, damage, dice, after
):
    npc = guide(table, damage)
    sent = {"case": f"{npc.pk}:bandage:chest", "dice": dice, "secrecy": secrecy}
    result = told(table.owner, ysolde, "first-aid", **sent)
    if secrecy:
        table.gm.act(f"/entries/{ysolde.entries.last().pk}/reveal/")
    assert stat(npc, "damage.chest") == after
    for seen in (result, log(table.owner, table), log(table.fellow, table)):
        assert "The care is given" in seen and "now at" not in seen and "Chest +" not in seen
    assert f"Chest +{damage - after}, now at {7 - after}" in log(table.gm, table)
    undo(table, ysolde.entries.last())
    assert stat(npc, "damage.chest") == damage
    assert "now at" not in log(table.owner, table)


def test_an_npcs_test_against_a_poison_stays_the_gms(table, ysolde):
    npc = guide(table, 0)
    do(table.gm, npc, "inflict", affliction="adder_venom")
    do(table.gm, npc, "course", affliction="adder_venom", dice="90 20")
    case = f"{npc.pk}:purge:adder_venom"
    result = told(table.owner, ysolde, "medicine", case=case, dice="9 1 54 45")
    assert not stat(npc, "affliction.adder_venom.stage")
    assert "The poison is beaten" in log(table.gm, table)
    assert "Resilience" not in result
    assert "Resilience" not in log(table.owner, table)


@pytest.mark.parametrize("flag", ["shown", "in_scene"])
def test_an_npc_out_of_sight_is_neither_listed_nor_treated(table, ysolde, flag):
    npc = guide(table, **{flag: False})
    assert "Guide" not in words(table.owner.get(f"{ysolde.url}ogl/adventure/first-aid/"))
    assert do(table.owner, ysolde, "first-aid", case=f"{npc.pk}:bandage:chest").status_code == 422
