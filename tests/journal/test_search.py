import html
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from play.journal import glosses, sorts
from play.journal.models import Gloss
from sheets import ledger, lifecycle
from sheets.models import Status
from tests.heroes import end_scenario, make_hero, words


@pytest.fixture
def find(url):
    def find(person, query, language="en"):
        """The count under each heading."""
        page = person.get(f"{url}search/", {"q": query}, headers={"Accept-Language": language})
        counts = re.findall(r'<h2>([^<]+) <span class="badge">([^<]+)<', page.text)
        return {place: int(count) for place, count in counts}

    return find


def roll(person, hero, dice="50", **fields):
    assert (
        person.act(f"{hero.url}roll/", subject="skill.bow", dice=dice, **fields).status_code == 200
    )


def lines(response):
    return [int(pk) for pk in re.findall(r'<li id="entry-(\d+)"', response.text)]


@pytest.mark.parametrize("query", ["epee", "ÉPÉE", " e\u0301pe\u0301e  ", "« épée »", "d'or epee"])
def test_case_and_accents_do_not_matter_anywhere(cast, niamh, write, find, query):
    cast.owner.act(f"{niamh.url}story/save/", text="Elle porte l’Épée d’or", version=0)
    cast.owner.act(f"{niamh.url}gear/add/", name="Épée d’or", quantity=1)
    write(cast.owner, text="Où est l'**épée** d'or ?")
    assert find(cast.fellow, query) == {"Characters": 1, "Journal": 1, "Log": 1}


def test_a_line_is_found_by_the_words_of_the_readers_language(cast, niamh, find):
    roll(cast.owner, niamh, "03")
    assert find(cast.fellow, "bow critical niamh") == {"Log": 1}
    assert list(find(cast.fellow, "arc critique", "fr").values()) == [1]
    assert find(cast.fellow, "bow", "fr") == find(cast.fellow, "subject") == {}


def test_a_search_follows_new_entries_and_new_names(cast, niamh, find):
    roll(cast.owner, niamh)
    assert find(cast.gm, "niamh bow") == {"Log": 1}
    roll(cast.owner, niamh)
    lifecycle.change(cast.gm.user, niamh, "renamed", {"before": "", "after": ""}, name="Étaín")
    lifecycle.leave_campaign(cast.owner.user, niamh)
    assert find(cast.gm, "etain bow") == {"Log": 2}


def test_wildcards_and_markup_are_plain_text(cast, url, niamh, write, find):
    write(cast.owner, text="<b>Half</b> is 50%")
    assert find(cast.gm, "%") == {"Journal": 1}
    assert find(cast.gm, "_") == {}
    assert "<mark>&lt;b&gt;Half" in cast.gm.get(f"{url}search/?q=half").text
    assert "at most 100" in words(cast.gm.get(f"{url}search/", {"q": "a" * 101}))


@pytest.fixture
def secrets(cast, niamh, write):
    """Every kind of thing that is hidden from the fellow player, each with the word "wyrm"."""
    npc = make_hero(None, cast.campaign, "Wyrm", Status.NPC)
    make_hero(None, cast.campaign, "Wyrm's heir", Status.READY)
    roll(cast.gm, npc)
    write(cast.gm, "The wyrm")
    cast.owner.act(f"{niamh.url}notes/save/", text="I fed the wyrm mead", version=0)
    cast.gm.act(f"{niamh.url}notes/save/", text="The wyrm's daughter", version=0)
    roll(cast.gm, niamh, "03", secrecy="blind")
    roll(cast.owner, niamh, "00", secrecy="gm")
    return npc


def test_nothing_hidden_is_found_or_counted(cast, secrets, find):
    assert find(cast.gm, "wyrm") == {"Characters": 3, "Journal": 1, "Log": 3}
    assert find(cast.gm, "critical") == find(cast.owner, "fumble") == {"Log": 1}
    assert find(cast.owner, "wyrm") == {"Characters": 1}
    for person, query in [("gm", "mead"), ("owner", "daughter"), ("owner", "critical")]:
        assert find(getattr(cast, person), query) == {}
    for query in ("wyrm", "critical", "fumble", "bow", "blind"):
        assert find(cast.fellow, query) == {}


def test_a_gm_seeing_as_a_player_finds_nobodys_notes(cast, url, secrets, find):
    cast.gm.act(f"{url}view-as/", player=cast.owner.user.pk)
    assert find(cast.gm, "wyrm") == find(cast.gm, "critical") == {}
    assert find(cast.gm, "fumble") == {"Log": 1}


def test_the_logs_filters_give_nothing_away(cast, url, secrets):
    for query in (f"character={secrets.pk}", "sort=notable", "sort=rolls", "q=wyrm"):
        assert lines(cast.gm.get(f"{url}log/?{query}"))
        page = cast.fellow.get(f"{url}log/?{query}")
        assert not lines(page)
        assert "Wyrm" not in page.text


def test_a_long_log_is_read_in_batches_and_none_is_missed(cast, url, niamh, find, monkeypatch):
    monkeypatch.setattr(glosses, "BATCH", 4)
    monkeypatch.setattr(glosses, "OVERLAP", 3)
    for _roll in range(9):
        roll(cast.owner, niamh)
    assert all('id="reading"' in cast.gm.get(f"{url}search/?q=bow").text for _ in range(2))
    assert find(cast.gm, "bow") == {"Log": 9}
    Gloss.objects.order_by("-entry")[1].delete()  # As if that entry had committed late.
    assert find(cast.gm, "bow") == {"Log": 9}


def test_an_upgrade_that_rewords_lines_has_them_read_again(cast, niamh, find):
    roll(cast.owner, niamh)
    find(cast.gm, "bow")
    Gloss.objects.update(edition="en-earlier", folded="longbow")
    assert (find(cast.gm, "longbow"), find(cast.gm, "bow")) == ({}, {"Log": 1})
    assert Gloss.objects.count() == 2


def test_the_log_is_filtered_by_character_scenario_sort_and_words(cast, url, niamh, conn):
    first = cast.campaign.scenario_id
    roll(cast.owner, niamh, "03")
    roll(cast.fellow, conn)
    cast.fellow.act(f"{conn.url}talamh/hurt/", amount=2)
    end_scenario(cast, niamh, fury=2)
    roll(cast.fellow, conn, "00")
    cast.fellow.act(f"{conn.url}gear/pay/", coin="1 PA")
    kinds = dict(cast.campaign.entries.values_list("pk", "kind"))
    for query, expected in {
        "sort=rolls": "test test test",
        "sort=notable": "test test",
        f"sort=notable&scenario={first}": "test",
        f"character={conn.pk}": "paid test hurt test created",
        f"character={conn.pk}&q=bow+fumble": "test",
        "sort=wounds": "hurt",
        "sort=gear": "paid",
        "sort=experience": "award",
        "sort=corrections": "",
    }.items():
        found = lines(cast.owner.get(f"{url}log/?{query}"))
        assert (query, " ".join(kinds[pk] for pk in found)) == (query, expected)
    assert "valid choice" in words(cast.owner.get(f"{url}log/?sort=nonsense"))
    assert "Character —" in words(cast.owner.get(f"{url}log/?character={10**30}"))


def test_a_fights_own_entries_are_one_sort(cast, niamh):
    started = ledger.announce(cast.gm.user, cast.campaign, "fight_started")
    assert list(cast.campaign.entries.filter(sorts.of_sort(cast.campaign, "fights"))) == [started]


def test_filters_survive_paging(cast, url, niamh):
    for _roll in range(45):
        roll(cast.owner, niamh)
    first = cast.gm.get(f"{url}log/?sort=rolls&q=bow")
    older = html.unescape(re.search(r'href="([^"]+)">Older', first.text)[1])
    second = cast.gm.get(f"{url}log/{older}")
    tests = niamh.entries.filter(kind="test").order_by("-pk").values_list("pk", flat=True)
    assert lines(first) + lines(second) == list(tests)
    assert 'href="?sort=rolls&amp;q=bow">Newest' in second.text


def test_a_filtered_log_redraws_when_one_of_its_lines_is_undone(cast, url, niamh):
    roll(cast.owner, niamh)
    address = f"{url}log/?sort=rolls"
    stamp = {"Live-Stamp": re.search(r'data-stamp="([^"]+)"', cast.gm.get(address).text)[1]}
    assert cast.gm.get(address, headers=stamp).status_code == 204
    cast.gm.act(f"/entries/{niamh.entries.latest('pk').pk}/undo/save/")
    assert 'class="undone"' in cast.gm.get(address, headers=stamp).text


@pytest.mark.parametrize("path", ["search/?q=bow", "log/?q=bow&sort=rolls", "journal/", "luck/"])
def test_more_data_takes_no_more_queries(cast, url, write, path):
    def queries_after_more():
        hero = make_hero(cast.owner.user, cast.campaign, "Bowman")
        roll(cast.owner, hero)
        write(cast.owner, "A bow")
        with CaptureQueriesContext(connection) as captured:
            cast.gm.get(url + path)
        return len(captured)

    queries_after_more()
    assert queries_after_more() == queries_after_more()
