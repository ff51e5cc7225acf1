"""A secret roll's effects arrive when the GM reveals it, on a sheet that may have moved on."""

from sheets.models import Entry, State
from tests.heroes import sheet_of


def reveal_all(table):
    for held in Entry.objects.filter(state=State.HELD).order_by("pk"):
        table.gm.act(f"/entries/{held.pk}/reveal/")
    assert not Entry.objects.filter(state=State.HELD)


def test_two_knee_strikes_leave_one_opening(table, hero):
    monk = hero({"technique.kun_to": 1})
    for _strike in range(2):
        monk.do("strike", what="knee", dice=19, secrecy="gm")
    reveal_all(table)
    assert sheet_of(monk).stat("condition.off_guard") == 5


def test_two_wounds_add_up_and_clothes_are_ruined_once(table, ulrich):
    for _bolt in range(2):
        ulrich.do("save", what="spells", damage=4, dice=19, secrecy="gm")
        ulrich.do("objects", what="clothes", threat="lightning", dice=3, secrecy="gm")
    reveal_all(table)
    assert sheet_of(ulrich).stat("damage") == 8
    assert sheet_of(ulrich).stat("item.clothes.ruined") == 1


def test_an_item_that_is_gone_does_not_pass_its_ruin_to_the_next(table, ulrich):
    ulrich.do("objects", what="clothes", threat="lightning", dice=3, secrecy="gm")
    table.owner.act(f"{ulrich.url}gear/drop/", item="clothes", quantity=1)
    assert "clothes" not in sheet_of(ulrich).items
    reveal_all(table)
    assert not sheet_of(ulrich).stat("item.clothes.ruined")


def test_two_stuns_run_side_by_side(table, ulrich):
    for _blow in range(2):
        ulrich.do("defend", what="hit", effect="stun", dice="90 18", secrecy="gm")
    reveal_all(table)
    assert sheet_of(ulrich).stat("condition.stunned") == 3


def test_two_secret_rounds_both_wear_a_stun_down(table, hero):
    stunned = hero({"condition.stunned": 3})
    for _round in range(2):
        stunned.do("end-round", secrecy="gm")
    reveal_all(table)
    assert sheet_of(stunned).stat("condition.stunned") == 1
