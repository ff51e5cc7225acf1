import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from rules import games, talamh
from rules.text import fold
from tests.rules.common import BOOK


def test_the_engine_runs_without_django_or_icepool():
    script = (
        "import sys; from rules import dice, games, gear, talamh;"
        "from rules.talamh import creation;"
        "creation.complete(creation.Draft(), talamh.load(), dice.ServerDice());"
        "print(sorted({'django', 'icepool'} & sys.modules.keys()))"
    )
    root = Path(games.__file__).parent.parent
    assert (
        subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).strip() == "[]"
    )


def test_the_stock_content_is_complete_and_even():
    ordinary = Counter(skill.trait for skill in BOOK.skills.values() if not skill.environment)
    assert ordinary == {"blarney": 15, "insight": 15, "prowess": 15, "fury": 15}
    assert {BOOK.skills[key].environment for key in BOOK.mystic_skills} == set(BOOK.environments)
    assert sum(item.price is not None for item in BOOK.items.values()) >= 70


def test_only_what_the_book_gives_is_marked_as_the_books():
    assert {skill.name.fr for skill in BOOK.skills.values() if skill.source == "book"} == {
        "Arc", "Archer", "Arts de l’amour", "Atours", "Attelages", "Bouclier", "Canotage", "Charge",
        "Chasse", "Commander", "Courir fond", "Cuisine", "Chercher", "Se cacher", "Remarquer",
        "Se mouvoir en silence",
    }  # fmt: skip
    assert {entry.figures for entry in (*BOOK.items.values(), *BOOK.skills.values())} == {"house"}


@pytest.mark.parametrize("table", [BOOK.skills, BOOK.items], ids=["skills", "items"])
def test_no_two_entries_share_a_name_in_any_language(table):
    names = Counter(
        n for entry in table.values() for n in {fold(entry.name.fr), fold(entry.name.en)}
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_an_override_changes_one_field_and_leaves_the_stock_alone():
    book = games.load("talamh", {"items": {"rope": {"price": 1}}})
    assert (book.items["rope"].price, book.items["rope"].name.en) == (1, "Rope (15 m)")
    assert games.load("talamh", {"switches": {}}).items["rope"].price == 20


@pytest.mark.parametrize(
    ("overrides", "words"),
    [
        ({"skills": {"bow": {"trait": "luck"}}}, "bow.trait: “luck”"),
        ({"skills": {"bow": {"base": "2 * agility"}}}, "“agility”"),
        ({"skills": {"bow": {"grant": {"items": {"musket": "1"}}}}}, "“musket”"),
        ({"classes": {"serf": {"purse": "1D"}}}, "Cannot read"),
        ({"creation": {"class_table": {"noble": 16}}}, "add up to 100"),
        ({"switches": {"equal_wins": True}}, "equal_wins"),
    ],
)
def test_an_override_that_does_not_fit_is_refused_by_name(overrides, words):
    with pytest.raises(ValueError, match=words):
        talamh.load(overrides)
