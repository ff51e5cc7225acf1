from django.db import transaction
from django.http import HttpRequest, HttpResponse

from accounts.access import current_user
from campaign.access import require_unarchived
from pages import live
from pages.actions import action
from sheets import access, reveals


@action
@transaction.atomic
def reveal(request: HttpRequest, entry_id: int) -> HttpResponse:
    entry, campaign = access.entry_manage(request, entry_id)
    require_unarchived(campaign)
    reveals.reveal(current_user(request), campaign, entry)
    return live.changed(request)
