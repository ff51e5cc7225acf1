import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.heroes import end_scenario, make_hero, words
from tests.queries import working


def test_the_party_shows_at_a_glance(cast, niamh):
    cast.gm.act(f"{niamh.url}talamh/hurt/", amount=8)
    shown = "4/12 Serious wound −10 Blarney 55 Insight 52 Prowess 61 Fury 38 2 gp"
    assert shown in words(cast.gm.get(cast.campaign.get_absolute_url()))


def test_the_party_is_ranked_by_any_skill(cast, niamh, conn):
    cast.gm.act(f"{conn.url}correct/save/", row="skills:bow", value=40, reason="Rusty")
    cast.fellow.act(f"{conn.url}talamh/name-skill/", name="Bees", trait="insight")
    url = cast.campaign.get_absolute_url()
    page = cast.gm.get(url, {"skill": "bow"})
    assert "Niamh 72 Conn 40" in words(page)
    bees = re.search(r'value="([^"]+)">Bees', page.text)[1]
    assert "Conn 10 Environment" in words(cast.gm.get(url, {"skill": bees}))


def test_an_open_page_is_sent_again_only_once_something_has_happened(cast, niamh):
    for person, url in [(cast.gm, cast.campaign.get_absolute_url()), (cast.owner, niamh.url)]:
        stamp = {"Live-Stamp": re.search(r'data-stamp="([^"]+)"', person.get(url).text)[1]}
        assert person.get(url, headers=stamp).status_code == 204
        cast.gm.act(f"{niamh.url}talamh/hurt/", amount=1)
        assert person.get(url, headers=stamp).status_code == 200


def test_the_log_is_paged_with_nothing_missed_or_doubled(cast, niamh):
    for amount in range(1, 91):
        cast.owner.act(f"{niamh.url}gear/earn/", coin=f"{amount} gp")
    seen, query = [], "?"
    while query:
        page = cast.fellow.get(f"/campaigns/{cast.campaign.pk}/log/{query}").text
        seen += map(int, re.findall(r"Earns (\d+) gp", page))
        query = "".join(re.findall(r"\?before=\d+", page)[-1:]) if "Older" in page else ""
    assert seen == list(range(90, 0, -1))


# Each count includes the session and the user.
PAGES = {
    "/": 4,
    "{campaign}": 12,
    "{campaign}log/": 7,
    "{campaign}scenarios/": 4,
    "{sheet}": 5,
    "{sheet}combat/": 5,
    "{sheet}gear/": 6,
    "{sheet}shop/": 5,
    "{sheet}story/": 7,
    "{sheet}history/": 6,
    "{sheet}advance/": 7,
    "{sheet}correct/": 5,
    "{grid}award/": 9,
}


@pytest.mark.parametrize(("page", "queries"), PAGES.items())
def test_a_page_takes_the_same_queries_as_the_campaign_grows(
    cast, page, queries, django_assert_num_queries
):
    for _doubling in range(2):
        heroes = [make_hero(cast.gm.user, cast.campaign) for _ in range(3)]
        for hero in heroes:
            cast.gm.act(f"{hero.url}roll/", subject="skill.bow", dice="01")
        grid = end_scenario(cast, *heroes, fury=2)
        url = page.format(campaign=cast.campaign.get_absolute_url(), sheet=heroes[0].url, grid=grid)
        with django_assert_num_queries(queries):
            assert cast.gm.get(url).status_code == 200


def test_a_roll_takes_seven_queries(cast, niamh):
    with CaptureQueriesContext(connection) as captured:
        cast.owner.act(f"{niamh.url}roll/", subject="skill.bow", dice="50")
    assert len(working(captured)) == 7
