"""The GM's form, its odds, and sending it."""

from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from accounts.access import current_user
from campaign import access
from campaign.viewer import Viewer
from pages import fragments, limits
from pages.actions import action, go_back, is_htmx
from pages.keys import fingerprint
from pages.wording import say
from play.calls import making
from play.calls.cards import card
from play.calls.choices import Choices
from play.calls.forms import SIDES, TYPED, drafted
from play.calls.models import Kind
from rules.refusal import Refusal
from rules.sheet import SKILL
from rules.text import fold
from sheets import ledger, store
from sheets.models import Secrecy

SHORT_NAMES = {
    Kind.REQUEST: _("A roll"),
    Kind.OPPOSED: _("Opposed"),
    Kind.PASSIVE: _("One side passive"),
    Kind.ASSISTED: _("Assisted"),
    Kind.TEAM: _("Team"),
}


@require_safe
def form(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Drawn again with its own values when its shape changes, so that no choice is lost."""
    choices = Choices(access.campaign_manage(request, campaign_id))
    data = request.GET.copy()
    if data.get("kind") not in choices.rules.kinds:
        data["kind"] = Kind.REQUEST
    is_contest = data["kind"] in (Kind.OPPOSED, Kind.PASSIVE)
    context = _contest(choices, data) if is_contest else _group(choices, data)
    hastes = choices.rules.hastes(choices.book)
    context |= {
        "url": choices.campaign.get_absolute_url(),
        "data": data.dict(),
        "kinds": [(kind.value, SHORT_NAMES.get(kind, kind.label)) for kind in choices.rules.kinds],
        "hastes": [(key, say(step.name), step.modifier) for key, step in hastes.items()],
        "secrecies": Secrecy.choices,
        "steps": [
            (key, say(step.name), step.modifier, step.fraction)
            for key, step in choices.book.difficulties.items()
        ],
        "odds": _odds(choices, data),
    }
    return render(request, "play/calls/form.html", context)


@limits.limited(limits.ODDS)
@require_safe
def odds(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return HttpResponse(_odds(Choices(access.campaign_manage(request, campaign_id)), request.GET))


@action
@transaction.atomic
def send(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, key = access.campaign_write(request, campaign_id), fingerprint(request)
    if not ledger.is_used(key):
        making.make(current_user(request), campaign, drafted(Choices(campaign), request.POST), key)
    if not is_htmx(request):
        return go_back(request)
    emptied = render_to_string("play/calls/dialog.html")
    return HttpResponse(emptied, headers={"HX-Trigger": "changed"})


def _odds(choices: Choices, data: QueryDict) -> str:
    try:
        board = drafted(choices, data)
    except Refusal as why:
        return format_html('<p class="empty">{}</p>', say(why))
    viewer = Viewer(choices.campaign, is_gm=True)
    return fragments.rows("play/calls/card.html", [card(board, viewer)])


def _group(choices: Choices, data: QueryDict) -> dict[str, Any]:
    if "subject" not in data and "who" not in data:
        data.setlist("who", list(choices.party))
    names, chosen, asked = choices.subjects, data.getlist("who"), data.get("subject")

    def chips(subjects: list[str]) -> str:
        rows = [(key, names[key], fold(names[key]), key == asked) for key in subjects]
        return fragments.rows("play/calls/subject.html", rows)

    return {
        "party": [
            (pk, c.name, pk in chosen) for pk, c in choices.eligible(str(data["kind"])).items()
        ],
        "lately": chips(choices.lately),
        "others": chips([key for key in names if key not in choices.lately]),
    }


def _contest(choices: Choices, data: QueryDict) -> dict[str, Any]:
    usual = (next(iter(choices.party), TYPED), next(iter(choices.scene), TYPED))
    return {"sides": [_side(choices, data, *pair) for pair in zip(SIDES, usual, strict=True)]}


def _side(choices: Choices, data: QueryDict, side: str, usual: str) -> dict[str, Any]:
    who, subjects = str(data.setdefault(f"{side}-who", usual)), choices.subjects
    if character := choices.contender(who):
        sheet = store.current_sheet(character.pk)
        values = {**sheet.stats, **{SKILL + key: s.value for key, s in sheet.skills.items()}}
        values |= choices.rules.derived(sheet, choices.book)
        subjects = {key: f"{name} {values[key]}" for key, name in subjects.items() if key in values}
    if data.get(f"{side}-subject") not in subjects:
        known = [key for key in (*choices.lately, *subjects) if key in subjects]
        data[f"{side}-subject"] = next(iter(known), "")
    fields = ("who", "subject", "name", "percentage", "difficulty", "haste", "modifier")
    chosen = {field: data.get(f"{side}-{field}", "") for field in fields}
    party = [(pk, character.name, pk == who) for pk, character in choices.party.items()]
    npcs = [(pk, name, pk == who) for pk, name in choices.npcs.items()]
    tests = [(key, name, key == chosen["subject"]) for key, name in subjects.items()]
    return chosen | {
        "key": side,
        "party": fragments.rows("play/option.html", party),
        "npcs": fragments.rows("play/option.html", npcs),
        "subjects": fragments.rows("play/option.html", tests),
    }
