from tests.audiences import ADMINISTRATOR

GROUPS = [
    (
        ADMINISTRATOR,
        """admin:index admin:app_list admin:jsi18n admin:accounts_user_changelist
        admin:accounts_user_change admin:accounts_user_history admin:accounts_user_delete""",
        "",
    )
]


def ids(cast, niamh):
    return {"app_label": "accounts", "object_id": cast.fellow.user.pk}
