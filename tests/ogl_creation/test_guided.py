"""Step by step, through the web. Expected values are worked out by hand from the tables."""

import pytest

from campaign.rulebooks import amend
from sheets.models import Status
from tests.creation.helpers import begin

# STR 14, CON 12, DEX 15, SIZ 13, INT 16, POW 10, CHA 9.
FACES = {
    "strength": "6531",
    "constitution": "4442",
    "dexterity": "6632",
    "size": "431",
    "intelligence": "552",
    "power": "3341",
    "charisma": "2341",
}
DICE = {f"dice.characteristic.{key}": faces for key, faces in FACES.items()}
HABITS, ARMS, TRADE = (f"background.townsman.{index}" for index in range(3))
KNACK = "profession.thief.0"


def ticked(choice, *skills):
    return {f"pick.{choice}:{skill}": "on" for skill in skills}


@pytest.fixture
def thief(making):
    """A townsman, with a purse of 14 × 50 silver pieces."""
    making.save("identity", DICE, name="Aldith", do="roll")
    making.save("background", background="townsman")
    making.save(
        "background", ticked(HABITS, "sleight", "stealth") | ticked(ARMS, "dagger", "shield")
    )
    making.save("background", {f"take.{TRADE}": "lore_alchemy"})
    making.save("profession", profession="thief").save("profession", ticked(KNACK, "streetwise"))
    return making.save("gear", {"dice.purse.townsman": "3344"}, do="roll")


def test_the_dropped_die_is_struck_out_even_where_six_is_added(thief):
    size = thief.page("identity").split('id="row-size"')[1].split("</li>")[0]
    assert size.count("<s ") == 1 and '<s class="pips">1</s>' in size


def test_six_screens_make_the_sheet_that_the_tables_give(thief):
    thief.save("skills", {"skill.dagger": "60 %"}, buy="healing")
    thief.save("gear", {"item.dagger": "1", "item.leather_shirt": "1"})
    review = thief.page("review")
    assert "Step 6 of 6" in review
    assert "Skill points left unspent: 69." in review  # 100 − (60 − 29 − 10) − 10
    sheet = thief.confirm().sheet
    expected = {
        "stealth": 10 + 15 - 13 + 10 + 10,
        "sleight": 15 + 10 + 10,
        "evaluate": 16 + 10 + 5,
        "streetwise": 10 + 9 + 10,  # Learnt twice.
        "lore_alchemy": 16,
        "healing": 16 + 10,
        "dagger": 60,
    }
    assert {key: sheet.skills[key].value for key in expected} == expected
    assert sheet.stat("coin") == (700 - 30 - 150) * 50
    assert sheet.stat("hero_points") == 2
    assert sheet.items["leather_shirt"].equipped
    assert thief.character.status == Status.PENDING
    assert thief.character.profile == {"background": "townsman", "profession": "thief"}


@pytest.mark.parametrize(
    "step", ["identity", "background", "profession", "skills", "gear", "review"]
)
def test_every_screen_opens_on_an_empty_draft_and_on_a_full_one(cast, campaign, making, step):
    assert "Step " in making.page(step)
    assert "Step " in begin(cast.owner, campaign, "random").page(step)


def test_derived_attributes_show_as_soon_as_the_dice_fall(making):
    page = making.save("identity", DICE, do="roll").page("identity")
    for name, value in [("Combat actions", 3), ("Damage modifier", "+1D2"), ("Chest", 7)]:
        assert f"<span>{name}</span><b>{value}</b>" in page


def test_no_die_is_thrown_twice(thief):
    rolls = thief.choices["rolls"]
    thief.save("identity", do="roll").save("background", background="noble")
    thief.save("background", background="townsman").save("gear", do="roll")
    assert thief.choices["rolls"] == rolls
    assert "first roll stands" in thief.refusal("identity", DICE, do="roll")


def test_the_gm_sees_every_purse_that_was_rolled_and_the_swaps(cast, thief):
    thief.save("identity", do="swap", first="strength", second="charisma")
    thief.save("background", background="noble")
    thief.save("gear", {"dice.purse.noble": "1 1 1 1"}, do="roll")
    dossier = thief.save("review", do="complete").confirm().dossier(cast.gm)
    assert "Purse (Townsman): 35" in dossier
    assert "Purse (Noble): 20" in dossier
    assert "rolled, then rearranged" in dossier
    assert thief.sheet.stat("characteristic.charisma") == 14


def test_rolls_of_different_dice_cannot_be_swapped(thief):
    assert "different dice" in thief.refusal("identity", do="swap", first="size", second="power")


def test_a_veteran_has_more_of_everything(thief):
    thief.save("identity", rank="veteran")
    assert "Roll the extra points" in thief.page("identity")
    thief.save("identity", {"dice.rank.veteran": "2"}, do="roll")
    assert "not 13" in thief.refusal("identity", {"characteristic.strength": "13"})
    thief.save("identity", {"characteristic.strength": "18"})
    assert "over budget by 1" in thief.page("review")
    thief.save("identity", {"characteristic.strength": "17"})
    sheet = thief.save("skills", {"skill.dagger": 17 + 15 + 10 + 70}).confirm().sheet
    assert sheet.skills["dagger"].value == 112
    assert (sheet.stat("hero_points"), sheet.stat("coin")) == (6, 5 * 700 * 50)


def test_a_table_can_fix_the_start_and_forbid_swaps(campaign, thief):
    amend(campaign, {"switches": {"starting_rank": "novice", "may_rearrange": False}})
    page = thief.page("identity")
    assert "Veteran" not in page
    assert "Swap two" not in page
    assert "not one of the choices" in thief.refusal("identity", rank="hero")


def test_a_list_of_one_keeps_the_latest_pick_and_a_longer_one_says_when_it_is_too_full(thief):
    thief.save("profession", ticked(KNACK, "disguise"))
    assert thief.choices["picks"][KNACK] == ["disguise"]
    thief.save("background", ticked(ARMS, "crossbow"))
    assert "needs 2 chosen, and has 3" in thief.page("review")
    thief.save("background", {f"pick.{ARMS}:shield": ""})
    assert thief.choices["picks"][ARMS] == ["dagger", "crossbow"]


def test_a_list_with_nothing_to_choose_fills_itself(making):
    review = making.save("background", background="civilised").page("review")
    assert review.count("needs 2 chosen") == 1  # Of its two lists.


def test_a_named_speciality_is_a_skill_of_its_own_and_stays_text(thief):
    thief.save("background", do="name", choice=TRADE, family="lore", speciality="<b>Bells")
    thief.save("skills", do="name", family="language", speciality="Marsh cant")
    for step in ("background", "skills", "review"):
        assert "Lore (&lt;b&gt;Bells)" in thief.page(step)
    own = {skill.name: skill.value for skill in thief.confirm().sheet.skills.values() if skill.name}
    assert own == {"<b>Bells": 16, "Marsh cant": 16}


def test_a_profession_that_the_new_background_lacks_blocks_the_review(thief):
    thief.save("background", background="noble")
    assert "Thief is not open to this background" in thief.page("review")
    assert "not open" in thief.refusal("profession", profession="miner")


@pytest.mark.parametrize(
    ("step", "fields", "reason"),
    [
        ("identity", {"characteristic.luck": "3"}, "not one of the choices"),
        ("background", {"background": "martian"}, "not one of the choices"),
        ("background", ticked(ARMS, "bow"), "not one of the choices"),
        ("background", ticked("nowhere", "bow"), "not one of the choices"),
        ("skills", {"skill.dagger": "many"}, "whole number"),
        ("skills", {"skill.dagger": "38"}, "not 38"),
        ("skills", {"buy": "runecasting_fire"}, "cannot be bought"),
        ("gear", {"item.war_sword": "5"}, "short"),
    ],
)
def test_bad_input_is_refused_with_its_reason_and_changes_nothing(thief, step, fields, reason):
    before = thief.choices
    assert reason in thief.refusal(step, fields)
    assert thief.choices == before


def test_a_random_character_takes_two_taps(cast, campaign):
    making = begin(cast.owner, campaign, "random")
    assert "unspent" not in making.page("review")
    assert making.confirm().character.status == Status.PENDING
    assert cast.owner.get(making.url).status_code == 200


def test_a_sheet_that_is_sent_back_is_rebuilt_from_the_same_rolls(cast, thief):
    thief.confirm().reopened(cast.gm)
    thief.save("identity", do="swap", first="strength", second="dexterity")
    sheet = thief.save("profession", ticked(KNACK, "disguise")).confirm().sheet
    assert [sheet.skills[key].value for key in ("sleight", "disguise", "streetwise")] == [34, 9, 19]
