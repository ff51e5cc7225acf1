from rules import gear, redon
from rules.redon import Attack
from tests.rules.common import refused
from tests.rules.redon.common import BOOK, hero, play

# In the order of the book's rows and columns.
TABLE = """
bone 11 17 6 16 10 1 20 9 3 8 2
ceramic 4 5 11 18 12 1 19 3 2 2 4
cloth 12 20 2 6 3 1 20 16 13 18 1
crystal 6 10 13 19 14 5 20 6 3 15 7
glass 5 11 14 20 15 1 20 7 4 17 6
leather 10 13 1 4 2 1 20 6 4 13 3
liquid 15 15 0 0 0 15 20 14 13 18 12
hard_metal 7 6 2 6 2 1 17 2 1 11 1
soft_metal 13 18 4 14 9 1 19 13 5 16 1
mirror 12 14 13 20 15 1 20 9 5 18 6
paper 16 25 0 11 6 1 20 21 18 20 2
stone 3 7 4 17 7 2 18 3 2 14 1
thin_wood 9 15 2 13 6 1 20 11 9 10 1
thick_wood 8 11 1 10 3 1 19 7 5 12 1
"""
THREATS = (
    "acid fireball fall critical_blow blow shock disintegration magic_fire fire lightning cold"
)


def named(sheet, name):
    added = gear.add(sheet, BOOK, "", name, 1)
    return added.sheet, added.facts["item"]


def test_voltraxs_clothes_need_18_against_lightning():
    for roll in range(1, 21):
        outcome = play(redon.save_objects, hero("clothes"), "lightning", ["clothes"], dice=[roll])
        assert outcome.facts["ruined"] == ([] if roll >= 18 else ["clothes"])


def test_every_cell_of_the_table_gives_its_chance_and_magic_adds_two():
    for material, *numbers in map(str.split, TABLE.strip().splitlines()):
        for threat, number in zip(THREATS.split(), map(int, numbers), strict=True):
            for magic in (False, True):
                save = redon.object_save(BOOK, material, threat, magic)
                assert save.needed == number
                assert save.chance == 5 * min(20, max(0, 21 - number + 2 * magic))


def test_chill_takes_ten_off_hard_metal_that_is_struck():
    cases = [("hard_metal", "blow"), ("hard_metal", "acid"), ("glass", "blow")]
    saves = [redon.object_save(BOOK, *case, chilled=True) for case in cases]
    assert [save.chance for save in saves] == [45, 70, 30]


def test_a_whole_pack_rolls_once_a_row_and_says_what_it_skipped():
    sheet, key = named(hero("mail", "talisman", "clothes"), "Odd idol")
    outcome = play(redon.save_objects, sheet, "acid", None, dice=[12, 6, 9])
    assert (outcome.facts["ruined"], outcome.facts["skipped"]) == (["mail"], 1)
    assert redon.base_of(outcome.sheet, BOOK, "armour") == 0
    with refused("Odd idol: say first"):
        play(redon.save_objects, sheet, "acid", [key], dice=[1])


def test_a_named_item_can_count_as_a_stock_one_and_keeps_its_marks_when_given():
    sheet, key = named(hero(), "Dard")
    sheet = redon.mark_item(sheet, BOOK, key, "soft_metal", True, like="sword").sheet
    gave, got = gear.give(sheet, hero(), BOOK, key, 1, 0)
    assert gave.sheet == hero()
    assert redon.pack_saves(got.sheet, BOOK, "acid")[key][:2] == (13, 2)
    armed = gear.equip(got.sheet, BOOK, key, True).sheet
    assert redon.blows_of(play(redon.attack, armed, Attack(key), dice=[5, 1]))[0].damage == 5
    assert redon.mark_item(got.sheet, BOOK, key, "", False).sheet.stats == hero().stats


def test_the_ruined_one_is_the_one_thrown_away():
    two = gear.add(hero("sword", stats={"item.sword.ruined": 1}), BOOK, "sword", "", 1).sheet
    assert gear.drop(two, BOOK, "sword", 1).sheet == hero("sword")


def test_a_repair_may_cost_an_item_its_magic():
    broken = hero("talisman", "sword", stats={"item.talisman.ruined": 1, "item.sword.ruined": 1})
    assert redon.ruined(play(redon.repair, broken, "sword", dice=[]).sheet, "sword") == 0
    mended = [play(redon.repair, broken, "talisman", dice=[roll]).sheet for roll in (30, 31)]
    assert [redon.base_of(sheet, BOOK, "talisman") for sheet in mended] == [20, 0]
