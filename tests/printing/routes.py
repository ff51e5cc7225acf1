from play.printing.models import ShareLink
from tests.audiences import OWNER_AND_GM, TABLE

GROUPS = [
    (TABLE, "campaign_files character_files", ""),
    (OWNER_AND_GM, "", "share_sheet revoke_share"),
]


def ids(cast, niamh):
    link = ShareLink.objects.create(character=niamh, maker=cast.owner.user)
    return {"token": link.token, "game": "talamh"}
