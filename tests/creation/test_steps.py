import itertools
import re
from collections import Counter

import pytest

from campaign.rulebooks import amend
from sheets import ledger
from sheets.models import Roll, Status
from tests.creation.helpers import STRENGTH, begin, version_in

STEPS = ("identity", "characteristics", "class", "skills", "gear", "review")
NAMES = ("strength", "constitution", "size", "dexterity", "intelligence", "power", "charisma")


@pytest.fixture
def making(cast):
    return begin(cast.owner, cast.campaign)


@pytest.fixture
def real_dice(cast):
    cast.campaign.typed_growth_dice = True
    cast.campaign.save()


def test_every_step_of_an_empty_draft_opens_and_the_review_says_what_is_missing(cast, making):
    pages = {step: making.page(step) for step in STEPS}
    assert "Mac an Domhain" in pages["identity"]
    assert "set those first" in pages["skills"] and "The shop opens once" in pages["gear"]
    assert "Give the character a name." in pages["review"]
    assert "Confirm this character" not in pages["review"]
    assert cast.owner.get(f"{making.url}create/nowhere/").status_code == 404
    assert making.save("review", do="complete").confirm().character.status == Status.PENDING


def test_a_field_is_saved_alone_and_the_draft_resumes_where_it_was_left(cast, making):
    making.save("identity", name="  Niamh   <b>").save("identity", people="ollmhor")
    making.save("identity", clan="Tor Mór", go="characteristics")
    character = making.character
    assert character.name == "Niamh <b>"
    assert character.profile == {"people": "ollmhor", "clan": "Tor Mór", "social_class": ""}
    assert "Niamh <b>" not in making.page("identity")
    assert cast.owner.get(making.url, follow=True).wsgi_request.path.endswith("/characteristics/")


def test_rolling_again_or_going_back_and_forth_is_no_new_roll(making):
    first = making.save("characteristics", do="roll").choices["rolls"]
    making.save("characteristics", method="points").save("characteristics", do="roll")
    assert making.choices["rolls"] == first
    making.save("class", social_class="noble", do="roll_purse")
    making.save("class", social_class="serf", do="roll_purse")
    making.save("class", social_class="noble", do="roll_purse")
    rows = Roll.objects.values_list("subject", "value")
    assert len(rows) == 9
    assert dict(rows) == {key: roll["total"] for key, roll in making.choices["rolls"].items()}


def test_the_odds_of_the_dice_against_the_points_are_exact(making):
    one = Counter(sum(sorted(d)[1:]) for d in itertools.product(range(1, 7), repeat=4))
    totals = Counter({0: 1})
    for _ in NAMES:
        pairs, totals = itertools.product(totals.items(), one.items()), Counter()
        for (total, ways), (value, more) in pairs:
            totals[total + value] += ways * more
    chance = round(100 * sum(n for total, n in totals.items() if total > 84) / 1296**7)
    assert f"About 86 in all: {chance}% to beat 84" in making.page("characteristics")


def test_typed_dice_need_the_gms_leave(making):
    assert "I rolled my own dice" not in making.page("class")
    assert "server roll" in making.refusal("class", {"dice.class": "99"}, do="roll_class")
    assert not Roll.objects.exists()


def test_typed_dice_are_checked_one_by_one_and_marked(cast, making, real_dice):
    dice = {f"dice.characteristic.{name}": "3 3 3 1" for name in NAMES}
    short = dice | {f"dice.{STRENGTH}": "6 6 6", "dice.characteristic.size": "1 2 3 4 5"}
    assert making.refusal("characteristics", short, do="roll").startswith("Strength: Too few")
    dice[f"dice.{STRENGTH}"] = "6514"
    assert "4D6, keep the best 3" in making.page("characteristics")
    assert "kh3" not in making.page("characteristics")
    for _retry in range(2):
        making.save("characteristics", dice, do="roll", key="same")
    assert "first roll stands" in making.refusal("characteristics", dice, do="roll")
    assert '<s class="pips">1</s>' in making.page("characteristics")
    making.save("characteristics", do="swap", first="strength", second="power")
    making.save("class", {"dice.class": "00"}, do="roll_class")
    assert "that roll stands: Noble" in making.refusal("class", social_class="free")
    page = making.dossier(cast.gm)
    assert "Strength: 15 (4D6, keep the best 3 → 6 5 1 4)" in page
    assert "Social class: Noble (1D100 → 00)" in page
    assert "Strength and Power were swapped" in page and page.count("typed dice") == 2


def test_a_table_of_points_needs_no_choice_and_a_table_of_dice_allows_no_pick(cast, making):
    amend(cast.campaign, {"switches": {"characteristics_method": "points", "class_method": "roll"}})
    assert "Roll the characteristics" not in making.page("characteristics")
    assert "bought with points" in making.refusal("characteristics", do="roll")
    assert making.save("characteristics", go="class").choices["method"] == "points"
    assert "is rolled" in making.refusal("class", social_class="noble")


def test_skills_show_their_budget_and_refuse_what_cannot_be(making):
    making.plain().save("skills", {"skill.lovemaking": "60 %"})  # Its base is 12 + 12.
    page = making.page("skills")
    assert '<b class="figure">214</b>' in page and page.count("Earned:") == 1
    assert "from 24 to 75, not 5" in making.refusal("skills", {"skill.lovemaking": "5"})
    assert "Cannot read “many”" in making.refusal("skills", {"skill.lovemaking": "many"})
    assert "not on this sheet" in making.refusal("skills", {"skill.flying": ""})
    making.save("skills", {"skill.lovemaking": ""})
    assert '<b class="figure">250</b>' in making.page("skills")


def test_a_named_skill_and_a_mystic_one_reach_the_sheet(making):
    making.plain()
    for _retry in range(2):
        making.save("skills", do="name", name="Hurling", trait="fury", key="same")
    making.save("skills", do="name", name="Mumming", trait="blarney")
    keys = {skill["name"]: key for key, skill in making.choices["own_skills"].items()}
    making.save("skills", {f"skill.{keys['Hurling']}": "40", "skill.stone_heart": "50"})
    skills = making.save("skills", forget=keys["Mumming"]).confirm().sheet.skills
    assert skills[keys["Hurling"]] == (40, "Hurling", "fury")
    assert skills["stone_heart"].value == 50 and keys["Mumming"] not in skills


def test_the_shop_holds_to_the_purse_the_bans_and_the_coin_kept(making, real_dice):
    making.save("identity", name="Conn", people="mac_an_domhain")
    making.save("characteristics", method="points")
    making.save("class", {"dice.purse.free": "1 1 1"}, social_class="free", do="roll_purse")
    making.save("skills", {"skill.shield": "60", "skill.bow": "60"})
    assert "cannot start with steel" in making.refusal("gear", {"item.steel_spear": "1"})
    assert "cannot start with steel" in making.refusal("gear", {"grant.shield": "steel_shield"})
    assert "1 sp short" in making.refusal("gear", {"item.salt": "31"})  # At 1 PA, against 3 PO.
    making.save("gear", {"item.salt": "4", "grant.shield": "buckler"})
    making.save("gear", {"dice.grant.bow.bronze_arrow": "4 5 6"}, do="roll")
    assert "for nobles only" in making.page("gear")
    assert "6 sp kept, 2 gp lost" in making.page("gear")
    assert "will be lost: 2 gp" in making.page("review")
    making.save("skills", {"skill.shield": "59"})
    assert "Buckler" not in making.page("review")
    sheet = making.save("skills", {"skill.shield": "60"}).confirm().sheet
    held = {key: item.quantity for key, item in sheet.items.items()}
    assert held == {"work_clothes": 1, "bow": 1, "bronze_arrow": 15, "buckler": 1, "salt": 4}
    assert sheet.stats["coin"] == 60 and ledger.replay(making.character) == sheet


def test_a_slave_has_no_shop_and_is_told_why_skills_give_nothing(making):
    page = making.plain(rank="slave").save("skills", {"skill.bow": "60"}).page("gear")
    assert "nothing to buy" in page and "skills give this class no items" in page


def test_suggestions_fill_the_name_the_skills_and_the_basket(making):
    making.plain(rank="noble", name="").save("identity", do="suggest")
    making.save("skills", do="suggest", calling="hunter").save("gear", do="suggest")
    assert making.character.name and making.choices["basket"]
    assert sum(making.choices["points"].values()) == 250


def test_what_is_confirmed_is_what_was_shown_and_only_once(cast, making):
    stale = version_in(making.plain().page("review"))
    making.save("skills", {"skill.singing": "50"})
    assert "has changed" in cast.owner.act(f"{making.url}confirm/", version=stale).text
    version = version_in(making.page("review"))
    for _tap in range(2):
        assert cast.owner.act(f"{making.url}confirm/", version=version).status_code == 200
    assert making.character.entries.filter(kind="created").count() == 1
    assert "already confirmed" in making.refusal("skills", {"skill.singing": "75"})


@pytest.mark.parametrize("step", STEPS)
def test_a_step_costs_the_same_few_queries_and_repeats_no_id(cast, step, django_assert_num_queries):
    making = begin(cast.owner, cast.campaign, "random")
    with django_assert_num_queries(4):
        page = making.page(step)
    assert max(Counter(re.findall(r' id="([^"]+)"', page)).values()) == 1
