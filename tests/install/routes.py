from tests.audiences import ANYONE

GROUPS = [(ANYONE, "manifest service_worker", "")]


def ids(cast, niamh):
    return {"language": "fr"}
