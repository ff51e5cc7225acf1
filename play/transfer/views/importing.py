"""Sending a file, its preview, and the wait."""

from datetime import datetime
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_safe

from accounts.access import current_user
from accounts.names import name_key
from pages import limits
from pages.actions import action, cleaned, go_to, is_htmx
from pages.wording import say
from play.transfer import format as fmt
from play.transfer import people, ticket
from play.transfer.incoming import arrivals
from play.transfer.incoming.checking import MOST_PROBLEMS
from play.transfer.models import Arrival, Stage
from rules.games import NAMES
from rules.refusal import Refusal


class WhoForm(forms.Form):
    me = forms.TypedChoiceField(
        label=gettext_lazy("Who are you in this history?"),
        help_text=gettext_lazy(
            "What that person did is put under your account. Everyone else keeps their name, "
            "followed by “(import)”."
        ),
        coerce=int,
    )

    def __init__(self, request: HttpRequest, arrival: Arrival, data: Any = None) -> None:
        known = enumerate(arrival.summary["people"], start=1)
        names = [(number, name) for number, name in known if name != people.NOBODY]
        own = current_user(request).name_key
        # The first is whoever exported it.
        guess = next((number for number, name in names if name_key(name) == own), 1)
        super().__init__(data, initial={"me": guess})
        self.fields["me"].choices = [*names, (0, _("None of them"))]  # type: ignore[attr-defined]


@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest) -> HttpResponse:
    problems = []
    if request.method == "POST":
        try:
            return _receive(request)
        except arrivals.Problems as found:
            problems = found.problems
        except Refusal as refusal:
            problems = [say(refusal)]
    context = {
        "problems": problems,
        "has_more": len(problems) == MOST_PROBLEMS,
        "megabytes": fmt.LARGEST_FILE // fmt.MEGABYTE,
        "bytes": str(fmt.LARGEST_FILE),
    }
    response = render(
        request, "play/transfer/upload.html", context, status=422 if problems else 200
    )
    ticket.give(response)
    return response


def _receive(request: HttpRequest) -> HttpResponse:
    if "file" not in request.FILES:
        raise Refusal("%(cause)s", cause=_("Choose a file first."))
    limits.spend(limits.ARCHIVES, limits.sender(request))
    arrival = arrivals.receive(current_user(request), request.FILES["file"])  # type: ignore[arg-type]
    if arrival.stage == Stage.DONE:
        messages.info(request, _("You have already imported this file. Here is what it brought."))
        return HttpResponseRedirect(arrivals.result_of(arrival))
    return redirect(arrival)


@require_safe
def preview(request: HttpRequest, digest: str) -> HttpResponse:
    """While the import runs, this page shows how far it is, and asks again each second."""
    arrival = _arrival(request, digest)
    if arrival.stage == Stage.DONE:
        return go_to(request, arrivals.result_of(arrival) or ticket.PATH)
    if arrival.stage == Stage.RUNNING:
        arrivals.sweep()
    elif is_htmx(request):
        return go_to(request, arrival.get_absolute_url())  # It failed, and the page says why.
    summary = arrival.summary
    context = {
        "arrival": arrival,
        "summary": summary,
        "game": NAMES[summary["game"]],
        "span": [datetime.fromisoformat(summary[e]) for e in ("first", "last") if e in summary],
        "done": str(arrival.rows_done),
        "total": str(sum(summary["rows"].values())),
        "form": WhoForm(request, arrival),
    }
    page = "progress" if is_htmx(request) else "preview"
    return render(request, f"play/transfer/{page}.html", context)


@require_safe
def progress(request: HttpRequest, digest: str) -> HttpResponse:
    return HttpResponse(str(_arrival(request, digest).rows_done), content_type="text/plain")


@limits.limited(limits.ARCHIVES)
@action
def confirm(request: HttpRequest, digest: str) -> HttpResponse:
    arrival = _arrival(request, digest)
    me = cleaned(WhoForm(request, arrival, request.POST))["me"]
    try:
        if arrivals.carry_out(arrival, current_user(request), me):
            messages.success(request, _welcome(arrival.summary["kind"]))
    except Refusal as refusal:
        Arrival.objects.filter(pk=arrival.pk).update(failure=say(refusal))
    return go_to(request, arrival.get_absolute_url())


@action
def cancel(request: HttpRequest, digest: str) -> HttpResponse:
    for arrival in Arrival.objects.filter(user=current_user(request), digest=digest):
        arrivals.cancel(arrival)
    return go_to(request, ticket.PATH)


def _arrival(request: HttpRequest, digest: str) -> Arrival:
    return get_object_or_404(Arrival, user=current_user(request), digest=digest)


def _welcome(kind: str) -> str:
    if kind == fmt.CHARACTER:
        return _("The character is imported. To join a campaign, see “Name, campaign, retirement”.")
    return _(
        "The campaign is imported. Invite your players, then hand each their character "
        "from its sheet’s menu, under “Name, campaign, retirement”."
    )
