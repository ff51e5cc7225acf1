"""Ulrich, the book's level 4 warrior, with known numbers."""

from campaign.founding import found_campaign
from campaign.models import Membership, Role
from pages.keys import new_key
from rules import redon
from rules.outcome import Outcome
from rules.sheet import Item, Sheet, Skill
from sheets import ledger
from sheets.models import Character, Status

BOOK = redon.load()
# Attack 7 + 41 / 10 = 11, Parry 5 + 40 / 10 = 9, hit points 14 + 12 = 26, Strength bonus +3.
# Mail takes 1 off Dexterity. Saves: spells 5, breath 7, poisons 8.
ULRICH = Sheet(
    stats={
        **{f"characteristic.{key}": 12 for key in BOOK.characteristics},
        "characteristic.dexterity": 14,
        "characteristic.strength": 15,
        "race.human": 1,
        "profession.warrior": 1,
        "group.fighter": 1,
        "level": 4,
        "banked": 600,
        "coin": 500,
    },
    skills={key: Skill(1) for key in BOOK.skills} | {"hunting": Skill(3)},
    items={
        **{key: Item(1, equipped=True) for key in ("sword", "mail", "clothes")},
        "throwing_axe": Item(2),
    },
)


def redon_campaign(cast):
    campaign = found_campaign(cast.gm.user, "The road to Ilvanir", "redon")
    campaign.typed_dice = campaign.typed_growth_dice = True
    campaign.save()
    for person in (cast.owner, cast.fellow):
        Membership.objects.create(campaign=campaign, user=person.user, role=Role.PLAYER)
    return campaign


def make_hero(owner, campaign, name="Ulrich", stats=None, items=None, **fields):
    character = Character.objects.create(
        **{"game": "redon", "status": Status.ACTIVE, "played": True, "method": "paper", **fields},
        name=name,
        owner=owner,
        campaign=campaign,
    )
    sheet = Sheet(ULRICH.stats | (stats or {}), ULRICH.skills, ULRICH.items | (items or {}))
    author = owner or campaign.memberships.get(role="gm").user
    ledger.write(author, character, new_key(), lambda _: Outcome("created", sheet))
    character.url = character.get_absolute_url()
    return character
