from tests.audiences import GM

GROUPS = [(GM, "", "let_time_pass resolve_due stop_clock")]


def ids(cast, niamh):
    return {}
