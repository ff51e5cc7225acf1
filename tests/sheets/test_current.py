"""Sheets that a process keeps are never out of date."""

from contextlib import suppress

from django.db import transaction
from django.utils import translation

from pages.keys import new_key
from pages.wording import language, remembered_words
from rules.outcome import Outcome
from rules.refusal import Refusal
from rules.sheet import COIN, Item, Sheet
from sheets import ledger, store
from tests.heroes import words


def change(cast, hero, edit):
    ledger.write(cast.gm.user, hero, new_key(), lambda s: Outcome("corrected", edit(s)))


def test_only_the_sheets_that_changed_are_read_again(cast, niamh, conn, django_assert_num_queries):
    ids = [niamh.pk, conn.pk]
    first = store.current_sheets(ids)
    ledger.note(cast.gm.user, niamh, "renamed")
    change(cast, conn, lambda sheet: sheet.with_item("crown", Item(1, "Crown", True, "Gold")))
    with django_assert_num_queries(1):
        second = store.current_sheets(ids)
    assert second == store.load_sheets(ids) != first
    assert second[niamh.pk] is first[niamh.pk]


def test_a_change_that_was_rolled_back_is_not_taken_for_the_next_one(cast, niamh):
    def set_purse(coin):
        paid = lambda sheet: Outcome("corrected", sheet.with_stat(COIN, coin))  # noqa: E731
        ledger.write(cast.gm.user, niamh, "the same key", paid)
        return store.current_sheet(niamh.pk).stat(COIN)

    with suppress(Refusal), transaction.atomic():
        assert set_purse(7) == 7
        raise Refusal("No")
    assert set_purse(8) == 8


def test_a_history_is_read_again_even_if_the_sheet_is_back_where_it_was(cast, niamh):
    def lines():
        return cast.owner.get(f"{niamh.url}growth/stats/coin/")

    before, sheet = lines(), store.load_sheet(niamh.pk)
    cast.owner.act(f"{niamh.url}gear/pay/", coin="1 PA")
    cast.owner.act(f"{niamh.url}gear/earn/", coin="1 PA")
    assert store.load_sheet(niamh.pk) == sheet
    assert "−1 sp" not in words(before).replace("\xa0", " ")
    assert "−1 sp" in words(lines()).replace("\xa0", " ")


def test_words_are_remembered_for_each_sheet_and_language():
    asked = []

    @remembered_words
    def worded(sheet):
        asked.append(sheet)
        return language(), sheet.stat(COIN)

    poor = Sheet()
    for code in ("fr", "en", "fr"):
        with translation.override(code):
            assert worded(poor) == (code, 0)
    assert len(asked) == 2
    with translation.override("fr"):
        assert worded(poor.with_stat(COIN, 5)) == ("fr", 5)
