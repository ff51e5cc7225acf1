"""A fight with plain rolls. Ulrich has Attack 11, Parry 9, +3 damage and 4 of protection."""

import pytest

from rules.sheet import Item
from tests.heroes import refusal, sheet_of, words

IN_HAND = Item(1, equipped=True)


@pytest.mark.parametrize("where", [{"range": "medium"}, {"range": "near", "metres": 12}])
def test_ulrich_hits_the_goblin_on_1_to_8(ulrich, where):
    shot = {"what": "throwing_axe", "size": "medium", **where}
    hit = words(ulrich.do("shoot", dice="8 1", **shot))
    assert hit.startswith("8 Success Throwing axe")
    assert "Dexterity 14 −1 −5 = 8" in hit
    assert words(ulrich.do("shoot", dice="9", **shot)).startswith("9 Failure")


def test_a_target_past_the_table_is_out_of_reach(ulrich):
    assert "out of reach" in refusal(ulrich.do("shoot", what="throwing_axe", range="far"))


def test_aiming_helps_a_shot_under_protection(ulrich):
    ulrich.do("aim")
    shot = ulrich.do("shoot", what="throwing_axe", range="near", under_protection="on", dice="8 1")
    assert "14 −1 −5 = 8" in words(shot)  # −3 for the range, −4 under protection, +2 for the aim.
    assert "past armour" in words(shot)


def test_a_master_stroke_tells_its_target_what_to_do(ulrich):
    shown = words(ulrich.do("attack", what="sword", damage_dice="1d6+4", dice="2 5"))
    assert shown.startswith("2 Master stroke Sword · Attack 11")
    assert "Damage 12 · dodged at half Parry, past armour" in shown


@pytest.mark.parametrize(
    ("blow", "dice", "lost"),
    [
        ("parry", "9", 0),
        ("parry", "10", 6),
        ("dodge", "4", 0),
        ("dodge", "5", 10),
        ("swept", "6", 0),
        ("swept", "7", 6),
        ("hit", "", 6),
        ("pierced", "", 10),
    ],
)
def test_the_defender_answers_each_kind_of_blow(ulrich, blow, dice, lost):
    assert ulrich.do("defend", what=blow, damage=10, dice=dice).status_code == 200
    assert sheet_of(ulrich).stat("damage") == lost


def test_taking_a_hit_asks_for_its_damage(ulrich):
    assert refusal(ulrich.do("defend", what="hit")).startswith("Damage")


def test_a_fall_in_plate_takes_a_round_and_two_rolls_to_get_up_from(table, hero):
    knight = hero(items={"mail": Item(1), "plate": IN_HAND})
    knight.do("override", subject="handicap", value=0)
    fall = knight.do("attack", what="sword", dice="20 2 2")
    assert "Fumble table 2D6 (2, 2) → 4 Fall Prone" in words(fall)
    assert fall["HX-Trigger"] == "changed"
    assert "too soon" in refusal(knight.do("get-up"))
    knight.do("end-round")
    page = words(table.owner.get(f"{knight.url}combat/"))
    assert "Get up Strength 7 and Dexterity 12 21 %" in page
    assert words(knight.do("get-up", dice="7 13")).startswith("13 Failure Stays on the ground")
    assert "Over: Prone" in words(knight.do("get-up", dice="7 12"))


def test_a_whips_hold_wounds_each_round_until_half_dexterity_breaks_it(hero):
    tamer = hero({"technique.whip": 1}, {"whip": IN_HAND})
    assert "· Hold" in words(tamer.do("attack", what="whip", whip="hold", dice="3 1"))
    tamer.do("defend", what="hit", effect="hold")
    tamer.do("end-round")
    assert sheet_of(tamer).stat("damage") == 2
    assert "Struggles in vain" in words(tamer.do("break-free", what="held", dice=7))
    assert "Breaks free" in words(tamer.do("break-free", what="held", dice=6))


def test_a_net_that_fails_its_percentage_shows_that_roll(hero):
    caster = hero({"technique.net": 1}, {"net": Item(1)})
    assert words(caster.do("net", dice="5 18")).startswith("18 Failure Casts the net")


def test_a_knee_is_aimed_and_opens_the_guard(table, hero):
    monk = hero({"technique.kun_to": 1})
    assert "aimed, at −5 · Knee 11 −5 = 6" in words(
        monk.do("strike", what="knee", aimed=5, dice="6 1")
    )
    assert "Parry Protection 4 4 20 %" in words(table.owner.get(f"{monk.url}combat/"))
    assert monk.do("strike", what="knee", aimed=6).status_code == 422


def test_a_combination_lists_each_blow(hero):
    monk = hero({"technique.kun_to": 1})
    shown = words(monk.do("combination", what="two_fists", dice="12 1 46 4"))
    assert "Damage 3 Damage 6" in shown  # 1D4+1, and 1 for a Strength of 14 or more.


def test_a_sweep_is_at_half_attack_with_five_more_damage(hero):
    shown = words(hero({"technique.sweep": 1}).do("sweep", dice="5 1"))
    assert "Attack 11 ÷ 2 = 5" in shown
    assert "Damage 9 · Parry −3" in shown


def test_a_stamped_foil_breaks_below_fifteen(hero):
    fencer = hero({"technique.blade_breaker": 1}, {"foil": IN_HAND})
    assert "Success Blade breaker" in words(fencer.do("break-blade", dice="13 15"))
    broken = fencer.do("defend", what="hit", effect="break_blade", dice=14)
    assert "Foil: ruined (14 < 15)" in words(broken)


def test_the_healing_die_gives_fifteen_on_a_twenty_and_a_six(hero):
    shown = words(hero({"damage": 25}).do("treat", treatment=4, dice="20 6"))
    assert "Regains 19 hit points · now at 20" in shown


def test_a_repeated_request_wounds_once(ulrich):
    for _try in range(2):
        assert ulrich.do("defend", what="hit", damage=10, key="same").status_code == 200
    assert sheet_of(ulrich).stat("damage") == 6


def test_a_secret_roll_uses_up_an_aim_or_a_riposte_at_once(hero):
    ready = hero({"condition.aiming": 1, "condition.riposte": 3})
    ready.do("shoot", what="throwing_axe", range="near", secrecy="gm", dice=18)
    ready.do("attack", what="sword", secrecy="gm", dice=18)
    assert not [stat for stat in sheet_of(ready).stats if stat.startswith("condition.")]


def test_a_hit_accounts_for_the_damage_that_its_dice_do_not_show(ulrich):
    shown = words(ulrich.do("attack", what="sword", dice="5 2"))
    assert "1D6+4 (2) → 6 Damage bonus +3 Damage 9" in shown


def test_a_weapon_in_the_pack_is_taken_in_hand_from_the_combat_tab(table, hero):
    owner = hero(items={"mace": Item(1)})
    assert "Take in hand: Mace" in words(table.owner.get(f"{owner.url}combat/"))
    table.owner.act(f"{owner.url}gear/equip/", item="mace")
    page = words(table.owner.get(f"{owner.url}combat/"))
    assert "Mace Damage" in page and "Take in hand: Mace" not in page
