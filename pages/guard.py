"""What every request goes through before its view: the limits of rate."""

import threading
from collections import Counter
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from pages import limits
from pages.actions import is_htmx

BUSY = "tablee_busy"  # In request.META: whose costly request this is.


class LimitsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        # Threads belong to one process, so this count does too.
        self.running: Counter[str] = Counter()
        self.lock = threading.Lock()

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            return self.get_response(request)
        finally:
            if sender := request.META.pop(BUSY, None):
                with self.lock:
                    self.running -= Counter([sender])

    def process_view(self, request: HttpRequest, view: object, *ids: Any) -> HttpResponse | None:
        posted = request.method == "POST"
        costly = [getattr(view, "rate", None), limits.UPLOADS if posted and request.FILES else None]
        try:
            if any(costly):
                self.take_thread(request)
            for rate in filter(None, [limits.ACTIONS if posted else None, *costly]):
                limits.spend(rate, limits.sender(request))
        except limits.TooOften as error:
            return self.process_exception(request, error)
        return None

    def take_thread(self, request: HttpRequest) -> None:
        sender = limits.sender(request)
        with self.lock:
            if self.running[sender] >= limits.AT_ONCE.most * settings.RATE_LIMITS:
                raise limits.TooOften(limits.AT_ONCE, limits.AT_ONCE.seconds)
            self.running[sender] += 1
        request.META[BUSY] = sender

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, limits.TooOften):
            return None
        if is_htmx(request):
            response = HttpResponse(str(error), "text/plain; charset=utf-8", 429)
        else:
            response = render(request, "429.html", {"reason": str(error)}, status=429)
        response["Retry-After"] = error.wait
        return response
