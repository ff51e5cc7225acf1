import random
import time
from collections import Counter
from functools import partial
from http.client import HTTPException

import pytest

from pages.keys import new_key
from tests.faults.clients import meanwhile
from tests.faults.installs import DATABASES
from tests.site import PATIENCE

pytestmark = pytest.mark.slow

KILLS, CLIENTS = 20, 12
ACTIONS_BETWEEN_KILLS = 20


class Stubborn:
    """Sends each action until it is answered, as a player who taps "Try again" does."""

    def __init__(self, table, number):
        self.table, self.chance = table, random.Random(number)
        self.hero, self.next_hero = (table.heroes[(number + n) % 6] for n in (0, 1))
        self.device = table.player_of(self.hero)
        self.coins, self.entries = Counter(), Counter()
        self.cut_off, self.last = 0, None

    def step(self):
        verb = self.chance.choice(["gear/earn/", "gear/give/", "roll/"])
        fields = {"key": new_key(), "coin": "1 cp", "to": self.next_hero, "subject": "skill.notice"}
        send = partial(self.device.act, f"/characters/{self.hero}/{verb}", **fields)
        answer, was_cut_off = self.insist(send)
        if was_cut_off and self.last:
            # The last answer too might have been lost on its way, after the commit.
            self.insist(self.last)
        self.last = send
        self.entries[answer.filed_as] = 2 if verb == "gear/give/" else 1
        if verb == "gear/earn/":
            self.coins[self.hero] += 1
        elif verb == "gear/give/":
            self.coins.update({self.hero: -1, self.next_hero: 1})

    def insist(self, send):
        deadline, was_cut_off = time.monotonic() + PATIENCE, False
        while time.monotonic() < deadline:
            try:
                answer = send()
            except (ConnectionError, HTTPException) as error:
                self.cut_off += not isinstance(error, ConnectionRefusedError)
                was_cut_off = True
                time.sleep(0.1)
            else:
                assert answer.is_done, answer.text
                return answer, was_cut_off
        raise AssertionError("The server never came back.")


@pytest.mark.parametrize("database", DATABASES)
def test_killed_twenty_times_it_keeps_what_it_acknowledged_and_repeats_nothing(install, database):
    table, chance = install(database, workers=True).seed(), random.Random(0)
    seeded = Counter(key for (key,) in table.sql("SELECT key FROM sheets_entry"))
    clients = [Stubborn(table, number) for number in range(CLIENTS)]

    def acknowledged():
        return sum(len(client.entries) for client in clients)

    with table, meanwhile(*(client.step for client in clients)):
        for _ in range(KILLS):
            enough, deadline = acknowledged() + ACTIONS_BETWEEN_KILLS, time.monotonic() + PATIENCE
            while acknowledged() < enough:
                assert time.monotonic() < deadline, table.console
                time.sleep(0.01)
            time.sleep(chance.random() / 20)
            table.kill()
            assert "Traceback" not in table.console
            table.start()

    assert sum(client.cut_off for client in clients) >= KILLS
    entries, coins = seeded, Counter(dict.fromkeys(table.heroes, 200))
    for client in clients:
        entries.update(client.entries)
        coins.update(client.coins)
    assert Counter(key for (key,) in table.sql("SELECT key FROM sheets_entry")) == entries
    assert table.stat("coin") == dict(coins)
    table.run("verify")
