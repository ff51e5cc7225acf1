"""Qualities, saves and aptitudes, open, secret and asked for. Ulrich's numbers are in heroes.py."""

import pytest

from rules.sheet import Item
from sheets.models import Entry, Roll, Status
from tests.calls.helpers import ask
from tests.heroes import refusal, sheet_of, words
from tests.redon.heroes import make_hero


@pytest.mark.parametrize(
    ("subject", "terms", "die", "told"),
    [
        ("characteristic.strength", {}, 15, "Success Strength 15"),
        ("characteristic.strength", {"modifier": "+9"}, 19, "Failure Strength 15 +9 = 24"),
        ("characteristic.strength", {"modifier": "−20"}, 1, "Success Strength 15 −20 = −5"),
        ("characteristic.strength", {"difficulty": "third"}, 6, "Failure Strength 15 ÷ 3 = 5"),
        (
            "characteristic.dexterity",
            {"difficulty": "half", "modifier": 2},
            8,
            "Success Dexterity (14 −1) ÷ 2 +2 = 8",
        ),
        ("save.poisons", {}, 9, "Failure Save: Poisons 8"),
        ("skill.weather", {}, 5, "Success Weather Sense 5"),
        ("skill.hunting", {"difficulty": "hard"}, 36, "Failure Hunting 45 −10 = 35 %"),
    ],
)
def test_one_tap_rolls_and_shows_the_sum(table, ulrich, subject, terms, die, told):
    shown = words(table.owner.act(f"{ulrich.url}roll/", subject=subject, dice=die, **terms))
    assert shown.startswith(f"{die} {told}")


def test_the_sheet_shows_the_chance_of_each_score(table, ulrich):
    shown = words(table.owner.get(ulrich.url))
    for row in ("DEX 13 65 %", "STR 15 75 %", "Spells 5 25 %", "rank 3 · D100 45 45 %"):
        assert row in shown


def test_a_d100_stays_out_of_the_statistics_of_the_d20(table, ulrich):
    table.owner.act(f"{ulrich.url}roll/", subject="skill.hunting", dice=87)
    assert not Roll.objects.filter(purpose="test").exists()


def test_a_hunt_tells_its_time_and_its_catch(ulrich):
    shown = words(ulrich.do("hunt", dice="55 3", difficulty="easy"))
    assert "Success Hunts for 1 h · 3 days of food · Hunting 45 +10 = 55 %" in shown


def test_a_trap_for_one_animal_shows_the_roll_that_sets_it(hero):
    trapper = hero(items={"trap_kit": Item(1)})
    shown = words(trapper.do("trap", what="animal", dice="5 7"))
    assert shown.startswith("7 Success Sets a trap")
    assert "5 +2 = 7" in shown
    assert "Animal Lore 5 → 5 Success" in shown


def test_a_save_halves_a_dragons_breath(ulrich):
    assert "Loses 7 hit points" in words(ulrich.do("save", what="breath", damage=15, dice=7))


def test_natural_resistance_is_no_help_against_a_direct_spell(table, hero):
    wary = hero({"override.magic_resistance": 20}, {"talisman": Item(1, equipped=True)})
    wary.do("override", subject="talisman", value=50)
    page = words(table.owner.get(f"{wary.url}redon/perils/"))
    assert "Magic resistance 20 %, Talisman 50 % 60 %" in page
    assert words(wary.do("resist", dice="21 50")).startswith("50 Success")
    assert words(wary.do("resist", what="direct", dice="51")).startswith("51 Failure")


def test_a_doubted_illusion_is_rolled_blind_whatever_the_player_asks(table, ulrich):
    assert "Only the GM sees" in words(ulrich.do("disbelieve", level=12, secrecy=""))
    assert "Spells 5 −2 = 3" in words(table.gm.get(ulrich.url))
    for page in ("", "history/", "redon/perils/"):
        assert "Doubts an illusion" not in words(table.owner.get(ulrich.url + page))
    assert "blind roll" in refusal(ulrich.do("disbelieve", dice=1))


def test_secret_wounds_wait_for_the_reveal_and_never_pass_the_maximum(table, ulrich):
    ulrich.do("save", what="poisons", damage=20, dice=20, secrecy="gm")
    secret = Entry.objects.latest("pk")
    assert sheet_of(ulrich).stat("damage") == 0
    ulrich.do("hurt", amount=10)
    table.gm.act(f"/entries/{secret.pk}/reveal/")
    assert sheet_of(ulrich).stat("damage") == 26


def test_a_practice_roll_neither_wounds_nor_says_that_it_does(table, ulrich):
    table.campaign.paused = True
    table.campaign.save()
    shown = words(ulrich.do("save", what="poisons", damage=20, dice=20))
    assert "practice" in shown
    assert "Loses" not in shown
    assert sheet_of(ulrich).stat("damage") == 0


def test_the_gm_can_ask_for_a_test_at_half_and_the_player_sees_the_chance(table, ulrich):
    ask(table, ulrich, subject="characteristic.dexterity", difficulty="half")
    shown = words(table.owner.get(ulrich.url))
    assert "Half ½" in shown
    assert "30%" in shown  # (14 − 1) ÷ 2 = 6.


def test_players_see_how_an_npcs_roll_went_and_none_of_its_scores(table, ulrich):
    npc = make_hero(
        None, table.campaign, "Ogre", {"override.attack": 17}, status=Status.NPC, shown=True
    )
    table.gm.act(f"{npc.url}redon/do/attack/", dice="16 2")
    table.gm.act(f"{npc.url}redon/do/defend/", what="hit", damage=9)
    told = Entry.objects.filter(kind="npc_roll").order_by("pk")
    assert [sorted(entry.facts["facts"]) for entry in told] == [
        ["blows", "grade", "name", "subject"],
        ["grade", "initiative", "name", "subject"],
    ]
    assert "Attack Success Damage 5" in words(table.owner.get(ulrich.url))
