import pytest

from tests.heroes import words

TABS = (
    "",
    "combat/",
    "gear/",
    "shop/",
    "story/",
    "advance/",
    "history/",
    "growth/",
    "correct/",
    "manage/",
)


@pytest.mark.parametrize("tab", TABS)
def test_every_page_of_the_sheet_shows_the_vitals(table, ysolde, tab):
    assert "Hero 2 Magic 10/10 Load 2/26" in words(table.gm.get(ysolde.url + tab))


def test_the_dashboard_shows_who_is_wounded_and_where(table, ysolde):
    table.owner.act(f"{ysolde.url}ogl/do/hurt/", location="left_arm", amount="3")
    assert "Left arm 1/4" in words(table.gm.get(table.campaign.get_absolute_url()))
