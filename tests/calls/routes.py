from play.calls import making
from play.calls.models import Part
from tests.audiences import GM, OWNER_AND_GM

GROUPS = [
    (OWNER_AND_GM, "", "call_roll"),
    (
        GM,
        "call_form call_odds",
        "call_send call_roll_opponent call_roll_rest call_reveal call_again call_close",
    ),
]


def ids(cast, niamh):
    parts = [
        Part(character=niamh, subject="skill.bow"),
        Part(name="Sentry", percentage=40, subject="skill.notice"),
    ]
    board = making.draft(cast.campaign, "opposed", parts)
    return {"call_id": making.make(cast.gm.user, cast.campaign, board).pk}
