import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from play.models import Award
from sheets import ledger, lifecycle
from sheets.models import Entry, Status
from tests.heroes import NIAMH, end_scenario, make_hero, refusal, sheet_of, words
from tests.sheets.test_ledger import THROUGH_THE_WEB, steps


def last(kind=None):
    return Entry.objects.filter(**{"kind": kind} if kind else {}).latest("pk")


def undo(person, entry, **fields):
    """As the page does: with the list of actions that it showed."""
    plan = re.search(r'name="plan" value="([^"]*)"', person.get(f"/entries/{entry.pk}/undo/").text)
    return person.act(
        f"/entries/{entry.pk}/undo/save/", **{"plan": plan[1] if plan else "", **fields}
    )


def test_undoing_a_critical_takes_back_its_points_and_erases_nothing(cast, niamh):
    cast.owner.act(f"{niamh.url}roll/", subject="skill.bow", dice="01")
    undo(cast.gm, last())
    assert sheet_of(niamh) == NIAMH
    assert list(niamh.entries.order_by("pk").values_list("kind", "state")) == [
        ("created", ""),
        ("test", "undone"),
        ("undo", ""),
    ]
    assert "Undone: Bow 72 Prowess 66 → 61" in words(cast.owner.get(f"{niamh.url}history/"))


def test_an_undo_sent_twice_has_one_effect_and_cannot_be_repeated(cast, niamh):
    cast.owner.act(f"{niamh.url}gear/earn/", coin="1 gp")
    earned = last()
    url = f"/entries/{earned.pk}/undo/save/"
    assert [cast.gm.act(url, key="same").status_code for _ in range(2)] == [200, 200]
    assert "already" in refusal(cast.gm.act(url))
    assert "cannot" in refusal(undo(cast.gm, last()))
    assert sheet_of(niamh) == NIAMH


def test_later_changes_that_do_not_need_it_stay(cast, niamh):
    cast.owner.act(f"{niamh.url}gear/earn/", coin="1 gp")
    earned = last()
    cast.owner.act(f"{niamh.url}gear/pay/", coin="5 sp")
    undo(cast.gm, earned)
    assert sheet_of(niamh).stats["coin"] == 150


def test_a_gift_goes_back_with_all_that_it_paid_for_once_the_gm_agrees(cast, niamh, conn):
    cast.owner.act(f"{niamh.url}gear/give/", coin="2 gp", to=conn.pk)
    gift = last("gave")
    cast.fellow.act(f"{conn.url}gear/buy/", item="bronze_dagger", quantity=4)
    cast.fellow.act(f"{conn.url}gear/give/", item="bronze_dagger", to=niamh.pk)
    page = words(cast.gm.get(f"/entries/{gift.pk}/undo/"))
    assert re.search("These depend on it .* Buys Bronze dagger × 4 .* Gives Bronze dagger", page)
    assert "depend" in refusal(cast.gm.act(f"/entries/{gift.pk}/undo/save/"))
    undo(cast.gm, gift)
    assert (sheet_of(niamh), sheet_of(conn)) == (NIAMH, NIAMH)


def test_a_second_roll_goes_with_its_test_and_can_be_made_again_if_undone_alone(cast, niamh):
    cast.owner.act(f"{niamh.url}roll/", subject="skill.oratory", dice="57")
    test = last()
    second = {"test": test.pk, "second": "heroic:blarney", "dice": "42"}
    cast.owner.act(f"{niamh.url}talamh/second-roll/", **second)
    undo(cast.gm, last())
    assert "QR 18" in words(cast.owner.act(f"{niamh.url}talamh/second-roll/", **second))
    undo(cast.gm, test)
    assert sheet_of(niamh) == NIAMH
    assert "latest" in refusal(cast.owner.act(f"{niamh.url}talamh/second-roll/", **second))


def test_a_raise_goes_with_the_later_raises_of_the_same_skill_only(cast, niamh):
    end_scenario(cast, niamh)
    raises = []
    for skill in ("bow", "bow", "sling"):
        cast.gm.act(f"{niamh.url}talamh/raise-skill/", skill=skill, dice="99")
        raises.append(last())
    undo(cast.gm, raises[0])
    sheet = sheet_of(niamh)
    assert (sheet.skills["bow"].value, sheet.skills["sling"].value) == (72, 25)
    assert sheet.stats["trait.prowess"] == 60


def test_a_healing_that_later_wounds_needed_takes_them_with_it(cast, niamh):
    cast.gm.act(f"{niamh.url}talamh/hurt/", amount=10)
    cast.gm.act(f"{niamh.url}talamh/heal/", amount=10)
    healed = last()
    cast.gm.act(f"{niamh.url}talamh/hurt/", amount=5)
    undo(cast.gm, healed)
    assert sheet_of(niamh).stats["damage"] == 10


def test_undoing_the_end_of_a_scenario_reopens_it_with_nothing_awarded_or_spent(cast, niamh):
    scenario = cast.campaign.scenario_id
    end_scenario(cast, niamh, prowess=5)
    cast.owner.act(f"{niamh.url}talamh/raise-skill/", skill="bow")
    cast.owner.act(f"{niamh.url}roll/", subject="skill.notice", dice="50")
    undo(cast.gm, last("award"))
    cast.campaign.refresh_from_db()
    assert (cast.campaign.scenario_id, cast.campaign.spending_id) == (scenario, None)
    assert (sheet_of(niamh), last("test").scenario_id) == (NIAMH, scenario)
    assert "Scenario 2" not in words(cast.gm.get(f"/campaigns/{cast.campaign.pk}/scenarios/"))
    end_scenario(cast, niamh, prowess=5)
    assert (sheet_of(niamh).stats["trait.prowess"], cast.campaign.scenarios.count()) == (66, 2)


def test_undoing_a_corrected_award_brings_back_the_first_figure(cast, niamh):
    grid = end_scenario(cast, niamh, fury=8)
    cast.gm.act(f"{grid}award/save/", **{f"{niamh.pk}-fury": 3})
    undo(cast.gm, last())
    assert (sheet_of(niamh).stats["trait.fury"], Award.objects.get(key="fury").points) == (46, 8)


def test_the_campaigns_own_events_and_a_characters_standing_can_be_undone(cast):
    url = cast.campaign.get_absolute_url()
    waiting = make_hero(cast.owner.user, cast.campaign, status=Status.PENDING)
    for act in (
        lambda: cast.gm.act(f"{url}scene/", environment="sea"),
        lambda: cast.gm.act(f"{url}pause/", paused="1"),
        lambda: lifecycle.approve(cast.gm.user, waiting),
        lambda: cast.owner.act(f"{waiting.url}profile/", name="Nobody", clan="Ua Dochartaig"),
        lambda: cast.owner.act(f"{waiting.url}retire/", retired="1"),
    ):
        act()
        assert undo(cast.gm, last()).status_code == 200
    cast.campaign.refresh_from_db()
    waiting.refresh_from_db()
    assert (cast.campaign.scene, cast.campaign.paused) == ({}, False)
    assert (waiting.status, waiting.name, waiting.retired) == (Status.PENDING, "Niamh", False)


def test_a_player_undoes_their_latest_action_if_it_had_no_dice(cast, niamh):
    cast.owner.act(f"{niamh.url}gear/buy/", item="club")
    bought = last()
    assert f"/entries/{bought.pk}/undo/" in cast.owner.get(niamh.url).text
    cast.owner.act(f"{niamh.url}talamh/hurt/", amount=1)
    hurt = last()
    assert "latest" in refusal(undo(cast.owner, bought))
    assert undo(cast.owner, hurt).status_code == 200
    cast.owner.act(f"{niamh.url}roll/", subject="skill.bow")
    assert "Only the GM" in refusal(undo(cast.owner, last()))
    assert "/undo/" not in cast.owner.get(niamh.url).text


def test_a_player_cannot_undo_what_the_gm_did_or_a_gift_already_spent(cast, niamh, conn):
    cast.gm.act(f"{niamh.url}talamh/hurt/", amount=1)
    assert undo(cast.owner, last()).status_code == 403
    cast.owner.act(f"{niamh.url}gear/give/", coin="2 gp", to=conn.pk)
    cast.fellow.act(f"{conn.url}gear/pay/", coin="3 gp")
    assert "only the GM" in refusal(undo(cast.owner, last("gave")))


@pytest.mark.parametrize(("closed", "status"), [(False, 200), (True, 422)])
def test_a_player_takes_back_spending_only_while_it_is_open(cast, niamh, closed, status):
    grid = end_scenario(cast, niamh)
    cast.owner.act(f"{niamh.url}talamh/raise-characteristic/", characteristic="size")
    if closed:
        cast.gm.act(f"{grid}close/")
    assert undo(cast.owner, last("characteristic_raised")).status_code == status


def test_nothing_is_undone_on_a_character_that_has_left(cast, niamh):
    cast.owner.act(f"{niamh.url}gear/earn/", coin="1 gp")
    cast.owner.act(f"{niamh.url}leave/")
    assert "no longer" in refusal(undo(cast.gm, last("earned")))


moves = st.lists(steps | st.integers(0, 30), min_size=6, max_size=20)


@settings(THROUGH_THE_WEB, max_examples=40)
@given(moves)
def test_after_any_actions_and_undos_replaying_the_ledger_gives_the_stored_sheet(cast, moves):
    one, other = heroes = [make_hero(cast.owner.user, cast.campaign) for _ in range(2)]
    end_scenario(cast)
    standing = Entry.objects.filter(character=one, state="").exclude(kind__in=("created", "undo"))
    for move in moves:
        if not isinstance(move, int):
            cast.gm.act(one.url + move[0], to=other.pk, reason="Why", **move[1])
        elif entries := list(standing.all()):
            assert undo(cast.gm, entries[move % len(entries)]).status_code == 200
        assert [ledger.replay(hero) for hero in heroes] == [sheet_of(hero) for hero in heroes]
    while oldest := standing.order_by("pk").first():
        assert undo(cast.gm, oldest).status_code == 200
    assert [sheet_of(hero) for hero in heroes] == [NIAMH, NIAMH]


def test_hit_points_and_the_cap_stay_right_when_what_they_came_from_is_undone(cast, niamh):
    end_scenario(cast, niamh, fury=5)
    cast.gm.act(f"{niamh.url}correct/save/", row="stats:start.power", value=13, reason="Why")
    firsts = [last()]
    for key in ("constitution", "size", "power"):
        cast.owner.act(f"{niamh.url}talamh/raise-characteristic/", characteristic=key)
    firsts.append(niamh.entries.filter(kind="characteristic_raised").earliest("pk"))
    for first in firsts:
        assert "Undo all 2 actions" in words(cast.gm.get(f"/entries/{first.pk}/undo/"))


def test_an_undone_roll_leaves_the_sheets_panel(cast, niamh):
    cast.owner.act(f"{niamh.url}roll/", subject="skill.bow", dice="01")
    undo(cast.gm, last())
    assert "data-keep-if-empty><i hidden></i></div>" in cast.owner.get(niamh.url).text


def test_undoing_the_end_of_a_scenario_holds_again_the_rolls_that_it_revealed(cast, niamh):
    cast.gm.act(f"{niamh.url}roll/", subject="skill.bow", dice="01", secrecy="blind")
    grid = f"/campaigns/{cast.campaign.pk}/scenarios/{cast.campaign.scenario_id}/award/save/"
    cast.gm.act(grid, held="reveal")
    undo(cast.gm, last("scenario_ended"))
    assert (sheet_of(niamh), last("secret").state) == (NIAMH, "held")


@pytest.mark.parametrize("verb", ["hurt", "heal"])
def test_a_blow_or_a_healing_cut_short_by_an_earlier_one_depends_on_it(cast, verb):
    hero = make_hero(cast.owner.user, cast.campaign, stats={"damage": 6})
    cast.gm.act(f"{hero.url}talamh/{verb}/", amount=4)
    mistake = last()
    cast.gm.act(f"{hero.url}talamh/{verb}/", amount=4)  # Only 2 of these count.
    assert "Undo all 2 actions" in words(cast.gm.get(f"/entries/{mistake.pk}/undo/"))
