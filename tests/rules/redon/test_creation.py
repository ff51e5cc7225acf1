from fractions import Fraction
from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from rules import redon
from rules.dice import SeededDice
from rules.paper import PaperItem
from rules.redon import creation
from rules.redon.creation import Draft, Paper, PaperSkill
from tests.rules.common import faces, quick, refused
from tests.rules.redon.common import BOOK, value


def rolled(race="human"):
    """Every quality at 12 before the race's modifiers, and 10 on the height die."""
    draft = creation.set_identity(Draft(), BOOK, " Ulrich ", race)
    return creation.roll_qualities(draft, BOOK, faces(*[3] * 18, 10)).draft


def again(draft, *dice):
    seen = creation.quality_lines(draft, BOOK)["strength"].throws
    return creation.reroll(draft, BOOK, "strength", seen, faces(*dice)).draft


def test_the_minor_qualities_are_the_books_four():
    minors = [key for key, quality in BOOK.characteristics.items() if not quality.major]
    assert minors == ["wisdom", "beauty", "constitution", "perception"]


def test_each_reroll_erases_the_last_and_costs_two_more():
    draft, values = rolled(), []
    for _throw in range(10):
        draft = again(draft, 6, 6)
        values.append(creation.qualities(draft, BOOK)["strength"])
    assert values == [16, 14, 12, 10, 8, 6, 4, 2, 1, 1]
    assert creation.qualities(draft, BOOK)["courage"] == 12


def test_a_second_tap_or_a_reload_throws_nothing():
    draft = Draft.model_validate(again(rolled(), 1, 1).model_dump(mode="json"))
    assert creation.reroll(draft, BOOK, "strength", 1, SeededDice(1)).draft == draft
    assert creation.roll_qualities(draft, BOOK, SeededDice(1)).draft == draft


def test_the_odds_of_a_reroll_are_those_of_the_36_throws():
    draft = rolled("barbarian")
    assert creation.reroll_odds(draft, BOOK, "strength")[:2] == (2, Fraction(10, 36))
    for _throw in range(7):
        now = creation.qualities(draft, BOOK)["strength"]
        throws = product(range(1, 7), repeat=2)
        ends = [creation.qualities(again(draft, *dice), BOOK)["strength"] for dice in throws]
        counts = sum(e > now for e in ends), ends.count(now), sum(e < now for e in ends), sum(ends)
        assert creation.reroll_odds(draft, BOOK, "strength")[1:] == tuple(
            Fraction(count, 36) for count in counts
        )
        draft = again(draft, 2, 3)


def test_a_guided_character_is_built_from_its_choices():
    draft = creation.choose_profession(rolled("barbarian"), BOOK, "barbarian")
    draft = creation.choose_speciality(draft, BOOK, "whip")
    draft = creation.set_ranks(draft, BOOK, {"hunting": 4, "weather": 3})
    draft = creation.roll_purse(draft, BOOK, faces(2, 2, 2)).draft
    draft = creation.set_quantity(draft, BOOK, "mail", 1)
    with refused("3 gp short"):
        creation.set_quantity(draft, BOOK, "sword", 1)
    sheet = creation.build(draft, BOOK)
    assert [sheet.stat(key) for key in ("height", "coin", "rank_points")] == [185, 300, 5]
    assert (value(sheet, "skill.hunting"), value(sheet, "characteristic.dexterity")) == (55, 11)
    assert redon.techniques_of(sheet, BOOK) == ["whip", "sweep"]
    assert (redon.race_of(sheet, BOOK), redon.group_of(sheet, BOOK)) == ("barbarian", "fighter")


def test_qualities_and_race_decide_which_professions_are_open():
    for key, words in (("archer", "13 or more in Dexterity"), ("dwarf_warrior", "races: Dwarf")):
        with refused(words):
            creation.choose_profession(rolled(), BOOK, key)
    weakened = again(creation.choose_profession(rolled(), BOOK, "warrior"), 1, 1)
    assert [problem.step for problem in creation.problems(weakened, BOOK)] == ["profession", "gear"]


def test_a_special_race_and_another_group_are_allowed_and_pointed_out():
    draft = creation.choose_profession(rolled("vampire"), BOOK, "warrior", "thief")
    assert redon.group_of(creation.preview(draft, BOOK), BOOK) == "thief"
    steps = [reminder.step for reminder in creation.reminders(draft, BOOK)]
    assert steps == ["identity", "profession", "aptitudes"]


def test_overspent_ranks_block_until_completion_spreads_them_afresh():
    draft = creation.choose_profession(rolled(), BOOK, "warrior")
    draft = creation.set_ranks(draft, BOOK, {"music": 4, "weather": 4, "stealth": 4})
    with refused("over budget by 1"):
        creation.build(draft, BOOK)
    done = creation.complete(draft, BOOK, SeededDice(1)).draft
    assert (done.name, done.profession, creation.problems(done, BOOK)) == ("Ulrich", "warrior", [])
    assert draft.rolls.items() <= done.rolls.items()


def test_two_thousand_random_characters_are_legal_and_armed():
    dice, groups = SeededDice(1), set()
    for _character in range(2000):
        draft = creation.complete(Draft(), BOOK, dice).draft
        sheet, job = creation.build(draft, BOOK), BOOK.professions[draft.profession]
        assert all(sheet.stat(f"characteristic.{key}") >= n for key, n in job.needs.items())
        assert not job.races or draft.race in job.races
        assert sum(skill.value for skill in sheet.skills.values()) == 21 + 3 * 2 + 8
        assert redon.wielded(sheet, BOOK)
        groups.add(job.group)
    assert len(groups) == 4


def test_a_paper_sheet_keeps_the_real_values():
    paper = Paper(
        race="human",
        profession="warrior",
        level=4,
        experience=700,
        characteristics=dict.fromkeys(BOOK.characteristics, 14),
        scores={"attack": 15, "hit_points": 44, "save.spells": 9},
        hit_points_left=30,
        own_skills=(
            PaperSkill(name="Chasse", score=62),
            PaperSkill(name="Forge", quality="strength"),
        ),
        items=(PaperItem(name="cotte de mailles"),),
    )
    sheet, warnings = creation.copy_paper(paper, BOOK)
    subjects = ("attack", "save.spells", "skill.hunting", "characteristic.dexterity")
    assert (warnings, [value(sheet, subject) for subject in subjects]) == ([], [15, 9, 62, 13])
    assert redon.hit_points_left(sheet, BOOK) == 30
    assert redon.level_offer(sheet, BOOK)[:3] == (4, 700, 1000)


numbers = st.integers(-(10**12), 10**12) | st.integers(-3, 30)
words = st.sampled_from(["", "?", "elf", "monk", "wisdom", "attack", "hit_points", "music", "net"])
own = st.builds(PaperSkill, name=words, quality=words, die=numbers, rank=numbers, score=numbers)


@quick
@given(
    st.builds(
        Paper,
        **dict.fromkeys(["race", "profession", "group"], words),
        **dict.fromkeys(["level", "experience", "height", "hit_points_left", "coin"], numbers),
        **dict.fromkeys(["characteristics", "ranks", "scores"], st.dictionaries(words, numbers)),
        own_skills=st.tuples(own, own),
        techniques=st.tuples(words),
    )
)
def test_any_paper_gives_a_sound_sheet_and_readable_warnings(paper):
    sheet, warnings = creation.copy_paper(paper, BOOK)
    assert all(0 <= number <= 10**9 for number in sheet.stats.values())
    assert redon.is_sound(sheet, BOOK)
    assert warnings and all(map(str, warnings))
