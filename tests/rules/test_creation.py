import pytest

from rules.dice import SeededDice
from rules.talamh import creation as c
from tests.rules.common import BOOK, faces, refused, switched

PURSE_DICE = {"slave": [], "serf": [6], "free": [6, 6, 6], "noble": [6, 6, 6]}


def started(rank="free", people="mac_an_domhain", **skills):
    """Every characteristic at 12, and the fullest purse."""
    draft = c.set_identity(c.Draft(), BOOK, " Niamh ", people, "Ua Dochartaig")
    draft = c.choose_class(c.choose_method(draft, BOOK, "points"), BOOK, rank)
    if PURSE_DICE[rank]:
        draft = c.roll_purse(draft, BOOK, faces(*PURSE_DICE[rank])).draft
    return c.set_skills(draft, BOOK, skills)


def complaints(draft, book=BOOK):
    return [(step, str(refusal)) for step, refusal in c.problems(draft, book)]


def test_a_finished_draft_builds_its_sheet():
    draft = c.name_skill(started(bow=60, dagger=40, ninth_wave=30), BOOK, "Hurling", "fury")
    [own] = draft.own_skills
    draft = c.roll_grants(c.set_skills(draft, BOOK, {own: 35}), BOOK, faces(1, 2, 4)).draft
    for key in ("bronze_dagger", "padded_tunic", "leather_armour"):
        draft = c.set_quantity(draft, BOOK, key, 1)
    assert c.skill_budget(draft, BOOK) == (250, 36 + 16 + 6 + 25)
    sheet = c.build(c.Draft.model_validate_json(draft.model_dump_json()), BOOK)
    stats = ("start.size", "trait.fury", "hit_points", "coin", "accord")
    assert [sheet.stat(key) for key in stats] == [12, 50, 12, 60, 1]
    assert (len(sheet.skills), sheet.skills[own]) == (62, (35, "Hurling", "fury"))
    assert sheet.items["bronze_arrow"].quantity == 7
    assert {key for key, item in sheet.items.items() if item.equipped} == {"bow", "leather_armour"}
    assert [str(refusal) for _step, refusal in c.reminders(draft, BOOK)] == [
        "Skill points left unspent: 167.",
        "Unspent coin that will be lost: 13 gp.",
    ]


def test_an_empty_draft_says_what_is_missing_and_does_not_build():
    steps = [step for step, _words in complaints(c.Draft())]
    assert steps == ["identity", "identity", "characteristics", "class"]
    with refused("Give the character a name"):
        c.build(c.Draft(), BOOK)


def test_characteristics_are_rolled_once_whatever_the_player_does():
    first = c.roll_characteristics(c.Draft(), BOOK, faces(6, 1, 6, 6, *[3] * 24))
    assert first.rolls[0] == ("creation", "characteristic.strength", 18, True, None, None, None)
    assert first.facts["throws"][0]["faces"] == [6, 1, 6, 6]
    bought = c.buy_characteristics(first.draft, BOOK, {"size": 7})
    again = c.roll_characteristics(bought, BOOK, SeededDice(1))
    assert (list(c.characteristics(again.draft, BOOK).values()), again.rolls) == (
        [18] + [9] * 6,
        (),
    )
    assert c.characteristics(c.choose_method(again.draft, BOOK, "points"), BOOK)["size"] == 7
    with refused("first roll stands"):
        c.roll_characteristics(bought, BOOK, faces(*[6] * 28))
    swapped = c.swap(c.swap(again.draft, BOOK, "strength", "size"), BOOK, "strength", "power")
    assert list(c.characteristics(swapped, BOOK).values()) == [9, 9, 9, 9, 9, 18, 9]


def test_typed_creation_dice_must_be_exactly_those_due():
    draft = c.choose_class(c.Draft(), BOOK, "free")
    assert c.dice_due(draft, BOOK, "purse") == {"purse.free": "3D6"}
    for typed, words in [([1, 2], "Too few"), ([1, 2, 3, 4], "Too many"), ([1, 2, 7], "not 7")]:
        with refused(words):
            c.roll_purse(draft, BOOK, faces(*typed))


@pytest.mark.parametrize(
    ("roll", "rank"), [(5, "slave"), (6, "serf"), (30, "serf"), (85, "free"), (86, "noble")]
)
def test_the_class_roll_is_once_and_binding(roll, rank):
    draft = c.roll_class(c.Draft(), BOOK, faces(roll)).draft
    assert c.roll_class(draft, BOOK, SeededDice(1)).draft.social_class == rank
    with refused("that roll stands"):
        c.choose_class(draft, BOOK, "serf" if rank == "noble" else "noble")


def test_each_class_remembers_its_purse():
    noble = c.roll_purse(c.choose_class(started(), BOOK, "noble"), BOOK, faces(1, 1, 2)).draft
    back = c.roll_purse(c.choose_class(noble, BOOK, "free"), BOOK, SeededDice(1))
    assert (c.purse(noble, BOOK), c.purse(back.draft, BOOK), back.rolls) == (4000, 1800, ())


def test_the_tables_methods_are_enforced_even_on_a_draft_begun_before():
    book = switched(characteristics_method="roll", class_method="roll")
    assert [step for step, _words in complaints(started(), book)] == ["characteristics", "class"]
    with refused("characteristics are rolled"):
        c.buy_characteristics(c.Draft(), book, {})
    with refused("class is rolled"):
        c.choose_class(c.Draft(), book, "noble")
    with refused("chosen, not rolled"):
        c.roll_class(c.Draft(), switched(class_method="pick"), faces(99))


@pytest.mark.parametrize(
    ("rank", "purse", "kept", "clothes"),
    [
        ("slave", 0, 0, "rags"),
        ("serf", 60, 0, "mended_clothes"),
        ("free", 1800, 60, "work_clothes"),
        ("noble", 18000, 600, "fine_clothes"),
    ],
)
def test_each_class_has_the_books_purse_and_clothes(rank, purse, kept, clothes):
    assert c.accounts(started(rank), BOOK) == (purse, 0, purse, kept, purse - kept)
    assert list(c.build(started(rank), BOOK).items) == [clothes]


def test_budgets_and_caps_are_reported_by_how_much():
    draft = started(bow=76, axe=75, spear=75, sword=75, ninth_wave=75, moor_wind=25, stone_heart=25)
    draft = c.roll_grants(
        c.buy_characteristics(draft, BOOK, {"size": 15}), BOOK, faces(1, 1, 1)
    ).draft
    assert complaints(draft) == [
        ("characteristics", "The characteristics are over budget by 3."),
        ("skills", "The skills are over budget by 8."),
        ("skills", "Bow must be from 24 to 75, not 76."),
        ("skills", "Too many mystic skills: 3, where the limit is 2."),
    ]
    with refused("Bow must be from 24 to 75, not 23"):
        started(bow=23)


@pytest.mark.parametrize(
    ("skill", "items"),
    [
        ("fletching", ["fletching_supplies"]),
        ("lovemaking", ["philtre"]),
        ("finery", ["needle_and_thread"]),
        ("driving", ["chariot"]),
        ("shield", ["round_shield"]),
        ("boating", ["small_boat"]),
        ("charge", ["war_pony"]),
        ("hunting", ["bronze_dagger"]),
        ("command", ["bronze_breastplate"]),
        ("long_running", []),
        ("cooking", ["cooking_vessels"]),
    ],
)
def test_a_skill_gives_the_books_item_at_sixty_and_not_below(skill, items):
    mastered = started("noble", **{skill: 60})
    assert list(c.belongings(mastered, BOOK)) == ["fine_clothes", *items]
    assert list(c.belongings(c.set_skills(mastered, BOOK, {skill: 59}), BOOK)) == ["fine_clothes"]


def test_arrows_go_with_the_skill_and_come_back_the_same():
    assert complaints(started(bow=60)) == [
        ("gear", "Bronze-tipped arrow: roll 3D6 to see how many.")
    ]
    dropped = c.set_skills(
        c.roll_grants(started(bow=60), BOOK, faces(1, 1, 1)).draft, BOOK, {"bow": 30}
    )
    assert "bronze_arrow" not in c.belongings(dropped, BOOK)
    again = c.roll_grants(c.set_skills(dropped, BOOK, {"bow": 70}), BOOK, SeededDice(1)).draft
    assert c.belongings(again, BOOK)["bronze_arrow"] == 3


def test_a_slave_gets_no_items_and_only_a_noble_gets_the_chariot():
    slave = started("slave", hunting=60, driving=60)
    assert list(c.belongings(slave, BOOK)) == ["rags"]
    assert list(c.belongings(slave, switched(slave_gets_items=True))) == ["rags", "bronze_dagger"]
    assert list(c.belongings(started(driving=60), BOOK)) == ["work_clothes"]


@pytest.mark.parametrize(
    ("key", "quantity", "words"),
    [
        ("steel_dagger", 1, "cannot start with steel"),
        ("steel_arrow", 1, "cannot start with steel"),
        ("steel_helmet", 1, "cannot start with steel"),
        ("gold_torc", 1, "for nobles only"),
        ("cow", 4, "2 gp short"),
        ("rags", 1, "not for sale"),
        ("cow", -1, "not -1"),
    ],
)
def test_the_shop_refuses_what_cannot_be_had(key, quantity, words):
    with refused(words):
        c.set_quantity(started(), BOOK, key, quantity)


def test_an_earlier_change_is_reported_in_the_shop_and_loses_nothing():
    draft = c.choose_grant(started("noble", "ollmhor", shield=60), BOOK, "shield", "steel_shield")
    draft = c.set_quantity(draft, BOOK, "steel_sword", 1)
    assert list(c.build(draft, BOOK).items) == ["fine_clothes", "steel_shield", "steel_sword"]
    changed = c.choose_class(
        c.set_identity(draft, BOOK, "Conn", "mac_an_domhain", ""), BOOK, "slave"
    )
    assert complaints(changed) == [
        ("gear", "Steel sword: a Mac an Domhain cannot start with steel weapons or armour."),
        ("gear", "The gear costs 24 gp more than the purse holds."),
    ]
    assert c.till(changed, BOOK).shelf()["steel_sword"].quantity == 1
    emptied = c.choose_class(c.set_quantity(changed, BOOK, "steel_sword", 0), BOOK, "noble")
    assert list(c.build(emptied, BOOK).items) == ["fine_clothes", "round_shield"]
    with refused("cannot start with steel"):
        c.choose_grant(emptied, BOOK, "shield", "steel_shield")
