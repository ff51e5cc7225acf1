from tests.audiences import GM, OWNER_AND_GM, TABLE

GROUPS = [
    (TABLE, "fight", ""),
    (OWNER_AND_GM, "", "fight_declare fight_roll"),
    (
        GM,
        "npcs",
        """new_npc change_npc fight_start fight_join fight_leave fight_next fight_end
        fight_roll_all fight_settle fight_condition""",
    ),
]


def ids(cast, niamh):
    return {}
