"""A fight with plain rolls. In her hauberk Ysolde has 1H Sword 66, Dodge 36 and Resilience 50."""

from dataclasses import replace

import pytest
from django.urls import reverse

from rules.sheet import Skill
from sheets import ledger
from sheets.games.ogl.views import ACTIONS
from sheets.models import Status
from tests.heroes import refusal, sheet_of, words
from tests.ogl.heroes import ARMED, make_hero
from tests.ogl.test_rolls import again, last

SWORD = "attack.war_sword.1h_sword"
ROLLS = (SWORD, "parry.war_sword.1h_sword", "dodge", "dive", "strike_rank", "spell.spark")


@pytest.fixture
def hero(table):
    return make_hero(table.owner.user, table.campaign, sheet=ARMED)


def fight(person, hero, subject, dice="", **fields):
    return person.act(f"{hero.url}ogl/fight/", subject=subject, dice=dice, **fields)


def do(person, hero, deed, **fields):
    return person.act(f"{hero.url}ogl/do/{deed}/", **fields)


def tab(table, hero):
    return words(table.owner.get(f"{hero.url}combat/"))


def test_the_tab_shows_each_location_and_what_she_fights_with(table, hero):
    page = tab(table, hero)
    assert "Chest Hit points 7 /7 Armour 2 10–12" in page
    assert "Right arm Hit points 4 /4 13–15" in page
    assert "War sword Damage 1D8+1D2 · base 70, armour −4 66 66 %" in page
    assert "Parry: War sword blocks 4" in page
    assert "Parry: Short bow" not in page
    assert "Spark Lights whatever will burn" in page


def test_a_hit_leads_to_its_location_and_damage_once(table, hero):
    fight(table.gm, hero, SWORD, "66", tactic="charge")
    attack = last(hero)
    assert "9 damage: Right leg" in words(again(table.gm, hero, attack, "3 5 1 3", "hit"))
    assert "no damage to roll" in refusal(again(table.gm, hero, attack, "", "hit"))
    assert "cannot be rolled again" in refusal(again(table.gm, hero, attack, ""))


@pytest.mark.parametrize(
    ("roll", "how", "dice", "total"),
    [("02", "hit", "2", 10), ("02", "dodged", "4 2", 6), ("20", "dodged", "2", 3)],
)
def test_a_critical_and_a_dodge_change_the_weapons_dice(table, hero, roll, how, dice, total):
    assert "70 −44 = 26" in words(fight(table.gm, hero, SWORD, roll, precise="head"))
    assert f"{total} damage: Head" in words(again(table.gm, hero, last(hero), dice, how))


def test_a_miss_has_no_damage_until_a_hero_point_makes_it_a_hit(table, hero):
    assert "Location and damage" not in words(fight(table.gm, hero, SWORD, "67"))
    attack = last(hero)
    assert "no damage to roll" in refusal(again(table.gm, hero, attack, "", "hit"))
    assert "Location and damage" in words(again(table.gm, hero, attack, "30"))


def test_martial_arts_follow_the_roll_that_counts(table):
    skills = {**ARMED.skills, "unarmed": Skill(64), "martial_arts": Skill(34)}
    monk = make_hero(table.owner.user, table.campaign, sheet=replace(ARMED, skills=skills))
    fight(table.gm, monk, "attack.unarmed.unarmed", "90")
    attack = last(monk)
    again(table.gm, monk, attack, "30")
    assert last(monk).facts["damage"] == "2D3"
    again(table.gm, monk, attack, "31")
    assert last(monk).facts["damage"] == "1D3"


def test_beyond_range_a_bow_has_half_its_skill_and_only_its_own_circumstances(table, hero):
    ticked = ["mist", "higher_ground"]
    fight(table.gm, hero, "attack.short_bow.shot", "50", tactic="far", situation=ticked)
    assert last(hero).facts["score"] == 13 // 2 - 4 - 20


def test_a_round_counts_actions_and_reactions_until_the_fight_is_over(table, hero):
    assert "Strike rank 10" in words(fight(table.gm, hero, "strike_rank", "7", tactic="surprised"))
    for subject in (SWORD, SWORD, SWORD, "dodge"):
        fight(table.owner, hero, subject)
    assert "Actions 0/3 Reactions 2/3" in tab(table, hero)
    assert "no action left" in refusal(fight(table.owner, hero, SWORD))
    do(table.owner, hero, "leave-fight")
    assert fight(table.owner, hero, SWORD).status_code == 200


def test_a_blow_loses_the_parry_and_the_armour(table, hero):
    do(table.owner, hero, "blow", location="chest", amount="9", parried="4")
    assert sheet_of(hero).stat("damage.chest") == 3
    assert "4 parried · 2 stopped by armour · Chest −3, now at 4" in tab(table, hero)
    do(table.owner, hero, "heal", location="chest", amount="2")
    assert sheet_of(hero).stat("damage.chest") == 1
    assert "Tap a location" in refusal(do(table.owner, hero, "heal", location="", amount="1"))


def test_a_major_wound_bleeds_until_a_hero_point_softens_it(table, hero):
    do(table.gm, hero, "hurt", location="left_arm", amount="9", dice="2 10")
    do(table.gm, hero, "end-round", dice="10")
    page = tab(table, hero)
    assert "Left arm Major wound Below minus the maximum" in page
    assert "Bleeding: 21 rounds left." in page
    do(table.owner, hero, "soften", location="left_arm")
    sheet = sheet_of(hero)
    assert [sheet.stat(k) for k in ("damage.left_arm", "bleeding.left_arm")] == [8, 0]
    assert sheet.stat("hero_points") == 1


def test_a_spell_rolled_again_is_paid_for_once(table, hero):
    assert "Magic 9/10" in words(fight(table.gm, hero, "spell.spark", "90"))
    assert "Success Spark" in words(again(table.gm, hero, last(hero), "20"))
    assert [sheet_of(hero).stat(key) for key in ("magic_spent", "hero_points")] == [1, 1]


def test_only_the_gm_gives_spells_and_skills(table, hero):
    for deed in ("learn-spell", "forget-spell", "grant-skill"):
        assert do(table.owner, hero, deed, spell="gust", skill="healing").status_code == 403
    do(table.gm, hero, "learn-spell", spell="gust")
    assert sheet_of(hero).stat("spell.gust") == 1


@pytest.mark.parametrize("subject", ROLLS)
@pytest.mark.parametrize("secrecy", ["gm", "blind"])
def test_a_hidden_roll_has_no_effect_until_it_is_revealed(table, hero, subject, secrecy):
    before = sheet_of(hero)
    answer = words(fight(table.owner, hero, subject, secrecy=secrecy))
    assert ("Rolled blind" if secrecy == "blind" else "secret") in answer
    assert sheet_of(hero) == before
    held = last(hero)
    assert table.gm.act(reverse("reveal", args=[held.pk])).status_code in (200, 204)
    assert sheet_of(hero) == before.after(held.facts["changes"])
    assert "revealed" in words(table.fellow.get(table.campaign.get_absolute_url()))


@pytest.mark.parametrize("subject", ROLLS)
def test_at_a_paused_table_a_roll_is_practice(table, hero, subject):
    table.campaign.paused = True
    table.campaign.save()
    answer = words(fight(table.owner, hero, subject))
    assert "practice" in answer
    assert "Roll again" not in answer
    assert sheet_of(hero) == ARMED


def test_players_learn_how_an_npc_rolled_and_not_its_score(table):
    npc = make_hero(None, table.campaign, "Brigand", Status.NPC, sheet=ARMED)
    npc.shown = True
    npc.save()
    fight(table.gm, npc, "strike_rank", "7")
    fight(table.gm, npc, SWORD, "43")
    again(table.gm, npc, last(npc), "20 5 1", "hit")
    log = words(table.fellow.get(f"{table.campaign.get_absolute_url()}log/"))
    assert "1H Sword Success" in log
    assert not any(secret in log for secret in ("70", "66", "Strike rank"))


@pytest.mark.parametrize("deed", ACTIONS)
def test_each_action_is_refused_or_logged_and_the_ledger_adds_up(table, hero, deed):
    do(table.gm, hero, "hurt", location="head", amount="2")
    do(table.gm, hero, "spend-magic", amount="3")
    fields = {"location": "head", "amount": "1", "condition": "prone", "action": "aim", "enc": "1"}
    fields |= {"spell": "spark", "skill": "lore", "name": "Dragons", "item": "war_sword"}
    assert do(table.gm, hero, deed).status_code in (204, 422)
    impossible = deed in ("soften", "pull", "tug", "weigh", "repair")
    assert do(table.gm, hero, deed, **fields).status_code == (422 if impossible else 204)
    assert table.owner.get(f"{hero.url}history/").status_code == 200
    assert ledger.replay(hero) == sheet_of(hero)


def test_something_found_counts_in_the_load_once_it_is_weighed(table, hero):
    table.owner.act(f"{hero.url}gear/add/", name="Stone idol", quantity="2")
    [idol] = sheet_of(hero).items.keys() - ARMED.items.keys()
    do(table.owner, hero, "weigh", item=idol, enc="12")
    page = words(table.owner.get(f"{hero.url}gear/"))
    assert "Load 28/26 Overloaded: −20 to physical tests" in page
    assert "Stone idol · ENC 12" in page


def test_the_history_names_the_passing_stats_that_an_action_changed(table, hero):
    do(table.owner, hero, "act", action="aim")
    assert "Actions spent aiming 0 → 1" in words(table.owner.get(f"{hero.url}history/"))
