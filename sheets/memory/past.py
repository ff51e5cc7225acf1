"""A character's history, replayed: the sheet at past moments, and one number step by step."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery, TextField
from django.db.models.functions import Cast

from rules.sheet import Change, Sheet
from sheets.access import character_entries
from sheets.memory.numbers import Number
from sheets.models import Entry, State
from sheets.seat import Seat

# Histories, in each process. `today` comes from `store.current_sheet`, which gives another object
# once the ledger has changed the sheet: that is when a history is read again.
KEPT = 16


class Changed(NamedTuple):
    entry_id: int
    visible: bool
    changes: list[Change]


class End(NamedTuple):
    """The moment when a scenario ended, which comes before its awards."""

    scenario_id: int
    number: int
    entry_id: int  # The character's last entry by then, of those that the viewer may see.


class Step(NamedTuple):
    entry_id: int | None  # None for the net of changes in a row that the viewer may not see.
    by: int
    after: int


def history(seat: Seat, today: Sheet) -> list[Changed]:
    """The entries that changed the sheet, oldest first. Most rolls change nothing."""
    seen = Exists(character_entries(seat).filter(pk=OuterRef("pk")))
    visible = set(_changing(seat.character.pk).filter(seen).values_list("pk", flat=True))
    return [Changed(pk, pk in visible, made) for pk, made in _changes(seat.character.pk, today)]


def _changing(character_id: int) -> QuerySet[Entry]:
    return Entry.objects.filter(~Q(changes=[]), character=character_id).order_by("pk")


@lru_cache(maxsize=KEPT)
def _changes(character_id: int, today: Sheet) -> list[tuple[int, list[Change]]]:
    rows = list(_changing(character_id).values_list("pk", Cast("changes", TextField())))
    # Decoding all at once is several times faster.
    decoded = json.loads(f"[{','.join(text for _pk, text in rows)}]")
    return [(row[0], changes) for row, changes in zip(rows, decoded, strict=True)]


def ends(seat: Seat, changed: Sequence[Changed]) -> list[End]:
    """Those of this campaign's scenarios that ended once the character had joined it."""
    if not (seat.campaign and changed):
        return []
    # Tested apart, or SQLite would walk back through the whole campaign's entries.
    visible = Exists(character_entries(seat).filter(campaign=seat.campaign, pk=OuterRef("pk")))
    seen = Entry.objects.filter(visible, character=seat.character, pk__lt=OuterRef("pk"))
    ended = seat.campaign.entries.filter(kind="scenario_ended", state=State.DONE).order_by("pk")
    last_seen = Subquery(seen.order_by("-pk").values("pk")[:1])
    rows = ended.values_list("scenario", "scenario__number", last_seen)
    return [End(*row) for row in rows if row[2] and row[2] >= changed[0].entry_id]


def first_seen(seat: Seat, changed: Sequence[Changed]) -> int:
    """The entry from which the viewer knows the sheet."""
    if not changed:
        return 0
    if changed[0].visible:
        return changed[0].entry_id
    seen = character_entries(seat).filter(pk__gt=changed[0].entry_id).order_by("pk")
    return seen.values_list("pk", flat=True).first() or changed[-1].entry_id


@lru_cache(maxsize=KEPT)
def sheets_after(character_id: int, today: Sheet, *entry_ids: int) -> list[Sheet]:
    """The sheet as each of these entries left it. They come oldest first."""
    changed, sheet, sheets, done = _changes(character_id, today), Sheet(), [], 0
    for entry_id in entry_ids:
        start = done
        while done < len(changed) and changed[done][0] <= entry_id:
            done += 1
        sheet = sheet.after(change for _pk, made in changed[start:done] for change in made)
        sheets.append(sheet)
    return sheets


def steps(changed: Sequence[Changed], number: Number) -> list[Step]:
    """Oldest first. They start from nothing, so they add up to today's value."""
    keys, sheet, value = dict(number.terms), Sheet(), 0
    found: list[Step] = []
    for entry_id, visible, changes in changed:
        own = changes
        if not number.derived:
            own = [c for c in changes if c["key"] in keys and c["part"] == number.part]
        if not own:
            continue
        sheet = sheet.after(own)
        before, value = value, number.on(sheet)
        if not visible and found and found[-1].entry_id is None:
            before -= found.pop().by
        if value != before or (visible and not found):
            found.append(Step(entry_id if visible else None, value - before, value))
    return found
