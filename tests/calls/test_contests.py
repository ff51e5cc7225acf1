import pytest

from play.calls.models import Call
from tests.calls.helpers import (
    ask,
    cards,
    contest,
    contest_fields,
    improve,
    labour,
    log,
    npc,
    roll,
    screen,
    send,
    undo,
)
from tests.heroes import end_scenario, refusal, sheet_of, words


@pytest.mark.parametrize(
    ("niamhs", "conns", "verdict"),
    [
        ("57", "23", "Niamh wins"),
        ("99", "11", "Conn wins"),
        ("01", "49", "Conn wins"),
        ("32", "41", "No winner"),
        ("80", "60", "No winner"),
    ],
    ids=["higher QR", "a success beats a failure", "QR beats a critical", "tie", "two failures"],
)
def test_two_active_sides_compare_quality_and_the_log_keeps_the_outcome(
    cast, niamh, conn, niamhs, conns, verdict
):
    call = contest(cast, "opposed", niamh, conn)
    roll(cast.fellow, call, conn, conns), roll(cast.owner, call, niamh, niamhs)
    assert verdict in screen(cast)
    cast.gm.act(f"{call}close/")
    assert f"{verdict} Niamh (Bow)" in log(cast.fellow, cast)


def test_each_side_has_its_own_skill_and_difficulty(cast, niamh, conn):
    call = contest(cast, "opposed", niamh, conn, first_difficulty="hard", second_modifier="−5")
    assert "Bow 72 −20 = 52" in words(roll(cast.owner, call, niamh))
    assert "Notice 55 −5 = 50" in words(roll(cast.fellow, call, conn))


def test_a_second_roll_changes_the_winner_until_the_contest_is_closed(cast, niamh, conn):
    call = contest(cast, "opposed", niamh, conn)
    roll(cast.owner, call, niamh, "33"), roll(cast.fellow, call, conn, "22")
    improve(cast.fellow, conn, "12")
    assert "QR 7 Conn wins" in cards(cast.owner, niamh)
    cast.gm.act(f"{call}close/")
    assert "too late" in refusal(improve(cast.owner, niamh, "11"))
    assert sheet_of(niamh).stats["trait.prowess"] == 61
    undo(cast, "call_closed")
    improve(cast.owner, niamh, "11")
    assert "Niamh wins" in screen(cast)


def test_the_passive_side_rolls_first_and_may_improve_until_the_other_rolls(cast, niamh, conn):
    call = contest(cast, "passive", niamh, conn)
    assert "not the turn of Niamh" in refusal(roll(cast.owner, call, niamh))
    roll(cast.fellow, call, conn, "48"), improve(cast.fellow, conn, "26")
    assert "Roll Bow 51%" in cards(cast.owner, niamh)  # 72 less 12 and 8.
    assert "Failure Bow 72 −20 = 52" in words(roll(cast.owner, call, niamh, "52"))
    assert "Conn wins" in screen(cast)


def test_a_passive_sides_late_second_roll_is_refused_and_costs_nothing(cast, niamh, conn):
    call = contest(cast, "passive", niamh, conn)
    roll(cast.fellow, call, conn, "48"), roll(cast.owner, call, niamh, "59")
    assert "too late" in refusal(improve(cast.fellow, conn, "26"))
    assert (sheet_of(conn).stats["trait.prowess"], "Niamh wins" in screen(cast)) == (61, True)


def test_a_failed_passive_roll_is_no_penalty(cast, niamh):
    call = contest(cast, "passive", niamh, ("Sentry", "40 %"))
    cast.gm.act(f"{call}opponent/roll/", dice="40")
    assert "Success Bow 72 typed" in words(roll(cast.owner, call, niamh, "71"))


def test_a_typed_opponent_can_be_the_active_side(cast, niamh):
    call = contest(cast, "passive", ("Thief", 60), niamh, first_difficulty="easy")
    roll(cast.owner, call, niamh, "48")
    for _ in range(2):  # 60 + 10 − 12
        assert cast.gm.act(f"{call}opponent/roll/", dice="58", key="same").status_code == 204
    assert "58 Failure" in cards(cast.gm, cast.campaign)
    undo(cast, "npc_roll")
    cast.gm.act(f"{call}opponent/roll/", dice="57")
    assert "Thief wins" in screen(cast)


def test_rolling_for_all_takes_the_passive_side_first(cast, niamh):
    sentry = npc(cast)
    cast.gm.act(f"{contest(cast, 'passive', niamh, sentry, second_modifier=100)}roll/")
    passive, active = (hero.entries.get(kind="test").facts for hero in (sentry, niamh))
    assert active["score"] == 72 - passive["quality"]


@pytest.mark.parametrize(("kind", "actions"), [("heroic", 3), ("test", 4)])
def test_undoing_a_penalty_takes_the_test_that_bore_it_and_the_outcome(
    cast, niamh, conn, kind, actions
):
    call = contest(cast, "passive", niamh, conn)
    roll(cast.fellow, call, conn, "48"), improve(cast.fellow, conn, "26")
    roll(cast.owner, call, niamh, "52")
    cast.gm.act(f"{call}close/")
    assert f"Undo all {actions} actions" in undo(cast, kind, character=conn)
    assert not niamh.entries.filter(kind="test", state="").exists()
    assert Call.objects.get().is_open


def test_the_next_call_closes_a_decided_contest_and_is_not_undone_with_it(cast, niamh, conn):
    call = contest(cast, "opposed", niamh, conn)
    roll(cast.owner, call, niamh, "33"), roll(cast.fellow, call, conn, "22")
    ask(cast, conn)
    assert ("Niamh wins" in log(cast.owner, cast), "against" in screen(cast)) == (True, False)
    undo(cast, "test")
    assert Call.objects.filter(is_open=True).count() == 2


def test_a_contest_needs_two_sides_that_can_roll(cast, niamh):
    def why(*sides, **fields):
        return refusal(send(cast, **contest_fields("opposed", *sides, **fields)))

    assert "two different sides" in why(niamh, niamh)
    assert "two different sides" in why(("A", 5), ("B", 5))
    assert "Still to fill in: Name." in why(niamh, (" ", 5))
    assert "Percentage — " in why(niamh, ("B", "lots"))
    assert "Sentry — “" in why(niamh, npc(cast), second_subject="skill.stone_heart")


def test_a_contest_whose_side_retires_waits_for_nobody(cast, niamh, conn):
    call = contest(cast, "opposed", niamh, conn)
    cast.fellow.act(f"{conn.url}retire/", retired="1")
    assert "No longer in play" in cards(cast.owner, niamh)
    assert "not the turn" in refusal(roll(cast.owner, call, niamh))
    cast.gm.act(f"{call}close/")
    assert "Closed: Niamh (Bow) against Conn (Notice)" in log(cast.owner, cast)


def test_a_long_action_is_done_only_once_its_target_is_exceeded(cast, niamh, conn):
    call = labour(cast, 20, niamh, conn)
    for person, hero, dice in [(cast.owner, niamh, "48"), (cast.owner, niamh, "88")]:
        roll(person, call, hero, dice)
    roll(cast.fellow, call, conn, "44")
    assert "20 so far, with 20 to exceed · 3 tries" in cards(cast.owner, niamh)
    assert "Done" not in screen(cast)
    improve(cast.fellow, conn, "11")
    assert "Done in 3 tries" in screen(cast)
    assert "already done" in refusal(roll(cast.owner, call, niamh))
    end_scenario(cast, niamh)
    assert "Mend the coracle Done in 3 tries a total of 22" in log(cast.fellow, cast)
    undo(cast, "scenario_ended")
    assert "Undone: Scenario 1 ends" in log(cast.fellow, cast)


def test_an_undone_try_leaves_the_bar_and_the_count(cast, niamh):
    call = labour(cast, 20, niamh)
    roll(cast.owner, call, niamh, "48"), roll(cast.owner, call, niamh, "49")
    undo(cast, "test")
    assert "12 so far, with 20 to exceed · 1 try" in screen(cast)
    cast.gm.act(f"{call}close/")
    assert "Unfinished after 1 try" in log(cast.owner, cast)


def test_rolling_for_each_stops_once_a_long_action_is_done(cast, niamh, conn):
    cast.gm.act(f"{labour(cast, 0, niamh, conn, modifier=100)}roll/")
    assert "Done in 1 try" in screen(cast)


def test_names_and_titles_stay_text(cast, niamh):
    ask(cast, niamh, kind="long", target=5, title="<i>100%</i> %(x)s")
    contest(cast, "opposed", niamh, ("<i>50%</i>", 5))
    for page in (cast.campaign.get_absolute_url(), niamh.url):
        response = cast.owner.get(page)
        assert "<i>100%</i> %(x)s" in words(response)
        assert "<i>100" not in response.text and "<i>50" not in response.text
