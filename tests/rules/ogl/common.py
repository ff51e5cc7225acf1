import json

from rules import ogl
from rules.dice import TypedDice
from rules.ogl import keys, wounds
from rules.sheet import Item

BOOK = ogl.load()
PLAIN = ogl.Terms()


def faces(*values):
    return TypedDice(values)


def ansa(*items, **scores):
    """STR 13, CON 12, DEX 14, SIZ 12, INT 13, POW 10, CHA 9, and Resilience 60.

    So legs and head have 5 hit points, the abdomen 6, the chest 7 and arms 4; she has three
    actions, no damage modifier and room for 25 ENC.
    """
    values = {"strength": 13, "constitution": 12, "dexterity": 14, "size": 12, "intelligence": 13}
    values |= {"power": 10, "charisma": 9, "resilience": 60}
    sheet = ogl.simple_npc(BOOK, values | scores, items)
    return sheet.with_stats({keys.HERO_POINTS: 2, keys.IMPROVEMENT_ROLLS: 3})


def carrying(sheet, **quantities):
    for key, quantity in quantities.items():
        sheet = sheet.with_item(key, Item(quantity))
    return sheet


def wounded(sheet, location, amount, *dice, now=0):
    return wounds.hurt(sheet, BOOK, location, amount, now, faces(*dice)).sheet


def left(sheet, location):
    return ogl.body_of(sheet, BOOK)[location].left


def storable(outcome):
    assert json.loads(json.dumps(outcome.facts)) == outcome.facts
    assert all(type(value) is int and value >= 0 for value in outcome.sheet.stats.values())
    assert all(len(key) <= 80 for key in (*outcome.sheet.stats, *outcome.sheet.skills))
    assert len(outcome.kind) <= 30
    return outcome


def live(sheet, since, until, dice, book=BOOK):
    """Let time pass as a campaign does. Gives the sheet, and each (minute, outcome)."""
    story, seen = [], set()
    while dues := ogl.falling_due(sheet, book, since, until):
        due = dues[0]
        assert (due.at, due.key) not in seen
        seen.add((due.at, due.key))
        outcome = storable(ogl.settle(sheet, book, due, dice(due) if callable(dice) else dice))
        sheet, since = outcome.sheet, due.at
        story.append((due.at, outcome))
    return sheet, story


def scripted(*throws):
    """For `live`: the faces of each event in turn."""
    queue = list(throws)
    return lambda _due: faces(*queue.pop(0))
