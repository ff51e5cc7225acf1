"""What every request goes through before its view: the limits of rate."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from pages import limits
from pages.actions import is_htmx


class LimitsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_view(self, request: HttpRequest, view: object, *ids: Any) -> HttpResponse | None:
        rates = [
            limits.ACTIONS if request.method == "POST" else None,
            limits.UPLOADS if request.method == "POST" and request.FILES else None,
            getattr(view, "rate", None),
        ]
        try:
            for rate in filter(None, rates):
                limits.spend(rate, limits.sender(request))
        except limits.TooOften as error:
            return self.process_exception(request, error)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, limits.TooOften):
            return None
        if is_htmx(request):
            response = HttpResponse(str(error), "text/plain; charset=utf-8", 429)
        else:
            response = render(request, "429.html", {"reason": str(error)}, status=429)
        response["Retry-After"] = error.wait
        return response
