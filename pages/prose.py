"""People's Markdown as safe HTML."""

from functools import lru_cache
from typing import Any

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.token import Token

# Unchecked, markdown-it makes 65,000 cells of a kilobyte of table, and takes seconds over brackets.
MOST_STEPS = 60_000
DEEPEST = 30


class TooIntricate(Exception):
    pass


def _count_step(state: Any, *place: Any) -> bool:
    """A rule that matches nothing. It is tried first, at each line and each piece of a line."""
    state.env["steps"] += 1
    if state.env["steps"] + len(state.tokens) > MOST_STEPS or state.level > DEEPEST:
        raise TooIntricate
    return False


class Markdown(MarkdownIt):
    def __init__(self) -> None:
        super().__init__("js-default", {"breaks": True})  # Typed HTML stays text.
        # An image from elsewhere would tell its host who reads the page. A reference would repeat
        # its address at each use, without bound, and hide a line such as "[Secret]: poison".
        self.disable(["image", "reference"])
        # A table tries, at each row, the rules that can end a quotation.
        self.block.ruler.before("table", "count", _count_step, {"alt": ["blockquote"]})
        self.inline.ruler.before("text", "count", _count_step)

    def parse(self, src: str, env: Any = None) -> list[Token]:
        """A text that would take too long is shown whole, as it was typed."""
        try:
            return super().parse(src, {"steps": 0})
        except TooIntricate:
            return [Token("code_block", "code", 0, content=src)]


MARKDOWN = Markdown()


@lru_cache(maxsize=128)
def to_html(markdown: str) -> SafeString:
    return mark_safe(nh3.clean(MARKDOWN.render(markdown)))
