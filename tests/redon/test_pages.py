import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.heroes import words
from tests.redon.heroes import make_hero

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


def test_the_party_is_ranked_by_its_real_chances_and_not_by_rank(table, ulrich):
    # Both have rank 1, which is Dexterity − 7. Mail takes 1 more.
    make_hero(table.fellow.user, table.campaign, "Voltrax", {"characteristic.dexterity": 18})
    page = table.gm.get(table.campaign.get_absolute_url(), {"skill": "acrobatics"})
    assert "Voltrax 10 · 50 % Ulrich 6 · 30 %" in words(page)


def test_a_character_of_another_game_has_none_of_these_pages(cast, niamh):
    assert cast.owner.get(f"{niamh.url}redon/perils/").status_code == 404
    assert cast.owner.act(f"{niamh.url}redon/do/hurt/", amount=1).status_code == 404


@pytest.mark.parametrize("page", ["", "combat/", "redon/perils/", "redon/objects/"])
def test_a_page_takes_no_more_queries_than_talamhs_sheet(table, niamh, ulrich, page):
    def queries(url):
        table.owner.get(url)
        with CaptureQueriesContext(connection) as made:
            table.owner.get(url)
        return len(made)

    assert queries(ulrich.url + page) <= queries(niamh.url)
