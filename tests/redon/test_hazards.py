"""Hazards on the clock, and object saves. Ulrich has Constitution 12."""

from play.clock import passing
from rules.sheet import Item
from tests.heroes import refusal, sheet_of, words
from tests.redon.heroes import make_hero


def let_pass(table, minutes, dice):
    clock = f"{table.campaign.get_absolute_url()}clock/"
    table.gm.act(f"{clock}pass/", count=minutes, unit=1)
    table.campaign.refresh_from_db()
    [due] = passing.falling_due(table.campaign)
    done = table.gm.act(f"{clock}resolve/", next=due.token, dice=dice)
    assert done.status_code == 204, done.text


def test_thirst_strikes_after_a_day_and_an_hour_for_each_point_of_constitution(table, ulrich):
    ulrich.do("start", what="thirst")
    let_pass(table, 36 * 60, "13 4")
    shown = words(table.owner.get(ulrich.url))
    assert "22/26 temporary: 4" in shown
    assert "Failure Thirst · Constitution 12" in shown
    ulrich.do("stop", what="thirst")
    assert "Begin: Thirst" in words(table.owner.get(f"{ulrich.url}redon/perils/"))


def test_fumes_take_constitution_now_and_more_a_minute_later(table, ulrich):
    ulrich.do("fumes", what="irritant", dice="9 2 60 3")
    let_pass(table, 1, "9 4 1 61")
    shown = words(table.owner.get(ulrich.url))
    assert "CON 7 35 %" in shown
    assert "PER 9 45 %" in shown
    assert "Perception lost until Day 1" in words(table.owner.get(f"{ulrich.url}history/"))


def test_held_breath_is_safe_for_twice_constitution_rounds(ulrich):
    ulrich.do("hold-breath")
    assert "Constitution" not in words(ulrich.do("end-round", rounds=23))
    shown = words(ulrich.do("end-round", rounds=2, dice="12 12"))
    assert "Constitution 12 −1 = 11 → 12 Failure" in shown
    assert "Choking" in shown


def test_looking_away_avoids_a_gaze_half_the_time(ulrich):
    assert "Success Avoids the gaze" in words(ulrich.do("gaze", what="averted", dice=50))
    assert "Failure Meets the gaze" in words(ulrich.do("gaze", what="averted", dice="51 6"))


def test_voltraxs_clothes_need_18_against_lightning(table, ulrich):
    save = {"what": "clothes", "threat": "lightning"}
    assert "Clothes: intact (18 ≥ 18)" in words(ulrich.do("objects", dice=18, **save))
    assert "Clothes: ruined (17 < 18)" in words(ulrich.do("objects", dice=17, **save))
    assert "Clothing, ruined: 1" in words(table.owner.get(f"{ulrich.url}gear/"))
    ulrich.do("repair", what="clothes")
    assert ", ruined: 1" not in words(table.owner.get(f"{ulrich.url}gear/"))


def test_the_whole_pack_rolls_with_the_magic_and_cold_metal_modifiers(ulrich):
    ulrich.do("mark", item="sword", magic="on")
    shown = words(ulrich.do("objects", threat="blow", chilled="on", dice="3 11 10 12"))
    assert "1 item ruined" in shown
    assert "ruined (11 −10 < 2)" in shown
    assert "Sword: intact (10 −8 ≥ 2)" in shown


def test_a_named_item_saves_and_fights_once_it_is_described(table, hero):
    owner = hero(items={"own-1": Item(1, "Grimfang", equipped=True)})
    assert "made of" in refusal(owner.do("objects", what="own-1", threat="acid"))
    owner.do("mark", item="own-1", like="sword", material="glass")
    assert "5 ≥ 5" in words(owner.do("objects", what="own-1", threat="acid", dice=5))
    assert "Grimfang Damage" in words(table.owner.get(f"{owner.url}combat/"))
    assert sheet_of(owner).stat("item.own-1.material.glass") == 1


def test_a_named_item_counts_as_a_stock_one_whose_name_is_typed_in_either_language(hero):
    owner = hero(items={"own-1": Item(1, "Grimfang")})
    assert "Excalibur" in refusal(owner.do("mark", item="own-1", like="Excalibur"))
    owner.do("mark", item="own-1", like=" epee COURTE ")
    assert sheet_of(owner).stat("item.own-1.like.short_sword") == 1


def test_a_pack_of_stock_items_is_not_sent_the_list_of_all_others(table, ulrich):
    assert "Nunchaku" not in table.owner.get(f"{ulrich.url}redon/objects/").text


def test_fumes_that_are_rolled_in_secret_are_under_way_at_once_and_hide_the_loss(ulrich):
    ulrich.do("fumes", dice="20 1", secrecy="gm")
    assert "already under way" in refusal(ulrich.do("fumes"))
    assert not [stat for stat in sheet_of(ulrich).stats if stat.startswith("loss.")]


def test_with_no_campaign_and_so_no_clock_the_owner_ends_a_loss_to_fumes(table):
    owner, alone = table.owner, make_hero(table.owner.user, None)
    owner.act(f"{alone.url}redon/do/fumes/", dice="20 2")
    assert "End: Constitution −1" in words(owner.get(f"{alone.url}redon/perils/"))
    end = f"{alone.url}redon/do/recover/"
    assert refusal(owner.act(end, what="characteristic.strength"))
    owner.act(end, what="loss.constitution.120")
    assert "CON 12 60 %" in words(owner.get(alone.url))
    assert "Constitution +1" in words(owner.get(f"{alone.url}history/"))
