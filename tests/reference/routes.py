from tests.audiences import SIGNED_IN, TABLE

GROUPS = [
    (TABLE, "rules:index rules:article rules:odds rules:table", ""),
    (SIGNED_IN, "stock_rules:index stock_rules:article stock_rules:odds stock_rules:table", ""),
]


def ids(cast, niamh):
    return {"game": "ogl", "article": "tests", "calculator": "test", "table": "skills"}
