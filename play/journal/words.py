"""Matching words whatever their case and accents, and showing where they matched."""

from collections.abc import Sequence

from django import forms
from django.db.models import Q
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from rules.text import fold

LONGEST_QUERY = 100
BEFORE, AFTER = 8, 22  # Words of an excerpt, around the first match.
LONGEST_WORD = 80
_MARKUP = str.maketrans("", "", "*#`|\\")


class WordsField(forms.CharField):
    """Cleans to the folded words."""

    def __init__(self) -> None:
        super().__init__(
            label=_("Words"), max_length=LONGEST_QUERY, required=False, widget=forms.SearchInput
        )

    def clean(self, value: object) -> list[str]:
        # People quote a phrase, and put commas between words.
        words = (word.strip('"«»“”,') for word in folded(super().clean(value)).split())
        return [word for word in words if word]


def folded(text: str) -> str:
    """Word by word, as `fold` remembers what it is given."""
    return " ".join(map(fold, text.split())).replace("−", "-")


def having(words: Sequence[str]) -> Q:
    """For a model with a `folded` field."""
    return Q(*(Q(folded__contains=word) for word in words))


def has(text: str, words: Sequence[str]) -> bool:
    plain = folded(text)
    return all(word in plain for word in words)


def excerpt(text: str, words: Sequence[str]) -> SafeString:
    """The passage around the first match, or else the opening."""
    parts = [part[:LONGEST_WORD] for part in text.translate(_MARKUP).split()]

    def matches(part: str) -> bool:
        return any(word in folded(part) for word in words)

    first = next((index for index, part in enumerate(parts) if matches(part)), 0)
    start, stop = max(0, first - BEFORE), first + AFTER
    shown = ["…"] * (start > 0) + parts[start:stop] + ["…"] * (stop < len(parts))
    marked = (format_html("<mark>{}</mark>", part) if matches(part) else part for part in shown)
    return format_html_join(" ", "{}", ([part] for part in marked))
