"""People's Markdown as safe HTML."""

from functools import lru_cache

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

# Typed HTML stays text. No images: one from elsewhere would tell its host who reads the page.
MARKDOWN = MarkdownIt("js-default", {"breaks": True}).disable("image")


@lru_cache(maxsize=128)
def to_html(markdown: str) -> SafeString:
    return mark_safe(nh3.clean(MARKDOWN.render(markdown)))
