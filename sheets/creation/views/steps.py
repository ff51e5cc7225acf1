"""The wizard's pages, and what the owner of a draft does on them."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from pages import live
from pages.actions import action, go_to
from pages.keys import fingerprint
from rules.refusal import Refusal, _
from sheets import access, ledger, lifecycle
from sheets.creation import drafts, steps
from sheets.creation.access import as_owner, draft_of
from sheets.creation.wizard import Step
from sheets.models import Status
from sheets.seat import Seat


@require_safe
def resume(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_run(request, character_id)
    return _elsewhere(seat) or redirect("creation_step", character_id, draft_of(seat).data["step"])


@require_safe
def show(request: HttpRequest, character_id: int, step: str) -> HttpResponse:
    seat = access.character_run(request, character_id)
    if response := _elsewhere(seat):
        return response
    folder = "sheets" if step == drafts.REVIEW else f"sheets/{seat.character.game}"
    context = steps.page(seat, draft_of(seat), _step(seat, step))
    if "browse" in context:
        context |= context["browse"](request.GET.get("q", ""))
    return render(request, f"{folder}/creation/{step}.html", context)


@action
@transaction.atomic
def save(request: HttpRequest, character_id: int, step: str) -> HttpResponse:
    """Save the fields that were sent, do what `do` names, and go on to the step in `go`."""
    seat = as_owner(access.character_manage(request, character_id))
    _require_editable(seat)
    draft, key, go = draft_of(seat), fingerprint(request), request.POST.get("go", "")
    current, following = _step(seat, step), _step(seat, go or step)
    data = draft.data
    if key != data.get("last_key") and not ledger.is_used(key):
        edit = current.save(seat, data["choices"], request.POST)
        data["step"] = following.key
        data["adjusted"] = data.get("adjusted") or edit.choices != data["choices"]
        if go and step not in data["passed"]:
            data["passed"].append(step)
        drafts.change(seat, draft, edit, key)
    if go:
        return go_to(request, f"{seat.character.get_absolute_url()}create/{go}/")
    return live.changed(request)


@action
@transaction.atomic
def confirm(request: HttpRequest, character_id: int) -> HttpResponse:
    seat, key = access.character_manage(request, character_id), fingerprint(request)
    if seat.character.status == Status.DRAFT and not ledger.is_used(key):
        _require_editable(as_owner(seat))
        draft = draft_of(seat)
        if request.POST.get("version") != steps.version(seat, draft):
            raise Refusal(_("The draft has changed since this page was drawn. Look it over again."))
        drafts.confirm(seat, draft, key)
    return go_to(request, seat.character.get_absolute_url())


@action
@transaction.atomic
def abandon(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = as_owner(access.character_manage(request, character_id))
    seat.require_unarchived()
    _require_draft(seat)
    lifecycle.set_retired(seat.user, seat.character, True)
    return go_to(request, seat.campaign.get_absolute_url() if seat.campaign else "/")


def _elsewhere(seat: Seat) -> HttpResponse | None:
    """Where to send someone who cannot work on this draft."""
    if seat.character.status != Status.DRAFT:
        return redirect(seat.character)
    return None if seat.is_owner and seat.can_play else redirect("approval", seat.character.pk)


def _step(seat: Seat, key: str) -> Step:
    step = steps.steps_of(seat.character).get(key)
    if step is None:
        raise Http404
    return step


def _require_draft(seat: Seat) -> None:
    if seat.character.status != Status.DRAFT:
        raise Refusal(_("%(name)s is already confirmed."), name=str(seat.character))


def _require_editable(seat: Seat) -> None:
    _require_draft(seat)
    seat.require_unarchived()
    if seat.character.retired:
        raise Refusal(_("This draft was abandoned."))
