import re

import pytest

from play.fights import state
from sheets.models import Character, Entry
from tests.heroes import sheet_of, words


class Table:
    """A campaign's NPCs and fight, driven through its pages."""

    def __init__(self, cast):
        self.cast, self.gm, self.url = cast, cast.gm, cast.campaign.get_absolute_url()

    def post(self, path, person=None, **fields):
        return (person or self.gm).act(f"{self.url}{path}/", **{"round": self.round, **fields})

    def do(self, path, person=None, **fields):
        response = self.post(path, person, **fields)
        assert response.status_code == 204 or "HX-Redirect" in response, response.text
        return response

    @property
    def round(self):
        return state.load(self.cast.campaign).round

    def npc(self, name="Brigand", skills="Sword 55", **fields):
        self.do("npcs/new", name=name, skills=skills, **{"in_scene": "on", **fields})
        npc = Character.objects.filter(name=name).latest("pk")
        npc.url = npc.get_absolute_url()
        return npc

    def sides(self, fighters, show):
        sides = {f"side-{one.pk}": "foes" if one.status == "npc" else "party" for one in fighters}
        return {
            "fighter": [one.pk for one in fighters],
            **sides,
            **({"show": "on"} if show else {}),
        }

    def start(self, *fighters, show=True):
        self.do("fight/start", **self.sides(fighters, show))

    def join(self, *fighters, show=True):
        self.do("fight/join", **self.sides(fighters, show))

    def declare(self, who, action, target=None, person=None, **fields):
        aim = target.pk if target else ""
        return self.post(f"fight/{who.pk}/declare", person, action=action, target=aim, **fields)

    def roll(self, who, purpose, other, dice, person=None, **fields):
        slot = f"{who.pk}-{purpose}-{other.pk}"
        return self.post(f"fight/{who.pk}/roll", person, roll=slot, dice=dice, **fields)

    def listed(self):
        """The fields that "Apply all" sends."""
        found = re.findall(r'name="seen-([^"]+)" value="([^"]+)"', self.page().text)
        return {"listed": [key for key, _ in found], **{f"seen-{key}": seen for key, seen in found}}

    def apply_all(self):
        return self.post("fight/settle", apply="all", **self.listed())

    def page(self, person=None):
        return (person or self.gm).get(f"{self.url}fight/")

    def reads(self, person=None):
        return words(self.page(person))

    def undo(self, entry, person=None):
        """With all that depends on it."""
        person = person or self.gm
        plan = re.search(
            r'name="plan" value="([^"]*)"', person.get(f"/entries/{entry.pk}/undo/").text
        )
        return person.act(f"/entries/{entry.pk}/undo/save/", plan=plan[1] if plan else "")


def last(kind):
    return Entry.objects.filter(kind=kind).latest("pk")


def lost(character):
    return sheet_of(character).stats["damage"]


@pytest.fixture
def table(cast):
    return Table(cast)


@pytest.fixture
def high_dice(monkeypatch):
    """The server's dice all show their highest face."""
    monkeypatch.setattr("secrets.randbelow", lambda sides: sides - 1)


@pytest.fixture
def duel(table, niamh, high_dice):
    """Niamh has a sword at 60 (1D8+1) and no armour. The brigand has one at 55, and armour 2."""
    table.gm.act(f"{niamh.url}gear/add/", name="Bronze sword")
    table.gm.act(f"{niamh.url}gear/stow/", item="bow")
    table.gm.act(f"{niamh.url}gear/equip/", item="bronze_sword")
    table.gm.act(f"{niamh.url}correct/save/", row="skills:sword", value=60, reason="Trained")
    brigand = table.npc(armour="leather", hit_points=17)
    table.start(niamh, brigand)
    return brigand
