"""A file holds only what its requester may see."""

import json

import pytest
from django.utils import timezone

from campaign.founding import found_campaign
from campaign.models import Role
from pages.keys import new_key
from rules import dice, ogl
from rules.dice import SeededDice
from rules.ogl import afflictions
from sheets import ledger, lifecycle, rolling, store, writings
from sheets.creation.quick import random_character
from sheets.games import Asked
from sheets.models import Entry
from sheets.seat import Seat
from tests.transfer.files import bring, download, export, opened
from tests.worlds import passing_world


def text_of(content):
    return json.dumps({name: rows for name, rows in opened(content).items() if "." not in name})


def test_a_players_files_are_the_same_whichever_way_a_blind_roll_fell(cast, niamh):
    found, moment = set(), timezone.now()
    seat = Seat(cast.owner.user, niamh, Role.PLAYER)
    for face in ("01", "50", "00"):
        with passing_world():
            rolling.test(seat, new_key(), Asked("skill.bow"), dice.source(face), "blind")
            Entry.objects.update(created_at=moment)
            table = download(cast.owner, f"{cast.campaign.get_absolute_url()}rolls.csv")
            actions = opened(download(cast.owner, "/accounts/export.zip"))["actions"]
            found.add((export(cast.owner, niamh), table, json.dumps(actions)))
            assert '"secret"' in text_of(export(cast.gm, niamh))
    [(content, _table, _actions)] = found
    assert "secret" not in text_of(content)


def test_an_incubating_disease_is_withheld_until_it_strikes(cast):
    campaign, book = found_campaign(cast.gm.user, "Marsh", "ogl"), ogl.load()
    campaign.memberships.create(user=cast.owner.user, role=Role.PLAYER)
    hero = random_character(cast.owner.user, campaign, SeededDice(1))
    key = next(key for key, one in book.afflictions.items() if one.delay)
    healthy = export(cast.owner, hero)
    write = lambda act: ledger.write(cast.gm.user, hero, new_key(), act).entry  # noqa: E731
    write(lambda sheet: afflictions.inflict(sheet, book, key, 0, SeededDice(1)))
    assert export(cast.owner, hero) == healthy
    assert key in text_of(export(cast.gm, hero))

    class Doomed(SeededDice):
        """The disease rolls low, and the character high."""

        def roll(self, sides):
            self.turn = getattr(self, "turn", 0) + 1
            return sides if self.turn % 2 else 1

    struck = write(lambda sheet: afflictions.run_course(sheet, book, key, 9999, Doomed(1)))
    assert struck.facts["course"] == "struck"
    copy = bring(cast.owner, export(cast.owner, hero))
    assert store.load_sheet(copy.pk) == store.load_sheet(hero.pk)


def test_what_was_done_at_another_table_travels_as_its_net_change(cast, niamh):
    other = found_campaign(cast.stranger.user, "Elsewhere", "talamh")
    other.memberships.create(user=cast.owner.user, role=Role.PLAYER)
    lifecycle.leave_campaign(cast.owner.user, niamh)
    lifecycle.ask_to_join(cast.owner.user, niamh, other)
    cast.stranger.act(f"{niamh.url}correct/save/", row="skills:bow", value=80, reason="A pact")
    cast.owner.act(f"{niamh.url}story/save/", text="Written elsewhere", version=0)

    away = export(cast.gm, cast.campaign)
    assert opened(away)["sheets"][0]["skills"]["bow"]["value"] == 72
    assert not {"A pact", "Written elsewhere"} & set(text_of(away).split('"'))
    assert not bring(cast.fellow, away).characters.exists()
    assert not cast.fellow.user.characters.exists()

    lifecycle.leave_campaign(cast.owner.user, niamh)
    lifecycle.ask_to_join(cast.owner.user, niamh, cast.campaign)
    assert "A pact" in text_of(export(cast.owner, niamh))
    for thing in (cast.campaign, niamh):
        content = export(cast.gm, thing)
        assert "A pact" not in text_of(content)
        assert "stranger" not in text_of(content)
        assert opened(content)["sheets"][0]["skills"]["bow"]["value"] == 80
        bring(cast.gm, content)


@pytest.mark.parametrize("borrowed", [False, True])
def test_notes_go_only_to_their_author(cast, niamh, borrowed):
    writings.save(niamh, cast.owner.user, "I am the traitor", 0)
    assert "I am the traitor" in text_of(export(cast.owner, niamh))
    if borrowed:
        cast.gm.act(f"{cast.campaign.get_absolute_url()}view-as/", player=cast.owner.user.pk)
    assert "I am the traitor" not in text_of(export(cast.gm, niamh))
