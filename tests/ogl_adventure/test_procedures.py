"""Ysolde has STR 14, SIZ 12, Movement 4, Athletics 60 and Acrobatics 13."""

import pytest

from sheets import ledger, store
from sheets.games.ogl.adventure.catalogue import PROCEDURES
from sheets.models import Status
from tests.ogl.heroes import make_hero
from tests.ogl_adventure.conftest import SCOUT
from tests.ogl_adventure.steps import do, inflict, log, odds, stat, told, undo, words

JUMP = {"way": "along", "height": "1,80", "run_up": "on"}
BLOW = ("object", "weapon")


@pytest.fixture
def blow(ysolde, table):
    page = table.owner.get(f"{ysolde.url}ogl/adventure/break/")
    return {name: page.context["inputs"][i].value() for i, name in enumerate(BLOW)}


@pytest.mark.parametrize("secrecy", ["", "gm", "blind", "paused"])
def test_every_procedure_works_as_its_page_offers_it(table, secrecy):
    stats = {"damage.head": 1, "fatigue": 4, "breath_held": 2}
    stats |= {f"affliction.grey_cough.{field}": 2 for field in ("stage", "due")}
    table.campaign.paused = secrecy == "paused"
    table.campaign.save()
    for key, procedure in PROCEDURES.items():
        hero = make_hero(table.owner.user, table.campaign, stats=stats, sheet=SCOUT)
        page = table.gm.get(f"{hero.url}ogl/adventure/{key}/")
        assert "obstacle" not in page.context["odds"], key
        if procedure.act:
            fields = {f.name: f.value() for f in page.context["inputs"] if f.value()}
            person = table.gm if procedure.for_gm else table.owner
            response = do(person, hero, key, secrecy=secrecy.replace("paused", ""), **fields)
            assert response.status_code in (200, 204), (key, response.content)
            assert hero.entries.count() == 2
            if secrecy and procedure.has_dice and not procedure.for_gm:
                assert hero.entries.last().changes == []
            assert table.gm.get(f"{hero.url}history/").status_code == 200
        assert ledger.replay(hero) == store.load_sheet(hero.pk)
        hero.retired = True
        hero.save()


@pytest.mark.parametrize(
    ("procedure", "fields", "expected"),
    [
        ("climb", {}, "60 % Climbing 1 m an action"),
        ("climb", {"fast": "on"}, "40 % Climbing 2 m an action speed −20"),
        ("climb", {"difficulty": "hard", "haste": "unhurried", "helpers": "45, 60 %"}, "50 %"),
        ("swim", {"situations": "strong_current"}, "40 % Swimming 2 m an action"),
        ("jump", JUMP | {"distance": "3m60"}, "60 % Long jump of 3.6 m No penalty up to 3.6 m"),
        ("jump", JUMP | {"distance": "5,6 m"}, "20 %"),
        ("jump", {"way": "up", "height": "1.8", "distance": "1"}, "40 % High jump of 1 m"),
        ("jump", JUMP | {"distance": "far"}, "Distance, in metres — Enter a number."),
        ("throw", {"size": 4}, "Throw of up to 10 m"),
        ("throw", {"size": 14}, "too heavy"),
        ("track", {"minutes": 20}, "12.5 % 3 tests to pass"),
        ("force", {"object": "iron_door"}, "Brute Force 59 −30 = 29 29 %"),
        ("mechanism", {"against": 50}, "50 %"),
        ("tame", {"stage": "mount"}, "needs Riding at 50"),
        ("fall", {"metres": 12}, "1D6 damage to each of 3 random locations"),
        ("pace", {"terrain": "open"}, "48 m a minute 2.9 km an hour 34.8 km a day"),
        ("light", {"lamp": "torch", "metres": 7}, "Dark Perception −40"),
        ("first-aid", {}, "Nobody needs this care now."),
    ],
)
def test_the_odds_follow_the_form(table, ysolde, procedure, fields, expected):
    assert expected in odds(table.owner, ysolde, procedure, **fields)


@pytest.mark.parametrize(
    ("procedure", "fields", "expected"),
    [
        ("jump", JUMP | {"distance": "4", "dice": "41"}, "Falls short"),
        ("jump", JUMP | {"distance": "4", "dice": "40"}, "Makes it"),
        ("mechanism", {"against": 70, "dice": "30 60"}, "It holds"),
        ("mechanism", {"against": 70, "dice": "30 20"}, "It gives way"),
        ("track", {"minutes": 30, "dice": "10 20 90"}, "Loses the trail after 10 min"),
        ("tame", {"stage": "tame", "dice": "60"}, "The animal has learnt"),
        ("fall", {"metres": 4, "dice": "20 4"}, "Head −4, now at 1"),
        ("fall", {"metres": 4, "tumble": "on", "dice": "13 20 4"}, "damage halved · Head −2"),
        ("fire", {"fire": "torch", "location": "chest", "dice": "3"}, "Chest −3, now at 4"),
        ("suffocate", {"air": "smoke", "rounds": 20, "dice": "90 2"}, "Rounds: 13"),
    ],
)
def test_the_result_is_told_in_words(table, ysolde, procedure, fields, expected):
    assert expected in told(table.owner, ysolde, procedure, **fields)
    assert expected in words(table.owner.get(f"{ysolde.url}ogl/adventure/"))


def test_a_door_keeps_its_damage_from_one_blow_to_the_next(table, ysolde, borel, blow):
    assert "Hit points left: 17 of 25" in told(table.owner, ysolde, "break", dice="8 2", **blow)
    assert "Hit points left: 13 of 25" in told(table.fellow, borel, "break", dice="5 1", **blow)
    undo(table, borel.entries.last())
    assert "17 of 25" in odds(table.owner, ysolde, "break", **blow)
    assert "It breaks" in told(table.owner, ysolde, "break", dice="5 1", left=4, **blow)
    assert "25 of 25" in odds(table.owner, ysolde, "break", **blow)


def test_a_hard_object_damages_the_weapon(table, ysolde, blow):
    blow["object"] = "iron_door"
    result = told(table.owner, ysolde, "break", dice="8 2", **blow)
    assert "69 of 75" in result and "The weapon loses 6, and has 4 left" in result


def test_first_aid_heals_another_character_once_however_often_it_is_sent(table, ysolde):
    hurt = make_hero(table.fellow.user, table.campaign, "Borel", stats={"damage.chest": 5})
    sent = {"case": f"{hurt.pk}:bandage:chest", "dice": "45 3", "key": "same"}
    for _ in range(2):
        assert "Chest +3, now at 5" in told(table.owner, ysolde, "first-aid", **sent)
    assert (stat(hurt, "damage.chest"), hurt.entries.count()) == (2, 2)
    again = do(table.owner, ysolde, "first-aid", case=sent["case"])
    assert "can do nothing for this patient" in words(again)


def test_first_aid_on_oneself_is_harder(table):
    hero = make_hero(table.owner.user, table.campaign, stats={"damage.left_arm": 6})
    case = f"{hero.pk}:bandage:left_arm"
    assert "It does not help" in told(table.owner, hero, "first-aid", case=case, dice="36")
    assert "now at 0" in told(table.owner, hero, "first-aid", case=case, dice="35")
    assert stat(hero, "damage.left_arm") == 4


def test_surgery_follows_first_aid_on_a_major_wound(table, ysolde):
    stats = {"damage.left_arm": 10, "bleeding.left_arm": 20}
    hurt = make_hero(table.fellow.user, table.campaign, "Borel", stats=stats)
    surgery, staunch = (f"{hurt.pk}:{key}:left_arm" for key in ("surgery", "staunch"))
    assert do(table.owner, ysolde, "medicine", case=surgery).status_code == 422
    assert "The bleeding stops" in told(table.owner, ysolde, "first-aid", case=staunch, dice="20")
    result = told(table.owner, ysolde, "medicine", case=surgery, dice="20 2")
    assert "takes 3 min" in result and stat(hurt, "damage.left_arm") == 9


def test_healing_gives_a_second_test_against_a_poison(table, ysolde, borel):
    do(table.gm, borel, "inflict", affliction="adder_venom")
    do(table.gm, borel, "course", affliction="adder_venom", dice="90 20")
    case = f"{borel.pk}:purge:adder_venom"
    assert "poison is beaten" in told(table.owner, ysolde, "medicine", case=case, dice="9 1 54 45")
    assert not stat(borel, "affliction.adder_venom.stage")


def test_secret_care_reaches_the_patient_only_when_it_is_revealed(table, ysolde):
    hurt = make_hero(table.fellow.user, table.campaign, "Borel", stats={"damage.chest": 5})
    sent = {"case": f"{hurt.pk}:bandage:chest", "dice": "45 3", "secrecy": "gm"}
    told(table.owner, ysolde, "first-aid", **sent)
    assert stat(hurt, "damage.chest") == 5 and "Bandage" not in log(table.fellow, table)
    table.gm.act(f"/entries/{hurt.entries.last().pk}/reveal/")
    assert stat(hurt, "damage.chest") == 2 and "Bandage" in log(table.fellow, table)


@pytest.mark.parametrize("status", [Status.NPC, Status.READY])
def test_only_the_party_can_be_treated(table, ysolde, status):
    other = make_hero(None, table.campaign, "Spy", status, stats={"damage.chest": 5})
    assert "Spy" not in words(table.owner.get(f"{ysolde.url}ogl/adventure/first-aid/"))
    assert do(table.owner, ysolde, "first-aid", case=f"{other.pk}:bandage:chest").status_code == 422


def test_the_gms_tools_are_not_a_players(table, ysolde, borel):
    inflict(table, "marsh_fever", ysolde)
    assert "For the GM" not in words(table.owner.get(f"{ysolde.url}ogl/adventure/"))
    assert table.owner.get(f"{ysolde.url}ogl/adventure/cure/").status_code == 403
    assert table.owner.get(f"{ysolde.url}ogl/adventure/cure/odds/").status_code == 403
    assert do(table.owner, ysolde, "cure", affliction="marsh_fever").status_code == 403
    assert do(table.owner, ysolde, "pace").status_code == 404


def test_the_unconscious_cannot_climb(table):
    hero = make_hero(table.owner.user, table.campaign, stats={"unconscious": 1})
    assert "in no state to act" in words(do(table.owner, hero, "climb"))


def test_a_character_with_no_campaign_can_adventure(cast):
    hero = make_hero(cast.owner.user, None, stats={"damage.head": 2})
    assert do(cast.owner, hero, "recover").status_code == 204
    case = f"{hero.pk}:bandage:head"
    assert "now at 5" in told(cast.owner, hero, "first-aid", case=case, dice="10 1")
