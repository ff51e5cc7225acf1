"""A sample campaign that has used every feature, with ids that no other number resembles."""

import re

from django.apps import apps
from django.db import connection

from campaign import rulebooks
from campaign.models import Role
from pages.keys import new_key
from play.clock import passing
from play.demo.sample import sample_of
from play.fights import flow, results, state, turns
from play.fights.steps import Hand
from play.journal import handouts
from play.journal.models import Recap
from rules.dice import SeededDice
from rules.ogl import afflictions
from sheets import ledger, lifecycle, portraits, reveals, rolling, store, writings
from sheets.games import Asked, game_of
from sheets.models import Status
from sheets.seat import Seat
from tests.conftest import Person
from tests.transfer.files import picture

FIRST_ID = 777_000_000  # Within an integer, and above any figure of a game.


def start_ids_high():
    for model in apps.get_models():
        table = model._meta.db_table
        if model._meta.pk.name != "id" or model._meta.app_label in ("auth", "contenttypes"):
            continue
        with connection.cursor() as cursor:
            if connection.vendor == "sqlite":
                cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
                cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, FIRST_ID])
            else:
                sequence = "pg_get_serial_sequence(%s, 'id')"
                cursor.execute(
                    f"SELECT setval({sequence}, GREATEST(%s, nextval({sequence})))",
                    [table, FIRST_ID, table],
                )


def undo(person, entry):
    page = person.get(f"/entries/{entry.pk}/undo/")
    plan = re.search(r'name="plan" value="([^"]*)"', page.text)
    return person.act(f"/entries/{entry.pk}/undo/save/", plan=plan[1] if plan else "")


def lived_in(game):
    start_ids_high()
    gm, players = Person("gm"), [Person("Aude"), Person("Basile")]
    sample = sample_of(game)(gm.user, [player.user for player in players])
    campaign, party, dice = sample.play(), sample.party, SeededDice(3)
    url, hero = campaign.get_absolute_url(), party[0]
    hand = lambda: Hand(gm.user, campaign, new_key())  # noqa: E731

    item = next(iter(sample.book.items))
    rulebooks.amend(campaign, {"items": {item: {"price": 4321}}}, gm.user)
    portraits.set_portrait(hero, portraits.encode(picture()))
    handouts.attach(campaign.pages.first(), handouts.encode(picture()), "The ford")
    Recap(scenario=campaign.scenarios.first(), text="It rained.").save()
    writings.save(hero, gm.user, "The GM's own note", 0)
    writings.save(hero, hero.owner, "Aude's secret", 0)
    players[0].act("/characters/new/start/", method="guided", campaign=campaign.pk)
    ready = campaign.characters.get(status=Status.READY)
    for player in players:
        lifecycle.hand_over(gm.user, ready, player.user, "")
    lifecycle.leave_campaign(gm.user, party.pop())

    subject = sample.pick_subject(store.load_sheet(hero.pk))
    seat = Seat(hero.owner, hero, Role.PLAYER)
    for secrecy in ("gm", "blind"):
        rolling.test(seat, new_key(), Asked(subject), dice, secrecy)
    reveals.reveal(
        gm.user, campaign, rolling.test(seat, new_key(), Asked(subject), dice, "blind")[0]
    )
    assert undo(gm, rolling.test(seat, new_key(), Asked(subject), dice).entry).status_code == 200
    assert players[1].act(f"{url}dice/", expression="2D6").status_code < 300
    for _call in range(2):
        asked = gm.act(
            f"{url}calls/send/", kind="request", who=[hero.pk, party[1].pk], subject=subject
        )
        assert asked.status_code < 300, asked.text
        call = campaign.calls.latest("pk")
        assert players[0].act(f"{url}calls/{call.pk}/characters/{hero.pk}/roll/").status_code < 300
    assert gm.act(f"{url}calls/{call.pk}/close/").status_code < 300
    campaign.refresh_from_db()

    if game == "ogl":
        for key in list(sample.book.afflictions)[:3]:
            ledger.write(
                *(gm.user, party[4], new_key()),
                lambda sheet, key=key: afflictions.inflict(sheet, sample.book, key, 480, dice),
            )
    if game_of(game).clock:
        passing.let_pass(gm.user, campaign, 3 * 24 * 60, new_key())
        for pending in passing.falling_due(campaign)[:1]:
            passing.resolve_next(gm.user, campaign, pending.token, dice, new_key())

    foes = campaign.characters.filter(status=Status.NPC).order_by("pk")[:2]
    sides = {hero.pk: "party", party[1].pk: "party"} | {foe.pk: "foes" for foe in foes}
    flow.start(hand(), sides, dice=dice)
    for last in (False, True):
        play_round(hand, campaign, dice, settle=not last)
        if not last:
            flow.next_round(hand(), state.load(campaign), dice)
            flow.join(hand(), state.load(campaign), {party[3].pk: "party"}, dice=dice)
    return gm, players, campaign


def play_round(hand, campaign, dice, settle):
    for _turn in range(12):
        fight = state.load(campaign)
        ready = {
            key: results.Decision() for key, (_, p) in results.waiting(fight).items() if p.ready
        }
        if ready:
            if not settle:
                return
            results.settle(hand(), fight, ready)
        elif any(turns._ready(fight)):
            turns.roll_all(hand(), fight, True, dice)
