import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.founding import found_campaign
from play.journal.models import Page
from sheets.models import Character, Status


def find(cast, words, language="en"):
    url = f"{cast.campaign.get_absolute_url()}find/"
    page = cast.gm.get(url, {"q": words}, headers={"Accept-Language": language})
    hits = re.findall(r'href="([^"]+)"><span>(.*?)</span> <small>(.*?)</small>', page.text)
    return [(unescape(name), kind, unescape(href)) for href, name, kind in hits]


def add_npcs(campaign, *names, **fields):
    return Character.objects.bulk_create(
        Character(game="talamh", campaign=campaign, status=Status.NPC, name=name, **fields)
        for name in names
    )


def test_characters_npcs_pages_rules_and_screens_are_found_without_their_accents(cast, niamh):
    home = cast.campaign.get_absolute_url()
    (npc,) = add_npcs(cast.campaign, "Éloïse Cœur-de-Pierre")
    page = Page.objects.create(campaign=cast.campaign, key="k", title="L’île noyée")
    assert find(cast, " NIAMH ")[0] == ("Niamh", "Character", niamh.url)
    assert find(cast, "coeur eloise")[0] == (npc.name, "NPC", npc.get_absolute_url())
    assert find(cast, "l'ile")[0] == ("L’île noyée", "Journal", page.get_absolute_url())
    assert find(cast, "scenarios", "fr")[0] == ("Scénarios", "Écran", f"{home}scenarios/")
    name, _kind, url = find(cast, "equitation", "fr")[0]
    assert name == "Équitation"
    assert "<b>Équitation</b>" in cast.gm.get(url, headers={"Accept-Language": "fr"}).text


def test_the_closest_name_comes_first_and_the_retired_after_their_namesakes(cast):
    add_npcs(cast.campaign, "Zorg", retired=True)
    add_npcs(cast.campaign, "Azorg", "Old Zorg", "Zorgon", "Zorg")
    assert [hit[:2] for hit in find(cast, "zorg")[:5]] == [
        ("Zorg", "NPC"),
        ("Zorg", "NPC · Retired"),
        ("Zorgon", "NPC"),
        ("Old Zorg", "NPC"),
        ("Azorg", "NPC"),
    ]


def test_nothing_of_another_campaign_is_found_and_the_full_searches_are_offered(cast):
    other = found_campaign(cast.gm.user, "Elsewhere", "talamh")
    add_npcs(other, "Zorg")
    Page.objects.create(campaign=other, key="k", title="Zorg")
    home = cast.campaign.get_absolute_url()
    assert [url for *_, url in find(cast, "zorg & co")] == [
        f"{home}search/?q=zorg+%26+co",
        f"{home}rules/?q=zorg+%26+co",
    ]
    assert len(find(cast, "zorg")) == 2


def test_a_name_stays_text(cast):
    add_npcs(cast.campaign, "<img src=x> Zorg")
    page = cast.gm.get(f"{cast.campaign.get_absolute_url()}find/?q=zorg")
    assert "&lt;img src=x&gt; Zorg" in page.text


@pytest.mark.parametrize("archived", [False, True])
def test_every_screen_of_the_empty_box_opens_and_has_the_box(cast, niamh, archived):
    cast.campaign.archived = archived
    cast.campaign.save()
    screens = [url for *_, url in find(cast, "")]
    assert len(screens) > 10
    for url in [*screens, niamh.url, f"{niamh.url}approval/"]:
        page = cast.gm.get(url, follow=True)
        assert (url, page.status_code) == (url, 200)
        assert ('id="find-button"' in page.text) != url.endswith("/table/"), url


def test_a_player_and_a_gm_looking_as_one_get_none_of_it(cast, niamh):
    home = cast.campaign.get_absolute_url()
    cast.gm.act(f"{home}view-as/", player=cast.owner.user.pk)
    for person in (cast.owner, cast.gm):
        for url in (home, niamh.url):
            assert not re.search("finder|shortcuts", person.get(url).text)
        assert person.get(f"{home}find/?q=a").status_code == 403


def test_three_hundred_npcs_take_no_more_queries_and_give_a_short_list(cast):
    def queries():
        with CaptureQueriesContext(connection) as made:
            find(cast, "zorg")
        return len(made)

    queries()
    few = queries()
    add_npcs(cast.campaign, *(f"Zorg {number}" for number in range(300)))
    assert queries() == few <= 5
    assert len(find(cast, "zorg")) == 6 + 2
    assert find(cast, "zorg 299")[0][0] == "Zorg 299"
