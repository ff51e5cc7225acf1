"""The book has no opposed test and no long action, so the GM can only ask for rolls."""

from collections.abc import Mapping

from play.calls.games import Rules, Went
from play.calls.models import Kind
from rules import redon
from rules.redon import Rulebook, keys
from rules.sheet import Sheet
from sheets.games import Asked
from sheets.trials import Tried


def chance(sheet: Sheet, book: Rulebook, asked: Asked, scene: Mapping[str, str]) -> int:
    """It stands for the score, which means nothing without its die."""
    subject, difficulty, modifier, _options = asked
    return redon.asked_score(sheet, book, subject, difficulty or "ordinary", modifier).odds.success


def subjects(book: Rulebook) -> list[str]:
    return [
        *(keys.CHARACTERISTIC + key for key in book.characteristics),
        *(keys.SAVE + key for key in book.saves),
        *(keys.SEARCH, keys.MAGIC_RESISTANCE),
    ]


def went(tried: Tried) -> Went:
    return Went(tried.facts["grade"], 0, tried.facts["score"], str(tried.facts["roll"]))


RULES: Rules[Rulebook] = Rules(
    kinds=(Kind.REQUEST,),
    second_rolls=(),
    characteristics=subjects,
    usual=(
        *(keys.CHARACTERISTIC + "perception", keys.DEXTERITY, keys.STRENGTH, keys.CONSTITUTION),
        keys.SEARCH,
    ),
    score=chance,
    chance=lambda book, score: score,
    went=went,
)
