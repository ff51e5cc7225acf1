"""Seat the tables in an empty database. Run by `tablee shell`, as it needs Django."""

import json
from pathlib import Path

from django.db import transaction
from django.test import Client

from accounts.models import User
from pages.keys import new_key
from play.demo.sample import sample_of
from play.fights import flow
from play.fights.steps import Hand
from rules.games import NAMES
from sheets import store
from sheets.models import Status

PLAYERS = 6


def fill(plan: str, tables: int, fighting: int) -> None:
    """Write to `plan` each table's seats. The games take turns, and the first tables fight."""
    Path(plan).write_text(json.dumps([table(n, n < fighting) for n in range(tables)]))


@transaction.atomic
def table(number: int, fighting: bool) -> list[dict[str, object]]:
    gm, *players = (User.objects.create_user(f"t{number}-{n}") for n in range(PLAYERS + 1))
    sample = sample_of(list(NAMES)[number % len(NAMES)])(gm, players, seed=number)
    for index in range(PLAYERS):
        sample.recruit(index)
    sample.set_the_scene()
    campaign = sample.campaign
    if fighting:
        party, foes, *_others = flow.SIDES
        npcs = campaign.characters.filter(status=Status.NPC, in_scene=True)
        sides = {hero.pk: party for hero in sample.party} | {npc.pk: foes for npc in npcs}
        flow.start(Hand(gm, campaign, new_key()), sides)
    home = campaign.get_absolute_url()
    return [{"session": session(gm), "campaign": home, "address": home}] + [
        {
            "session": session(hero.owner),
            "campaign": home,
            "address": hero.get_absolute_url(),
            "character": hero.pk,
            "subject": sample.pick_subject(store.load_sheet(hero.pk)),
        }
        for hero in sample.party
    ]


def session(user: User) -> str:
    """Hashing two thousand passwords would take longer than the measure."""
    browser = Client()
    browser.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return browser.session.session_key
