"""Long texts, such as a character's story and private notes. They stay out of the ledger."""

from typing import Protocol

from accounts.models import User
from rules.refusal import Refusal, _
from sheets.models import Character, Writing

MAX_LENGTH = 100_000


class Versioned(Protocol):
    text: str
    version: int

    def save(self) -> None: ...


def save(character: Character, author: User | None, text: str, version: int) -> bool:
    """As `revise`. The caller holds the character's lock."""
    writing, _created = Writing.objects.get_or_create(character=character, author=author)
    return revise(writing, text, version)


def revise(writing: Versioned, text: str, version: int) -> bool:
    """`version` is the one that the editor opened. If it is outdated, both texts are kept.

    Returns whether that happened.
    """
    check_length(text)
    conflict = version != writing.version and bool(writing.text)
    if text == writing.text or (conflict and writing.text.endswith(f"---\n\n{text}")):
        return False  # The same request again.
    writing.text = f"{writing.text}\n\n---\n\n{text}" if conflict else text
    writing.version += 1
    writing.save()
    return conflict


def check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise Refusal(
            _("This text has %(length)s characters, and the limit is %(limit)s."),
            length=len(text),
            limit=MAX_LENGTH,
        )
