"""The page where heroic points are spent."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from pages import fragments
from pages.wording import say
from rules import talamh
from rules.sheet import Sheet
from rules.tables import held, whole
from rules.talamh import Rulebook
from rules.talamh.keys import CHARACTERISTIC, SKILL
from rules.text import fold
from sheets import spending
from sheets.games.talamh.roller import trait_of_skill
from sheets.games.talamh.table import book_of
from sheets.games.talamh.vitals import vitals
from sheets.games.talamh.wording import faces, subject_name, trait_name
from sheets.log.line import Facts
from sheets.names import skill_name
from sheets.seat import Seat

RAISES = ["skill_raised", "characteristic_raised"]


class SkillRow(NamedTuple):
    key: str
    name: str
    search: str
    used: bool
    before: int
    value: int
    chance: int
    expected: float
    big_gain: int
    cost: int
    trait: str


class CharacteristicRow(NamedTuple):
    key: str
    name: str
    value: int
    cost: int
    room: int
    obstacle: str


class Progress:
    """What this round's entries add up to."""

    def __init__(self, book: Rulebook, entries: Iterable[tuple[int, str, Facts]]) -> None:
        self.received: dict[str, int] = dict.fromkeys(whole(book.traits), 0)
        self.spent: Counter[str] = Counter()
        self.first: dict[str, Facts] = {}  # By subject.
        self.last: dict[str, Facts] = {}
        self.latest: dict[str, Any] | None = None
        for pk, kind, facts in entries:
            if kind == "award":
                self.received = facts["points"]
                continue
            paid_with = [facts["trait"]] if "trait" in facts else book.traits
            self.spent.update(dict.fromkeys(paid_with, facts["cost"]))
            self.first.setdefault(facts["subject"], facts)
            self.last[facts["subject"]] = facts
            self.latest = {**facts, "id": str(pk)}


def advance_panel(seat: Seat, sheet: Sheet, _log: object) -> dict[str, Any]:
    book, closed = book_of(seat), spending.obstacle(seat)
    entries = spending.entries_so_far(seat, ["award", *RAISES]).values_list("pk", "kind", "facts")
    progress = Progress(book, [] if closed else entries)
    rows = _skill_rows(sheet, book, progress, spending.subjects_used(seat))
    figures = book.experience
    return {
        "closed": closed,
        "max_award": figures.max_award,
        "rule": _(
            "Pay a point of the skill's trait and roll a d100. At or above the skill, it gains "
            "%(large)s; below, %(small)s."
        )
        % {"large": figures.large_raise, "small": figures.small_raise},
        "traits": [
            {
                "key": key,
                "name": name,
                "value": str(value),
                "received": progress.received.get(key, 0),
                "spent": str(progress.spent[key]),
                "rows": fragments.rows("sheets/talamh/raise_row.html", rows[key]),
            }
            for key, name, value in vitals(sheet, book).traits
        ],
        "characteristics": fragments.rows(
            "sheets/talamh/raise_characteristic.html", _characteristic_rows(sheet, book)
        ),
        "gains": [
            (_name(book, first), first["before"], progress.last[subject]["after"])
            for subject, first in progress.first.items()
        ],
        "last": _shown(book, progress.latest) if progress.latest else None,
    }


def _name(book: Rulebook, facts: Facts) -> str:
    return subject_name(book, facts["subject"], facts.get("name", ""))


def _shown(book: Rulebook, facts: Facts) -> dict[str, Any]:
    return {
        **facts,
        "name": _name(book, facts),
        "mark": facts.get("trait", "good"),
        "dice": faces(facts["roll"]) if "roll" in facts else "",
        "gain": facts["after"] - facts["before"],
    }


def _skill_rows(
    sheet: Sheet, book: Rulebook, progress: Progress, used: set[str]
) -> dict[str, list[SkillRow]]:
    """By trait. The order never depends on a score, so that no row moves under the thumb."""
    rows: dict[str, list[SkillRow]] = {trait: [] for trait in whole(book.traits)}
    figures = book.experience
    for key, skill in sheet.skills.items():
        name, trait = skill_name(book, key, skill.name), trait_of_skill(book, key, skill.link)
        first = progress.first.get(SKILL + key)
        chance, expected = talamh.raise_odds(book, skill.value)
        row = SkillRow(
            key=key,
            name=name,
            search=fold(name),
            used=SKILL + key in used,
            before=first["before"] if first else skill.value,
            value=skill.value,
            chance=chance,
            expected=expected,
            big_gain=figures.large_raise,
            cost=figures.skill_cost,
            trait=trait_name(book, trait),
        )
        rows[trait].append(row)
    return {
        t: sorted(group, key=lambda row: (not row.used, row.search)) for t, group in rows.items()
    }


def _characteristic_rows(sheet: Sheet, book: Rulebook) -> Iterable[CharacteristicRow]:
    for key, entry in held(book.characteristics, sheet.stats, CHARACTERISTIC).items():
        value, cost, room, obstacle = talamh.characteristic_offer(sheet, book, key)
        yield CharacteristicRow(key, say(entry.name), value, cost, room, say(obstacle or ""))
