"""Any run of actions leaves a sheet that adds up, pages that draw, and entries that undo."""

import random
import re

import pytest

from rules.sheet import Item
from sheets import ledger
from sheets.games.redon import actions
from sheets.models import Entry, State
from tests.heroes import sheet_of, words
from tests.redon.heroes import BOOK
from tests.sheets.test_undo import undo

PAGES = ("", "combat/", "gear/", "history/", "advance/", "growth/")
PAGES += tuple(f"redon/{page}/" for page in ("perils", "objects", "values"))
ITEMS = ["rapier", "whip", "nunchaku", "net", "boomerang", "trap_kit", "talisman", "plate"]
WHAT = {
    "attack": ["", *ITEMS],
    "sweep": ["", "sword"],
    "strike": [*BOOK.strikes],
    "combination": [*BOOK.combinations],
    "shoot": ["boomerang", "throwing_axe"],
    "defend": ["parry", "dodge", "swept", "hit", "pierced"],
    "break-free": ["held", "entangled"],
    "save": [*BOOK.saves],
    "objects": ["", *ITEMS],
    "repair": ITEMS,
    "end-condition": [*BOOK.conditions],
    "start": [*BOOK.hardships],
    "stop": [*BOOK.hardships, "fumes"],
}
FIELDS = {
    "range": ["near", "far"],
    "damage": ["", "3", "9"],
    "effect": ["", "hold", "double", "unbalance", "stun", "net", "break_blade"],
    "treatment": ["5"],
    "amount": ["4"],
    "threat": [*BOOK.threats],
    "condition": [key for key in BOOK.conditions if key != "knocked_out"],
    "item": ITEMS,
    "magic": ["", "on"],
    "material": ["", "glass"],
    "subject": ["attack", "hit_points", "skill.hunting"],
    "value": ["", "40"],
    "secrecy": ["", "", "", "gm", "blind"],
}


@pytest.mark.parametrize("seed", range(4))
def test_any_actions_are_told_in_words_and_can_be_undone(table, hero, seed, monkeypatch):
    pick = random.Random(seed)
    monkeypatch.setattr("secrets.randbelow", pick.randrange)
    one = hero(
        {f"technique.{key}": 1 for key in BOOK.techniques} | {"hit_dice": 200},
        dict.fromkeys(ITEMS, Item(1, equipped=True)),
    )
    start, verbs = sheet_of(one), [*actions.ROLLS, *actions.EDITS] * 2
    for verb in pick.sample(verbs, len(verbs)):
        fields = {name: pick.choice(values) for name, values in FIELDS.items()}
        answer = one.do(verb, what=pick.choice(WHAT.get(verb, ["", "1"])), **fields)
        assert answer.status_code in (200, 204, 422)
        if pick.random() < 0.3 and (held := Entry.objects.filter(state=State.HELD).first()):
            table.gm.act(f"/entries/{held.pk}/reveal/")
    assert ledger.replay(one) == sheet_of(one)
    for page in PAGES:
        shown = words(table.gm.get(one.url + page))
        assert not re.search(r"%\(|\bNone\b|\b(condition|item|override|due|loss)\.\w", shown)
    for entry in one.entries.exclude(kind="created").order_by("-pk"):
        undo(table.gm, entry)
    assert {k: v for k, v in sheet_of(one).stats.items() if v} == start.stats


@pytest.mark.parametrize("junk", ["x", "-3", "9" * 30, "a.b", "\x00"])
def test_bad_input_in_any_field_is_refused_or_ignored(table, hero, junk):
    one = hero({f"technique.{key}": 1 for key in BOOK.techniques} | {"damage": 3})
    names = [*FIELDS, "what", "modifier", "aimed", "level", "rounds", "metres", "race", "like"]
    for verb in (*actions.ROLLS, *actions.EDITS, *actions.GM_EDITS, *actions.SPENDING):
        for fields in ({"what": junk}, {name: junk for name in names if name != "secrecy"}):
            assert one.do(verb, by=table.gm, **fields).status_code in (200, 204, 422), verb
