"""Pages that keep themselves up to date (static/js/live.js).

A live page carries a stamp. The browser asks for the page again with that stamp, and merges in
the answer unless it is 204.
"""

from django.http import HttpRequest, HttpResponse

from pages.actions import go_back, is_htmx


def is_current(request: HttpRequest, stamp: object) -> bool:
    return request.headers.get("Live-Stamp") == str(stamp)


def unchanged() -> HttpResponse:
    return HttpResponse(status=204)


def changed(request: HttpRequest) -> HttpResponse:
    """The answer to an action whose effect shows on the page that sent it."""
    if is_htmx(request):
        return HttpResponse(status=204, headers={"HX-Trigger": "changed"})
    return go_back(request)
