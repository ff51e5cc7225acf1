"""What became of rolls that something waits on: revealed, improved or undone."""

from collections.abc import Collection
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet

from pages.prepared import padded, prepared
from sheets.models import Entry, State
from sheets.rolling import SECRET


class Tried(NamedTuple):
    facts: dict[str, Any]  # The test's own.
    sequels: dict[str, dict[str, Any]]  # The facts of its second rolls, by kind.
    # The secret entry's visibility while it is held, else "". Whatever follows from the facts,
    # down to a winner or a progress bar, is then only for those who may see that entry.
    held_for: str


def tried(entry_ids: Collection[int]) -> dict[int, Tried]:
    """By the id that `rolling.test` gave. One that was undone is left out. One query."""
    if not entry_ids:
        return {}
    found: dict[int, Tried] = {}
    first_of: dict[int, int] = {}
    for pk, about, kind, facts, visibility in _families(*padded(entry_ids)):
        if about is None:
            first_of[pk] = pk
            found[pk] = (
                Tried(facts["facts"], {}, visibility) if kind == SECRET else Tried(facts, {}, "")
            )
        elif facts.get("revealed"):
            first_of[pk] = about
            found[about] = Tried(facts, {}, "")
        else:
            found[first_of[about]].sequels[kind] = facts
    return found


@prepared
def _families(*ids: int) -> QuerySet[Entry, Any]:
    reveals = Entry.objects.filter(about__in=ids).values("pk")
    family = Entry.objects.filter(Q(pk__in=ids) | Q(about__in=ids) | Q(about__in=reveals))
    standing = family.exclude(state=State.UNDONE).exclude(kind="undo").order_by("pk")
    return standing.values_list("pk", "about", "kind", "facts", "visibility")
