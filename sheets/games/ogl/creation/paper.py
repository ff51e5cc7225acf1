"""A paper sheet as it was typed."""

from functools import lru_cache

from django.http import QueryDict

from rules.ogl import Rulebook, creation
from rules.ogl.creation import Paper, PaperSkill
from rules.ogl.keys import CHARACTERISTIC, HERO_POINTS, IMPROVEMENT_ROLLS, SKILL, SPELL
from sheets.creation.copying import Listing, Reader, form_fields, typed_over
from sheets.creation.wizard import Assessment, Choices, Edit
from sheets.games.ogl.creation.guided import IDENTITY
from sheets.games.ogl.table import book_of
from sheets.seat import Seat

OWN = Listing("own", 50, ("name", "value", "family"))
LEFT = "left."  # Then a location: its hit points.
MAGIC_LEFT = "magic_left"


class Reading(Reader):
    def __init__(self, typed: Choices, book: Rulebook) -> None:
        super().__init__(typed, book)
        self.paper = Paper(
            characteristics=self.numbers(CHARACTERISTIC),
            skills=self.numbers(SKILL),
            own_skills=tuple(
                PaperSkill(
                    name=name,
                    value=self.number(f"{row}.value"),
                    family=typed.get(f"{row}.family", ""),
                )
                for row, name in self.named_rows(OWN._replace(parts=("name", "value")))
            ),
            hit_points_left=self.numbers(LEFT),
            magic_left=self.number(MAGIC_LEFT),
            hero_points=self.number(HERO_POINTS),
            improvement_rolls=self.number_or(IMPROVEMENT_ROLLS, 0),
            spells=tuple(name.removeprefix(SPELL) for name in typed if name.startswith(SPELL)),
            items=self.items(),
            coin=self.coin(),
        )


def assess(choices: Choices, book: Rulebook) -> Assessment:
    reading = Reading(choices, book)
    return reading.assessment(*creation.copy_paper(reading.paper, book))


def save(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    book = book_of(seat)
    tables = {"background": book.backgrounds.keys(), "profession": book.professions.keys()}
    return typed_over(choices, form, _fields(book), tables)


@lru_cache(maxsize=64)
def _fields(book: Rulebook) -> frozenset[str]:
    keyed = {
        CHARACTERISTIC: book.characteristics,
        LEFT: book.locations,
        SKILL: book.skills,
        SPELL: book.spells,
    }
    return form_fields(OWN, (*IDENTITY, MAGIC_LEFT, HERO_POINTS, IMPROVEMENT_ROLLS), keyed)
