"""Send a list, look at what it would do, then bring it in."""

import hashlib
import json
from collections import Counter

from django.contrib import messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from accounts.access import current_user
from campaign import access
from campaign.models import Campaign
from campaign.rulebooks import rulebook_of
from pages import limits
from pages.actions import action, go_to
from pages.keys import fingerprint
from play.fights.steps import Hand
from play.imports import blanks, kinds, showing
from play.imports.kinds import KINDS, LABELS, STAT_BLOCK, Options, labels_of
from play.imports.models import Upload
from play.imports.plan import Verdict
from play.imports.reading.grid import check_size
from rules.refusal import Refusal, _
from sheets.models import Status


@require_safe
def index(request: HttpRequest, campaign_id: int) -> HttpResponse:
    access.campaign_manage(request, campaign_id)
    return redirect("import", campaign_id, next(iter(LABELS)))


@require_safe
def start(request: HttpRequest, campaign_id: int, kind: str) -> HttpResponse:
    campaign = _campaign(request, campaign_id, kind)
    return render(request, "play/imports/start.html", showing.start(campaign, kind))


@limits.limited(limits.DOWNLOADS)
@require_safe
def blank(request: HttpRequest, campaign_id: int, kind: str, extension: str) -> HttpResponse:
    campaign = access.campaign_manage(request, campaign_id)
    if kind not in KINDS or extension not in blanks.FORMATS:
        raise Http404
    write, content_type = blanks.FORMATS[extension]
    response = HttpResponse(
        write(KINDS[kind].sample(campaign.game, rulebook_of(campaign))), content_type=content_type
    )
    name = f"{slugify(str(labels_of(campaign.game)[kind]))}.{extension}"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


@limits.limited(limits.IMPORTS)
@action
def send(request: HttpRequest, campaign_id: int, kind: str) -> HttpResponse:
    campaign = _campaign(request, campaign_id, kind)
    access.require_unarchived(campaign)
    file = None if kind == STAT_BLOCK else request.FILES.get("file")
    text = request.POST.get("text", "")
    if file is None and not text.strip():
        is_block = kind == STAT_BLOCK
        raise Refusal(_("Paste a stat block.") if is_block else _("Choose a file, or paste cells."))
    check_size((file.size or 0) if file is not None else len(text))
    upload = Upload.objects.create(
        campaign=campaign,
        user=current_user(request),
        kind=kind,
        filename="" if file is None else file.name or "?",
        data=text.encode() if file is None else file.read(),
    )
    upload.clear_older()
    name = request.POST.get("name", "").strip()
    query = {"name": name[:200]} if name else None
    return go_to(
        request, reverse("import_preview", args=[campaign_id, kind, upload.pk], query=query)
    )


@limits.limited(limits.PREVIEWS)
@require_safe
def preview(request: HttpRequest, campaign_id: int, kind: str, upload_id: int) -> HttpResponse:
    campaign = _campaign(request, campaign_id, kind)
    upload = _uploads(request, campaign, kind, upload_id).first()
    if upload is None:
        messages.info(request, gettext("That list has been brought in already, or has expired."))
        return redirect("import", campaign_id, kind)
    options, seen = _options(request.GET), _state(campaign)
    study = kinds.study(campaign, kind, upload.source, options)
    context = showing.preview(campaign, upload, study, options, request.GET)
    return render(request, "play/imports/preview.html", context | {"seen": seen})


@limits.limited(limits.IMPORTS)
@action
def confirm(request: HttpRequest, campaign_id: int, kind: str, upload_id: int) -> HttpResponse:
    """The list is read before the campaign is locked, so that play goes on meanwhile."""
    campaign, key = _campaign(request, campaign_id, kind), fingerprint(request)
    uploads = _uploads(request, campaign, kind, upload_id)
    if (upload := uploads.first()) is None:
        messages.info(request, gettext("That list has been brought in already, or has expired."))
        return go_to(request, showing.destination(campaign, kind))
    read_under = _state(campaign)
    study = kinds.study(campaign, kind, upload.source, _options(request.POST))
    with transaction.atomic():
        campaign = access.campaign_write(request, campaign_id)
        if uploads.delete()[0]:  # Or else the same request, sent twice, came first.
            if not request.POST.get("seen") == read_under == _state(campaign):
                raise Refusal(_("The campaign has changed since this preview. Reload the page."))
            messages.success(request, _carry_out(study, Hand(upload.user, campaign, key)))
    return go_to(request, showing.destination(campaign, kind))


def _carry_out(study: kinds.Study, hand: Hand) -> str:
    counts = Counter(line.verdict for line in study.plan.lines) if study.plan else Counter()
    if study.plan is None or counts[Verdict.PROBLEM]:
        raise study.refusal or Refusal(_("Nothing is brought in until every row can be read."))
    if counts[Verdict.NEW] or counts[Verdict.CHANGED]:
        study.plan.save(hand)
    return gettext("Import done: %(counts)s.") % {
        "counts": ", ".join(text for _verdict, text in showing.tally(counts))
    }


def _campaign(request: HttpRequest, campaign_id: int, kind: str) -> Campaign:
    campaign = access.campaign_manage(request, campaign_id)
    if kind not in LABELS:
        raise Http404
    return campaign


def _uploads(request: HttpRequest, campaign: Campaign, kind: str, pk: int) -> QuerySet[Upload]:
    return Upload.objects.filter(pk=pk, campaign=campaign, user=current_user(request), kind=kind)


def _options(given: QueryDict) -> Options:
    return Options(*(given.get(name, "") for name in Options._fields))


def _state(campaign: Campaign) -> str:
    """All that a plan depends on, besides the list."""
    named = campaign.characters.filter(retired=False).exclude(status=Status.DRAFT)
    state = [campaign.revision_id, sorted(named.values_list("name", flat=True))]
    return hashlib.blake2b(json.dumps(state).encode(), digest_size=12).hexdigest()
