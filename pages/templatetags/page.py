from datetime import datetime
from functools import cache

from django import template
from django.middleware.csrf import get_token
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from heroicons.templatetags.heroicons import heroicon_mini

from pages import fragments, wording
from pages.keys import new_key

register = template.Library()
register.filter(wording.say)
register.filter(wording.signed)
register.filter(wording.dice_in_words)


@register.simple_tag
def icon(name: str) -> SafeString:
    return _icon(name)


@cache
def _icon(name: str) -> SafeString:
    return mark_safe(heroicon_mini(name, size=20, **{"class": "icon"}))


@register.simple_tag
def assets(name: str = "assets.html") -> SafeString:
    """A template of links to static files, which is the same on every page."""
    return fragments.rows(name, [None])


@register.simple_tag(takes_context=True)
def tokens(context: template.RequestContext) -> SafeString:
    """The CSRF token and the one-use key. Made once a page, as masking a token is slow."""
    request = context.request
    if "tablee.tokens" not in request.META:
        request.META["tablee.tokens"] = format_html(
            '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
            '<input type="hidden" name="key" value="{}" autocomplete="off">',
            get_token(request),
            new_key(),
        )
    return SafeString(request.META["tablee.tokens"])


@register.filter
def when(moment: datetime) -> SafeString:
    """app.js rewrites the text in the viewer's own zone."""
    stamp = moment.isoformat(timespec="seconds")
    return mark_safe(f'<time datetime="{stamp}">{stamp[:10]} {stamp[11:16]} UTC</time>')
