"""Characters with known numbers, and ways to read them back."""

import html
import re

from pages.keys import new_key
from rules import talamh
from rules.outcome import Outcome
from rules.sheet import Item, Sheet, Skill
from sheets import ledger, store
from sheets.models import Character, Status

BOOK = talamh.load()
NIAMH = Sheet(
    stats={
        **{
            f"{part}.{key}": 12
            for part in ("characteristic", "start")
            for key in BOOK.characteristics
        },
        "trait.blarney": 55,
        "trait.insight": 52,
        "trait.prowess": 61,
        "trait.fury": 38,
        "hit_points": 12,
        "damage": 0,
        "coin": 200,
        "accord": 1,
    },
    skills={key: Skill(20) for key in BOOK.skills if key not in BOOK.mystic_skills}
    | {"bow": Skill(72), "notice": Skill(55), "oratory": Skill(85), "forest_whisper": Skill(40)},
    items={"bow": Item(1, equipped=True), "bronze_arrow": Item(10)},
)


def make_hero(owner, campaign, name="Niamh", status=Status.ACTIVE, stats=None):
    character = Character.objects.create(
        game="talamh",
        name=name,
        owner=owner,
        campaign=campaign,
        status=status,
        played=status == Status.ACTIVE,
        from_gm=owner is None,
        method="paper",
        profile={"people": "mac_an_domhain", "clan": "Ua Dochartaig", "social_class": "free"},
    )
    author = owner or campaign.memberships.get(role="gm").user
    sheet = NIAMH.with_stats(stats or {})
    ledger.write(author, character, new_key(), lambda _: Outcome("created", sheet))
    character.url = character.get_absolute_url()
    return character


def sheet_of(character):
    return store.load_sheet(character.pk)


def words(response):
    """What a person reads on a page, on one line."""
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


def refusal(response):
    assert response.status_code == 422, words(response)
    return response.text


def end_scenario(cast, *heroes, **for_all):
    """End the scenario being played as the GM's grid does. Returns the address of its grid."""
    cast.campaign.refresh_from_db()
    grid = f"/campaigns/{cast.campaign.pk}/scenarios/{cast.campaign.scenario_id}/"
    cells = {f"{hero.pk}-fury": "" for hero in heroes}
    response = cast.gm.act(
        f"{grid}award/save/", **cells, **{f"all-{k}": v for k, v in for_all.items()}
    )
    assert response.status_code == 200, response.text
    return grid
