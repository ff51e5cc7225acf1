"""A paper sheet as it was typed."""

from functools import lru_cache

from django.http import QueryDict

from rules.redon import Rulebook, creation, keys
from rules.redon.creation import Paper, PaperSkill
from sheets.creation.copying import Listing, Reader, form_fields, typed_over
from sheets.creation.wizard import Assessment, Choices, Edit
from sheets.games.redon.creation.guided import IDENTITY
from sheets.games.redon.table import book_of
from sheets.seat import Seat

RANK = "rank."
SCORE = "score."  # Then a subject.
OWN = Listing("own", 50, ("name", "score", "link"))
COMBAT = (
    keys.ATTACK,
    keys.PARRY,
    keys.HIT_POINTS,
    keys.DAMAGE_BONUS,
    keys.ARMOUR,
    keys.NATURAL_PROTECTION,
    keys.MAGIC_RESISTANCE,
)


class Reading(Reader):
    def __init__(self, typed: Choices, book: Rulebook) -> None:
        super().__init__(typed, book)
        self.paper = Paper(
            race=typed.get("race", ""),
            profession=typed.get("profession", ""),
            group=typed.get("group", ""),
            level=self.number_or("level", 1),
            experience=self.number("experience"),
            height=self.number_or("height", 0),
            characteristics=self.numbers(keys.CHARACTERISTIC),
            ranks=self.numbers(RANK),
            own_skills=tuple(self._own(row, name) for row, name in self.named_rows(OWN)),
            scores=self.numbers(SCORE),
            hit_points_left=self.number("hit_points_left"),
            techniques=tuple(key for key in book.techniques if typed.get(keys.TECHNIQUE + key)),
            items=self.items(),
            coin=self.coin(),
        )

    def _own(self, row: str, name: str) -> PaperSkill:
        link = self.typed.get(f"{row}.link", "")
        return PaperSkill(
            name=name,
            quality=link.removesuffix(keys.PERCENT),
            die=100 if link.endswith(keys.PERCENT) else 20,
            score=self.number(f"{row}.score"),
        )


def assess(choices: Choices, book: Rulebook) -> Assessment:
    reading = Reading(choices, book)
    return reading.assessment(*creation.copy_paper(reading.paper, book))


def save(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    book = book_of(seat)
    tables = {"race": book.races, "profession": book.professions, "group": book.groups}
    return typed_over(choices, form, _fields(book), tables)


@lru_cache(maxsize=64)
def _fields(book: Rulebook) -> frozenset[str]:
    keyed = {
        keys.CHARACTERISTIC: list(book.characteristics),
        keys.TECHNIQUE: list(book.techniques),
        RANK: list(book.skills),
        SCORE: list(COMBAT),
        SCORE + keys.SKILL: list(book.skills),
        SCORE + keys.SAVE: list(book.saves),
    }
    return form_fields(
        OWN, (*IDENTITY, "group", "level", "experience", "height", "hit_points_left"), keyed
    )
