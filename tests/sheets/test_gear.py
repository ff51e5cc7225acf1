import pytest

from rules.sheet import Item
from sheets.models import Status
from tests.heroes import BOOK, make_hero, refusal, sheet_of, words


def deal(person, hero, verb, **fields):
    return person.act(f"{hero.url}gear/{verb}/", **fields)


def test_buying_takes_the_list_price_or_the_one_agreed(cast, niamh):
    deal(cast.owner, niamh, "buy", item="bronze_dagger")  # 8 sp.
    deal(cast.owner, niamh, "buy", item="club", quantity=3, coin="1 PA")
    sheet = sheet_of(niamh)
    assert (sheet.stats["coin"], sheet.items["club"].quantity) == (110, 3)
    assert "Buys Club × 3 for 1 sp" in words(cast.owner.get(f"{niamh.url}history/"))


def test_a_purchase_beyond_the_purse_says_by_how_much(cast, niamh):
    assert "4 sp short" in refusal(deal(cast.owner, niamh, "buy", item="bronze_dagger", quantity=3))
    assert sheet_of(niamh).stats["coin"] == 200


def test_selling_removes_the_item_and_fills_the_purse(cast, niamh):
    deal(cast.owner, niamh, "sell", item="bow", coin="1,5 po")
    assert "bow" not in sheet_of(niamh).items
    assert sheet_of(niamh).stats["coin"] == 350
    assert "no longer" in refusal(deal(cast.owner, niamh, "sell", item="bow", coin="1 po"))


def test_an_item_of_ones_own_can_be_added_and_sold_only_at_a_stated_price(cast, niamh):
    deal(cast.owner, niamh, "add", name="Raven's feather", note="From Navel")
    [(key, item)] = [row for row in sheet_of(niamh).items.items() if row[1].name]
    assert item == Item(1, "Raven's feather", note="From Navel")
    assert "no list price" in refusal(deal(cast.owner, niamh, "sell", item=key))


def test_an_amount_with_no_coin_named_is_refused_as_ambiguous(cast, niamh):
    assert "35" in refusal(deal(cast.owner, niamh, "earn", coin="35"))


def test_giving_moves_an_item_and_shows_on_both_sheets(cast, niamh, conn):
    deal(cast.owner, niamh, "give", item="bronze_arrow", quantity=4, to=conn.pk, key="same")
    deal(cast.owner, niamh, "give", item="bronze_arrow", quantity=4, to=conn.pk, key="same")
    assert [sheet_of(c).items["bronze_arrow"].quantity for c in (niamh, conn)] == [6, 14]
    assert "× 4 from Niamh" in words(cast.fellow.get(f"{conn.url}history/"))


def test_giving_more_coin_than_one_has_changes_neither_purse(cast, niamh, conn):
    assert "1 gp short" in refusal(deal(cast.owner, niamh, "give", coin="3 gp", to=conn.pk))
    deal(cast.owner, niamh, "give", coin="5 sp", to=conn.pk)
    assert [sheet_of(c).stats["coin"] for c in (niamh, conn)] == [150, 250]


def test_a_gift_goes_only_to_another_approved_character_of_the_same_campaign(cast, niamh):
    others = [
        niamh,
        make_hero(cast.stranger.user, None),
        make_hero(cast.owner.user, None),
        make_hero(cast.fellow.user, cast.campaign, status=Status.PENDING),
        make_hero(None, cast.campaign, status=Status.READY),
    ]
    for other in others:
        assert "of the party" in refusal(deal(cast.owner, niamh, "give", coin="1 sp", to=other.pk))
    assert sheet_of(niamh).stats["coin"] == 200


@pytest.mark.parametrize("verb", ["buy", "sell", "add", "drop", "earn", "pay", "give"])
def test_a_character_cannot_trade_until_it_is_approved(cast, conn, verb):
    waiting = make_hero(cast.owner.user, cast.campaign, status=Status.PENDING)
    answer = deal(cast.owner, waiting, verb, item="bow", name="Rope", coin="1 sp", to=conn.pk)
    assert "approves" in refusal(answer)


def test_armour_counts_while_it_is_worn(cast, niamh):
    deal(cast.owner, niamh, "add", name="cuirasse de bronze")
    assert "Armour 0" in words(cast.owner.get(f"{niamh.url}combat/"))
    deal(cast.owner, niamh, "equip", item="bronze_breastplate")
    rating = BOOK.items["bronze_breastplate"].armour
    assert f"Armour {rating}" in words(cast.owner.get(f"{niamh.url}combat/"))
