"""The frame of a view that changes something: POST only, refusals shown, a fresh key returned."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect

from pages.keys import new_key
from pages.wording import say
from rules.refusal import Refusal


def is_htmx(request: HttpRequest) -> bool:
    return bool(request.htmx)  # type: ignore[attr-defined]  # Set by django-htmx's middleware.


def action[**P](
    view: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    """To htmx, a refusal is plain text that app.js puts beside the control: typing is kept."""

    @wraps(view)
    def framed(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        if request.method != "POST":
            return HttpResponseNotAllowed(["POST"])
        try:
            response = view(request, *args, **kwargs)
        except Refusal as refusal:
            if is_htmx(request):
                return HttpResponse(
                    say(refusal), status=422, content_type="text/plain; charset=utf-8"
                )
            messages.error(request, say(refusal))
            return go_back(request)
        response["Next-Key"] = new_key()
        return response

    return framed


def cleaned(form: BaseForm) -> dict[str, Any]:
    """The form's values, or a refusal that names each field at fault."""
    if form.is_valid():
        return form.cleaned_data
    problems = []
    for name, errors in form.errors.items():
        label = form.fields[name].label if name in form.fields else None
        problems += [f"{label} — {error}" if label else str(error) for error in errors]
    raise Refusal("%(problems)s", problems=" ".join(problems))


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    return HttpResponseClientRedirect(url) if is_htmx(request) else HttpResponseRedirect(url)


def go_back(request: HttpRequest) -> HttpResponse:
    url = request.headers.get("Referer", "")
    return go_to(request, url if url_has_allowed_host_and_scheme(url, request.get_host()) else "/")
