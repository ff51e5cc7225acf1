"""The clock's frame, on a fever of the tests' own: each noon it costs 1D4 hit points."""

from dataclasses import replace

import pytest

from rules import talamh
from rules.clock import DAY, HOUR, Due
from rules.text import Text
from sheets.games import Clock, game_of
from sheets.games.talamh import game
from sheets.models import Entry
from tests.heroes import NIAMH, refusal, sheet_of, words
from tests.sheets.test_undo import undo

MORNING, NOON = 8 * HOUR, 12 * HOUR


def falling_due(sheet, book, since, until):
    noons = range(NOON, until + 1, DAY) if sheet.stats["damage"] < 12 else ()
    return [Due(at, "fever", Text(fr="Fièvre", en="Fever")) for at in noons if at >= since]


def settle(sheet, book, due, dice):
    return talamh.hurt(sheet, book, dice.roll(4))


@pytest.fixture
def clock(cast, niamh, conn, monkeypatch):
    monkeypatch.setattr(game, "GAME", replace(game.GAME, clock=Clock(falling_due, settle)))
    game_of.cache_clear()
    yield lambda verb, **fields: cast.gm.act(
        f"/campaigns/{cast.campaign.pk}/clock/{verb}/", **fields
    )
    game_of.cache_clear()


def now(cast):
    cast.campaign.refresh_from_db()
    return cast.campaign.clock


def test_time_with_nothing_due_passes_at_once_and_only_once(cast, clock):
    clock("pass", count=3, unit=60, key="same")
    clock("pass", count=3, unit=60, key="same")
    assert "Day 1, 11:00" in words(cast.owner.get(cast.campaign.get_absolute_url()))


def test_what_falls_due_is_listed_for_the_gm_and_resolved_in_order(cast, niamh, conn, clock):
    clock("pass", count=2, unit=DAY)
    listed = "Day 1, 12:00 Niamh Fever Day 1, 12:00 Conn Fever Day 2, 12:00 Niamh Fever"
    assert listed in words(cast.gm.get(cast.campaign.get_absolute_url()))
    assert "Fever" not in words(cast.owner.get(cast.campaign.get_absolute_url()))
    assert "no longer" in refusal(clock("resolve", next=f"{NOON}/{conn.pk}/fever"))
    assert "already passing" in refusal(clock("pass", minutes=10))
    clock("resolve", next=f"{NOON}/{niamh.pk}/fever", dice="3")
    assert (sheet_of(niamh).stats["damage"], now(cast)) == (3, NOON)
    clock("resolve")
    hurt = Entry.objects.filter(kind="hurt").order_by("pk").values_list("character", flat=True)
    assert (list(hurt), now(cast)) == ([niamh.pk, conn.pk] * 2, MORNING + 2 * DAY)


def test_a_clock_stopped_and_started_again_neither_repeats_nor_skips(cast, niamh, conn, clock):
    clock("pass", minutes=DAY)
    clock("resolve", next=f"{NOON}/{niamh.pk}/fever")
    clock("stop")
    clock("pass", minutes=HOUR)
    clock("resolve")
    assert [hero.entries.filter(kind="hurt").count() for hero in (niamh, conn)] == [1, 1]
    assert now(cast) == NOON + HOUR


def test_undoing_one_result_winds_the_clock_back_with_all_of_them(cast, niamh, conn, clock):
    clock("pass", minutes=DAY)
    clock("resolve")
    undo(cast.gm, Entry.objects.latest("pk"))
    assert (sheet_of(niamh), sheet_of(conn), now(cast)) == (NIAMH, NIAMH, MORNING)


@pytest.mark.parametrize("count", ["", "0", "-2", "366"])
def test_an_odd_length_of_time_is_refused(cast, clock, count):
    assert "365 days" in refusal(clock("pass", count=count, unit=DAY))
