from tests.audiences import GM

GROUPS = [(GM, "quick_find shortcuts", "")]


def ids(cast, niamh):
    return {}
