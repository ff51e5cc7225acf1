from tests.audiences import GM

GROUPS = [
    (
        GM,
        "house_rules house_rules_table house_rules_entry house_rules_export",
        "house_rules_change house_rules_import",
    )
]


def ids(cast, niamh):
    return {"name": "skills", "entry": "bow"}
