"""Form fields that read values as people type them."""

from typing import Any

from django import forms

# Phones and word processors turn a minus sign into any of these, and people write "45 %".
_PLAIN_NUMBER = str.maketrans("−–—‑", "----", "% \u00a0\u202f")


class NumberField(forms.IntegerField):
    def to_python(self, value: Any) -> int | None:
        return super().to_python(
            value.translate(_PLAIN_NUMBER) if isinstance(value, str) else value
        )
