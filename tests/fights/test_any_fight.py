"""Whatever is done and undone, pages open, and sheets add up."""

import random
import re

import pytest

from rules.dice import SeededDice, ServerDice
from sheets import ledger
from sheets.models import Entry
from sheets.undo.effects import PERMANENT
from tests.heroes import sheet_of


def options(page, name):
    return re.findall(
        r'value="([^"]*)"', " ".join(re.findall(rf'name="{name}">(.*?)</select>', page))
    )


@pytest.mark.parametrize("seed", range(4))
def test_a_random_fight_adds_up_and_can_be_undone_whole(table, niamh, conn, seed, monkeypatch):
    choose, dice = random.Random(seed).choice, SeededDice(seed)
    monkeypatch.setattr(ServerDice, "roll", lambda _self, sides: SeededDice.roll(dice, sides))
    kinds = ["Sword 70, Shield 50", "Bow 80, Dagger 40, DEX 15", "Bite 60 (1D6), Javelin 75"]
    npcs = [table.npc(f"Foe {letter}", skills) for letter, skills in zip("ABC", kinds, strict=True)]
    everyone = [niamh, conn, *npcs]
    before = [sheet_of(one) for one in everyone]
    table.start(*everyone[:-1])
    start = Entry.objects.get(kind="fight_started")

    def declare():
        actions = options(table.page().text, "action") or ["dodge/"]
        return table.declare(choose(everyone), choose(actions), choose(everyone))

    def undo():
        later = Entry.objects.filter(pk__gt=start.pk, state="").exclude(kind__in=PERMANENT)
        entries = list(later.exclude(visibility="players").order_by("pk"))
        return table.undo(choose(entries[-12:])) if entries else declare()

    moves = [
        *[lambda: table.post("fight/roll", everyone="1"), table.apply_all, declare] * 3,
        *[lambda: table.post("fight/next"), undo] * 2,
        lambda: table.post("fight/roll"),
        lambda: table.post("fight/leave", fighter=choose(everyone).pk),
        lambda: table.post("fight/join", **table.sides(everyone, choose([True, False]))),
        lambda: table.post("fight/condition", fighter=choose(everyone).pk, name="Prone", rounds=2),
        lambda: table.post("fight/condition", fighter=choose(everyone).pk, name="prone", remove=1),
        lambda: table.post("npcs/change", npc=choose(npcs).pk, change=choose(["show", "hide"])),
    ]
    for _move in range(50):
        assert choose(moves)().status_code in (200, 204, 422)
        assert table.cast.owner.get(niamh.url).status_code == 200
    assert Entry.objects.filter(kind="fight_result").exists()
    assert all(ledger.replay(one) == sheet_of(one) for one in everyone)
    assert table.undo(start).status_code == 200
    assert [sheet_of(one) for one in everyone] == before
