import re
from contextlib import suppress

import pytest
from django.db import connection, transaction
from django.test.signals import template_rendered
from django.test.utils import CaptureQueriesContext

from campaign.founding import found_campaign
from play.live import news
from sheets import ledger
from sheets.models import Entry, Status
from tests.heroes import end_scenario, make_hero
from tests.live.conftest import heard_so_far, html_of
from tests.queries import working


def roll(person, hero, dice="50", **fields):
    response = person.act(f"{hero.url}roll/", subject="skill.bow", dice=dice, **fields)
    assert response.status_code == 200


@pytest.fixture
def pages(listen, cast, niamh, conn):
    """The GM's, the owner's, a fellow player's, and the shared screen that the GM opened."""
    cast.visitor.get("/healthz")  # Publishes the making of the heroes.
    return listen(cast.gm), listen(cast.owner), listen(cast.fellow), listen(cast.gm, "table/")


def test_a_roll_reaches_everyone_and_only_the_gm_can_undo_it(cast, niamh, pages):
    roll(cast.owner, niamh)
    heard = heard_so_far(cast, *pages)
    for [message] in heard:
        [line] = message["lines"]
        assert "Bow 72" in line["html"]
        assert (line["character"], message["refresh"]) == (niamh.pk, False)
    assert ["/undo/" in html_of(each) for each in heard] == [True, False, False, False]


def test_each_page_reads_its_own_language_and_a_line_is_drawn_once_for_it(
    cast, niamh, pages, listen
):
    french = [listen(person, language="fr") for person in (cast.owner, cast.fellow) * 3]
    drawn = []

    def count(template, **_):
        drawn.append(template.name)

    template_rendered.connect(count)
    roll(cast.owner, niamh)
    assert drawn.count("sheets/log/line.html") == 3  # The GM's, and the players' two.
    english, *others = heard_so_far(cast, pages[1], *french)
    assert "Success" in html_of(english)
    assert all("Réussite" in html_of(each) for each in others)


@pytest.mark.parametrize("dice", ["01", "50", "99", "00"])
@pytest.mark.parametrize(("secrecy", "counts"), [("gm", [1, 1, 0, 0]), ("blind", [1, 0, 0, 0])])
def test_a_secret_roll_sends_nothing_to_those_who_may_not_see_it(
    cast, niamh, pages, dice, secrecy, counts
):
    roll(cast.gm, niamh, dice, secrecy=secrecy)
    heard = heard_so_far(cast, *pages)
    assert [len(each) for each in heard] == counts
    assert "/reveal/" in html_of(heard[0])
    assert heard[0][0]["refresh"]  # The dashboard's list of held rolls.
    assert "/reveal/" not in html_of(heard[1])


def test_the_shared_screen_hides_the_secrets_of_the_player_who_opened_it(cast, niamh, listen):
    cast.visitor.get("/healthz")
    screen = listen(cast.owner, "table/")
    roll(cast.owner, niamh, secrecy="gm")
    assert heard_so_far(cast, screen) == [[]]


def test_a_reveal_reaches_everyone_with_its_effects(cast, niamh, pages):
    roll(cast.gm, niamh, "01", secrecy="blind")
    cast.gm.act(f"/entries/{Entry.objects.latest('pk').pk}/reveal/")
    for *_, last in heard_so_far(cast, *pages):
        assert last["refresh"]
        assert "Critical" in html_of([last])


def test_players_hear_an_npcs_outcome_and_nothing_of_a_hidden_one(cast, pages):
    sentry = make_hero(None, cast.campaign, "Sentry", Status.NPC)
    roll(cast.gm, sentry)
    assert heard_so_far(cast, *pages)[1:] == [[], [], []]
    sentry.shown = True
    sentry.save()
    roll(cast.gm, sentry)
    gm, *others = (
        re.sub("<time.*</time>|<[^>]+>", "", html_of(h)) for h in heard_so_far(cast, *pages)
    )
    assert gm.count("Sentry") == 1
    assert "Bow 72" in gm
    assert all("Sentry" in each and "72" not in each for each in others)


def test_a_wound_or_a_critical_has_pages_redrawn(cast, niamh, pages):
    cast.gm.act(f"{niamh.url}talamh/hurt/", amount=1)
    roll(cast.owner, niamh, "01")
    for heard in heard_so_far(cast, *pages):
        assert [message["refresh"] for message in heard] == [True, True]


def test_an_award_to_the_party_is_one_message(cast, niamh, conn, pages):
    end_scenario(cast, niamh, conn, fury=2)
    for [message] in heard_so_far(cast, *pages):
        assert html_of([message]).count("Earns heroic points") == 2


def test_what_is_rolled_back_is_never_told(cast, pages):
    with transaction.atomic():
        ledger.announce(cast.gm.user, cast.campaign, "paused")
        with suppress(KeyError), transaction.atomic():
            ledger.announce(cast.gm.user, cast.campaign, "resumed")
            raise KeyError
    cast.visitor.get("/healthz")
    for [message] in heard_so_far(cast, *pages):
        [line] = message["lines"]
        assert "paused" in line["html"]


def test_another_table_hears_nothing_and_costs_nothing(cast, pages, monkeypatch):
    elsewhere = make_hero(cast.gm.user, found_campaign(cast.gm.user, "Elsewhere", "talamh"))
    with monkeypatch.context() as patch:
        patch.setattr(news, "gather", lambda *_: pytest.fail("Drawn for nobody."))
        roll(cast.gm, elsewhere)
    assert heard_so_far(cast, *pages) == [[], [], [], []]


def test_a_watched_roll_takes_no_more_queries(cast, niamh, pages):
    with CaptureQueriesContext(connection) as captured:
        roll(cast.owner, niamh)
    assert len(working(captured)) == 7


def test_with_no_server_nothing_waits_for_the_commit(
    cast, niamh, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks() as waiting:
        roll(cast.owner, niamh)
    assert waiting == []
