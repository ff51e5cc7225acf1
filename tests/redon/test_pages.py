import pytest

from tests.heroes import words

SHEET_PAGES = {
    "": "Trained aptitudes",
    "combat/": "Dodge a master stroke",
    "gear/": "Object saves",
    "shop/": "Damage 2D10, Parry −3",
    "story/": "Ulrich",
    "history/": "The sheet is written",
    "growth/": "Experience",
    "growth/stats/damage/": "Hit points lost",
    "advance/": "Experience still needed for the next level: 400.",
    "manage/": "Name",
    "redon/perils/": "Doubt an illusion",
    "redon/values/": "house default",
    "redon/objects/": "Roll for the whole pack",
}


@pytest.mark.parametrize("page", SHEET_PAGES)
def test_each_page_of_the_sheet_shows_its_own_matter_under_the_vitals(table, ulrich, page):
    shown = words(table.owner.get(ulrich.url + page))
    assert SHEET_PAGES[page] in shown
    assert "Human · Warrior · Fighter" in shown
    assert "26/26 Attack 11 Parry 9 Level 4" in shown


def test_the_dashboard_has_a_row_for_each_character(table, ulrich):
    ulrich.do("hurt", amount=5, by=table.gm)
    assert "21/26 5 gp Attack 11 Parry 9 Level 4" in words(
        table.gm.get(table.campaign.get_absolute_url())
    )
