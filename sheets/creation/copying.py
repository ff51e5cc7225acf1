"""A paper sheet as it was typed. The draft keeps each field's text, readable or not."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from django.http import QueryDict
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy

from pages import fragments
from pages.wording import say
from rules import money, names
from rules.paper import PaperItem
from rules.refusal import Refusal, _, check_length
from rules.rulebook import Rulebook
from rules.sheet import Sheet
from sheets import catalogue
from sheets.creation.fields import number, text
from sheets.creation.wizard import Assessment, Choices, Edit, Step, Way
from sheets.seat import Seat

STEP = "paper"
MAX_TEXT = 200
SPARE_ROWS = 2


class Listing(NamedTuple):
    """Rows that the form adds as they fill. Their fields are `<kind>.<index>.<part>`."""

    kind: str
    most: int
    parts: tuple[str, ...]  # The first is "name".

    @property
    def fields(self) -> list[str]:
        return [f"{self.kind}.{index}.{part}" for index in range(self.most) for part in self.parts]


ITEMS = Listing("item", 200, ("name", "quantity", "note"))


class Box(NamedTuple):
    name: str
    text: str
    default: int | str  # What the rules put there if it is left blank.
    error: str
    signed: bool = False  # A phone's number pad may have no minus.


class Row(NamedTuple):
    label: str
    mark: str
    boxes: tuple[Box, ...]
    search: str = ""


class Reader:
    """Reads the typed fields, and keeps by field what could not be read."""

    def __init__(self, typed: Choices, book: Rulebook) -> None:
        self.typed, self.book = typed, book
        self.errors: dict[str, Refusal] = {}

    def number(self, field: str) -> int | None:
        try:
            return number(self.typed.get(field, ""))
        except Refusal as refusal:
            self.errors[field] = refusal
            return None

    def number_or(self, field: str, default: int) -> int:
        value = self.number(field)
        return default if value is None else value

    def numbers(self, prefix: str) -> dict[str, int]:
        read = {name: self.number(name) for name in self.typed if name.startswith(prefix)}
        return {name.removeprefix(prefix): n for name, n in read.items() if n is not None}

    def coin(self) -> int:
        try:
            return money.parse(self.typed["coin"], self.book.coins) if self.typed.get("coin") else 0
        except Refusal as refusal:
            self.errors["coin"] = refusal
            return 0

    def items(self) -> tuple[PaperItem, ...]:
        return tuple(
            PaperItem(
                name=name,
                quantity=self.number_or(f"{row}.quantity", 1),
                note=self.typed.get(f"{row}.note", ""),
            )
            for row, name in self.named_rows(ITEMS)
        )

    def named_rows(self, listing: Listing) -> Iterator[tuple[str, str]]:
        for index in range(self._rows_used(listing)):
            row = f"{listing.kind}.{index}"
            if name := self.typed.get(f"{row}.name"):
                yield row, name
            elif any(f"{row}.{part}" in self.typed for part in listing.parts[1:]):
                self.errors[f"{row}.name"] = Refusal(_("This line needs a name."))

    def assessment(self, sheet: Sheet, warnings: Sequence[Refusal]) -> Assessment:
        problems = list(self.errors.values())
        if not self.typed.get("name"):
            problems.insert(0, Refusal(_("Give the character a name.")))
        return Assessment(sheet, *([(STEP, one) for one in some] for some in (problems, warnings)))

    def box(self, name: str, default: int | str = "") -> Box:
        return Box(name, self.typed.get(name, ""), default, say(self.errors.get(name, "")))

    def listed(self, listing: Listing) -> list[tuple[Box, ...]]:
        kind, most, parts = listing
        count = min(most, self._rows_used(listing) + SPARE_ROWS)
        return [tuple(self.box(f"{kind}.{n}.{part}") for part in parts) for n in range(count)]

    def own_skills(
        self, listing: Listing, what: str, link: str, options: Iterable[tuple[str, str]]
    ) -> SafeString:
        """Rows of a name, a score and one of `options`. `what` and `link` label the outer two."""
        labels = (what, link, tuple(options))
        rows = [(boxes, *labels) for boxes in self.listed(listing)]
        return fragments.rows("sheets/creation/paper_own.html", rows)

    def gear(self) -> dict[str, Any]:
        """The context of sheets/creation/paper_gear.html."""
        return {
            "items": fragments.rows("sheets/creation/paper_item.html", self.listed(ITEMS)),
            "known_items": catalogue.suggestions(self.book),
            "coin": self.box("coin", say(money.Price(350, self.book.coins))),
        }

    def _rows_used(self, listing: Listing) -> int:
        named = (name.split(".") for name in self.typed)
        return max((int(parts[1]) for parts in named if parts[0] == listing.kind), default=-1) + 1


def way[Book: Rulebook](
    page: Callable[[Seat, Choices], dict[str, Any]],
    save: Callable[[Seat, Choices, QueryDict], Edit],
    assess: Callable[[Choices, Book], Assessment],
    identity: Sequence[str],
) -> Way[Book]:
    """A game's way of copying a sheet. `identity` lists the name and the profile's fields."""
    return Way(
        steps=[
            Step(STEP, gettext_lazy("Paper sheet"), gettext_lazy("Copy your sheet"), page, save)
        ],
        identity_parts=identity,
        taken_back=identity,
        assess=assess,
        account=lambda choices, book: [],
    )


def number_rows(rows: Iterable[Row]) -> SafeString:
    return fragments.rows("sheets/creation/paper_number.html", rows)


def form_fields(
    own: Listing, fixed: Iterable[str], keyed: Mapping[str, Iterable[str]]
) -> frozenset[str]:
    """A game's fields, with the gear and the purse. `keyed` has the keys that follow a prefix."""
    prefixed = (prefix + key for prefix, keys in keyed.items() for key in keys)
    return frozenset([*fixed, *prefixed, *own.fields, *ITEMS.fields, "coin"])


def typed_over(
    choices: Choices,
    form: QueryDict,
    fields: frozenset[str],
    tables: Mapping[str, Collection[str]],
    proper_names: Collection[str] = ("name",),
) -> Edit:
    """Keep those of `fields` that were sent. `tables` has the options of each that is a choice."""
    typed = dict(choices)
    for field in fields.intersection(form):
        value = " ".join(text(form, field).replace("\0", "").split())
        check_length(value, MAX_TEXT)
        if value and field in tables and value not in tables[field]:
            raise Refusal(_("“%(name)s” is not among the choices."), name=value)
        typed[field] = names.clean(value) if value and field in proper_names else value
    return Edit({field: value for field, value in typed.items() if value})
