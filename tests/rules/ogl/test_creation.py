import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import ogl
from rules.dice import SeededDice
from rules.ogl import creation, magic
from rules.ogl.creation import Draft, Paper, PaperSkill
from rules.paper import PaperItem
from tests.rules.common import quick, refused
from tests.rules.ogl.common import BOOK, faces, left

# STR 15, CON 12, DEX 9, SIZ 13, INT 16, POW 6, CHA 18.
FACES = [5, 5, 5, 1, 4, 4, 4, 4, 3, 3, 3, 2, 1, 3, 4, 5, 5, 2, 2, 2, 2, 1, 6, 6, 6, 6]


def rolled():
    return creation.roll_characteristics(Draft(name="Harl"), BOOK, faces(*FACES)).draft


def hunter():
    draft = creation.choose_background(rolled(), BOOK, "primitive")
    draft = creation.choose_profession(draft, BOOK, "hunter")
    draft = creation.set_picks(draft, BOOK, creation.choices(draft, BOOK)[0].key, ["spear"])
    return creation.roll_purse(draft, BOOK, faces(1, 2, 3, 4)).draft


def steps(draft, book=BOOK):
    return [problem.step for problem in creation.problems(draft, book)]


def worth(training):
    picks = sum(pick.count * (pick.bonus or 10) for pick in training.picks)
    return sum(training.bonuses.values()) + 10 * len(training.advanced) + picks


def test_backgrounds_and_professions_add_up_to_their_usual_totals():
    odd = {key: worth(one) for key, one in BOOK.backgrounds.items() if worth(one) != 100}
    assert (len(BOOK.backgrounds), odd) == (10, {"barbarian": 120, "noble": 120})
    assert [worth(one) for one in BOOK.professions.values()] == [50] * 35


def test_characteristics_are_rolled_once_and_swap_only_with_their_like():
    draft = creation.swap(
        creation.swap(rolled(), BOOK, "power", "charisma"), BOOK, "power", "strength"
    )
    draft = creation.swap(draft, BOOK, "size", "intelligence")
    assert list(creation.characteristics(draft, BOOK).values()) == [18, 12, 9, 16, 13, 15, 6]
    assert creation.roll_characteristics(draft, BOOK, SeededDice(1)).draft == draft
    with refused("different dice"):
        creation.swap(draft, BOOK, "size", "strength")
    strict = ogl.load({"switches": {"may_rearrange": False}})
    assert list(creation.characteristics(draft, strict).values()) == [15, 12, 9, 13, 16, 6, 18]


def test_a_guided_character_adds_base_background_profession_and_free_points():
    draft, key = creation.name_speciality(hunter(), BOOK, "language", "Troll")
    draft = creation.set_skills(creation.buy_skill(draft, BOOK, key), BOOK, {"spear": 69, key: 20})
    draft = creation.set_quantity(draft, BOOK, "longspear", 1)
    sheet = creation.build(Draft.model_validate(draft.model_dump(mode="json")), BOOK)
    expected = {"spear": 69, "stealth": 26, "survival": 32, "language_native": 66, "sing": 18}
    assert {name: sheet.skills[name].value for name in expected} == expected
    assert sheet.skills[key] == (20, "Troll", "language")
    assert creation.skill_budget(draft, BOOK) == (100, 30 + 10 + 4)
    assert (sheet.stat("coin"), sheet.stat("hero_points")) == ((100 - 30) * 50, 2)
    assert sheet.items["longspear"].equipped


def test_what_breaks_a_rule_waits_in_its_step():
    assert steps(Draft()) == ["identity", "characteristics", "background", "profession", "gear"]
    assert steps(creation.set_skills(hunter(), BOOK, {"spear": 70})) == ["skills"]
    over = {"sing": 48, "boating": 45, "unarmed": 45, "evaluate": 27}
    assert steps(creation.set_skills(hunter(), BOOK, over)) == ["skills"]
    noble = creation.choose_background(hunter(), BOOK, "noble")
    assert set(steps(noble)) == {"background", "profession", "gear"}
    assert creation.choose_background(noble, BOOK, "primitive") == hunter()
    with refused("not open to this background"):
        creation.choose_profession(hunter(), BOOK, "lord")
    with refused("cannot be bought"):
        creation.buy_skill(hunter(), BOOK, "runecasting_fire")
    with refused("short"):
        creation.set_quantity(hunter(), BOOK, "war_sword", 1)


def test_a_veteran_has_more_points_money_and_hero_points():
    draft = creation.choose_rank(hunter(), BOOK, "veteran")
    assert creation.dice_due(draft, BOOK, "characteristics") == {"rank.veteran": "1D4+1"}
    draft = creation.roll_characteristics(draft, BOOK, faces(3)).draft
    assert steps(creation.set_raises(draft, BOOK, {"power": 5})) == ["characteristics"]
    assert steps(creation.set_raises(draft, BOOK, {"charisma": 4})) == ["characteristics"]
    draft = creation.set_skills(
        creation.set_raises(draft, BOOK, {"strength": 4}), BOOK, {"spear": 113}
    )
    sheet = creation.build(draft, BOOK)
    assert [sheet.stat(k) for k in ("characteristic.strength", "coin", "hero_points")] == [
        19,
        25_000,
        6,
    ]
    assert creation.skill_budget(draft, BOOK) == (200, 70)


def test_a_magical_profession_gives_a_spell_for_each_rune():
    draft = creation.complete(Draft(profession="wizard"), BOOK, SeededDice(3)).draft
    sheet = creation.build(draft, BOOK)
    runes = {key for key in sheet.skills if key.startswith("runecasting")}
    assert runes and {BOOK.spells[key].skill for key in magic.spells_of(sheet, BOOK)} == runes


def test_two_thousand_random_characters_are_legal_armed_and_not_overloaded():
    dice, professions = SeededDice(1), set()
    ranks = [("novice", 100, 30)] * 16 + [("seasoned", 150, 50), ("veteran", 200, 70)]
    for rank, budget, cap in [*ranks, ("master", 300, 90), ("hero", 500, 90)] * 100:
        draft = creation.complete(Draft(rank=rank), BOOK, dice).draft
        sheet = creation.build(draft, BOOK)
        assert sum(draft.points.values()) == budget and max(draft.points.values()) <= cap
        assert all(3 <= value <= 21 for value in ogl.characteristics_of(sheet, BOOK).values())
        assert draft.background in BOOK.professions[draft.profession].backgrounds
        spent = sum(BOOK.items[key].price * item.quantity for key, item in sheet.items.items())
        assert spent + sheet.stat("coin") == creation.purse(draft, BOOK)
        assert any(BOOK.items[key].uses for key in sheet.items)
        assert not ogl.load_of(sheet, BOOK).overloaded
        professions.add(draft.profession)
    assert professions == set(BOOK.professions)


@quick
@given(
    st.sampled_from(list(BOOK.backgrounds)),
    st.sampled_from(list(BOOK.ranks)),
    st.dictionaries(st.sampled_from(list(BOOK.skills)), st.integers(1, 120), max_size=5),
    st.dictionaries(st.sampled_from(list(BOOK.items)), st.integers(1, 3), max_size=3),
    st.dictionaries(st.sampled_from(list(BOOK.characteristics)), st.integers(1, 9)),
)
def test_any_draft_can_be_completed_and_keeps_its_dice(background, rank, points, basket, raises):
    draft = hunter().but(
        background=background, rank=rank, points=points, basket=basket, raises=raises
    )
    done = creation.complete(draft, BOOK, SeededDice(rank)).draft
    assert steps(done) == []
    assert draft.rolls.items() <= done.rolls.items()


def test_a_paper_sheet_is_copied_as_typed():
    paper = Paper(
        characteristics=dict.fromkeys(BOOK.characteristics, 12),
        skills={"dodge": 140},
        own_skills=(
            PaperSkill(name="medecine", value=50),
            PaperSkill(name="Nain", value=30, family="language"),
        ),
        hit_points_left={"head": -2},
        magic_left=5,
        items=(PaperItem(name="epee large"), PaperItem(name="Dé pipé", quantity=2)),
    )
    sheet, warnings = creation.copy_paper(paper, BOOK)
    assert warnings == []
    assert (sheet.skills["dodge"].value, sheet.skills["healing"].value) == (140, 50)
    assert (30, "Nain", "language") in sheet.skills.values()
    assert (left(sheet, "head"), ogl.attributes_of(sheet, BOOK).magic_left) == (-2, 5)
    assert sheet.items["war_sword"].equipped


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"characteristics": {}}, "Strength was left blank"),
        ({"characteristics": {"strength": 30}}, "outside the usual 3 to 21"),
        ({"skills": {"sing": 2}}, "below its base of 12"),
        ({"skills": {"brute_force": 40}}, "follows Athletics"),
        ({"own_skills": [{"name": "Jonglerie", "value": 40}]}, "filed under Lore"),
        ({"own_skills": [{"name": " ", "value": 40}]}, "is left out"),
        ({"hit_points_left": {"head": 9}}, "9 is not possible, so 5"),
        ({"hero_points": -1}, "-1 is not possible"),
    ],
)
def test_an_odd_paper_sheet_is_taken_with_a_warning(fields, words):
    paper = Paper(**{"characteristics": dict.fromkeys(BOOK.characteristics, 12)} | fields)
    assert words in str(creation.copy_paper(paper, BOOK)[1][0])
