"""What can no longer change once a roll has counted, and what an undo leaves alone."""

import pytest

from sheets.latest import WITHDRAWN
from sheets.models import Entry
from tests.calls.helpers import improve
from tests.fights.conftest import last, lost
from tests.heroes import sheet_of


def is_offered(cast, hero):
    return "heroic:prowess" in cast.owner.get(hero.url).text


def assert_too_late(cast, hero):
    before = sheet_of(hero)
    assert not is_offered(cast, hero)
    assert "too late" in improve(cast.owner, hero, "11").text
    assert sheet_of(hero) == before


def take_shield(table, hero):
    table.gm.act(f"{hero.url}gear/add/", name="Round shield")
    table.gm.act(f"{hero.url}gear/equip/", item="round_shield")


def test_a_settled_blow_takes_no_second_roll_until_it_is_undone(table, cast, niamh, duel):
    table.roll(niamh, "melee", duel, "24", cast.owner)
    table.roll(duel, "melee", niamh, "90")
    assert is_offered(cast, niamh)
    table.apply_all()
    assert_too_late(cast, niamh)
    table.undo(last("fight_result"))
    assert improve(cast.owner, niamh, "11").status_code == 200


@pytest.mark.parametrize("step", ["next", "end"])
def test_a_roll_of_a_past_round_takes_no_second_roll(table, cast, niamh, duel, step):
    table.roll(niamh, "melee", duel, "24", cast.owner)
    table.do(f"fight/{step}")
    assert_too_late(cast, niamh)


def test_a_plain_roll_keeps_its_second_rolls_from_round_to_round(table, cast, niamh, duel):
    cast.owner.act(f"{niamh.url}roll/", subject="skill.bow", dice="24")
    table.do("fight/next")
    assert is_offered(cast, niamh)
    assert improve(cast.owner, niamh, "11").status_code == 200


def test_a_block_takes_no_second_roll_once_it_is_shot_at(table, cast, niamh):
    take_shield(table, niamh)
    cast.gm.act(f"{niamh.url}correct/save/", row="skills:shield", value=60, reason="Trained")
    archer = table.npc(skills="Bow 55")
    table.start(niamh, archer)
    table.declare(niamh, "block/", archer)
    assert "After the missiles" in table.reads()
    table.roll(niamh, "block", archer, "02", cast.owner)
    assert is_offered(cast, niamh)
    table.roll(archer, "shot", niamh, "90")
    assert_too_late(cast, niamh)


def test_only_the_gm_changes_an_action_that_has_been_rolled_against(table, cast, niamh, duel):
    table.declare(niamh, "nothing/", person=cast.owner)
    table.roll(duel, "melee", niamh, "24")
    assert "this action stands" in table.declare(niamh, "dodge/", person=cast.owner).text
    assert 'value="dodge/"' not in cast.owner.get(niamh.url).text
    assert table.listed()["listed"]
    assert table.declare(niamh, "dodge/").status_code == 204


def test_a_player_who_was_rolled_against_may_still_choose_a_target(table, cast, niamh, duel):
    table.join(other := table.npc("Thug"))
    table.roll(duel, "melee", niamh, "24")
    assert table.declare(niamh, "strike/bronze_sword", other, cast.owner).status_code == 204


def test_a_hidden_attacker_locks_nothing(table, cast, niamh):
    table.start(niamh, lurker := table.npc(), show=False)
    assert table.roll(lurker, "melee", niamh, "24").status_code == 204
    assert table.declare(niamh, "dodge/", person=cast.owner).status_code == 204


def test_undoing_one_blow_of_apply_all_leaves_the_others(table, niamh, conn, high_dice):
    first, second = (table.npc(name, hit_points=30) for name in ("First", "Second"))
    table.start(niamh, conn, first, second)
    for archer, target in ((niamh, first), (conn, second)):
        table.declare(archer, "shoot/bow", target)
        table.roll(archer, "shot", target, "24")
    table.apply_all()
    taken = lost(second)
    table.undo(Entry.objects.get(character=first, kind="hurt"))
    assert lost(first) == 0
    assert lost(second) == taken > 0


def test_nobody_blocks_with_a_great_axe_in_hand(table, niamh):
    axeman = table.npc(skills="Axe 60, Shield 40", weapon="bronze great axe")
    table.start(niamh, axeman)
    assert "Shield up" not in table.reads()
    assert table.declare(axeman, "block/bronze_great_axe", niamh).status_code == 422
    assert table.declare(axeman, "block/", niamh).status_code == 204


def test_a_result_too_old_for_the_log_is_withdrawn_as_the_round_turns(table, cast, niamh, duel):
    table.roll(niamh, "melee", duel, "24", cast.owner)
    for _ in range(15):
        table.post("dice", expression="1D6")
    assert WITHDRAWN not in cast.owner.get(niamh.url).text
    table.do("fight/next")
    assert WITHDRAWN in cast.owner.get(niamh.url).text
