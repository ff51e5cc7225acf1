"""Late reveals, late second rolls and undoing one roll of many."""

import pytest

from sheets.models import Entry
from tests.calls.helpers import ask, cards, contest, labour, log, npc, roll, undo
from tests.heroes import sheet_of


def standing(kind):
    return Entry.objects.filter(kind=kind).exclude(state="undone")


def is_offered(cast, hero):
    return "heroic:prowess" in cast.owner.get(hero.url).text


def test_undoing_one_roll_for_the_rest_leaves_the_others(cast, niamh, conn):
    cast.gm.act(f"{ask(cast, niamh, conn)}roll/")
    undo(cast, "test", character=niamh)
    assert [entry.character_id for entry in standing("test")] == [conn.pk]


def test_undoing_one_reveal_of_all_leaves_the_others(cast, niamh, conn):
    call = ask(cast, niamh, conn, secrecy="blind")
    cast.gm.act(f"{call}roll/")
    cast.gm.act(f"{call}reveal/")
    undo(cast, "test", character=niamh)
    assert [entry.character_id for entry in standing("test")] == [conn.pk]


def test_a_closed_contest_offers_no_second_roll(cast, niamh, conn):
    call = contest(cast, "opposed", niamh, conn)
    roll(cast.owner, call, niamh, "24")
    roll(cast.gm, call, conn, "25")
    assert is_offered(cast, niamh)
    cast.gm.act(f"{call}close/")
    assert not is_offered(cast, niamh)


def test_a_passive_roll_offers_no_second_roll_once_it_is_a_penalty(cast, niamh, conn):
    call = contest(cast, "passive", conn, niamh)
    roll(cast.owner, call, niamh, "24")
    assert is_offered(cast, niamh)
    roll(cast.gm, call, conn, "25")
    assert not is_offered(cast, niamh)


def test_the_offer_does_not_give_a_hidden_opponent_away(cast, niamh):
    call = contest(cast, "opposed", niamh, npc(cast, shown=False))
    roll(cast.owner, call, niamh, "24")
    cast.gm.act(f"{call}close/")
    assert is_offered(cast, niamh)


@pytest.mark.parametrize("closed_first", [False, True])
def test_tries_past_a_blind_target_neither_count_nor_earn(cast, niamh, closed_first):
    call = labour(cast, 10, niamh, secrecy="blind")
    for dice in ("24", "25", "02", "02", "02"):  # QR 6 and 7 pass 10. The rest are criticals.
        assert roll(cast.gm, call, niamh, dice).status_code == 200
    before = sheet_of(niamh)
    assert "Done in 2 tries" in cards(cast.gm, cast.campaign)
    assert "0 so far, with 10 to exceed · 5 tries" in cards(cast.owner, cast.campaign)
    for step in ("close", "reveal") if closed_first else ("reveal", "close"):
        cast.gm.act(f"{call}{step}/")
    assert log(cast.owner, cast).count("Done in 2 tries") == 1
    assert standing("test").count() == 2
    assert not Entry.objects.filter(state="held")
    assert sheet_of(niamh) == before


@pytest.mark.parametrize("undone", ["test", "call_closed"])
def test_a_contest_closed_while_held_is_told_at_its_last_reveal(cast, niamh, conn, undone):
    call = contest(cast, "opposed", niamh, conn, secrecy="gm")
    roll(cast.gm, call, niamh, "25")
    roll(cast.gm, call, conn, "24")
    cast.gm.act(f"{call}close/")
    for secret in standing("secret").order_by("pk"):
        assert "Niamh wins" not in log(cast.owner, cast)
        cast.gm.act(f"/entries/{secret.pk}/reveal/")
    assert "Niamh wins" in log(cast.owner, cast)
    undo(cast, undone)
    assert not standing("call_told")
