from django import template
from django.utils.safestring import SafeString

from pages import fragments
from play.finder.shortcuts import FOR_SCRIPT

register = template.Library()


@register.simple_tag
def finder(home: str) -> SafeString:
    """The masthead's button and its dialogs, for the campaign at this address."""
    return fragments.rows("play/finder/finder.html", [(home, FOR_SCRIPT)])
