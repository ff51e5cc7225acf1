"""Writing a file. Rows are numbered afresh, so that no id tells of a row that was left out."""

import json
import shutil
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from django.core.files.storage import default_storage
from django.db.models import Model, QuerySet

from accounts.models import User
from campaign.models import Revision
from play.transfer import format as fmt
from play.transfer.format import Row, Table
from play.transfer.links import linked
from rules.refusal import Refusal, _

_encode = json.JSONEncoder(
    ensure_ascii=False, separators=(",", ":"), default=datetime.isoformat
).encode


def member(archive: ZipFile, name: str, compress: bool = True) -> IO[bytes]:
    """With no date, so that the same content gives the same bytes."""
    info = ZipInfo(name)
    info.compress_type = ZIP_DEFLATED if compress else ZIP_STORED
    info.external_attr = 0o644 << 16
    return archive.open(info, "w")


def add_picture(archive: ZipFile, name: str, stored: str) -> None:
    with default_storage.open(stored) as source, member(archive, name, compress=False) as target:
        shutil.copyfileobj(source, target)


def rows_of(table: Table, rows: QuerySet[Any], *more: str) -> Iterator[Row]:
    values = rows.order_by("pk").values("pk", *table.fields, *more)
    return values.iterator(chunk_size=500)


class Packer:
    """Tables are written in the order of their references, and each in the order of its ids."""

    def __init__(self, archive: ZipFile, requester: User) -> None:
        self.archive = archive
        self.counts: dict[str, int] = {}
        self._ids: dict[type[Model], array[int]] = defaultdict(lambda: array("q"))
        # These are numbered as they are met, and written last.
        self._names: dict[str, int] = {requester.username: 1}
        self._people: dict[int, int | None] = {}
        self._revisions: dict[str, int] = {}
        self._pictures: dict[str, str] = {}

    def expect(self, model: type[Model], ids: Iterable[int]) -> None:
        """For rows that are referred to before they are written."""
        self._ids[model].extend(ids)

    def link(self, model: type[Model], pk: Any) -> int | None:
        if pk is None:
            return None
        if model is User:
            return self._person(pk)
        if model is Revision:
            return self._revisions.setdefault(pk, len(self._revisions) + 1)
        ids = self._ids[model]
        place = bisect_left(ids, pk)
        return place + 1 if place < len(ids) and ids[place] == pk else None

    def picture(self, name: str, stored: str) -> str | None:
        if not (stored and default_storage.exists(stored)):
            return None
        self._pictures[name] = stored
        return name

    def write(self, table: Table, rows: Iterable[Row]) -> None:
        """A row with a `pk` can be referred to from then on."""
        count, ids = 0, self._ids[table.model]
        with member(self.archive, table.file) as file:
            for count, row in enumerate(rows, start=1):
                if (pk := row.pop("pk", None)) is not None:
                    ids.append(pk)
                line = _encode({"id": count} | linked(table, row, self.link)).encode()
                if count > table.most or len(line) >= fmt.LONGEST_LINE:
                    raise Refusal(
                        _("%(file)s would be past the limits of an import, so it is not exported."),
                        file=table.file,
                    )
                file.write(line + b"\n")
        self.counts[table.name] = count

    def finish(self, kind: str, game: str, name: str) -> None:
        revisions = (Revision.objects.values("overrides").get(pk=pk) for pk in self._revisions)
        self.write(fmt.REVISIONS, map(dict, revisions))
        self.write(fmt.PEOPLE, ({"name": name} for name in self._names))
        for path, stored in self._pictures.items():
            add_picture(self.archive, path, stored)
        manifest = {"format": fmt.FORMAT, "version": fmt.VERSION, "kind": kind, "game": game}
        rows = {table.name: self.counts[table.name] for table in fmt.TABLES[kind]}
        with member(self.archive, fmt.MANIFEST) as file:
            text = json.dumps(manifest | {"name": name, "rows": rows}, ensure_ascii=False, indent=2)
            file.write(text.encode())

    def _person(self, pk: int) -> int | None:
        if pk not in self._people:
            self._people[pk] = None  # An account that was deleted.
            for own, first in User.objects.filter(pk=pk).values_list("username", "stand_in__name"):
                self._people[pk] = self._names.setdefault(first or own, len(self._names) + 1)
        return self._people[pk]
