"""Writing a checked file to the database, in short transactions so that other tables play on.

Nobody can reach these rows yet: the campaign has no member, and the characters are a stand-in's.
"""

import hashlib
import secrets
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import DateTimeField, Model

from accounts import names
from accounts.models import User
from campaign.models import Campaign
from campaign.rulebooks import revision_for
from play.fights.models import Step
from play.journal import handouts
from play.journal.models import Page
from play.journal.words import folded
from play.transfer import format as fmt
from play.transfer import people
from play.transfer.format import Row, Table
from play.transfer.incoming.ledgers import PARTS, fields_of
from play.transfer.incoming.parcel import Parcel, parse
from play.transfer.links import linked
from play.transfer.models import Arrival
from rules.refusal import Refusal, _
from sheets import portraits
from sheets.models import Character, Entry, Status

BATCH = 400
BATCH_BYTES = fmt.MEGABYTE


class Loader:
    def __init__(
        self, parcel: Parcel, arrival: Arrival, user: User, me: int, tick: Callable[[int], None]
    ) -> None:
        """`me` is the importer's line among the people, or 0. `tick` is told of rows written."""
        self.parcel, self.arrival, self.user, self.me, self.tick = parcel, arrival, user, me, tick
        self.theirs: list[int] = []  # The characters that go to the importer in the end.
        self._ids: dict[type[Model], Any] = defaultdict(lambda: array("q"))
        self._salt, self._nobody = secrets.token_bytes(16), people.stand_in()
        self._is_early = False

    def run(self) -> None:
        if self.parcel.kind == fmt.CAMPAIGN:
            with transaction.atomic():
                self.arrival.campaign = Campaign.objects.create(game=self.parcel.game)
                self.arrival.save(update_fields=["campaign"])
            self._ids[Campaign].append(self.arrival.campaign_id)
        self._ids[fmt.REVISIONS.model] = []  # These are digests.
        for table in self.parcel.tables:
            try:
                for rows in self._batches(table):
                    self._write(table, rows)
                    self.tick(len(rows))
            except IntegrityError:
                twice = _("%(file)s has two lines for the same thing.")
                raise Refusal(twice, file=table.file) from None

    def _batches(self, table: Table) -> Iterator[list[Row]]:
        rows, size, most = [], 0, 20 if table is fmt.SHEETS else BATCH
        for line in self.parcel.lines(table):
            rows.append(parse(line))
            size += len(line)
            if len(rows) == most or size > BATCH_BYTES:
                yield rows
                rows, size = [], 0
        if rows:
            yield rows

    def _write(self, table: Table, rows: list[Row]) -> None:
        ids = self._ids[table.model]
        match table:
            case fmt.PEOPLE:
                ids.extend(self._person(row).pk for row in rows)
            case fmt.REVISIONS:
                ids.extend(revision_for(row["overrides"]).pk for row in rows)
            case fmt.HANDOUTS:
                for row in rows:
                    page = Page.objects.get(pk=self._link(Page, row["page"]))
                    picture = handouts.encode(self.parcel.picture(row["picture"]))
                    with transaction.atomic():
                        handouts.attach(page, picture, row["caption"], self.user)
                    self.tick(0)
            case fmt.SHEETS:
                self._write_sheets(rows)
            case fmt.CAMPAIGNS:
                Campaign.objects.filter(pk=ids[0]).update(**self._values(table, rows[0]))
            case _:
                self._insert(table, rows)

    def _insert(self, table: Table, rows: list[Row]) -> None:
        made, early = [], []
        for row in rows:
            self._is_early = False
            made.append(table.model(**self._values(table, row)))
            if self._is_early:
                early.append((made[-1], row))
        manager = table.model._default_manager
        with transaction.atomic():
            manager.bulk_create(made)
            self._ids[table.model].extend(one.pk for one in made)
            for one, row in early:  # Entries that name another of this batch.
                values = self._values(table, row)
                manager.filter(pk=one.pk).update(about=values["about_id"], facts=values["facts"])
            if table is fmt.STEPS:
                Step.needs.through.objects.bulk_create(
                    Step.needs.through(step_id=step.pk, entry_id=self._link(Entry, number))
                    for step, row in zip(made, rows, strict=True)
                    for number in row["needs"]
                )
            elif table is fmt.CHARACTERS:
                self.arrival.characters.add(*(one.pk for one in made))
        if table is fmt.CHARACTERS:
            self._dress(made, rows)

    def _values(self, table: Table, row: Row) -> Row:
        row, values = linked(table, row, self._link), {}
        for name, field in table.fields.items():
            is_moment = row[name] and isinstance(field, DateTimeField)
            values[field.attname] = datetime.fromisoformat(row[name]) if is_moment else row[name]
        if "campaign" in table.rebuilt:
            values["campaign_id"] = self.arrival.campaign_id
        match table:
            case fmt.ENTRIES:
                values["key"] = self._key(row["action"])
            case fmt.CALLS if row["closing_action"]:
                values["closing_key"] = self._key(row["closing_action"])
            case fmt.CHARACTERS:
                has_owner = self._is_theirs(row) or row["campaign"] is None
                values["owner_id"] = self._nobody.pk if has_owner else None
                values["game"] = self.parcel.game
            case fmt.WRITINGS if row["author"]:
                values["author_id"] = self.user.pk  # A file has only its requester's notes.
            case fmt.PAGES:
                values["key"] = self._key(-row["id"])
                values["folded"] = folded(f"{row['title']} {row['text']}")
            case fmt.RECAPS:
                values["folded"] = folded(row["text"])
        return values

    def _is_theirs(self, row: Row) -> bool:
        is_owned = row["owner"] or row["status"] == Status.DRAFT
        return self.parcel.kind == fmt.CHARACTER or bool(row["campaign"] and is_owned)

    def _dress(self, made: list[Any], rows: list[Row]) -> None:
        for character, row in zip(made, rows, strict=True):
            if self._is_theirs(row):
                self.theirs.append(character.pk)
            if row["portrait"]:
                encoded = portraits.encode(self.parcel.picture(row["portrait"]))
                portraits.set_portrait(character, encoded, self.user)
                self.tick(0)

    def _write_sheets(self, sheets: list[Row]) -> None:
        """The one write of a sheet's rows outside the ledger: they were checked against it."""
        for part, (model, _names) in PARTS.items():
            rows: list[Any] = [
                model(character_id=self._link(Character, sheet["id"]), key=key, **fields_of(value))
                for sheet in sheets
                for key, value in sheet[part].items()
            ]
            model.objects.bulk_create(rows)

    def _link(self, model: type[Model], number: int | None) -> Any:
        if number is None:
            return None
        ids = self._ids[model]
        if number > len(ids):
            self._is_early = True
            return None
        return ids[number - 1]

    def _person(self, row: Row) -> User:
        return self.user if row["id"] == self.me else people.stand_in(names.tidy(row["name"]))

    def _key(self, number: int) -> str:
        return hashlib.blake2b(str(number).encode(), key=self._salt, digest_size=16).hexdigest()
