"""A paper sheet as it was typed. The draft keeps each field's text, readable or not."""

from collections.abc import Iterator
from functools import lru_cache

from django.http import QueryDict

from rules import money, names
from rules.refusal import Refusal, _, check_length
from rules.talamh import Rulebook, creation
from rules.talamh.creation import Paper, PaperItem, PaperSkill
from rules.talamh.keys import CHARACTERISTIC, SKILL, START, TRAIT
from sheets.creation.fields import number, text
from sheets.creation.wizard import Assessment, Choices, Edit, Identity
from sheets.games.talamh.creation.guided import IDENTITY
from sheets.games.talamh.table import book_of
from sheets.seat import Seat

STEP = "paper"
MAX_TEXT = 200
# The rows that the form adds as they fill: how many at most, and their fields.
LISTS = {"own": (50, ("name", "value", "trait")), "item": (200, ("name", "quantity", "note"))}


class Reading:
    """The engine's `Paper`, and by field what could not be read."""

    def __init__(self, typed: Choices, book: Rulebook) -> None:
        self.typed = typed
        self.errors: dict[str, Refusal] = {}
        coin = 0
        try:
            coin = money.parse(typed["coin"], book.coins) if typed.get("coin") else 0
        except Refusal as refusal:
            self.errors["coin"] = refusal
        self.paper = Paper(
            characteristics=self.numbers(CHARACTERISTIC),
            starting=self.numbers(START),
            traits=self.numbers(TRAIT),
            skills=self.numbers(SKILL),
            own_skills=tuple(
                PaperSkill(
                    name=name,
                    value=self.number_or(f"{row}.value", book.creation.own_skill_base),
                    trait=typed.get(f"{row}.trait", ""),
                )
                for row, name in self.named_rows("own", "value")
            ),
            hit_points=self.number("hit_points"),
            hit_points_left=self.number("hit_points_left"),
            items=tuple(
                PaperItem(
                    name=name,
                    quantity=self.number_or(f"{row}.quantity", 1),
                    note=typed.get(f"{row}.note", ""),
                )
                for row, name in self.named_rows("item", "quantity", "note")
            ),
            coin=coin,
        )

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

    def named_rows(self, kind: str, *others: str) -> Iterator[tuple[str, str]]:
        for index in range(rows_used(self.typed, kind)):
            row = f"{kind}.{index}"
            if name := self.typed.get(f"{row}.name"):
                yield row, name
            elif any(f"{row}.{part}" in self.typed for part in others):
                self.errors[f"{row}.name"] = Refusal(_("This line needs a name."))


def rows_used(typed: Choices, kind: str) -> int:
    used = (int(name.split(".")[1]) for name in typed if name.startswith(f"{kind}."))
    return max(used, default=-1) + 1


def assess(choices: Choices, book: Rulebook) -> Assessment:
    reading = Reading(choices, book)
    sheet, warnings = creation.copy_paper(reading.paper, book)
    problems = list(reading.errors.values())
    if not choices.get("name"):
        problems.insert(0, Refusal(_("Give the character a name.")))
    return Assessment(sheet, [(STEP, one) for one in problems], [(STEP, one) for one in warnings])


def with_identity(choices: Choices, known: Identity) -> Choices:
    return choices | {part: known[part] for part in IDENTITY}


def save(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    book, typed = book_of(seat), dict(choices)
    for field in _fields(book).intersection(form):
        value = " ".join(text(form, field).replace("\0", "").split())
        check_length(value, MAX_TEXT)
        typed[field] = names.clean(value) if value and field in ("name", "clan") else value
    if typed.get("people") not in (None, "", *book.peoples):
        raise Refusal(_("Choose a people."))
    if typed.get("social_class") not in (None, "", *book.classes):
        raise Refusal(_("Choose one of the social classes."))
    return Edit({field: value for field, value in typed.items() if value})


@lru_cache(maxsize=64)
def _fields(book: Rulebook) -> frozenset[str]:
    keyed = {
        CHARACTERISTIC: book.characteristics,
        START: book.characteristics,
        TRAIT: book.traits,
        SKILL: book.skills,
    }
    rows = (
        f"{kind}.{index}.{part}"
        for kind, (most, parts) in LISTS.items()
        for index in range(most)
        for part in parts
    )
    fixed = (*IDENTITY, "hit_points", "hit_points_left", "coin")
    return frozenset([*fixed, *rows, *(p + key for p, keys in keyed.items() for key in keys)])
