import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import gear, money
from rules.sheet import MAX_VALUE, Item, Sheet
from tests.rules.common import BOOK, niamh, quick, refused


@pytest.mark.parametrize(
    "text",
    [
        "3 PO 5 PA",
        "3po5pa",
        "3,5 PO",
        "3.50gp",
        "35\u00a0SP",
        "3 PO et 5 PA",
        "5 pa, 3 po",
        "350 pièces de cuivre",
        "3 gold pieces + 50 cp",
    ],
)
def test_a_sum_is_read_as_people_type_it(text):
    assert money.parse(text, BOOK.coins) == 350


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("12", "12 of which coin"),
        ("3 PO 5", "5 of which coin"),
        ("", "Cannot read"),
        ("-3 PO", "Cannot read"),
        ("3 euros", "“euros” is not a coin"),
        ("0,5 PC", "nothing is smaller than 1 cp"),
        ("1,000 gp", "thousands or decimals"),
        ("99999999 PO", "too large"),
    ],
)
def test_a_doubtful_sum_is_refused(text, words):
    with refused(words):
        money.parse(text, BOOK.coins)


def test_sums_are_shown_in_either_language():
    assert money.Price(350, BOOK.coins)("fr") == "3 PO 5 PA"
    assert str(money.Price(302, BOOK.coins)) == "3 gp 2 cp"
    assert money.Price(money.parse("0", BOOK.coins), BOOK.coins)("fr") == "0 PC"
    assert money.parse("1 200 PO", BOOK.coins) == 120_000


@quick
@given(st.integers(0, MAX_VALUE), st.sampled_from(["fr", "en"]))
def test_a_shown_sum_reads_back(amount, language):
    assert money.parse(money.Price(amount, BOOK.coins)(language), BOOK.coins) == amount


def test_buying_and_selling_move_both_goods_and_coin():
    bought = gear.buy(niamh(), BOOK, "rope", 3)
    assert bought.facts == {"item": "rope", "name": "", "quantity": 3, "coin": 60}
    assert (bought.sheet.stat("coin"), bought.sheet.items) == (40, {"rope": Item(3)})
    assert gear.buy(niamh(), BOOK, "rope", 3, price=0).sheet.stat("coin") == 100
    sold = gear.sell(bought.sheet, BOOK, "rope", 3, 25).sheet
    assert (sold.stat("coin"), sold.items) == (65, {})


def test_a_typed_name_finds_the_stock_item_or_stacks_with_itself():
    sheet = niamh()
    for name, note in [("epee de BRONZE", ""), ("Œuf d’or", "warm"), ("oeuf  d'or", "cracked")]:
        sheet = gear.add(sheet, BOOK, "", name, 1, note).sheet
    assert next(iter(sheet.items)) == "bronze_sword"
    assert list(sheet.items.values()) == [Item(1), Item(2, "Œuf d’or", note="warm; cracked")]


def test_a_gift_arrives_whole_and_unequipped():
    added = gear.add(niamh(), BOOK, "", "Hazel wand", 3, "from Navel")
    key = added.facts["item"]
    giver = gear.equip(added.sheet, BOOK, key, True).sheet
    gave, received = gear.give(giver, niamh(), BOOK, key, 2, 30)
    assert (gave.sheet.stat("coin"), received.sheet.stat("coin")) == (70, 130)
    assert gave.sheet.items[key] == Item(1, "Hazel wand", True, "from Navel")
    assert received.sheet.items[key] == Item(2, "Hazel wand", False, "from Navel")
    assert gear.give(giver, niamh(), BOOK, "", 1, 100)[1].sheet == niamh().with_stats({"coin": 200})


ROPE = niamh().with_item("rope", Item(2))
FULL = Sheet({"coin": MAX_VALUE}, items={f"own-{n}": Item(1, "x") for n in range(gear.MAX_ROWS)})


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (lambda: gear.buy(ROPE, BOOK, "bow", 1), "takes 2 gp and the purse holds 1 gp: 1 gp short"),
        (lambda: gear.buy(ROPE, BOOK, "rope", -1), "not -1"),
        (lambda: gear.buy(ROPE, BOOK, "rope", 1, -5), "negative"),
        (lambda: gear.buy(ROPE, BOOK, "rags", 1), "no list price"),
        (lambda: gear.buy(ROPE, BOOK, "musket", 1), "no item called"),
        (lambda: gear.drop(ROPE, BOOK, "rope", 3), "has 2, not 3"),
        (lambda: gear.sell(ROPE, BOOK, "bow", 1, 5), "no longer"),
        (lambda: gear.pay(ROPE, BOOK, 101), "1 cp short"),
        (lambda: gear.earn(ROPE, BOOK, -1), "above zero"),
        (lambda: gear.earn(FULL, BOOK, 1), "holds at most"),
        (lambda: gear.add(ROPE, BOOK, "", " ", 1), "Type a name"),
        (lambda: gear.add(ROPE, BOOK, "rope", "", 9998), "would make 10000"),
        (lambda: gear.give(ROPE, FULL, BOOK, "rope", 1, 0), "at most 300"),
        (lambda: gear.give(ROPE, ROPE, BOOK, "", 0, -5), "negative"),
        (lambda: gear.give(ROPE, ROPE, BOOK, "", 0, 0), "Choose an item"),
    ],
)
def test_an_impossible_trade_says_why(action, words):
    with refused(words):
        action()
