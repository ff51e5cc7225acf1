from tests.audiences import ANYONE

GROUPS = [(ANYONE, "guide", "")]


def ids(cast, niamh):
    return {"guide": "player"}
