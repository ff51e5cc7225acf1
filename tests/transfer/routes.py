from play.transfer.models import Arrival
from tests.audiences import GM, OPEN, OWNER_AND_GM, SIGN_IN, SIGNED_IN, TABLE, UNKNOWN

SENDER = (OPEN, UNKNOWN, UNKNOWN, UNKNOWN, SIGN_IN)

GROUPS = [
    (GM, "campaign_export", ""),
    (OWNER_AND_GM, "character_export", ""),
    (TABLE, "campaign_rolls campaign_experience character_rolls character_experience", ""),
    (SIGNED_IN, "file_import account_export account_delete", "file_cancel"),
    (SENDER, "file_preview file_progress", "file_confirm"),
]


def ids(cast, niamh):
    summary = {"kind": "character", "game": "talamh", "rows": {"entries": 0}, "people": ["owner"]}
    arrival, _ = Arrival.objects.get_or_create(
        user=cast.owner.user, digest="abc", file="imports/abc.zip", summary=summary
    )
    return {"digest": arrival.digest}
