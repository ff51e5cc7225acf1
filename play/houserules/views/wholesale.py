"""Changes with nothing to type. Each answers first with its preview, which has the real button."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from campaign.access import campaign_manage, campaign_write
from campaign.models import Campaign
from campaign.rulebooks import overrides_of, rulebook_of
from pages import limits
from pages.actions import action
from play.houserules import editing, files
from play.houserules.book import explained, table_or_404
from play.houserules.preview import preview
from play.houserules.views.frame import home, page, save
from rules.overrides import Overrides, digest_of
from rules.refusal import Refusal, _
from rules.soundness import Unsound

STEPS = {"remove": editing.removed, "restore": editing.restored, "reset": editing.reset}


@limits.limited(limits.PREVIEWS)
@action
@transaction.atomic
def change(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Remove, restore or reset an entry. With no entry, reset a table; with no table, all."""
    campaign = campaign_write(request, campaign_id)
    name, key, step = (request.POST.get(part, "") for part in ("table", "entry", "step"))
    if not name:
        return _offer(request, campaign, {}, home(campaign))
    table = table_or_404(campaign.game, rulebook_of(campaign), name)
    if step not in STEPS or not (key in table.entries if key else step == "reset"):
        raise Http404
    url = home(campaign) + (f"{name}/" if table.has_entries else "")
    return _offer(request, campaign, STEPS[step](campaign, table, key), url)


@limits.limited(limits.DOWNLOADS)
@require_safe
def export(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_manage(request, campaign_id)
    name = f"{slugify(campaign.name) or campaign.game}.rules.json"
    response = HttpResponse(files.written(campaign), content_type="application/json")
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response


@limits.limited(limits.PREVIEWS)
@action
@transaction.atomic
def bring_in(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_write(request, campaign_id)
    if not (file := request.FILES.get("file")):
        raise Refusal(_("Choose a rulebook file."))
    overrides = files.read(file.read(files.MAX_BYTES + 1), campaign.game)
    return _offer(request, campaign, overrides, home(campaign))


def _offer(
    request: HttpRequest, campaign: Campaign, overrides: Overrides, url: str
) -> HttpResponse:
    try:
        proposal = editing.proposed(campaign, overrides)
    except Unsound as fault:
        raise explained(campaign.game, fault) from fault
    # If another GM has changed the rules since the preview, it is shown again.
    seen, sent = (
        f"{campaign.revision_id}-{digest_of(proposal.overrides)}",
        request.POST.get("confirm"),
    )
    if sent == seen or (sent and proposal.overrides == overrides_of(campaign)):
        return save(request, campaign, proposal, url)
    context = preview(campaign, proposal.book) | {"confirm": seen, "is_again": bool(sent)}
    return page(request, campaign, "preview", context)
