"""The differences between two rulebooks, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from play.houserules.book import Table, tables_of
from play.reference.values import facts
from rules.rulebook import Rulebook
from rules.tables import is_offered


class Shift(NamedTuple):
    """`before` is empty for something new."""

    label: str
    before: str
    after: str
    field: str = ""


class Change(NamedTuple):
    old: Table
    new: Table
    key: str
    verdict: str = ""  # For an entry that comes, goes or moves.

    @property
    def title(self) -> str:
        return f"{self.new.label} › {self.new.title(self.key)}" if self.key else self.new.label

    @property
    def shifts(self) -> list[Shift]:
        if self.key not in self.new.entries:
            return []
        is_new = self.key not in self.old.entries
        before = {} if is_new else dict(_facts(self.old, self.key, True))
        return [
            Shift(label, before.get((field, label), ""), value, field)
            for (field, label), value in _facts(self.new, self.key, not is_new)
            if before.get((field, label)) != value
        ]


def changes(game: str, before: Rulebook, after: Rulebook) -> Iterator[Change]:
    for old in tables_of(game, before):
        new = old._replace(book=after)
        had, has = old.offered, new.offered
        for key, entry in new.entries.items():
            was, now = is_offered(had, key), is_offered(has, key)
            if was != now:
                yield Change(old, new, key, _("Added") if now else _("Removed"))
            elif had.get(key, entry) != entry:
                yield Change(old, new, key)
        if [key for key in had if is_offered(has, key)] != [k for k in has if is_offered(had, k)]:
            yield Change(old, new, "", _("New order"))


def _facts(table: Table, key: str, every: bool) -> list[tuple[tuple[str, str], str]]:
    found = facts(table.game, table.book, table.name, table.entries[key], every)
    return [((fact.field, fact.label), fact.value) for fact in found]
