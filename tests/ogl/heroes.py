"""An OGL d100 character with known numbers, and a campaign to play her in."""

from dataclasses import replace
from types import SimpleNamespace

from campaign.founding import found_campaign
from campaign.models import Membership, Role
from pages.keys import new_key
from rules import ogl
from rules.outcome import Outcome
from rules.sheet import Item, Skill
from sheets import ledger
from sheets.models import Character, Status

BOOK = ogl.load()
# Hit points: legs and head 5, abdomen 6, chest 7, arms 4. Three actions, strike rank +13, damage
# modifier +1D2, 10 magic points, room for 26 ENC. She wears no armour, so nothing hinders her.
_SCORES = {
    **{"strength": 14, "constitution": 12, "size": 12, "dexterity": 13},
    **{"intelligence": 13, "power": 10, "charisma": 11},
    **{"athletics": 60, "perception": 55, "dodge": 40, "resilience": 50, "first_aid": 45},
}
_BARE = ogl.simple_npc(BOOK, _SCORES).with_stats({"hero_points": 2, "coin": 5000})
YSOLDE = replace(
    _BARE,
    skills={**_BARE.skills, "1h_sword": Skill(70)},
    items={"war_sword": Item(1, equipped=True)},
)
# A heavy leather hauberk: 2 AP on the chest and on the abdomen, and so −4 to what armour hinders.
ARMED = replace(
    YSOLDE.with_stats({"spell.spark": 1}),
    skills={**YSOLDE.skills, BOOK.spells["spark"].skill: Skill(50)},
    items={
        **YSOLDE.items,
        "short_bow": Item(1),
        "heavy_leather_hauberk": Item(1, equipped=True),
    },
)


def ogl_cast(cast):
    """The same people, around an OGL d100 campaign."""
    campaign = found_campaign(cast.gm.user, "The salt road", "ogl")
    for person in (cast.owner, cast.fellow):
        Membership.objects.create(campaign=campaign, user=person.user, role=Role.PLAYER)
    return SimpleNamespace(**{**vars(cast), "campaign": campaign})


def make_hero(owner, campaign, name="Ysolde", status=Status.ACTIVE, stats=None, sheet=YSOLDE):
    character = Character.objects.create(
        game="ogl",
        name=name,
        owner=owner,
        campaign=campaign,
        status=status,
        played=status == Status.ACTIVE,
        from_gm=owner is None,
        method="paper",
        profile={"background": "peasant", "profession": "hunter"},
    )
    author = owner or campaign.memberships.get(role="gm").user
    written = sheet.with_stats(stats or {})
    ledger.write(author, character, new_key(), lambda _: Outcome("created", written))
    character.url = character.get_absolute_url()
    return character
