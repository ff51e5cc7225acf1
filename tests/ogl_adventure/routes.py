from tests.audiences import GM, OWNER_AND_GM, TABLE
from tests.ogl.heroes import make_hero, ogl_cast

GROUPS = [
    (TABLE, "ogl:adventure", ""),
    (OWNER_AND_GM, "ogl:procedure ogl:procedure_odds", "ogl:attempt"),
    (GM, "ogl_desk ogl_travel", "ogl_inflict ogl_set_off"),
]


def ids(cast, niamh):
    campaign = ogl_cast(cast).campaign
    hero = make_hero(cast.owner.user, campaign)
    names = {"procedure": "climb"}
    return {"campaign_id": campaign.pk, "character_id": hero.pk, **names}
