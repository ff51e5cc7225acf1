from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from play.calls.models import Call
from sheets.models import Entry
from tests.calls.helpers import (
    ask,
    cards,
    improve,
    labour,
    log,
    preview,
    request_fields,
    roll,
    screen,
    send,
    undo,
)
from tests.conftest import Person
from tests.heroes import NIAMH, end_scenario, make_hero, refusal, sheet_of, words


def rolls_of(hero):
    return hero.entries.filter(kind="test", state="")


@pytest.mark.parametrize("tab", ["", "combat/", "gear/", "story/", "table/", "history/"])
def test_a_request_shows_on_every_tab_with_the_exact_chance(cast, niamh, conn, tab):
    ask(cast, niamh, difficulty="hard", modifier="+5")
    cast.gm.act(f"{niamh.url}talamh/hurt/", amount=6)
    # 55 − 20 + 5, and −10 for the wound: 01 to 29.
    assert "Hard −20 · modifier +5 Roll Notice 29%" in cards(cast.owner, niamh.url + tab)
    assert cards(cast.fellow, conn) == cards(cast.fellow, niamh) == ""


def test_one_tap_answers_and_offers_the_second_rolls(cast, niamh, conn):
    call = ask(cast, niamh, conn, difficulty="hard")
    answer = words(roll(cast.owner, call, niamh, "34"))
    assert ("Success Notice 55 −20 = 35" in answer, "to add" in answer) == (True, True)
    improve(cast.owner, niamh, "11")
    assert "Conn Roll Conn 34% Niamh 34 Success QR 9" in cards(cast.gm, cast.campaign)
    assert "Conn 34% Niamh 34 Success QR 9" in screen(cast)
    assert cards(cast.owner, niamh) == ""


def test_an_answer_from_the_campaigns_page_leads_to_the_result_on_the_sheet(cast, niamh):
    call = ask(cast, niamh, subject="characteristic.strength")
    assert "Roll Strength 59%" in cards(cast.owner, cast.campaign)
    response = cast.owner.act(f"{call}characters/{niamh.pk}/roll/", dice="12")
    assert "Success Strength 60 typed dice QR 3 Blarney" in words(
        cast.owner.get(response["HX-Redirect"])
    )


def test_typed_dice_follow_the_campaigns_setting(cast, niamh):
    cast.campaign.typed_dice = False
    cast.campaign.save()
    call = ask(cast, niamh)
    assert f'id="dice-{Call.objects.get().pk}-' not in cast.owner.get(niamh.url).text
    assert "has the server roll" in refusal(roll(cast.owner, call, niamh, "01"))
    assert "1 to 100, not 101" in refusal(roll(cast.gm, call, niamh, "101"))
    assert "Critical" in words(roll(cast.gm, call, niamh, "01"))


def test_a_repeated_tap_gets_the_first_result_and_another_is_refused(cast, niamh):
    call = ask(cast, niamh)
    first, again = (words(roll(cast.owner, call, niamh, key="same")) for _ in range(2))
    assert first == again
    assert "Niamh has already rolled" in refusal(roll(cast.gm, call, niamh))
    assert rolls_of(niamh).count() == 1


@pytest.mark.django_db(transaction=True)
def test_parallel_answers_make_one_roll(cast, niamh):
    call = ask(cast, niamh)

    def tap(numbered):
        number, person = numbered
        try:
            return roll(person, call, niamh, key=f"tap-{number}").status_code
        finally:
            connection.close()

    people = [Person(name) for name in ("owner", "gm") * 4]
    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(tap, enumerate(people))) == [200] + [422] * 7
    assert rolls_of(niamh).count() == 1


def test_a_form_sent_twice_makes_one_call(cast, niamh):
    for _ in range(2):
        assert send(cast, key="same", **request_fields(niamh)).status_code == 200
    assert Call.objects.count() == 1


def test_the_gm_rolls_for_all_who_are_left_in_one_tap(cast, niamh, conn):
    bran = make_hero(None, cast.campaign, "Bran")
    call = ask(cast, niamh, conn, bran)
    roll(cast.owner, call, niamh)
    for _ in range(2):
        assert cast.gm.act(f"{call}roll/", key="same").status_code == 204
    assert [rolls_of(hero).count() for hero in (niamh, conn, bran)] == [1, 1, 1]
    assert "Nobody is left" in refusal(cast.gm.act(f"{call}roll/"))
    undo(cast, "test")
    assert [rolls_of(hero).count() for hero in (niamh, conn, bran)] == [1, 0, 1]


def test_a_skill_that_a_player_named_is_asked_only_of_those_who_have_it(cast, niamh, conn):
    cast.owner.act(f"{niamh.url}talamh/name-skill/", name="Hurling", trait="fury")
    subject = niamh.entries.get(kind="skill_named").facts["subject"]
    lacks = "“Hurling” is not on this sheet."
    assert lacks in refusal(send(cast, **request_fields(conn, subject=subject)))
    call = ask(cast, niamh, conn, subject=subject)
    assert f"Conn {lacks} Cannot roll" in cards(cast.fellow, conn)
    assert refusal(roll(cast.fellow, call, conn)) == lacks
    cast.gm.act(f"{call}roll/")
    assert [rolls_of(hero).count() for hero in (niamh, conn)] == [1, 0]


@pytest.mark.parametrize("way_out", ["retire/", "leave/"])
def test_nobody_waits_for_a_character_that_retires_or_leaves(cast, niamh, conn, way_out):
    call = ask(cast, niamh, conn)
    cast.fellow.act(conn.url + way_out, retired="1")
    assert "Conn No longer in play." in cards(cast.gm, cast.campaign)
    assert roll(cast.fellow, call, conn).status_code in (404, 422)
    cast.gm.act(f"{call}roll/")
    ask(cast, niamh)
    assert (rolls_of(conn).count(), Call.objects.filter(is_open=True).count()) == (0, 1)


def test_only_those_asked_can_answer_and_only_in_their_campaign(cast, niamh, conn):
    call = ask(cast, niamh)
    assert roll(cast.fellow, call, conn).status_code == 404
    theirs = cast.stranger.post("/campaigns/new/", {"key": "k", "name": "B", "game": "talamh"}).url
    borrowed = f"{theirs.removesuffix('members/')}calls/{Call.objects.get().pk}/close/"
    assert cast.stranger.act(borrowed).status_code == 404


def test_a_finished_request_makes_way_for_the_next_or_fades(cast, niamh):
    roll(cast.owner, ask(cast, niamh, subject="skill.bow"), niamh)
    ask(cast, niamh, subject="skill.oratory")
    roll(cast.owner, ask(cast, niamh), niamh)
    shown = cards(cast.gm, cast.campaign)
    assert [name in shown for name in ("Bow", "Oratory", "Notice")] == [False, True, True]
    Entry.objects.update(created_at=F("created_at") - timedelta(minutes=11))
    shown = cards(cast.gm, cast.campaign)
    assert [name in shown for name in ("Oratory", "Notice")] == [True, False]


def test_an_undone_answer_can_be_made_again(cast, niamh):
    call = ask(cast, niamh)
    roll(cast.owner, call, niamh, "01")
    undo(cast, "test")
    assert (sheet_of(niamh), "Roll Notice" in cards(cast.owner, niamh)) == (NIAMH, True)
    assert "Failure" in words(roll(cast.owner, call, niamh, "60"))


def test_undoing_a_call_takes_its_answers_and_their_points_with_it(cast, niamh, conn):
    call = ask(cast, niamh, conn)
    roll(cast.owner, call, niamh, "01")
    cast.gm.act(f"{call}close/")
    assert "Undo all 3 actions" in undo(cast, "call_made")
    assert (sheet_of(niamh), cards(cast.gm, cast.campaign)) == (NIAMH, "")
    assert "no longer asking" in refusal(roll(cast.fellow, call, conn))


@pytest.mark.parametrize("kind", ["call_closed", "scenario_ended"])
def test_closing_or_ending_the_scenario_withdraws_a_call_until_it_is_undone(cast, niamh, kind):
    call = ask(cast, niamh)
    cast.gm.act(f"{call}close/") if kind == "call_closed" else end_scenario(cast, niamh)
    assert cards(cast.owner, niamh) == ""
    assert "no longer asking" in refusal(roll(cast.owner, call, niamh))
    undo(cast, kind)
    assert "Roll Notice" in cards(cast.owner, niamh)
    assert roll(cast.owner, call, niamh).status_code == 200


def test_while_the_table_is_paused_calls_are_neither_made_nor_answered(cast, niamh):
    call = ask(cast, niamh)
    cast.gm.act(f"{cast.campaign.get_absolute_url()}pause/", paused="1")
    assert "paused" in refusal(send(cast, **request_fields(niamh)))
    assert "paused" in refusal(roll(cast.owner, call, niamh))
    assert "paused" in refusal(cast.gm.act(f"{call}roll/"))
    assert "Roll Notice" not in cards(cast.owner, niamh) + cards(cast.owner, cast.campaign)


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"who": []}, "Choose who rolls."),
        ({"who": ["999", "x"]}, "Choose who rolls."),
        ({"subject": ""}, "Choose a skill"),
        ({"subject": "trait.fury"}, "Choose a skill"),
        ({"difficulty": "dire"}, "no difficulty called “dire”"),
        ({"modifier": "much"}, "Modifier — "),
        ({"modifier": "−501"}, "-500"),
        ({"secrecy": "veiled"}, "Who sees it — "),
        ({"kind": "long"}, "Still to fill in: Target."),
        ({"kind": "long", "target": "1001"}, "1000"),
    ],
)
def test_a_bad_form_is_refused_by_its_cause_before_and_on_sending(cast, niamh, fields, why):
    assert why in preview(cast, request_fields(niamh, **fields))
    assert why in refusal(send(cast, **request_fields(niamh, **fields)))
    assert not Call.objects.exists()


def test_open_calls_are_limited(cast, niamh):
    for _ in range(20):
        ask(cast, niamh)
    assert "Close one first" in refusal(send(cast, **request_fields(niamh)))


def test_the_form_ticks_the_party_and_offers_the_latest_skills_first(cast, niamh, conn):
    for subject in ("skill.bow", "skill.oratory"):
        ask(cast, niamh, subject=subject)
    form = cast.gm.get(f"{cast.campaign.get_absolute_url()}calls/new/")
    assert "Skill Oratory Bow Notice " in words(form)
    assert all(f'name="who" value="{hero.pk}" checked' in form.text for hero in (niamh, conn))
    assert "Roll asked for" in log(cast.fellow, cast)


def test_calls_are_loaded_once_per_change_however_many_and_not_when_closed(cast, niamh, conn):
    def queries():
        counts = []
        for page in (cast.campaign, niamh):
            with CaptureQueriesContext(connection) as captured:
                cards(cast.owner, page)
            counts.append([query["sql"] for query in captured])
        return counts

    idle = queries()
    assert not [sql for page in idle for sql in page if "calls_" in sql]
    for _doubling in range(2):
        for call in (ask(cast, niamh, conn), labour(cast, 900, niamh, conn)):
            roll(cast.fellow, call, conn)
        assert [len(page) for page in queries()] == [len(idle[0]) + 5, len(idle[1]) + 1]
    for call in Call.objects.all():
        cast.gm.act(f"{cast.campaign.get_absolute_url()}calls/{call.pk}/close/")
    assert [len(page) for page in queries()] == [len(page) for page in idle]
