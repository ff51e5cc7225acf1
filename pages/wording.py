"""The engine's values as words in the reader's language."""

from django.utils.translation import get_language, gettext

from rules.money import Price
from rules.refusal import Refusal
from rules.text import Text


def language() -> str:
    return (get_language() or "en")[:2]


def say(value: object) -> str:
    if isinstance(value, Text | Price):
        return value(language())
    if isinstance(value, Refusal):
        return gettext(value.message) % {name: say(part) for name, part in value.values.items()}
    if isinstance(value, list):
        return ", ".join(map(say, value))
    return str(value)


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"
