"""Whether a file's entries read as lines, and add up to its sheets."""

from collections import defaultdict
from typing import Any

from play.transfer.format import Row
from play.transfer.incoming import values
from play.transfer.links import RESTORED, WRAPPERS
from rules.outcome import Grade, Rolled
from rules.refusal import Refusal, _
from rules.rulebook import Rulebook
from rules.sheet import MAX_VALUE, Change
from rules.sheet import Item as HeldItem
from rules.sheet import Skill as KnownSkill
from sheets.log.describe import describe
from sheets.models import Item, Roll, Skill, Stat, State
from sheets.names import changes_in_words
from sheets.rolling import SECRET

PARTS: dict[str, tuple[type[Stat | Skill | Item], tuple[str, ...]]] = {
    "stats": (Stat, ("value",)),
    "skills": (Skill, KnownSkill._fields),
    "items": (Item, HeldItem._fields),
}
MOST_ROWS = 500_000  # Of all the sheets together.


class Ledgers:
    def __init__(self, game: str) -> None:
        self._game = game
        self._sheets: dict[int, Row] = defaultdict(lambda: {part: {} for part in PARTS})
        self._rows = 0

    def add(self, entry: Row, book: Rulebook) -> None:
        if entry["character"] is None and (entry["campaign"] is None or entry["changes"]):
            raise values.unfit("character")
        if entry["state"] == State.HELD and entry["kind"] != SECRET:
            raise values.unfit("state")
        self._apply(entry)
        _check_facts(entry["kind"], entry["facts"])
        line = describe(self._game, book, entry["kind"], entry["facts"])
        if line.grade:
            Grade(line.grade)
        changes_in_words(self._game, book, entry["changes"])
        if entry["kind"] == SECRET:
            changes_in_words(self._game, book, entry["facts"]["changes"])

    def compare(self, sheet: Row) -> None:
        replayed = self._sheets.pop(sheet["id"], None) or {part: {} for part in PARTS}
        for part, rows in replayed.items():
            given = sheet[part]
            if odd := [key for key in {**rows, **given} if rows.get(key) != given.get(key)]:
                raise Refusal(
                    _("the sheet is not what its history adds up to, for “%(key)s”."),
                    key=odd[0][:80],
                )
            for key, value in given.items():
                _check_side(part, key, value)  # To Python, 1.0 and True both equal 1.

    def _apply(self, entry: Row) -> None:
        """All of it, so that one wrong figure is one problem and not one for each later entry."""
        astray = []
        for change in entry["changes"]:
            _check_change(change)
            rows, key = self._sheets[entry["character"]][change["part"]], change["key"]
            if rows.get(key) != change["before"]:
                astray.append(key)
            self._rows += (change["after"] is not None) - (rows.pop(key, None) is not None)
            if change["after"] is not None:
                rows[key] = change["after"]
        if self._rows > MOST_ROWS:
            raise Refusal(_("the sheets have more than %(limit)s rows in all."), limit=MOST_ROWS)
        if astray:
            raise Refusal(
                _("“%(key)s” does not start from where the earlier entries left it."), key=astray[0]
            )


def fields_of(value: Any) -> Row:
    return value if isinstance(value, dict) else {"value": value}


def _check_change(change: Change) -> None:
    if change.keys() != Change.__required_keys__ or change["before"] == change["after"]:
        raise values.unfit("changes")
    for side in (change["before"], change["after"]):
        if side is not None:
            _check_side(change["part"], change["key"], side)


def _check_side(part: str, key: str, value: Any) -> None:
    (model, names), fields = PARTS[part], fields_of(value)
    if fields.keys() != set(names) or (model is Stat) == isinstance(value, dict) or not key:
        raise values.unfit("changes")
    values.check_like(model, fields | {"key": key})
    if fields[names[0]] > MAX_VALUE:
        raise values.unfit("changes")


def _check_facts(kind: str, facts: Row) -> None:
    """What a reveal or an undo would write from them."""
    if kind == SECRET:
        for change in facts["changes"]:
            _check_change(change)
            if change["part"] != "stats":
                raise values.unfit("facts")
        for rolled in facts["rolls"]:
            values.check_like(Roll, Rolled(**rolled)._asdict() | {"grade": rolled["grade"] or ""})
    if kind in WRAPPERS:
        _check_facts(facts["kind"], facts["facts"])
    elif kind in RESTORED:
        table, names = RESTORED[kind]
        was = facts["was"]
        if not was.keys() <= set(names.split()) or was.get("scenario_id", 1) is None:
            raise values.unfit("was")
        values.check_like(table.model, was)
    elif "was" in facts and isinstance(facts["was"], dict):
        raise values.unfit("was")
    if kind == "award" and not all(0 <= old <= MAX_VALUE for old in facts["previous"].values()):
        raise values.unfit("previous")
