"""The frame of a view that answers with a PDF, or in the language that its address names."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from pages.wording import language
from play.printing.typesetting import Busy, typeset

LONGEST_NAME = 60  # Of three bytes or four each, this stays within a file system's 255.
RETRY_SECONDS = "3"


def in_language[**P](
    view: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    """`?lang=` chooses the language of this one answer."""

    @wraps(view)
    def framed(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        asked = request.GET.get("lang", "").strip().lower() or language()
        try:
            code = translation.get_supported_language_variant(asked)
        except LookupError:
            return notice(request, _("The language must be “fr” or “en”."), 400)
        with translation.override(code):
            response = view(request, *args, **kwargs)
        response["Content-Language"] = code
        return response

    return require_safe(framed)


def notice(request: HttpRequest, text: str, status: int) -> HttpResponse:
    context = {"text": text, "status": status}
    return render(request, "play/printing/notice.html", context, status=status)


def pdf(
    request: HttpRequest, title: str, template: str, document: Callable[[], dict[str, Any]]
) -> HttpResponse:
    try:
        content = typeset(template, document)
    except Busy:
        text = _("Other PDFs are being made. This page tries again in a moment.")
        busy = notice(request, text, 503)
        busy["Retry-After"] = busy["Refresh"] = RETRY_SECONDS
        return busy
    headers = {
        "Content-Disposition": content_disposition_header(False, file_name(title)),
        "Cache-Control": "private, no-store",
        # The site's own policy forbids plugins, and a browser's PDF viewer may count as one.
        "Content-Security-Policy": "frame-ancestors 'none'",
    }
    return HttpResponse(content, content_type="application/pdf", headers=headers)


def file_name(title: str) -> str:
    """Letters, digits and hyphens. The prefix keeps it clear of Windows's names, such as CON."""
    return "-".join(["Tablee", *re.findall(r"\w+", title[:LONGEST_NAME])]) + ".pdf"
