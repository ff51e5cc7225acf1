"""Ysolde has Athletics 60 and Perception 55."""

import pytest

from play.calls.models import Call
from sheets.models import Entry
from tests.calls.helpers import ask, cards, contest, log, made, preview, roll, screen, send, undo
from tests.heroes import sheet_of, words
from tests.ogl_table.helpers import hero, reroll

ATHLETICS = "skill.athletics"


def race(cast, first, second, **fields):
    subjects = {"first_subject": ATHLETICS, "second_subject": ATHLETICS}
    return contest(cast, "opposed", first, second, **subjects, **fields)


def last_test(who):
    return who.entries.filter(kind="test").latest("pk").facts


def test_the_game_offers_only_its_own_kinds_of_call(cast, ysolde):
    url = f"{cast.campaign.get_absolute_url()}calls/new/"
    form = words(cast.gm.get(url))
    assert "A roll Opposed Assisted Team Competition Large group" in form
    assert "Long action" not in form and "passive" not in form
    for kind in ("opposed", "assisted", "team", "race", "crowd"):
        assert "Haste" in words(cast.gm.get(url, {"kind": kind}))
    refused = send(cast, kind="long", who=ysolde.pk, subject=ATHLETICS, target=5)
    assert "no such kind of test" in refused.text


def test_a_request_adds_difficulty_haste_and_the_armour_worn(cast, ysolde):
    cast.gm.act(f"{ysolde.url}gear/add/", name="Helmet")
    cast.gm.act(f"{ysolde.url}gear/equip/", item="helmet")
    call = ask(cast, ysolde, subject=ATHLETICS, difficulty="simple", haste="hurried", modifier=3)
    assert "38%" in cards(cast.owner, ysolde)  # 60 + 20 − 40 + 3, less the helmet's 5.
    assert "haste −40" in cards(cast.owner, ysolde)
    roll(cast.owner, call, ysolde, "38")
    assert (last_test(ysolde)["score"], last_test(ysolde)["grade"]) == (38, "success")
    assert (
        "not one of the choices"
        in send(cast, kind="request", who=ysolde.pk, subject=ATHLETICS, haste="x").text
    )


def merit(skill, die):
    """The book's order, written apart from the engine."""
    if die >= (97 if skill >= 200 else 96) or die > max(skill, 5):
        return 0, -die
    return (2 if die <= skill // 10 else 1), die + max(0, skill - 100)


@pytest.mark.parametrize("mine, theirs", [(60, 60), (110, 95), (3, 140), (215, 180)])
def test_the_odds_of_an_opposed_test_are_those_of_every_pair_of_dice(cast, mine, theirs):
    pairs = [(merit(mine, a), merit(theirs, b)) for a in range(1, 101) for b in range(1, 101)]
    won, lost = sum(a > b for a, b in pairs), sum(a < b for a, b in pairs)
    race(cast, hero(cast, "Bran", athletics=mine), ("Thief", theirs))
    figures = (f"{ways / 100:g}" for ways in (won, lost, 10_000 - won - lost))
    assert "Bran wins: {}% Thief wins: {}% No winner: {}%".format(*figures) in cards(
        cast.gm, cast.campaign
    )


def test_over_100_the_excess_is_added_to_the_roll(cast):
    bran, cara = hero(cast, "Bran", athletics=95), hero(cast, "Cara", athletics=110)
    call = race(cast, bran, cara)
    roll(cast.fellow, call, bran, "94")
    roll(cast.fellow, call, cara, "93")
    assert "counts as 103" in screen(cast) and "Cara wins" in screen(cast)
    cast.gm.act(f"{call}close/")
    assert "Cara wins" in log(cast.owner, cast)


def test_a_tie_can_be_rolled_again_and_nothing_else_can(cast, ysolde):
    call = race(cast, ysolde, ("Thief", 70), second_haste="unhurried")
    roll(cast.owner, call, ysolde, "40")
    assert "no longer tied" in cast.gm.act(f"{call}again/").text
    cast.gm.act(f"{call}opponent/roll/", dice="40")
    assert "No winner" in screen(cast) and "Roll the tie again" in cards(cast.gm, cast.campaign)
    assert cast.gm.act(f"{call}again/").status_code == 204
    [again] = Call.objects.filter(is_open=True)
    assert list(again.parts.values_list("percentage", "haste")) == [(0, ""), (70, "unhurried")]
    assert "Roll Athletics" in cards(cast.owner, ysolde)
    assert "no longer tied" in cast.gm.act(f"{call}again/").text


def test_a_hero_point_counts_until_the_test_is_closed(cast, ysolde):
    call = race(cast, ysolde, ("Thief", 70))
    cast.gm.act(f"{call}opponent/roll/", dice="40")
    roll(cast.owner, call, ysolde, "80")
    assert "Thief wins" in screen(cast)
    reroll(cast.owner, ysolde, "55")
    assert "Ysolde wins" in screen(cast)
    cast.gm.act(f"{call}close/")
    assert "too late" in reroll(cast.owner, ysolde, "01").text
    assert sheet_of(ysolde).stat("hero_points") == 1
    undo(cast, "reroll")
    assert "Thief wins" in screen(cast)


def test_players_get_nothing_that_follows_from_an_opponents_dice(cast, ysolde):
    seen = []
    for percentage, dice in ((70, "20"), (130, "90")):
        call = race(cast, ysolde, ("Thief", percentage))
        cast.gm.act(f"{call}opponent/roll/", dice=dice)
        seen.append((cards(cast.owner, ysolde), screen(cast)))
        cast.gm.act(f"{call}close/")
    assert seen[0] == seen[1] and "Thief Athletics Success" in seen[0][1]


@pytest.mark.parametrize("weakest, verdict", [("", "succeed"), ("1", "fail")])
def test_a_team_rolls_once_on_its_best_or_its_weakest(cast, ysolde, weakest, verdict):
    bran = hero(cast, "Bran", athletics=30)
    roller, other = (bran, ysolde) if weakest else (ysolde, bran)
    call = ask(cast, ysolde, bran, kind="team", subject=ATHLETICS, on_weakest=weakest)
    assert f"{roller.name} rolls for everyone" in roll(cast.gm, call, other, "45").text
    roll(cast.gm, call, roller, "45")
    assert f"They {verdict} together" in screen(cast)
    roll(cast.gm, call, other, "45")
    assert Entry.objects.filter(kind="test").count() == 1
    cast.gm.act(f"{call}close/")
    assert f"They {verdict} together" in log(cast.owner, cast)


def test_a_team_on_its_weakest_needs_everyone_to_have_the_skill(cast, ysolde):
    bran = hero(cast, "Bran", tracking=20)
    fields = {"kind": "team", "subject": "skill.tracking", "who": [ysolde.pk, bran.pk]}
    assert "“Tracking” is not on this sheet" in send(cast, on_weakest="1", **fields).text
    made(cast, fields)
    assert "Roll Tracking 20%" in cards(cast.fellow, bran)


def test_each_helper_adds_a_tenth_of_their_skill(cast, ysolde):
    helpers = hero(cast, "Bran", athletics=39), hero(cast, "Cara", athletics=110)
    fields = {"kind": "assisted", "subject": ATHLETICS, "lead": ysolde.pk, "difficulty": "hard"}
    assert "Choose who helps" in send(cast, who=ysolde.pk, **fields).text
    call = ask(cast, ysolde, *helpers, **fields)
    assert all(part in screen(cast) for part in ("34%", "Bran helps: +3", "Cara helps: +11"))
    roll(cast.owner, call, ysolde, "34")
    assert last_test(ysolde)["modifiers"] == {"difficulty": -40, "assistance": 14}
    assert "They succeed together" in screen(cast)


def test_a_competition_places_everyone_and_replays_a_tie_for_first(cast, ysolde):
    bran, cara = hero(cast, "Bran"), hero(cast, "Cara")
    call = ask(cast, ysolde, bran, cara, kind="race", subject=ATHLETICS)
    roll(cast.owner, call, ysolde, "50")
    roll(cast.fellow, call, bran, "50")
    assert "Cara wins: 16%" in screen(cast)  # Six criticals, and 51 to 60.
    roll(cast.fellow, call, cara, "61")
    assert all(part in screen(cast) for part in ("Bran place 1", "Cara place 3", "No winner"))
    cast.gm.act(f"{call}again/")
    assert "Cara" not in screen(cast) and "Bran" in screen(cast)
    assert "Cara (Athletics) Failure, place 3" in log(cast.owner, cast)


def test_a_held_roll_places_nobody_for_the_players(cast, ysolde):
    bran = hero(cast, "Bran")
    call = ask(cast, ysolde, bran, kind="race", subject=ATHLETICS, secrecy="blind")
    cast.gm.act(f"{call}roll/")
    assert "place 1" in cards(cast.gm, cast.campaign)
    assert "place" not in cards(cast.owner, ysolde) and "wins" not in cards(cast.owner, ysolde)
    cast.gm.act(f"{call}reveal/")
    assert "place 1" in cards(cast.owner, ysolde)


def test_a_large_group_succeeds_in_proportion_with_no_roll(cast):
    fields = {"kind": "crowd", "subject": ATHLETICS, "name": "Levy", "percentage": 55}
    fields |= {"target": 200, "difficulty": "difficult"}
    assert "70 of 200 succeed" in preview(cast, fields)
    call = made(cast, fields)
    assert "70 of 200 succeed" in screen(cast)
    cast.gm.act(f"{call}close/")
    assert "70 of 200 succeed" in log(cast.owner, cast)
    cast.gm.act(f"{made(cast, fields | {'secrecy': 'gm', 'target': 20})}close/")
    assert "7 of 20" in log(cast.gm, cast) and "7 of 20 " not in log(cast.owner, cast)


@pytest.mark.parametrize(
    ("dice", "reason"),
    [
        (("80", "90"), "Between failures, the lower roll wins."),
        (("40", "30"), "Between equal successes, the higher roll wins."),
    ],
)
def test_a_win_that_the_grades_do_not_explain_is_explained(cast, dice, reason):
    bran, cara = hero(cast, "Bran", athletics=50), hero(cast, "Cara", athletics=50)
    call = race(cast, bran, cara)
    roll(cast.fellow, call, bran, dice[0])
    assert reason not in screen(cast)
    roll(cast.fellow, call, cara, dice[1])
    assert "Bran wins" in screen(cast) and reason in screen(cast)
