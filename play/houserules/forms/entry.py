"""One entry as a GM edits it. Only what they changed is saved, so two GMs lose nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from campaign.models import Campaign
from campaign.rulebooks import overrides_of
from campaign.switches import SWITCHES
from pages.wording import say
from play.houserules import editing
from play.houserules.book import Table, explained, tables_of
from play.houserules.forms.drawing import Control, Drawing, options
from play.houserules.forms.paths import Typed
from play.houserules.forms.reading import Reading
from play.houserules.forms.showing import shown
from play.reference.values import value_text
from rules.overrides import Overrides, difference, patched
from rules.soundness import Unsound
from rules.stat_block import spellings
from rules.text import Text

POSITION = "position"
ORDERED_UP_TO = 20  # A longer table is shown by name wherever it is used.


@dataclass
class EntryForm:
    campaign: Campaign
    table: Table
    key: str | None  # None for a new entry.
    typed: Typed = field(default_factory=dict)
    errors: dict[str, str] = field(default_factory=dict)  # Under "", those of no one input.
    is_current: bool = True  # Whether what is typed starts from today's rules.

    @property
    def is_ordered(self) -> bool:
        return self.table.is_open and len(self.table.offered) <= ORDERED_UP_TO

    def show(self, table: Table, key: str | None) -> None:
        """Fill the inputs from an entry."""
        content = self._defaults() if key is None else table.content(key)
        self.typed = dict(shown(table.book, table.shape, content)) | {POSITION: _before(table, key)}
        self.is_current = True

    def read(self, typed: Typed, then: Table) -> editing.Proposal | None:
        """`then` is the table as it was when the page was drawn. None if there are `errors`."""
        self.typed, self.is_current = typed, then.book is self.table.book
        reading = Reading(then.book, typed, self.errors)
        mine = reading.value(then.shape)
        if self.errors:
            return None
        try:
            key, overrides = self._added(mine) if self.key is None else self._changed(mine, then)
            if typed.get(POSITION, _before(then, self.key)) != _before(then, self.key) or (
                self.key is None and POSITION in typed
            ):
                overrides = editing.placed(overrides, self.table, key, typed[POSITION])
            proposal = editing.proposed(self.campaign, overrides)
        except Unsound as fault:
            self._note(fault)
            return None
        if self.errors.keys() & {"name", "short"} and self.is_current:
            return None
        self.show(self.table._replace(book=proposal.book), key)
        return None if self.errors else proposal

    def drawn(self) -> dict[str, Any]:
        drawing = Drawing(self.table, self.typed, self.errors)
        controls = drawing.controls(self.table.shape)
        if self.table.name == "switches":
            notes = SWITCHES[self.table.game]
            controls = [one._replace(hint=str(notes[one.name].note)) for one in controls]
        if self.is_ordered:
            controls.append(self._position())
        return {
            "controls": controls,
            "datalists": list(drawing.datalists.items()),
            "error": self.errors.get(""),
        }

    def _added(self, mine: dict[str, Any]) -> tuple[str, Overrides]:
        self._check_names(mine)
        taken = {key for table in tables_of(*self.table[:2]) for key in table.entries}
        key, fields = editing.new_key(mine["name"]["en"], taken), mine | {"source": "house"}
        return key, editing.with_fields(overrides_of(self.campaign), self.table, key, fields)

    def _changed(self, mine: dict[str, Any], then: Table) -> tuple[str, Overrides]:
        key = self.key or ""
        first, now = then.content(key), self.table.content(key)
        untouched = Reading(then.book, dict(shown(then.book, then.shape, first))).value(then.shape)
        edits, theirs = difference(untouched, mine), difference(first, now)
        self._check_names({name: mine[name] for name in edits if name in mine})
        for name in edits.keys() & theirs.keys():
            if _clash(edits[name], theirs[name]):
                value = value_text(*self.table, self.table.entries[key], name)
                message = _("Another GM has just made this “%(value)s”. Continue to replace it.")
                self.errors[name] = message % {"value": value}
        merged = patched(now, edits)
        fields = {name: merged.get(name) for name in edits}
        return key, editing.with_fields(overrides_of(self.campaign), self.table, key, fields)

    def _check_names(self, content: Mapping[str, Any]) -> None:
        others = [entry for key, entry in self.table.offered.items() if key != self.key]
        for name in content.keys() & {"name", "short"}:
            wanted = set(spellings(Text(**content[name])))
            if any(wanted.intersection(spellings(getattr(entry, name))) for entry in others):
                self.errors[name] = _("Another entry already has this name.")

    def _note(self, fault: Unsound) -> None:
        place = fault.place
        is_here = place.key in ("", self.key) or place.key not in self.table.entries
        if place.table == self.table.name and place.field and is_here:
            self.errors[place.field] = say(fault)
        else:
            self.errors[""] = say(explained(self.table.game, fault))

    def _defaults(self) -> dict[str, Any]:
        fields = self.table.shape.model.model_fields.items()
        return {name: one.default for name, one in fields if not one.is_required()}

    def _position(self) -> Control:
        after = _("After %(name)s")
        labels = {"": _("First")} | {
            key: after % {"name": self.table.title(key)}
            for key in self.table.offered
            if key != self.key
        }
        chosen = options(labels, self.typed.get(POSITION, ""))
        return Control("select", POSITION, _("Place in the list"), options=chosen)


def _before(table: Table, key: str | None) -> str:
    """The entry that this one follows. A new one goes last."""
    keys = ["", *table.offered]
    return keys[keys.index(key) - 1] if key and key in keys else keys[-1]


def _clash(mine: Any, theirs: Any) -> bool:
    if isinstance(mine, Mapping) and isinstance(theirs, Mapping):
        return any(_clash(mine[key], theirs[key]) for key in mine.keys() & theirs.keys())
    return bool(mine != theirs)
