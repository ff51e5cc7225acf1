"""A row's chance is that of the whole move, however many rolls it takes."""

import re

import pytest

from rules.sheet import Item
from tests.heroes import words

STATS = {
    **{f"technique.{key}": 1 for key in ("net", "blade_breaker", "kun_to")},
    "override.strike.fist": 10,
    "override.combination.two_fists": 40,
}


def row(page, name):
    return re.search(rf'id="{name}".*?</button>', page.text)[0]


@pytest.mark.parametrize(
    ("page", "name", "chance"),
    [
        ("combat", "net-", 11),  # Dexterity 13, then level 4 + 13: 65% of 17%.
        ("combat", "break-blade-", 49),  # Dexterity 13 and Strength 15: 65% of 75%.
        ("combat", "combination-two_fists", 20),  # 50% of 40%.
        ("redon/perils", "search-traceless", 39),  # Search 12 and Dexterity 13: 60% of 65%.
        ("redon/perils", "gaze-averted", 63),  # Half the time, and a save of 5 otherwise.
        ("redon/perils", "trap-animal", 28),  # Both at 5: 25% of 35%, and 75% of 25%.
    ],
)
def test_a_move_of_two_rolls_shows_their_combined_chance(table, hero, page, name, chance):
    shown = table.owner.get(f"{hero(STATS).url}{page}/")
    assert f"<span data-chance>{chance}</span>" in row(shown, name)


def test_the_parry_names_the_weapon_that_lowers_it(table, hero):
    monk = hero(items={"nunchaku": Item(1, equipped=True)})
    assert "Parry Nunchaku −3 · Protection 4 6" in words(table.owner.get(f"{monk.url}combat/"))
