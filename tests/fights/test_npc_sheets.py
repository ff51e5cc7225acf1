"""From typed figures to a sheet."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice import SeededDice
from rules.refusal import Refusal
from rules.talamh import arms, combat, creation, npcs
from tests.heroes import BOOK


def skills(sheet):
    return {skill.name or key: skill.value for key, skill in sheet.skills.items()}


@pytest.mark.parametrize(
    "typed",
    [
        "Épée 55, esquive 40 %",
        "EPEE 55%\r\nDodge 40\n",
        "sword: 55 ; Esquive = 40.",
        "- Épée (55 %)\n- Esquive (40\u202f%)",
        "55 % épée, 40 esquive",
        "Épée 55 Esquive 40",
        "épée55 / esquive - 40,",
    ],
)
def test_skills_are_read_as_people_type_them(typed):
    assert skills(npcs.quick(BOOK, typed)) == {"sword": 55, "dodge": 40}


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("Épée, esquive 40, arc", "Épée, arc"),
        ("Épée 1D8", "Épée 1D8"),
        ("Épée 55.5", "Épée 55.5"),
        ("Épée 55,5", "“5”"),
        ("Épée -5", "Épée -5"),
        ("Épée 55 ou 60 selon le jour", "selon le jour"),
        ("Épée 55, sword 40", "“sword” is given twice"),
        ("Épée 5500", "Épée must be from 0 to 999"),
        ("x" * 4001, "too long"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(typed, named):
    with pytest.raises(Refusal) as refusal:
        npcs.quick(BOOK, typed)
    assert named in str(refusal.value)


def test_a_name_alone_gets_the_house_defaults():
    sheet = npcs.quick(BOOK, "")
    assert (sheet.stats["hit_points"], sheet.stats["characteristic.dexterity"]) == (12, 12)
    assert (sheet.stats["trait.fury"], sheet.skills, sheet.items) == (50, {}, {})


def test_a_fighting_skill_comes_with_its_kit_and_the_best_is_in_hand():
    sheet = npcs.quick(BOOK, "Arc 60, Massue 45, Bouclier 30, Javelot 20")
    assert {key: (item.quantity, item.equipped) for key, item in sheet.items.items()} == {
        "bow": (1, True),
        "bronze_arrow": (12, False),
        "club": (1, False),
        "round_shield": (1, True),
        "bronze_javelin": (3, False),
    }


def test_a_beast_has_its_own_skill_attack_and_hide():
    wolf = npcs.quick(BOOK, "Morsure 45 (1d6+1), DEX 16, Force 70 %, PV 9, armure 1")
    [bite] = arms.weapons(wolf, BOOK).values()
    assert (skills(wolf), bite.damage, wolf.skills[bite.skill].name) == (
        {"Morsure": 45},
        "1D6+1",
        "Morsure",
    )
    figures = ("characteristic.dexterity", "characteristic.strength", "hit_points")
    assert [wolf.stats[key] for key in figures] == [16, 14, 9]
    assert combat.armour(combat.worn(wolf, BOOK)) == 1


@pytest.mark.parametrize(
    ("weapon", "armour", "key", "points"),
    [
        ("épée d'acier", "cuir, casque", "steel_sword", 3),
        ("Sword", "3", "bronze_sword", 3),
        ("2d6", "Écailles 4", "attack:sword:2D6", 4),
        ("Épée 1D10", "0", "attack:sword:1D10", 0),
    ],
)
def test_a_weapon_and_armour_are_given_by_name_or_by_figure(weapon, armour, key, points):
    sheet = npcs.quick(BOOK, "Épée 55", weapon=weapon, armour=armour)
    assert list(arms.weapons(sheet, BOOK)) == [key]
    assert combat.armour(combat.worn(sheet, BOOK)) == points


@pytest.mark.parametrize("field", ["weapon", "armour"])
def test_unknown_gear_with_no_figure_is_refused(field):
    with pytest.raises(Refusal, match="“Trident”"):
        npcs.quick(BOOK, "", **{field: "Trident"})


@settings(derandomize=True, max_examples=300, deadline=None)
@given(*[st.text("Épée arc 0159dD%+-(),:.\n²", max_size=25)] * 3)
def test_any_text_gives_a_sheet_that_can_fight_or_a_refusal(figures, weapon, armour):
    try:
        sheet = npcs.quick(BOOK, figures, None, weapon, armour)
    except Refusal:
        return
    assert all(weapon.skill in sheet.skills for weapon in arms.weapons(sheet, BOOK).values())


@pytest.mark.parametrize("calling", BOOK.archetypes)
def test_a_generated_npc_is_legal_and_masters_its_calling(calling):
    sheet = creation.build(npcs.generate(BOOK, SeededDice(calling), calling), BOOK)
    mastered = [key for key in BOOK.archetypes[calling].skills if key in sheet.skills]
    assert sum(sheet.skills[key].value >= 60 for key in mastered) >= 4


@pytest.mark.parametrize("typed", ["1D8+", "Trident 1D8+", "1D6 or so", "1D6/(1D2-1)"])
def test_damage_that_cannot_be_read_whole_is_refused_as_dice(typed):
    with pytest.raises(Refusal) as refused:
        npcs.quick(BOOK, "Sword 55", weapon=typed)
    assert "no weapon called" not in str(refused.value)


@pytest.mark.parametrize("typed", ["1D6/2", "Bite 1D6/2", "Bite (1D6/2)"])
def test_damage_is_read_whole(typed):
    [weapon] = arms.weapons(npcs.quick(BOOK, "Bite 55", weapon=typed), BOOK).values()
    assert weapon.damage == "1D6/2"


@pytest.mark.parametrize("typed", ["-3", "- 3", "−3", "–3", "Scales -3"])
def test_negative_armour_is_refused(typed):
    with pytest.raises(Refusal):
        npcs.quick(BOOK, "", armour=typed)
