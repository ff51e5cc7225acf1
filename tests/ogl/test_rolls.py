"""Tests from the sheet. Ysolde has Athletics 60 and Perception 55."""

import re
from dataclasses import replace

import pytest
from django.urls import reverse

from rules.sheet import Item, Skill
from tests.heroes import refusal, sheet_of, words
from tests.ogl.heroes import ARMED, YSOLDE, make_hero


def roll(person, hero, subject="skill.athletics", dice="50", **fields):
    return person.act(f"{hero.url}roll/", subject=subject, dice=dice, **fields)


def again(person, hero, test, dice, second="reroll", **fields):
    url = f"{hero.url}ogl/second-roll/"
    return person.act(url, test=test.pk, second=second, dice=dice, **fields)


def last(hero):
    return hero.entries.latest("pk")


def test_difficulty_haste_a_modifier_helpers_and_circumstances_add_up(table, ysolde):
    ticked = ["strong_current", "right_costume"]  # Only the first concerns Athletics.
    chosen = {"difficulty": "hard", "haste": "careful", "modifier": "+5", "helpers": "45 %, 69"}
    shown = words(roll(table.gm, ysolde, dice="55", situation=ticked, minutes="3", **chosen))
    assert "Success Athletics 60 −5 = 55" in shown
    for part in ("Hard −40", "5 × the time +40", "assistance +10", "current −20", "takes 15 min"):
        assert part in shown


def test_armour_load_and_fatigue_hinder_by_themselves_and_are_shown(table):
    laden = replace(ARMED, items={**ARMED.items, "war_sword": Item(13)})
    hero = make_hero(table.owner.user, table.campaign, stats={"fatigue": 1}, sheet=laden)
    page = words(table.owner.get(hero.url))
    assert "Athletics base 60, armour −4, overloaded −20, fatigue −10 26 26 %" in page
    assert "Overloaded 28/26" in page
    shown = words(roll(table.gm, hero, dice="27"))
    assert "Failure Athletics 60 −34 = 26" in shown
    assert "armour −4 · overloaded −20 · fatigue −10" in shown


def test_darkness_hinders_perception_and_nothing_else(table, ysolde):
    table.campaign.scene = {"light": "dark"}
    table.campaign.save()
    assert "Perception base 55, darkness −40 15 15 %" in words(table.owner.get(ysolde.url))
    assert "55 −40 = 15" in words(roll(table.gm, ysolde, "skill.perception"))
    roll(table.gm, ysolde)
    assert last(ysolde).facts["score"] == 60


def test_brute_force_and_characteristics_roll_in_one_tap(table, ysolde):
    # Athletics has gained 60 − (14 + 13), and Brute Force adds that to 14 + 12.
    assert "Brute Force 59" in words(roll(table.owner, ysolde, "skill.brute_force", ""))
    assert "Strength 70" in words(roll(table.owner, ysolde, "characteristic.strength", ""))


def test_the_tables_that_the_page_reads_its_chances_from_follow_the_book(table):
    legend = replace(YSOLDE, skills={**YSOLDE.skills, "dodge": Skill(310)})
    page = table.owner.get(make_hero(table.owner.user, table.campaign, sheet=legend).url).text
    assert re.search(r'id="roll-dodge"[^>]*data-table="over3"', page)
    for name, best in {"chances": 95, "over2": 96, "over3": 97, "over4": 98, "over5": 99}.items():
        chances = re.search(f'data-{name}="([^"]*)"', page)[1].split(",")
        assert chances == [str(min(max(score, 5), best)) for score in range(101)]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"haste": "never"}, "“never”"),
        ({"situation": "moon"}, "“moon”"),
        ({"helpers": "Conn"}, "helper’s score"),
        ({"minutes": "0"}, "Usual minutes"),
        ({"subject": "skill.healing"}, "Healing"),
    ],
)
def test_a_bad_choice_is_refused_by_name(table, ysolde, fields, cause):
    assert cause in refusal(roll(table.gm, ysolde, **fields))
    assert ysolde.entries.count() == 1


def test_a_hero_point_rolls_again_at_the_same_score_while_there_are_any(table, ysolde):
    assert "hero point: 40%" in words(roll(table.gm, ysolde, dice="90", difficulty="difficult"))
    test = last(ysolde)
    assert "Failure" in words(again(table.gm, ysolde, test, "41"))
    shown = words(again(table.gm, ysolde, test, "40"))
    assert "Success Athletics 60 −20 = 40" in shown
    assert "rolled again after 41" in shown
    assert "Roll again" not in shown
    assert "Success Athletics 60 −20 = 40" in words(table.owner.get(ysolde.url))
    assert "no hero points left" in refusal(again(table.gm, ysolde, test, "01"))


def test_a_repeated_request_spends_one_hero_point(table, ysolde):
    roll(table.gm, ysolde, dice="90")
    test, key = last(ysolde), "a" * 32
    answers = [again(table.gm, ysolde, test, "70", key=key) for _twice in range(2)]
    assert [answer.status_code for answer in answers] == [200, 200]
    assert sheet_of(ysolde).stat("hero_points") == 1


def test_only_the_latest_test_is_rolled_again(table, ysolde):
    roll(table.gm, ysolde, dice="90")
    first = last(ysolde)
    roll(table.gm, ysolde)
    assert "latest test" in refusal(again(table.gm, ysolde, first, "10"))


def test_undoing_a_test_gives_back_the_hero_point_spent_on_it(table, ysolde):
    roll(table.gm, ysolde, dice="90")
    test = last(ysolde)
    again(table.gm, ysolde, test, "10")
    page = table.gm.get(reverse("undo_page", args=[test.pk])).text
    fields = dict(re.findall(r'type="hidden" name="(?!key|csrf)(\w+)" value="([^"]*)"', page))
    table.gm.act(reverse("undo", args=[test.pk]), **fields)
    assert sheet_of(ysolde).stat("hero_points") == 2


def test_the_party_is_ranked_by_effective_score(table, ysolde):
    make_hero(table.fellow.user, table.campaign, "Aude", stats={"fatigue": 2})
    page = table.gm.get(table.campaign.get_absolute_url(), {"skill": "brute_force"})
    assert "Ysolde 59 Aude 39 (59)" in words(page)
