"""Reading a whole file without writing anything: its problems, or what its preview shows."""

import json
import zlib
from functools import lru_cache
from typing import Any

from django.db.models import Model

from accounts import names
from pages.wording import say
from play.transfer import format as fmt
from play.transfer.format import Row, Table
from play.transfer.incoming import values
from play.transfer.incoming.ledgers import Ledgers
from play.transfer.incoming.parcel import Parcel, parse
from play.transfer.links import linked
from rules import games
from rules.refusal import Refusal, _
from rules.rulebook import Rulebook
from sheets.models import Character, Entry, State, Status

MOST_PROBLEMS = 20
MOST_NAMED = 60  # Characters, in the preview.


class Checker:
    def __init__(self, parcel: Parcel) -> None:
        self.parcel = parcel
        self.problems: list[str] = []
        self.summary: Row = {"kind": parcel.kind, "game": parcel.game, "rows": parcel.counts}
        self.summary |= {"people": [], "party": [], "npcs": 0, "held": 0, "pictures": 0}
        self._known = {table.model: parcel.counts[table.name] for table in parcel.tables}
        self._ledgers = Ledgers(parcel.game)
        self._overrides: dict[int, bytes] = {}  # Packed: a long campaign has many revisions.
        self._book = lru_cache(maxsize=4)(self._load_book)

    def run(self) -> None:
        for table in self.parcel.tables:
            if table is fmt.SHEETS and self.problems:
                continue  # They would only repeat what is wrong with the entries.
            for number, line in enumerate(self.parcel.lines(table), start=1):
                if cause := self._problem(table, number, line):
                    where = _("%(file)s, line %(line)s: %(cause)s")
                    problem = Refusal(where, file=table.file, line=number, cause=say(cause))
                    self.problems.append(say(problem))
                    if len(self.problems) == MOST_PROBLEMS:
                        return

    def _problem(self, table: Table, number: int, line: bytes) -> Refusal | None:
        try:
            row = parse(line)
            values.check_row(table, row, number)
            if table is fmt.ENTRIES:
                self._entry(row)
            else:
                linked(table, row, self._link)
                self._other(table, row)
        except Refusal as refusal:
            return refusal
        except Exception as error:  # The games' own code reads the facts, and trusts them.
            detail = f"{type(error).__name__}: {str(error)[:120]}"
            return Refusal(_("its content cannot be read (%(detail)s)."), detail=detail)
        return None

    def _link(self, model: type[Model], number: Any) -> Any:
        known = self._known.get(model, 0)
        if number is not None and not (type(number) is int and 1 <= number <= known):
            raise Refusal(
                _("it refers to a row that the file does not have before it (%(row)s)."),
                row=f"{model._meta.model_name} {str(number)[:20]}",
            )
        return number

    def _entry(self, row: Row) -> None:
        self._known[Entry] = row["id"] - 1
        try:
            self._link(Character, row["character"])
            self._ledgers.add(row, self._book(row["revision"]))
            linked(fmt.ENTRIES, row, self._link)
        finally:
            self._known[Entry] = row["id"]
        self._link(Entry, row["action"] or -1)
        self.summary["held"] += row["state"] == State.HELD
        self.summary.setdefault("first", row["created_at"])
        self.summary["last"] = row["created_at"]

    def _other(self, table: Table, row: Row) -> None:
        match table:
            case fmt.PEOPLE:
                if type(row["name"]) is not str or not 0 < len(names.tidy(row["name"])) <= 80:
                    raise values.unfit("name")
                self.summary["people"].append(names.tidy(row["name"]))
            case fmt.REVISIONS:
                games.load(self.parcel.game, row["overrides"])
                self._overrides[row["id"]] = zlib.compress(json.dumps(row["overrides"]).encode())
            case fmt.CHARACTERS:
                self._character(row)
            case fmt.HANDOUTS:
                self._picture(row["picture"])
            case fmt.CALLS:
                self._link(Entry, row["closing_action"])
            case fmt.STEPS if None in row["needs"]:
                raise values.unfit("needs")
            case fmt.SHEETS:
                self._ledgers.compare(row)
            case fmt.CAMPAIGNS:
                if row["scenario"] is None or not row["name"].strip():
                    raise values.unfit("name" if row["scenario"] else "scenario")
                self.summary["name"] = row["name"]

    def _character(self, row: Row) -> None:
        if row["campaign"] is None and row["status"] not in (Status.DRAFT, Status.ACTIVE):
            raise values.unfit("status")
        if row["campaign"] is None and row["from_gm"]:
            raise values.unfit("from_gm")
        if row["portrait"] is not None:
            self._picture(row["portrait"])
        if self.parcel.kind == fmt.CHARACTER:
            self.summary["name"] = row["name"]
        elif row["status"] == Status.NPC:
            self.summary["npcs"] += 1
        elif row["campaign"] and not row["retired"] and len(self.summary["party"]) < MOST_NAMED:
            self.summary["party"].append([row["name"], row["player_name"]])

    def _picture(self, name: str) -> None:
        self.parcel.picture(name)
        self.summary["pictures"] += 1

    def _load_book(self, number: int | None) -> Rulebook:
        """A revision that is missing or wrong is a problem of its own."""
        packed = self._overrides.get(number or 0)
        return games.load(self.parcel.game, json.loads(zlib.decompress(packed)) if packed else {})
