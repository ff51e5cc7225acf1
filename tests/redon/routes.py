from sheets.games.redon import actions
from tests.audiences import GM, OWNER_AND_GM, TABLE
from tests.redon.heroes import make_hero, redon_campaign


def _names(*tables):
    return " ".join(f"redon:do-{verb}" for table in tables for verb in table)


GROUPS = [
    (TABLE, "redon:perils redon:values redon:objects", ""),
    (OWNER_AND_GM, "", _names(actions.ROLLS, actions.EDITS, actions.SPENDING)),
    (GM, "", "redon:do-origin redon:do-learn redon:do-forget redon:do-recover"),
]


def ids(cast, niamh):
    return {"character_id": make_hero(cast.owner.user, redon_campaign(cast)).pk}
