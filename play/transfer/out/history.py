"""The entries of a file, as a ledger that adds up though its requester may not see all of it.

A run of entries that they may not see becomes one `unseen` entry with its net changes, which the
sheet shows anyway. What even the sheet hides from a player, such as an incubating disease, is
withheld until an entry that they do see takes it up.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, cast

from django.db.models import Exists, OuterRef, QuerySet

from play.transfer.format import ENTRIES, Row
from play.transfer.models import UNSEEN
from play.transfer.out.packer import rows_of
from rules.sheet import Sheet
from sheets import fitting
from sheets.models import Entry, State, Visibility
from sheets.rolling import SECRET

Place = tuple[str, str]  # A sheet's part, and a key in it.


@dataclass
class _Ledger:
    sheet: dict[Place, Any] = field(default_factory=dict)  # As the file has it so far.
    owed: dict[Place, Any] = field(default_factory=dict)
    withheld: dict[Place, tuple[Any, list[Place]]] = field(default_factory=dict)
    last_unseen: Row = field(default_factory=dict)

    def move(self, values: dict[Place, Any]) -> list[Row]:
        changes = [
            {"part": part, "key": key, "before": self.sheet.get((part, key)), "after": after}
            for (part, key), after in values.items()
            if self.sheet.get((part, key)) != after
        ]
        self.sheet.update(values)
        return changes

    def take_up(self, places: Collection[Place]) -> None:
        """Owe what was withheld of these, with whatever was set along with it."""
        for place in places:
            for fellow in self.withheld.get(place, (None, []))[1]:
                if fellow in self.withheld:
                    self.owed[fellow] = self.withheld.pop(fellow)[0]


class History:
    def __init__(self, closing_keys: Collection[str] = ()) -> None:
        self._ledgers: dict[int, _Ledger] = defaultdict(_Ledger)
        self._closing_keys = closing_keys
        self._count = self._last_pk = 0
        self._last_moment: datetime | None = None
        # The number of each action that has several entries, or closed a call: its first entry's.
        self.actions: dict[str, int] = {}

    def rows(
        self, entries: QuerySet[Entry], present: Collection[int], *, is_gm: bool
    ) -> Iterator[Row]:
        """`entries` have `seen` annotated. The sheets of those `present` are brought up to date."""
        fellows = Entry.objects.filter(key=OuterRef("key")).exclude(pk=OuterRef("pk"))
        entries = entries.annotate(shared=Exists(fellows))
        for row in rows_of(ENTRIES, entries, "key", "seen", "shared"):
            ledger = self._ledgers[row["character"] or 0]
            values = {(one["part"], one["key"]): one["after"] for one in row["changes"]}
            if not row.pop("seen"):
                self._pass_over(ledger, row, values, is_gm)
                continue
            ledger.take_up(values)
            yield from self._bridge(ledger, row)
            yield self._numbered(row | {"changes": ledger.move(values)})
        for pk in present:
            yield from self._bridge(self._ledgers[pk], self._ledgers[pk].last_unseen)

    def parting(self, character_id: int, revision: str, fit: fitting.Fit) -> Row:
        """A last entry, which takes the sheet out of these house rules."""
        ledger = self._ledgers[character_id]
        rows = ledger.sheet.items()
        sheet = Sheet().after(
            cast(Any, {"part": p, "key": k, "after": v}) for (p, k), v in sorted(rows)
        )
        outcome = fitting.outcome(fit, sheet)
        values: dict[Place, Any] = {
            (one["part"], one["key"]): one["after"] for one in sheet.changes_to(outcome.sheet)
        }
        row = self._added(character_id, self._last_moment, outcome.kind, ledger.move(values))
        return row | {"revision": revision, "facts": {**outcome.facts, fitting.LEAVING: True}}

    def sheet(self, character_id: int) -> Row:
        parts: Row = {"stats": {}, "skills": {}, "items": {}}
        for (part, key), value in sorted(self._ledgers[character_id].sheet.items()):
            if value is not None:
                parts[part][key] = value
        return parts

    def _pass_over(self, ledger: _Ledger, row: Row, values: dict[Place, Any], is_gm: bool) -> None:
        # What a blind roll changes before its reveal is its cost, the same however it fell.
        kind = row["facts"]["kind"] if row["kind"] == "undo" else row["kind"]
        if not is_gm and row["visibility"] == Visibility.GM and kind != SECRET:
            ledger.withheld |= {place: (after, list(values)) for place, after in values.items()}
        elif values:
            ledger.owed |= values
            ledger.last_unseen = row

    def _bridge(self, ledger: _Ledger, beside: Row) -> Iterator[Row]:
        if ledger.owed and (changes := ledger.move(ledger.owed)):
            yield self._added(beside["character"], beside["created_at"], UNSEEN, changes)
        ledger.owed = {}

    def _added(
        self, character_id: int, moment: datetime | None, kind: str, changes: list[Row]
    ) -> Row:
        """An entry that only the file has."""
        row: Row = dict.fromkeys(ENTRIES.fields)
        row |= {"character": character_id, "created_at": moment}
        row |= {"kind": kind, "facts": {}, "changes": changes, "state": State.DONE}
        # Ids must not go down, and a search for one finds the first row that has it.
        row |= {"visibility": Visibility.PRIVATE, "pk": self._last_pk}
        return self._numbered(row | {"key": "", "shared": False})

    def _numbered(self, row: Row) -> Row:
        self._count, self._last_pk = self._count + 1, row["pk"]
        self._last_moment = row["created_at"]
        key, action = row.pop("key"), self._count
        if row.pop("shared") or key in self._closing_keys:
            action = self.actions.setdefault(key, action)
        return row | {"action": action}
