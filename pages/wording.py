"""The engine's values as words in the reader's language."""

import re
from collections.abc import Callable, Hashable
from functools import wraps
from typing import cast

from django.utils.translation import get_language, gettext

from rules.money import Price
from rules.refusal import Refusal
from rules.sheet import remembered
from rules.text import Text


def language() -> str:
    return (get_language() or "en")[:2]


def remembered_words[Pure: Callable[..., object]](word: Pure) -> Pure:
    """`remembered`, for a result that is in the reader's language."""

    @remembered
    def in_language(_language: str, *arguments: Hashable) -> object:
        return word(*arguments)

    @wraps(word)
    def worded(*arguments: Hashable) -> object:
        return in_language(language(), *arguments)

    return cast(Pure, worded)


def say(value: object) -> str:
    if isinstance(value, Text | Price):
        return value(language())
    if isinstance(value, Refusal):
        return gettext(value.message) % {name: say(part) for name, part in value.values.items()}
    if isinstance(value, list):
        return ", ".join(map(say, value))
    return str(value)


def dice_in_words(notation: str) -> str:
    """Spell out a `4D6kh3` or a `3D6kh2+6`. Other dice read well as they are."""
    if not (found := re.fullmatch(r"(\d+D\d+)kh(\d+)(?:\+(\d+))?", notation)):
        return notation
    parts = dict(zip(("dice", "kept", "bonus"), found.groups(), strict=True))
    if parts["bonus"]:
        return gettext("%(dice)s, keep the best %(kept)s, add %(bonus)s") % parts
    return gettext("%(dice)s, keep the best %(kept)s") % parts


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"
