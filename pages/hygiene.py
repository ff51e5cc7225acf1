"""Views get only text that every database can store: no NUL, and no lone surrogate."""

from collections.abc import Callable
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, QueryDict

NUL = "\0"


class StorableTextMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # Django obeys a request's `charset`, and UTF-7 can spell a surrogate. Our pages are UTF-8.
        if request.encoding:
            request.encoding = "utf-8"
        request.COOKIES = {name: v for name, v in request.COOKIES.items() if NUL not in v}
        return self.get_response(request)

    def process_view(self, request: HttpRequest, *view: Any) -> None:
        if NUL in request.path:
            raise Http404
        request.GET = _without_nul(request.GET)  # type: ignore[assignment]
        if request.method == "POST":
            request.POST = _without_nul(request.POST)  # type: ignore[assignment]


def _without_nul(sent: QueryDict) -> QueryDict:
    """Dropped rather than refused: text pasted from a PDF has them, and nobody can see them."""
    if not any(NUL in name or NUL in "".join(values) for name, values in sent.lists()):
        return sent
    kept = QueryDict(mutable=True)
    for name, values in sent.lists():
        kept.setlist(name.replace(NUL, ""), [value.replace(NUL, "") for value in values])
    return kept
