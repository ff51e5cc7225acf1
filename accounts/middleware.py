from collections.abc import Callable
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse

from pages.actions import is_htmx


class SignInRequiredMiddleware:
    """Every view needs sign-in unless it is marked `login_not_required`."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        # The CSRF check runs before process_view, and fails too once the cookies are gone.
        if response.status_code == 403 and is_htmx(request) and not request.user.is_authenticated:
            response = HttpResponse(status=401)
        # Or Back would show old numbers, a used key, or a sheet after its reader signed out.
        if response.get("Content-Type", "").startswith("text/html"):
            response.setdefault("Cache-Control", "no-store")
        return response

    def process_view(
        self, request: HttpRequest, view: Callable[..., HttpResponse], *arguments: Any
    ) -> HttpResponse | None:
        if not getattr(view, "login_required", True) or request.user.is_authenticated:
            return None
        if is_htmx(request):
            return HttpResponse(status=401)
        if request.method == "POST":
            # Most such addresses have no page to come back to. The sign-in view checks `next`.
            return redirect_to_login(request.headers.get("Referer", "/"))
        return redirect_to_login(request.get_full_path())
