from play.printing.models import ShareLink
from tests.audiences import ANYONE, GM, OWNER_AND_GM, SIGNED_IN, TABLE

GROUPS = [
    (ANYONE, "shared_sheet shared_pdf shared_portrait", ""),
    (SIGNED_IN, "stock_blank_pdf", ""),
    (TABLE, "campaign_files character_files sheet_pdf party_pdf blank_pdf", ""),
    (OWNER_AND_GM, "", "share_sheet revoke_share"),
    (GM, "summary_pdf", ""),
]


def ids(cast, niamh):
    link = ShareLink.objects.create(character=niamh, maker=cast.owner.user)
    return {"token": link.token, "game": "talamh"}
