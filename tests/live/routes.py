from tests.audiences import TABLE

GROUPS = [(TABLE, "table_view dice_odds", "roll_dice")]


def ids(cast, niamh):
    return {}
