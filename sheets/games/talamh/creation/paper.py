"""A paper sheet as it was typed."""

from functools import lru_cache

from django.http import QueryDict

from rules.talamh import Rulebook, creation
from rules.talamh.creation import Paper, PaperSkill
from rules.talamh.keys import CHARACTERISTIC, SKILL, START, TRAIT
from sheets.creation.copying import Listing, Reader, form_fields, typed_over
from sheets.creation.wizard import Assessment, Choices, Edit
from sheets.games.talamh.creation.guided import IDENTITY
from sheets.games.talamh.table import book_of
from sheets.seat import Seat

OWN = Listing("own", 50, ("name", "value", "trait"))


class Reading(Reader):
    def __init__(self, typed: Choices, book: Rulebook) -> None:
        super().__init__(typed, book)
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
                for row, name in self.named_rows(OWN._replace(parts=("name", "value")))
            ),
            hit_points=self.number("hit_points"),
            hit_points_left=self.number("hit_points_left"),
            items=self.items(),
            coin=self.coin(),
        )


def assess(choices: Choices, book: Rulebook) -> Assessment:
    reading = Reading(choices, book)
    return reading.assessment(*creation.copy_paper(reading.paper, book))


def save(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    book = book_of(seat)
    tables = {"people": book.peoples.keys(), "social_class": book.classes.keys()}
    return typed_over(choices, form, _fields(book), tables, ("name", "clan"))


@lru_cache(maxsize=64)
def _fields(book: Rulebook) -> frozenset[str]:
    keyed = {
        CHARACTERISTIC: book.characteristics,
        START: book.characteristics,
        TRAIT: book.traits,
        SKILL: book.skills,
    }
    return form_fields(OWN, (*IDENTITY, "hit_points", "hit_points_left"), keyed)
