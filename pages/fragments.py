"""Rows that depend on nothing but their values are rendered once and remembered."""

from collections.abc import Hashable, Iterable
from functools import lru_cache

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from pages.wording import language

# About 10 MB when full. Off while developing, so that an edited template shows at once.
REMEMBERED = 0 if settings.DEBUG else 20_000


def rows(template: str, values: Iterable[Hashable]) -> SafeString:
    """Render the template once per value, which it sees as `row`."""
    code = language()
    return mark_safe("".join([_render(template, code, value) for value in values]))


@lru_cache(maxsize=REMEMBERED)
def _render(template: str, language: str, row: Hashable) -> str:
    return render_to_string(template, {"row": row})
