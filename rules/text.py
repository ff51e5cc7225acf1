"""Names in both languages, and the folding that sorts and searches them."""

import unicodedata
from functools import lru_cache

from pydantic import BaseModel, ConfigDict, Field

# Unicode gives these no decomposition, yet people type them as plain letters.
_TYPED_AS = str.maketrans({"œ": "oe", "æ": "ae", "’": "'"})


class Text(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    fr: str = Field(min_length=1)
    en: str = Field(min_length=1)

    def __call__(self, language: str) -> str:
        return self.fr if language == "fr" else self.en

    def __str__(self) -> str:
        return self.en


@lru_cache(maxsize=32_768)
def fold(text: str) -> str:
    """Drop case, accents and surplus spaces, so that `epee` finds `Épée`."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_TYPED_AS))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())
