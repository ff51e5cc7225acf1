from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import dice, formula
from rules.refusal import Refusal
from tests.rules.common import faces, quick, refused

terms = st.sampled_from(["d4", "2D3", "3d2kh2", "2d3kl", "2", "0", "7"])
expressions = st.recursive(
    terms,
    lambda inner: (
        st.tuples(inner, st.sampled_from("+-x"), inner).map(" ".join)
        | inner.map("({})".format)
        | inner.map("-({})/2".format)
    ),
    max_leaves=3,
)


@pytest.mark.parametrize(
    ("text", "understood", "lowest", "highest"),
    [
        ("3D6x10", "3D6×10", 30, 180),
        ("3d6 × 10", "3D6×10", 30, 180),
        ("2Xd6*2", "2×1D6×2", 4, 24),
        ("D100", "1D100", 1, 100),
        ("d%", "1D100", 1, 100),
        ("d00", "1D100", 1, 100),
        ("1D20+4", "1D20+4", 5, 24),
        ("4d6kh3", "4D6kh3", 3, 18),
        ("2D20KL", "2D20kl1", 1, 20),
        ("[2d6+6]x5", "(2D6+6)×5", 40, 90),
        ("-1d4", "-1D4", -4, -1),
        ("10-(d4-d6)", "10-(1D4-1D6)", 7, 15),
        ("\u00a02 d 6\u202f−\t1 ", "2D6-1", 1, 11),
        ("1d8 – 1d4", "1D8-1D4", -3, 7),
        ("d6/2", "1D6/2", 0, 3),
        ("-(d6/2)", "-(1D6/2)", -3, 0),
    ],
)
def test_dice_are_read_as_people_type_them(text, understood, lowest, highest):
    expression = dice.parse(text)
    assert (str(expression), expression.minimum, expression.maximum) == (
        understood,
        lowest,
        highest,
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "nothing to read"),
        ("2d6 dégâts", "“dégâts”"),
        ("2d6+force", "“force”"),
        ("1d6 2", "“2”"),
        ("2d6²", "“²”"),
        ("1.5d6", "“.5d6”"),
        ("2d6)", "“\\)”"),
        ("(2d6", "unfinished"),
        ("2d6+", "unfinished"),
        ("d0", "sides, not 0"),
        ("0d6", "throws no dice"),
        ("d1001", "not 1001"),
        ("60d6+41d6", "101 dice"),
        ("2d6kh3", "not 3"),
        ("d6/0", "Divide by"),
        ("6/d6", "Divide by"),
        ("9999999", "too large"),
        ("999999x999999", "could pass the limit"),
        ("(" * 50 + "1" + ")" * 50, "nested"),
        ("1+" * 500 + "1", "too long"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(text, words):
    with refused(words):
        dice.parse(text)


def test_a_throw_keeps_the_right_dice_and_lists_them_all():
    assert dice.parse("4d6kh3-2d4kl").roll(faces(2, 6, 1, 5, 4, 3)) == (10, (2, 6, 1, 5, 4, 3))
    assert dice.parse("1+d6x10").roll(faces(4)).total == 41


@quick
@given(expressions)
def test_bounds_and_distribution_agree_with_throwing_every_face(text):
    class Sides(list):
        def roll(self, sides):
            self.append(range(1, sides + 1))
            return 1

    expression, sides = dice.parse(text), Sides()
    expression.roll(sides)
    totals = Counter(expression.roll(faces(*throw)).total for throw in product(*sides))
    assert (expression.minimum, expression.maximum) == (min(totals), max(totals))
    assert expression.distribution() == {
        n: Fraction(ways, totals.total()) for n, ways in totals.items()
    }
    assert dice.parse(str(expression)) == expression


@quick
@given(st.text("0123456789dDkhlx%+-−*/()[] é", max_size=12))
def test_any_text_is_either_refused_or_rolls_within_its_bounds(text):
    try:
        expression = dice.parse(text)
    except Refusal as refusal:
        assert str(refusal).endswith(".")
    else:
        assert expression.minimum <= expression.roll(dice.SeededDice(1)).total <= expression.maximum


@pytest.mark.parametrize("text", ["100d100", "d1000xd1000", "50d20kh25"])
def test_a_costly_distribution_is_refused(text):
    with refused("too many outcomes"):
        dice.parse(text).distribution()


@pytest.mark.parametrize(("text", "roll"), [("7", 7), (" 07 ", 7), ("00", 100), ("100", 100)])
def test_a_typed_d100_is_read_in_every_form(text, roll):
    assert dice.percentile(dice.source(text)) == roll


def test_typed_faces_are_split_freely_and_a_zero_on_a_d10_is_ten():
    assert dice.parse("4d10").roll(dice.source("0, 3+10  1")) == (24, (10, 3, 10, 1))


@pytest.mark.parametrize(
    ("text", "words"),
    [("0", "not 0"), ("101", "not 101"), ("4 2", "Too many"), (",", "Too few"), ("-4", "“-4”")],
)
def test_typed_dice_that_do_not_fit_are_refused(text, words):
    with refused(words):
        dice.percentile(dice.source(text))


def test_blank_text_means_the_servers_dice_which_show_every_face():
    server = dice.source("  ")
    assert not server.typed
    assert {server.roll(4) for _throw in range(400)} == {1, 2, 3, 4}


def test_a_formula_computes_over_names_and_rounds_down():
    parsed = formula.parse("(Dexterity x 2 + size) / 4 - 1")
    assert parsed.names == {"dexterity", "size"}
    assert parsed({"dexterity": 10, "size": 7}) == 5


@pytest.mark.parametrize("text", ["size + 1d6", "print('x')", "size ** 2", "size.real"])
def test_a_formula_is_neither_dice_nor_code(text):
    with refused("Cannot read|cannot roll"):
        formula.parse(text)
