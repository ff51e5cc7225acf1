"""The numbers of a sheet, each with its name."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from pages.wording import remembered_words, signed
from rules.rulebook import Rulebook
from rules.sheet import COIN, Part, Sheet
from rules.text import fold
from sheets.games import game_of
from sheets.memory.games import Derived, Layout, layout_of
from sheets.names import item_name, money, skill_name


class Number(NamedTuple):
    part: Part
    key: str
    label: str
    mark: str
    terms: tuple[tuple[str, int], ...]  # The rows of that part that it adds up, with factors.
    derived: Derived | None = None  # Instead of terms.

    def on(self, sheet: Sheet) -> int:
        if self.derived:
            return self.derived.on(sheet)
        if self.part == "stats":
            return sum(sheet.stat(key) * factor for key, factor in self.terms)
        if self.part == "skills":
            return sheet.skills[self.key].value if self.key in sheet.skills else 0
        return sheet.items[self.key].quantity if self.key in sheet.items else 0

    @property
    def is_coin(self) -> bool:
        return (self.part, self.key) == ("stats", COIN)

    @property
    def scale(self) -> Sequence[str]:
        return self.derived.scale if self.derived else ()

    def written(self, book: Rulebook, value: int) -> str:
        if self.scale:
            return self.scale[value]
        return money(book, value) if self.is_coin else str(value)

    def moved(self, book: Rulebook, by: int) -> str:
        if self.scale:
            return "↑" if by > 0 else "↓" if by else "="
        return signed(by)[0] + money(book, abs(by)) if self.is_coin and by else signed(by)


class Section(NamedTuple):
    title: str
    numbers: list[Number]
    charted: bool = False


def sections(game: str, book: Rulebook, *sheets: Sheet) -> list[Section]:
    """Every number that is on any of these sheets."""
    layout, labels = layout_of(game)(book), game_of(game).stat_labels(book)

    def stat(key: str, mark: str = "") -> Number:
        label, terms = layout.totals.get(key) or (labels[key], {key: 1})
        return Number("stats", key, label, mark, tuple(terms.items()))

    grouped = {key for group in layout.groups for key in group.marks}
    return [
        *(
            Section(title, [stat(key, mark) for key, mark in marks.items()], charted)
            for title, marks, charted in layout.groups
        ),
        *_derived(layout, sheets),
        Section(_("Skills"), _by_name(skills(game, book, *sheets))),
        Section(_("Gear"), _by_name(_items(book, sheets))),
        Section(_("Other values"), [stat(key) for key in labels if key not in grouped]),
    ]


# For one sheet or two: it would keep a whole history's alive.
remembered_sections = remembered_words(sections)


def find(game: str, book: Rulebook, sheets: Sequence[Sheet], part: str, key: str) -> Number | None:
    """Today's sheet comes last. The others are read only for what is no longer on it."""

    def among(listed: Iterable[Section]) -> Number | None:
        known = {(n.part, n.key): n for section in listed for n in section.numbers}
        return known.get((part, key))  # type: ignore[arg-type]  # Any text.

    today = among(remembered_sections(game, book, sheets[-1]))
    return today or among(sections(game, book, *sheets))


def skills(game: str, book: Rulebook, *sheets: Sheet) -> Iterable[Number]:
    mark_of = game_of(game).column_of_skill
    for key, row in {key: row for sheet in sheets for key, row in sheet.skills.items()}.items():
        name, mark = skill_name(book, key, row.name), mark_of(book, key, row.link)
        yield Number("skills", key, name, mark, ((key, 1),))


def _derived(layout: Layout, sheets: Iterable[Sheet]) -> Iterable[Section]:
    found: dict[str, dict[str, Derived]] = {}
    for sheet in sheets:
        for title, values in layout.derived(sheet).items():
            found.setdefault(title, {}).update(values)
    for title, values in found.items():
        yield Section(title, [Number("stats", k, d.label, "", (), d) for k, d in values.items()])


def _items(book: Rulebook, sheets: Iterable[Sheet]) -> Iterable[Number]:
    for key, row in {key: row for sheet in sheets for key, row in sheet.items.items()}.items():
        yield Number("items", key, item_name(book, key, row.name), "", ((key, 1),))


def _by_name(numbers: Iterable[Number]) -> list[Number]:
    return sorted(numbers, key=lambda number: fold(number.label))
