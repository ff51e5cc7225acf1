"""Fifty devices on six characters. What each was told is the account that the sheets must match."""

import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from typing import NamedTuple

import pytest

from tests.faults.clients import Answer
from tests.faults.installs import DATABASES, plain

pytestmark = pytest.mark.slow

PLAYERS, GMS, ACTIONS_EACH = 42, 8, 24
PURSE, PROWESS = 200, 3  # Each hero's at the start. Raising Bow costs one point of Prowess.


class Deed(NamedTuple):
    verb: str
    answer: Answer
    moves: dict = {}  # By (hero, stat), if it is done and never undone.
    undoes: str = ""


def undo(table, device, chance, whose):
    latest = f"SELECT id, key FROM sheets_entry WHERE {whose} ORDER BY id DESC LIMIT 3"
    found = table.sql(latest)
    pk, key = chance.choice(found)
    return Deed("undo", device.act(f"/entries/{pk}/undo/save/"), undoes=key)


def player_acts(table, hero, chance):
    device, url, amount = table.player_of(hero), f"/characters/{hero}/", chance.randint(20, 150)
    coin = f"{amount} cp"
    match verb := chance.choice(["pay", "earn", "give", "give", "raise", "roll", "undo"]):
        case "pay" | "earn":
            moves = {(hero, "coin"): amount if verb == "earn" else -amount}
            return Deed(verb, device.act(f"{url}gear/{verb}/", coin=coin), moves)
        case "give":
            to = chance.choice([other for other in table.heroes if other != hero])
            moves = {(hero, "coin"): -amount, (to, "coin"): amount}
            return Deed(verb, device.act(f"{url}gear/give/", coin=coin, to=to), moves)
        case "raise":
            answer = device.act(f"{url}talamh/raise-skill/", skill="bow")
            return Deed(verb, answer, {(hero, "trait.prowess"): -1})
        case "roll":
            return Deed(verb, device.act(f"{url}roll/", subject="skill.notice"))
    return undo(table, device, chance, f"character_id = {hero} AND actor_id = {device.user.pk}")


def gm_acts(table, chance):
    if chance.random() < 0.6:
        return undo(table, table.gm(), chance, "kind NOT IN ('created', 'undo')")
    # Another GM may end it first, which makes this a correction.
    [(scenario,)] = table.sql("SELECT scenario_id FROM campaign_campaign")
    cells = {f"{hero}-prowess": chance.randint(0, 2) for hero in table.heroes}
    return Deed(
        "award", table.gm().act(f"{table.campaign}scenarios/{scenario}/award/save/", **cells)
    )


@pytest.mark.parametrize("database", DATABASES)
def test_fifty_clients_at_once_lose_no_update_overdraw_nothing_and_meet_no_error(install, database):
    table, start = install(database, workers=True).seed(), Barrier(PLAYERS + GMS)
    seeded = {key for (key,) in table.sql("SELECT key FROM sheets_entry")}

    def client(number):
        chance, hero = random.Random(number), table.heroes[number % 6]
        start.wait()
        return [
            player_acts(table, hero, chance) if number < PLAYERS else gm_acts(table, chance)
            for _ in range(ACTIONS_EACH)
        ]

    with table, ThreadPoolExecutor(PLAYERS + GMS) as pool:
        deeds = [deed for some in pool.map(client, range(PLAYERS + GMS)) for deed in some]

    others = Counter(
        (d.verb, d.answer.status) for d in deeds if d.answer.status not in (200, 204, 422)
    )
    assert not others, table.console
    assert "Traceback" not in table.console
    done = [deed for deed in deeds if deed.answer.is_done]
    refused = [deed for deed in deeds if not deed.answer.is_done]
    assert {deed.verb for deed in done} == {"pay", "earn", "give", "raise", "roll", "undo", "award"}
    assert {"pay", "give", "raise"} <= {deed.verb for deed in refused}  # Purses did run dry.

    filed = {key for (key,) in table.sql("SELECT key FROM sheets_entry")} - seeded
    assert filed <= {deed.answer.filed_as for deed in done}
    # A correction that changes no figure writes nothing.
    assert filed >= {deed.answer.filed_as for deed in done if deed.verb != "award"}
    undone = [deed.undoes for deed in done if deed.undoes]
    assert len(undone) == len(set(undone))

    due = Counter()
    for hero in table.heroes:
        due.update({(hero, "coin"): PURSE, (hero, "trait.prowess"): PROWESS})
    for deed in done:
        if deed.answer.filed_as not in undone:
            due.update(deed.moves)
    for hero, points in table.sql("SELECT character_id, points FROM play_award"):
        due[hero, "trait.prowess"] += points
    held = {(h, key): n for key in ("coin", "trait.prowess") for h, n in table.stat(key).items()}
    assert held == dict(due)

    last = {}
    for hero, changes in table.sql("SELECT character_id, changes FROM sheets_entry ORDER BY id"):
        for change in plain(changes):
            row = hero, change["part"], change["key"]
            assert change["before"] == last.get(row)
            assert change["part"] != "stats" or (change["after"] or 0) >= 0
            last[row] = change["after"]
    table.run("verify")
