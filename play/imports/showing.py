"""What the import's two pages are drawn from."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import Any

from django.core.paginator import Paginator
from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import ngettext

from campaign.models import Campaign
from campaign.rulebooks import rulebook_of
from pages.wording import say
from play.houserules.preview import effects
from play.imports.kinds import KINDS, Options, Study, labels_of
from play.imports.models import Upload
from play.imports.plan import Line, Verdict
from play.imports.reading.grid import MAX_BYTES, MEGABYTE

PAGE = 50
MOST_ASIDE = 100
TONES = {Verdict.PROBLEM: "bad", Verdict.NEW: "good", Verdict.CHANGED: "warning", Verdict.SAME: ""}
_AFTERWARDS = {"npcs": "npcs/", "stat-block": "npcs/", "characters": ""}


def start(campaign: Campaign, kind: str) -> dict[str, Any]:
    context = _frame(campaign, kind)
    if kind in KINDS:
        context["sample"] = list(
            islice(KINDS[kind].sample(campaign.game, rulebook_of(campaign)), 4)
        )
    return context


def preview(
    campaign: Campaign, upload: Upload, study: Study, options: Options, asked: QueryDict
) -> dict[str, Any]:
    lines = study.plan.lines if study.plan else []
    counts = Counter(line.verdict for line in lines)
    page = Paginator(_in_order(lines), PAGE).get_page(asked.get("page"))
    book = study.plan.book if study.plan else None
    aside = study.table.unread_rows if study.table else []
    return _frame(campaign, upload.kind) | {
        "upload": upload,
        "text": "" if upload.filename else upload.source,
        "study": study,
        "options": options._replace(sheet=study.sheet),
        "coins": [(key, say(coin.name)) for key, coin in rulebook_of(campaign).coins.items()],
        "tally": [(TONES[verdict], text) for verdict, text in tally(counts)],
        "page": page,
        "lines": [(line, TONES[line.verdict]) for line in page],
        "aside": aside[:MOST_ASIDE],
        "more_aside": max(0, len(aside) - MOST_ASIDE),
        "is_blocked": bool(study.refusal or counts[Verdict.PROBLEM]),
        "has_work": bool(counts[Verdict.NEW] or counts[Verdict.CHANGED]),
        **(effects(campaign, book) if book else {}),
    }


def tally(counts: Counter[Verdict]) -> list[tuple[Verdict, str]]:
    problems, new, changed, same = (counts[verdict] for verdict in TONES)
    texts = (
        ngettext("%(n)s row to correct", "%(n)s rows to correct", problems),
        ngettext("%(n)s addition", "%(n)s additions", new),
        ngettext("%(n)s update", "%(n)s updates", changed),
        ngettext("%(n)s row that changes nothing", "%(n)s rows that change nothing", same),
    )
    pairs = zip(TONES, texts, strict=True)
    return [(verdict, text % {"n": counts[verdict]}) for verdict, text in pairs if counts[verdict]]


def destination(campaign: Campaign, kind: str) -> str:
    if kind in _AFTERWARDS:
        return campaign.get_absolute_url() + _AFTERWARDS[kind]
    return reverse("import", args=[campaign.pk, kind])


def _frame(campaign: Campaign, kind: str) -> dict[str, Any]:
    labels = labels_of(campaign.game)
    return {
        "campaign": campaign,
        "is_gm": True,
        "kind": kind,
        "kinds": labels,
        "label": labels[kind],
        "url": reverse("import", args=[campaign.pk, kind]),
        "most": KINDS[kind].most if kind in KINDS else 0,
        "megabytes": MAX_BYTES // MEGABYTE,
    }


def _in_order(lines: Sequence[Line]) -> list[Line]:
    """Problems first and what changes nothing last, each in the sheet's order."""
    rank = {Verdict.PROBLEM: 0, Verdict.NEW: 1, Verdict.CHANGED: 1, Verdict.SAME: 2}
    return sorted(lines, key=lambda line: rank[line.verdict])
