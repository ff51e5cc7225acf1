"""Effects that come late or are taken back, and what the top of the sheet says of them."""

import re

from tests.ogl.heroes import make_hero
from tests.ogl_adventure.steps import inflict, let_pass, log, odds, stat, told, undo, words

DAY = 24 * 60


def reveal(table, entry):
    assert table.gm.act(f"/entries/{entry.pk}/reveal/").status_code == 204


def badges(person, hero):
    top = re.search(r'id="to-body".*?</a>', person.get(hero.url).content.decode(), re.S)[0]
    return [text.replace("&nbsp;", " ") for text in re.findall(r'"badge[^>]*>([^<]*)', top)]


def test_two_revealed_burns_add_their_damage_but_not_the_minute_that_they_heal(table, ysolde):
    now = table.campaign.clock
    for _round in range(2):
        told(table.owner, ysolde, "fire", fire="torch", location="chest", dice="2", secrecy="gm")
    for secret in list(ysolde.entries.filter(state="held")):
        reveal(table, secret)
    assert (stat(ysolde, "damage.chest"), stat(ysolde, "due.healing")) == (4, now + DAY)


def test_revealed_failures_tire_no_further_than_the_last_level(table):
    hero = make_hero(table.owner.user, table.campaign, stats={"fatigue": 3})
    for _test in range(3):
        told(table.owner, hero, "effort", activity="heavy", dice="97", secrecy="gm")
    for secret in list(hero.entries.filter(state="held")):
        reveal(table, secret)
    assert stat(hero, "fatigue") == 5


def test_secret_care_is_revealed_and_undone_for_healer_and_patient_together(table, ysolde):
    hurt = make_hero(table.fellow.user, table.campaign, "Borel", stats={"damage.chest": 5})
    sent = {"case": f"{hurt.pk}:bandage:chest", "dice": "45 3", "secrecy": "gm"}
    told(table.owner, ysolde, "first-aid", **sent)
    reveal(table, ysolde.entries.last())
    assert stat(hurt, "damage.chest") == 2
    undo(table, ysolde.entries.last())
    assert stat(hurt, "damage.chest") == 5
    reveal(table, hurt.entries.get(state="held"))
    assert stat(hurt, "damage.chest") == 2 and "First Aid 45" in log(table.fellow, table)


def test_undoing_an_illness_takes_back_the_care_that_it_had(table, ysolde):
    inflict(table, "marsh_fever", ysolde)
    let_pass(table, DAY, "97 05")
    onset = ysolde.entries.last()
    told(table.owner, ysolde, "medicine", case=f"{ysolde.pk}:nurse:marsh_fever", dice="50 2")
    assert stat(ysolde, "affliction.marsh_fever.bonus") == 7
    undo(table, onset)
    assert stat(ysolde, "affliction.marsh_fever.bonus") == 0


def test_undoing_a_blow_at_a_door_does_not_leave_its_damage_in_the_next(table, ysolde):
    door = {"object": "wooden_door", "weapon": "war_sword:1h_sword"}
    for _blow in range(2):
        told(table.owner, ysolde, "break", dice="6 1", **door)
    assert "15" in odds(table.owner, ysolde, "break", **door)  # 25 − 2 × (7 − 2)
    undo(table, ysolde.entries.filter(kind="struck_object").earliest("pk"))
    assert "15" not in odds(table.owner, ysolde, "break", **door)


def test_the_sheet_names_a_fever_once_it_shows_and_only_the_worst_of_its_wounds(table, ysolde):
    inflict(table, "marsh_fever", ysolde)
    assert badges(table.owner, ysolde) == []
    let_pass(table, DAY, "97 05")
    assert badges(table.owner, ysolde) == ["Marsh fever", "Right arm 3/4", "Left arm 3/4", "+5"]


def test_the_sheet_says_who_is_bleeding(table):
    stats = {"damage.left_arm": 9, "bleeding.left_arm": 22}
    hero = make_hero(table.owner.user, table.campaign, stats=stats)
    assert badges(table.owner, hero) == ["Bleeding", "Left arm −5/4"]


def tumble_again(table, hero, dice):
    fall = hero.entries.filter(kind="fell").latest("pk").pk
    return table.owner.act(f"{hero.url}ogl/second-roll/", test=fall, second="reroll", dice=dice)


def test_a_hero_point_rolls_a_falls_acrobatics_again_and_halves_the_same_damage(table, ysolde):
    points = stat(ysolde, "hero_points")
    result = told(table.owner, ysolde, "fall", metres=8, tumble="on", dice="97 20 4 11 5")
    assert "Roll again for a hero point" in result
    assert "rolled again after 97" in words(tumble_again(table, ysolde, "98"))
    assert (stat(ysolde, "damage.head"), stat(ysolde, "damage.chest")) == (4, 5)
    result = words(tumble_again(table, ysolde, "05"))
    assert "damage halved" in result and "Roll again" not in result
    assert (stat(ysolde, "damage.head"), stat(ysolde, "damage.chest")) == (2, 2)
    assert stat(ysolde, "hero_points") == points - 2
    undo(table, ysolde.entries.last())
    assert (stat(ysolde, "damage.head"), stat(ysolde, "hero_points")) == (4, points - 1)


def test_a_fall_with_no_failed_test_is_not_rolled_again(table, ysolde):
    assert "Roll again" not in told(table.owner, ysolde, "fall", metres=4, dice="20 1")
    assert tumble_again(table, ysolde, "05").status_code == 422
