"""What a phone needs to keep the site on its home screen (docs/phones.md)."""

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from tablee.policy import POLICY

FOREST = "#1d3d31"
ICONS = [("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-maskable", 512, "maskable")]


@login_not_required
@require_safe
@cache_control(max_age=24 * 60 * 60)
def manifest(request: HttpRequest, language: str) -> HttpResponse:
    """A browser asks for it without its cookies, so the language is in the address."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        description = _("Your character sheets, your dice and your campaigns.")
    icons = [
        {"src": static(f"art/{name}.png"), "sizes": f"{side}x{side}", "purpose": purpose}
        for name, side, purpose in ICONS
    ]
    members = {
        "id": "/",
        "name": "Tablée",
        "short_name": "Tablée",
        "description": description,
        "lang": language,
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "theme_color": FOREST,
        "background_color": FOREST,
        "icons": [icon | {"type": "image/png"} for icon in icons],
    }
    return JsonResponse(members, content_type="application/manifest+json")


@login_not_required
@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """It carries the offline page, so a browser updates both whenever either changes."""
    context = {
        "page": render_to_string("install/offline.html", {"languages": settings.LANGUAGES}),
        "policy": POLICY,
    }
    script = render_to_string("install/service-worker.js", context)
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")
