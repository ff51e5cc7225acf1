from tests.audiences import OWNER_AND_GM
from tests.ogl.heroes import make_hero, ogl_cast

GROUPS = [(OWNER_AND_GM, "ogl:lesson_odds", "ogl:fight ogl:second_roll ogl:do ogl:improve")]


def ids(cast, niamh):
    hero = make_hero(cast.owner.user, ogl_cast(cast).campaign)
    return {"character_id": hero.pk, "deed": "luck", "what": "skill"}
