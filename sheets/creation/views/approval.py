"""How a character was made; the GM's answer, and the player's answer to that."""

from typing import Any

from django import forms
from django.db import transaction
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from pages.actions import action, cleaned, go_to
from pages.wording import say
from rules.refusal import Refusal, _
from sheets import access, lifecycle, store
from sheets.creation import dossier, drafts, steps
from sheets.creation.access import as_owner, draft_of
from sheets.creation.lines import CREATED
from sheets.creation.outside import outside
from sheets.creation.wizard import way_of
from sheets.games import game_of
from sheets.models import Draft, Method, Status
from sheets.seat import Seat

MAX_NOTE = 2000


class NoteForm(forms.Form):
    note = forms.CharField(label=gettext_lazy("What should change?"), max_length=MAX_NOTE)


@require_safe
def approval(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_run(request, character_id)
    character = seat.character
    context = {
        "version": _version(seat),  # First: a sheet rewritten during this request must not match.
        "seat": seat,
        "character": character,
        "campaign": seat.campaign,
        "url": character.get_absolute_url(),
        "epithet": game_of(character.game).epithet(character.profile, seat.book),
        "max_note": MAX_NOTE,
        "outside": outside(request, seat),
    }
    context |= _sheet(seat) | dossier.making(seat) | dossier.others(seat)
    return render(request, "sheets/creation/approval.html", context)


def _sheet(seat: Seat) -> dict[str, Any]:
    character, way = seat.character, way_of(seat.character)
    draft = Draft.objects.filter(pk=character.pk).first()
    if draft is None:
        return {"summary": steps.summary(seat, store.load_sheet(character.pk))}
    choices, is_draft = draft.data["choices"], character.status == Status.DRAFT
    build, problems, warnings = way.assess(choices, seat.book)
    sheet = build if is_draft else store.load_sheet(character.pk)
    return {
        "summary": steps.summary(seat, sheet) if sheet else "",
        "adjusted": character.method == Method.RANDOM and draft.data.get("adjusted"),
        "account": way.account(choices, seat.book),
        # It may have been made under other house rules than this table's.
        "breaches": [] if is_draft else [say(refusal) for _step, refusal in problems],
        "warnings": [say(warning) for _step, warning in warnings],
    }


@action
@transaction.atomic
def approve(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = _judged(request, character_id)
    if seat.character.status != Status.ACTIVE:
        lifecycle.approve(seat.user, seat.character)
    return go_to(request, (seat.campaign or seat.character).get_absolute_url())


@action
@transaction.atomic
def send_back(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = _judged(request, character_id)
    character, note = seat.character, cleaned(NoteForm(request.POST))["note"]
    if (character.status, character.gm_note) != (Status.RETURNED, note):
        lifecycle.send_back(seat.user, character, note)
    return go_to(request, (seat.campaign or character).get_absolute_url())


@action
@transaction.atomic
def ask_again(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = as_owner(access.character_write(request, character_id))
    if seat.character.status != Status.PENDING:
        lifecycle.ask_again(seat.user, seat.character)
    return go_to(request, seat.character.get_absolute_url())


@action
@transaction.atomic
def reopen(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = as_owner(access.character_manage(request, character_id))
    seat.require_in_play()
    if seat.character.status != Status.DRAFT:
        drafts.reopen(seat, draft_of(seat))
    return go_to(request, f"{seat.character.get_absolute_url()}create/")


def _judged(request: HttpRequest, character_id: int) -> Seat:
    seat = access.as_gm(access.character_manage(request, character_id))
    seat.require_in_play()
    if request.POST.get("version") != _version(seat):
        raise Refusal(
            _("%(name)s has changed since this page was drawn. Reload it and look again."),
            name=str(seat.character),
        )
    return seat


def _version(seat: Seat) -> str:
    """Changes when the sheet is rewritten or leaves a campaign, and not when it merely rolls."""
    entries = seat.character.entries.filter(kind__in=(CREATED, "left"))
    return str(entries.aggregate(last=Max("pk"))["last"] or 0)
