import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import SeededDice
from rules.talamh import creation as c
from tests.rules.common import BOOK, faces, quick, switched
from tests.rules.test_creation import started

BOOKS = [
    BOOK,
    switched(characteristics_method="points", class_method="pick"),
    switched(characteristics_method="roll", class_method="roll", slave_gets_items=True),
]


def mastered(sheet):
    return [key for key, skill in sheet.skills.items() if skill.value >= 60]


@pytest.mark.parametrize("book", BOOKS, ids=["stock", "chosen", "rolled"])
def test_random_characters_are_legal_and_plausible(book):
    for seed in range(100):
        draft, _facts, rolls = c.complete(c.Draft(), book, SeededDice(seed))
        sheet = c.build(draft, book)
        assert draft.name and draft.clan and len(rolls) == len(draft.rolls)
        assert 4 <= len(mastered(sheet)) <= 6
        assert sum(draft.points.values()) == 250
        assert sheet.stat("coin") <= {"free": 60, "noble": 600}.get(draft.social_class, 0)
        if draft.people == "mac_an_domhain":
            assert not [key for key in sheet.items if "steel" in key]
        if draft.social_class != "slave":
            assert any(
                book.items[key].weapon and item.equipped for key, item in sheet.items.items()
            )
        assert c.Draft.model_validate(draft.model_dump(mode="json")) == draft


@pytest.mark.parametrize("face", [1, 6])
@pytest.mark.parametrize("calling", BOOK.archetypes)
def test_every_calling_masters_its_own_skills_on_the_worst_and_best_dice(calling, face):
    draft = c.roll_characteristics(started(), BOOK, faces(*[face] * 28)).draft
    draft = c.suggest_skills(draft, BOOK, SeededDice(face), calling)
    best = mastered(c.preview(draft, BOOK))
    assert 4 <= len(best) <= 6
    assert set(best) <= set(BOOK.archetypes[calling].skills)


def test_completing_keeps_what_the_player_chose():
    draft = c.set_quantity(started(music=70), BOOK, "goat", 2)
    done = c.complete(draft, BOOK, SeededDice(1)).draft
    assert (done.name, done.social_class, done.basket) == ("Niamh", "free", {"goat": 2})
    assert c.build(done, BOOK).skills["music"].value >= 70
    assert c.complete(done, BOOK, SeededDice(2)).draft == done


@quick
@given(
    st.integers(0, 10**6),
    st.sampled_from(BOOKS),
    st.fixed_dictionaries(
        {},
        optional={
            "name": st.just(""),
            "people": st.sampled_from(["", *BOOK.peoples]),
            "social_class": st.sampled_from(["", *BOOK.classes]),
            "method": st.sampled_from([None, "roll", "points"]),
            "bought": st.dictionaries(
                st.sampled_from(list(BOOK.characteristics)), st.integers(6, 18)
            ),
            "points": st.dictionaries(st.sampled_from(list(BOOK.skills)), st.integers(1, 90)),
            "basket": st.dictionaries(st.sampled_from(list(BOOK.items)), st.integers(1, 5)),
        },
    ),
)
def test_any_draft_can_be_completed_without_a_second_roll(seed, book, changes):
    draft = c.complete(c.Draft(), BOOK, SeededDice(seed)).draft.but(**changes)
    done = c.complete(draft, book, SeededDice(seed + 1)).draft
    assert c.problems(done, book) == []
    assert draft.rolls.items() <= done.rolls.items()
