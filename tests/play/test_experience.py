import re

import pytest

from sheets.models import Status
from tests.heroes import NIAMH, end_scenario, make_hero, refusal, sheet_of, words

TRAITS = ("blarney", "insight", "prowess", "fury")


def traits(hero):
    return tuple(sheet_of(hero).stats[f"trait.{key}"] for key in TRAITS)


def raise_skill(person, hero, skill="bow", **fields):
    return person.act(f"{hero.url}talamh/raise-skill/", skill=skill, **fields)


def raise_characteristic(person, hero, key):
    return person.act(f"{hero.url}talamh/raise-characteristic/", characteristic=key)


@pytest.fixture
def grid(cast):
    return f"/campaigns/{cast.campaign.pk}/scenarios/{cast.campaign.scenario_id}/"


def test_four_numbers_award_the_whole_party_and_a_cell_overrides_them(cast, grid, niamh, conn):
    cells = {f"{niamh.pk}-fury": "", f"{conn.pk}-fury": "0"}
    for_all = {"all-blarney": 1, "all-insight": 2, "all-prowess": 3, "all-fury": 10}
    cast.gm.act(f"{grid}award/save/", title="The herd", **cells, **for_all)
    assert (traits(niamh), traits(conn)) == ((56, 54, 64, 48), (56, 54, 64, 38))
    listed = words(cast.owner.get(f"/campaigns/{cast.campaign.pk}/scenarios/"))
    assert "Being played Scenario 2" in listed
    assert "Scenario 1 · The herd" in listed


@pytest.mark.parametrize("bad", ["11", "-1", "2.5", "many"])
def test_one_bad_cell_is_named_and_nothing_is_awarded_or_ended(cast, grid, niamh, conn, bad):
    answer = cast.gm.act(f"{grid}award/save/", **{f"{niamh.pk}-fury": 5, f"{conn.pk}-fury": bad})
    assert "Conn — Fury" in refusal(answer)
    assert (sheet_of(niamh), cast.campaign.scenarios.count()) == (NIAMH, 1)


def test_a_correction_applies_only_the_difference(cast, niamh):
    grid = end_scenario(cast, niamh, fury=8, insight=2)
    assert 'value="8"' in cast.gm.get(f"{grid}award/").text
    cast.gm.act(f"{grid}award/save/", **{f"{niamh.pk}-fury": 3, f"{niamh.pk}-insight": 2})
    assert traits(niamh) == (55, 54, 61, 41)
    assert cast.campaign.scenarios.count() == 2


def test_a_correction_that_would_overdraw_is_refused_whole_and_names_the_shortfall(cast, conn):
    poor = make_hero(cast.owner.user, cast.campaign, stats={"trait.prowess": 0})
    grid = end_scenario(cast, poor, conn, prowess=5)
    for _ in range(4):
        raise_skill(cast.owner, poor)
    why = refusal(cast.gm.act(f"{grid}award/save/", **{f"{c.pk}-prowess": 1 for c in (poor, conn)}))
    assert "Niamh" in why
    assert "Prowess is 3 short" in why
    assert (traits(poor)[2], traits(conn)[2]) == (1, 66)


def test_only_approved_characters_of_this_campaign_are_awarded(cast):
    others = [
        make_hero(cast.owner.user, cast.campaign, status=Status.PENDING),
        make_hero(cast.stranger.user, None),
    ]
    end_scenario(cast, *others, fury=5)
    assert [sheet_of(other) for other in others] == [NIAMH, NIAMH]


def test_the_grid_counts_the_rolls_behind_each_trait(cast, grid, niamh, conn):
    for hero, subject in [
        (niamh, "skill.bow"),
        (conn, "skill.bow"),
        (conn, "skill.notice"),
        (conn, "characteristic.size"),
    ]:
        cast.gm.act(f"{hero.url}roll/", subject=subject)
    shown = "Blarney 0 rolls Insight 1 roll Prowess 2 rolls Fury 0 rolls"
    assert shown in words(cast.gm.get(f"{grid}award/"))


def test_spending_is_open_from_the_award_until_the_gm_closes_it(cast, niamh):
    assert "closed" in refusal(raise_skill(cast.owner, niamh))
    grid = end_scenario(cast, niamh, prowess=4)
    assert raise_skill(cast.owner, niamh).status_code == 204
    cast.gm.act(f"{grid}close/")
    assert "closed" in refusal(raise_skill(cast.owner, niamh))
    assert traits(niamh)[2] == 64  # Unspent points stay in the trait.
    cast.gm.act(f"{grid}reopen/")
    assert raise_skill(cast.owner, niamh).status_code == 204


@pytest.mark.parametrize(("dice", "after"), [("72", 77), ("71", 73), ("00", 77)])
def test_a_skill_gains_five_on_a_roll_at_or_above_it_even_when_wounded(cast, niamh, dice, after):
    end_scenario(cast, niamh)
    cast.gm.act(f"{niamh.url}talamh/hurt/", amount=8)
    raise_skill(cast.gm, niamh, dice=dice)
    assert (sheet_of(niamh).skills["bow"].value, traits(niamh)[2]) == (after, 60)


def test_advancement_uses_the_servers_dice_unless_the_gm_allows_real_ones(cast, niamh):
    end_scenario(cast, niamh)
    assert "server" in refusal(raise_skill(cast.owner, niamh, dice="99"))
    cast.campaign.typed_growth_dice = True
    cast.campaign.save(update_fields=["typed_growth_dice"])
    raise_skill(cast.owner, niamh, dice="99")
    assert sheet_of(niamh).skills["bow"].value == 77


def test_a_characteristic_costs_its_new_value_in_each_trait_and_stops_at_plus_two(cast, niamh):
    end_scenario(cast, niamh)
    for _ in range(2):
        raise_characteristic(cast.owner, niamh, "size")
    assert traits(niamh) == (55 - 27, 52 - 27, 61 - 27, 38 - 27)  # 13, then 14.
    assert sheet_of(niamh).stats["hit_points"] == 13
    assert "past 14" in refusal(raise_characteristic(cast.owner, niamh, "size"))
    assert "Fury is 2 short" in refusal(raise_characteristic(cast.owner, niamh, "power"))


def test_the_page_puts_used_skills_first_with_their_odds_and_keeps_a_running_total(cast, niamh):
    cast.owner.act(f"{niamh.url}roll/", subject="skill.sling", dice="90")
    end_scenario(cast, niamh, prowess=4)
    raise_skill(cast.gm, niamh, dice="90")
    text = words(cast.owner.get(f"{niamh.url}advance/"))
    assert (
        "Prowess Sling 20 Used 81% chance of +5 · on average +4.2" in text
    )  # 20 to 00; 1 + 4 × 0.81.
    assert "Prowess +4 1 64" in text
    assert "Bow 72 → 77" in text
    assert "13 from each trait · +2 left under the cap" in text


def test_the_gm_sees_who_has_finished_and_each_scenario_starts_afresh(cast, niamh, conn):
    end_scenario(cast, niamh, conn)
    cast.owner.act(f"{niamh.url}advance/done/", done="1")
    assert "Conn Still spending Niamh Finished" in words(
        cast.gm.get(cast.campaign.get_absolute_url())
    )
    end_scenario(cast, niamh, conn)
    assert "Niamh Still spending" in words(cast.gm.get(cast.campaign.get_absolute_url()))


def test_a_character_with_no_campaign_is_awarded_and_raised_by_its_owner(cast):
    alone = make_hero(cast.owner.user, None)
    cast.owner.act(f"{alone.url}advance/award/", prowess=6)
    raise_skill(cast.owner, alone, dice="90")
    assert "Prowess +6 1 66" in words(cast.owner.get(f"{alone.url}advance/"))


def test_a_grid_left_open_in_another_tab_cannot_overwrite_the_award(cast, grid, niamh):
    seen = re.search(r'name="seen" value="(\w+)"', cast.gm.get(f"{grid}award/").text)[1]
    cast.gm.act(f"{grid}award/save/", seen=seen, **{f"{niamh.pk}-fury": 8})
    stale = cast.gm.act(f"{grid}award/save/", seen=seen, **{f"{niamh.pk}-fury": ""})
    assert "another page" in refusal(stale)
    assert traits(niamh)[3] == 46
