"""A campaign in the middle of everything, whose GM then bends and strips its rules."""

import re
from contextlib import suppress

import pytest
from django.core.files.storage import default_storage
from django.test import Client

from campaign import rulebooks
from campaign.models import Campaign
from pages.keys import new_key
from play.fights.steps import Hand
from play.houserules.book import tables_of
from play.imports.models import Upload
from play.printing import links
from play.printing.models import ShareLink
from play.transfer.accounts import delete_account
from play.transfer.models import Arrival, StandIn
from rules import games
from rules.dice import SeededDice
from rules.overrides import overlay
from sheets import ledger, store
from sheets.models import State, Status
from tests.houserules.bent import bend
from tests.houserules.editor import words
from tests.imports.bringing import Desk
from tests.printing import reading
from tests.transfer.files import bring, download, export, opened, send
from tests.transfer.lived import lived_in, play_round, undo
from tests.transfer.test_round_trip import assert_same

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("game", games.NAMES)]
PAGES = ("", "log/", "log/?q=a", "fight/", "npcs/", "scenarios/", "luck/", "rules/")


def upheaved(game):
    """With added entries, another coin rate, a price list, and all removed that can be."""
    gm, players, campaign = lived_in(game)
    campaign.refresh_from_db()
    overrides = bend(campaign, gm.user)
    book = rulebooks.rulebook_of(campaign)
    dearest = max(games.load(game, {}).coins.items(), key=lambda pair: pair[1].worth)[0]
    overrides = overlay(overrides, {"coins": {dearest: {"worth": 777}}})
    for table in tables_of(game, book):
        for key in list(table.offered) if table.is_open and table.name != "coins" else ():
            with suppress(ValueError):
                games.load(
                    game, tried := overlay(overrides, {"removed": {table.name: {key: True}}})
                )
                overrides = overrides if key.startswith("house") else tried
    rulebooks.adopt(campaign, overrides, gm.user)
    desk = Desk(gm, game)
    desk.campaign = campaign
    prices = f"Nom;Prix\nLyre;3 {book.coins[dearest].short.fr}"
    desk.bring("gear", prices)
    desk.preview("gear", prices)
    campaign.refresh_from_db()
    for hero in campaign.characters.exclude(owner=None).exclude(status=Status.DRAFT):
        links.share(hero, hero.owner)
    return gm, players, campaign


def check_pages(person, campaign, pages=PAGES):
    for page in pages:
        response = person.get(campaign.get_absolute_url() + page)
        assert (page, response.status_code) == (page, 200)
        assert "house_" not in words(response)


def test_it_travels_whole_and_its_fight_calls_and_undos_go_on(db, game):
    gm, players, campaign = upheaved(game)
    content = export(gm, campaign)
    assert ShareLink.objects.first().token not in str(opened(content))
    copy = bring(gm, content)
    assert_same(content, export(gm, copy))
    assert not ShareLink.objects.filter(character__campaign=copy).exists()
    assert copy.revision_id == campaign.revision_id

    check_pages(players[0], campaign, ("", "log/", "fight/"))
    check_pages(gm, copy)
    for name in ("party.pdf", "summary.pdf", "blank.pdf"):
        assert "house_" not in reading.text(gm.get(copy.url + name))
    for name in ("rolls.csv", "experience.csv"):
        assert download(gm, copy.url + name).count(b"\n") > 1

    play_round(lambda: Hand(gm.user, copy, new_key()), copy, SeededDice(5), settle=True)
    for part in copy.calls.get(is_open=True).parts.all():
        url = f"{copy.url}calls/{part.call_id}/characters/{part.character_id}/roll/"
        assert gm.act(url).status_code < 500
    for held in copy.entries.filter(state=State.HELD):
        assert gm.act(f"/entries/{held.pk}/reveal/").status_code < 300
    latest = {
        entry.kind: entry for entry in copy.entries.exclude(visibility="players").order_by("pk")
    }
    answers = {kind: undo(gm, entry).status_code for kind, entry in reversed(latest.items())}
    assert answers["fight_started"] == 200 and set(answers.values()) == {200, 422}
    check_pages(gm, copy)
    for character in copy.characters.all():
        assert store.load_sheet(character.pk) == ledger.replay(character)


def test_a_player_takes_out_nothing_hidden_and_everyone_can_then_leave(db, game):
    gm, players, campaign = upheaved(game)
    url, player = campaign.get_absolute_url(), players[0]
    hidden = campaign.characters.filter(status=Status.NPC).latest("pk")
    campaign.characters.filter(pk=hidden.pk).update(name="Zorglub", shown=False)
    hero = campaign.characters.filter(owner=player.user, status=Status.ACTIVE).first()
    gm.act(f"{hidden.get_absolute_url()}roll/", subject="characteristic.strength")
    assert b"Zorglub" in download(gm, url + "rolls.csv")
    shared = f"/shared/{ShareLink.objects.get(character=hero).token}/"
    account = opened(download(player, "/accounts/export.zip"))
    files = [opened(content) for name, content in account.items() if name.endswith(".zip")]
    taken = [
        *(download(player, url + name).decode() for name in ("rolls.csv", "experience.csv")),
        reading.text(player.get(url + "party.pdf")),
        player.get(url + "rules/").text,
        Client().get(shared).text,
        str([account, files]),
    ]
    assert [re.findall("Zorglub|The GM's own note", text) for text in taken] == [[]] * len(taken)

    waiting = send(player, export(player, hero)).url
    stored = Arrival.objects.get(digest=waiting.split("/")[2]).file
    bring(gm, export(gm, campaign))
    delete_account(player.user)
    assert not default_storage.exists(stored)
    assert Client().get(shared).status_code == 404
    check_pages(gm, campaign)
    bring(gm, export(gm, campaign))

    delete_account(players[1].user)
    delete_account(gm.user)
    assert (Campaign.objects.count(), Upload.objects.count(), ShareLink.objects.count()) == (
        0,
        0,
        0,
    )
    assert list(StandIn.objects.values_list("name", flat=True)) == ["?"]
