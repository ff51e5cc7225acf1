"""A character's history, replayed: the sheet at past moments, and one number step by step."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, Subquery, TextField
from django.db.models.functions import Cast

from rules.sheet import Change, Sheet
from sheets.access import character_entries
from sheets.memory.numbers import Number
from sheets.models import Entry, State
from sheets.seat import Seat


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


def history(seat: Seat) -> list[Changed]:
    """The entries that changed the sheet, oldest first. Most rolls change nothing."""
    changing = Entry.objects.filter(~Q(changes=[]), character=seat.character).order_by("pk")
    visible = Exists(character_entries(seat).filter(pk=OuterRef("pk")))
    rows = list(changing.values_list("pk", visible, Cast("changes", TextField())))
    # Decoding all at once is several times faster.
    decoded = json.loads(f"[{','.join(row[2] for row in rows)}]")
    return [Changed(row[0], row[1], changes) for row, changes in zip(rows, decoded, strict=True)]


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


def sheets_after(changed: Sequence[Changed], entry_ids: Iterable[int]) -> list[Sheet]:
    """The sheet as each of these entries left it. They come oldest first."""
    sheet, sheets, done = Sheet(), [], 0
    for entry_id in entry_ids:
        start = done
        while done < len(changed) and changed[done].entry_id <= entry_id:
            done += 1
        sheet = sheet.after(change for row in changed[start:done] for change in row.changes)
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
