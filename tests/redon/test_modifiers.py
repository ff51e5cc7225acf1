"""The bar's difficulty and free modifier reach every test that the page rolls."""

from rules.sheet import Item
from sheets.models import Entry
from tests.heroes import words


def test_fumes_take_the_modifier(ulrich):
    shown = words(ulrich.do("fumes", difficulty="easy", modifier=1, dice=11))
    assert "Success" in shown
    assert "8 +3 = 11" in shown


def test_an_illusion_takes_the_modifier_on_top_of_its_makers_level(ulrich):
    ulrich.do("disbelieve", level=10, difficulty="very_easy")
    [test] = Entry.objects.get(kind="secret").facts["facts"]["steps"]
    assert test["score"] == 5 - 2 + 4


def test_a_step_of_difficulty_is_worth_ten_points_of_magic_resistance(hero):
    one = hero({"override.magic_resistance": 30})
    assert "Success" in words(one.do("resist", difficulty="easy", dice=40))
    assert "Failure" in words(one.do("resist", difficulty="easy", dice=41))


def test_getting_up_in_plate_takes_the_modifier_on_both_rolls(hero):
    stats = {"condition.prone": 2, "override.handicap": 0}
    one = hero(stats, {"plate": Item(1, equipped=True)})
    assert "Stays on the ground" in words(one.do("get-up", modifier=2, dice="10 14"))
    assert "Gets up" in words(one.do("get-up", modifier=2, dice="9 14"))
