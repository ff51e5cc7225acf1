"""The parsers that we wrote read a text or refuse it in words. Nothing else comes out of them."""

from contextlib import suppress
from importlib import import_module

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pages.wording import say
from rules import dice, formula, money, stat_block
from rules.dice import sources
from rules.games import NAMES
from rules.refusal import Refusal
from tests.guards.crawl import watched

NUMBERS = st.sampled_from(
    [
        "0",
        "1",
        "2",
        "6",
        "00",
        "07",
        "20",
        "100",
        "1000",
        "999999",
        "1000001",
        "²",
        "١٢",
        "½",
        "1e3",
    ]
)
STRAYS = st.text(max_size=2) | st.sampled_from(["\0", "\ud800", "\u00a0", "\n", "9" * 4400])


def texts(words, most=12):
    """Mostly a grammar's own words, so that the search gets past the first token."""
    own = st.sampled_from([*words.split(), " "])
    return st.lists(st.one_of(own, own, own, NUMBERS, NUMBERS, STRAYS), max_size=most).map("".join)


def sums(terms):
    def join(parts):
        return st.builds("({}{}{})".format, parts, st.sampled_from("+-*/x−"), parts)

    return st.recursive(terms, join, max_leaves=6)


def read(parse, *arguments):
    with watched():
        try:
            return parse(*arguments)
        except Refusal as refusal:
            assert say(refusal)
            return None


POOLS = st.builds("{}d{}{}".format, NUMBERS, NUMBERS, st.sampled_from(["", "", "kh1", "kl2"]))
thorough = settings(max_examples=120)


@thorough
@given(texts("d D d% kh kl k + - − * x × / ( ) 2d6") | sums(POOLS | NUMBERS))
def test_dice_that_are_read_roll_within_their_bounds_and_read_back_the_same(text):
    if expression := read(dice.parse, text):
        assert expression.minimum <= expression.roll(dice.SeededDice(1)).total <= expression.maximum
        again = read(dice.parse, str(expression))
        assert (again.minimum, again.maximum) == (expression.minimum, expression.maximum)
        if odds := read(expression.distribution):
            assert sum(odds.values()) == 1
            assert expression.minimum <= min(odds) <= max(odds) <= expression.maximum


@thorough
@given(texts(", ; + - / d"))
def test_typed_faces_are_on_the_die_or_refused(text):
    face = read(lambda: sources.source(text).roll(6))
    assert face is None or 1 <= face <= 6


@thorough
@given(texts("size force + - * / ( ) 1d6") | sums(NUMBERS | st.just("size")), st.integers(-9, 99))
def test_a_formula_that_is_read_has_a_value_that_survives_being_written(text, value):
    if found := read(formula.parse, text):
        values = dict.fromkeys(found.names, value)
        assert found(values) == formula.parse(str(found))(values)


@pytest.mark.parametrize("game", NAMES)
@given(text=texts("po PA pc gp sp pièces d'or gold et , . - /", 6))
def test_a_sum_that_is_read_is_shown_in_words_that_read_back_the_same(game, text):
    coins = import_module(f"rules.{game}").load().coins
    if amount := read(money.parse, text, coins):
        for language in ("fr", "en"):
            assert money.parse(money.Price(amount, coins)(language), coins) == amount


BLOCKS = texts("Épée Esquive Attaque FOR TAI niveau armure PV cuir % ( ) : , ; . 1D6 + - • /", 9)


@pytest.mark.parametrize("game", NAMES)
@given(figures=BLOCKS, weapon=st.just("") | BLOCKS, armour=st.just("") | BLOCKS)
def test_a_stat_block_gives_a_sheet_that_can_be_stored_or_a_refusal(game, figures, weapon, armour):
    book, npcs = import_module(f"rules.{game}").load(), import_module(f"rules.{game}.npcs")
    if sheet := read(npcs.quick, book, figures, None, weapon, armour):
        assert all(0 <= value < 2**31 for value in sheet.stats.values())
        assert all(len(key) <= 80 for key in [*sheet.stats, *sheet.skills, *sheet.items])


@pytest.mark.parametrize("unit", ["a", "a ", "1", "a1", "1d1+", "a 1 (", "-", "1 %", "a 1 1d6+1"])
def test_a_repetitive_stat_block_does_not_hang(unit):
    text = (unit * stat_block.MAX_LENGTH)[: stat_block.MAX_LENGTH - 1] + "%"
    with watched(), suppress(Refusal):
        assert len(stat_block.read_figures(text)) < len(text)


@pytest.mark.parametrize("game", ["ogl", "redon"])
def test_armour_named_by_a_lone_surrogate_is_refused(game):
    book, npcs = import_module(f"rules.{game}").load(), import_module(f"rules.{game}.npcs")
    with pytest.raises(Refusal):
        npcs.quick(book, "", None, "", "\ud800")
