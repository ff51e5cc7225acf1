from play import scenarios
from tests.audiences import TABLE

GROUPS = [(TABLE, "growth explain past_sheet", "")]


def ids(cast, niamh):
    ended = cast.campaign.scenario
    scenarios.end(cast.gm.user, cast.campaign, ended)
    return {"scenario_id": ended.pk, "part": "skills", "key": "bow"}
