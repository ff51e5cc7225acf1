import pytest

from pages.keys import new_key
from play.fights import state
from rules import redon
from rules.outcome import Outcome
from sheets import ledger
from sheets.models import Character, Status
from tests.fights.conftest import Table

BOOK = redon.load()


class Arena(Table):
    def hero(self, *items, techniques=(), **scores):
        """Ulrich: Attack 12, Parry 10, 30 hit points, Dexterity 14 and Strength 14 (+2)."""
        usual = {"attack": 12, "parry": 10, "hit_points": 30}
        qualities = {"characteristic.dexterity": 14, "characteristic.strength": 14}
        sheet = redon.simple_npc(BOOK, usual | qualities | scores, level=4, items=items)
        sheet = sheet.with_stats({f"technique.{key}": 1 for key in techniques})
        owner = self.cast.owner.user
        hero = Character.objects.create(
            game="redon",
            name="Ulrich",
            owner=owner,
            campaign=self.cast.campaign,
            status=Status.ACTIVE,
            played=True,
            method="paper",
        )
        ledger.write(owner, hero, new_key(), lambda _: Outcome("created", sheet))
        hero.url = hero.get_absolute_url()
        return hero

    def foe(self, name="Orc", weapon="Club 1D6", armour="2", **fields):
        figures = "Attack 17, Parry 8, DEX 12, CON 12"
        return self.npc(name, figures, hit_points=37, weapon=weapon, armour=armour, **fields)

    def fight(self, *fighters, show=True):
        """They act in this order."""
        self.start(*fighters, show=show)
        for place, fighter in enumerate(fighters):
            plan = self.plan(fighter)
            aim = plan["targets"][0] if plan["targets"] else ""
            action = f"{plan['turn']['action']}/{plan['turn']['detail']}" if aim else "nothing/"
            self.do(f"fight/{fighter.pk}/declare", action=action, target=aim, initiative=9 - place)

    def plan(self, fighter):
        return state.load(self.cast.campaign).fighters[fighter.pk].plan

    def throws(self, who, purpose, other, dice="", person=None):
        key = f"{who.pk}-{purpose}-{other.pk if other else 0}"
        self.do(f"fight/{who.pk}/roll", person, roll=key, dice=dice)

    def declares(self, who, action, target=None, **fields):
        response = self.declare(who, action, target, **fields)
        assert response.status_code == 204, response.text

    def applies(self):
        self.do("fight/settle", apply="all", **self.listed())


@pytest.fixture
def cast(cast):
    cast.campaign.game = "redon"
    cast.campaign.save()
    return cast


@pytest.fixture
def arena(cast):
    return Arena(cast)
