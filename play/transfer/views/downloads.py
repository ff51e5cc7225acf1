"""Each file is written whole from one snapshot, then sent: a slow reader holds no transaction."""

from collections.abc import Callable, Iterator
from tempfile import TemporaryFile
from typing import IO

from django.contrib import messages
from django.db.models import QuerySet
from django.http import FileResponse, HttpRequest, HttpResponseBase
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.access import current_user
from campaign.access import campaign_manage, campaign_view
from pages import limits
from pages.actions import go_back
from pages.wording import say
from play.transfer.out import tables
from play.transfer.out.campaign import export_campaign
from play.transfer.out.character import export_character
from play.transfer.out.personal import export_account
from play.transfer.snapshot import snapshot
from rules.refusal import Refusal
from sheets import access
from sheets.models import Entry

Rows = Callable[[QuerySet[Entry], str], Iterator[tables.Cells]]
TYPES = {"zip": "application/zip", "csv": "text/csv; charset=utf-8"}


@limits.limited(limits.ARCHIVES)
@require_safe
@never_cache
def campaign_file(request: HttpRequest, campaign_id: int) -> HttpResponseBase:
    campaign, gm = campaign_manage(request, campaign_id), current_user(request)
    pictures = request.GET.get("pictures") != "no"
    return _send(
        request, campaign.name, "zip", lambda file: export_campaign(gm, campaign.pk, file, pictures)
    )


@limits.limited(limits.DOWNLOADS)
@require_safe
@never_cache
def character_file(request: HttpRequest, character_id: int) -> HttpResponseBase:
    seat = access.character_run(request, character_id)
    return _send(request, str(seat.character), "zip", lambda file: export_character(seat, file))


@limits.limited(limits.ARCHIVES)
@require_safe
@never_cache
def account_file(request: HttpRequest) -> HttpResponseBase:
    user = current_user(request)
    return _send(request, f"tablee {user.username}", "zip", lambda file: export_account(user, file))


@limits.limited(limits.DOWNLOADS)
@require_safe
@never_cache
def campaign_table(request: HttpRequest, campaign_id: int, rows: Rows) -> HttpResponseBase:
    viewer = campaign_view(request, campaign_id)
    campaign = viewer.campaign
    return _table(request, campaign.name, rows, access.campaign_entries(viewer), campaign.game)


@limits.limited(limits.DOWNLOADS)
@require_safe
@never_cache
def character_table(request: HttpRequest, character_id: int, rows: Rows) -> HttpResponseBase:
    seat = access.character_read(request, character_id)
    character = seat.character
    return _table(request, str(character), rows, access.character_entries(seat), character.game)


def _table(
    request: HttpRequest, name: str, rows: Rows, entries: QuerySet[Entry], game: str
) -> HttpResponseBase:
    name = f"{name} {_('Rolls') if rows is tables.rolls else _('Experience')}"
    return _send(request, name, "csv", lambda file: tables.write(rows(entries, game), file))


def _send(
    request: HttpRequest, name: str, extension: str, write: Callable[[IO[bytes]], None]
) -> HttpResponseBase:
    file = TemporaryFile()  # noqa: SIM115  # The response closes it.
    try:
        with snapshot():
            write(file)
    except Refusal as refusal:
        file.close()
        messages.error(request, say(refusal))
        return go_back(request)
    file.seek(0)
    filename = slugify(f"{name} {timezone.now():%Y-%m-%d}", allow_unicode=True)
    response = FileResponse(
        file, as_attachment=True, filename=f"{filename}.{extension}", content_type=TYPES[extension]
    )
    response.block_size = 256 * 1024
    # A page cannot see a download begin. transfer.js watches for this, to end its busy state.
    response.set_cookie("tablee_sent", timezone.now().strftime("%H%M%S%f"), 60, samesite="Lax")
    return response
