"""What is always in view: on the sheet, and on the party's row."""

from typing import NamedTuple

from pages.wording import say
from rules import talamh
from rules.sheet import Sheet
from rules.tables import held
from rules.talamh import Rulebook
from rules.talamh.keys import TRAIT
from sheets.games.talamh.wording import trait_name


class Vitals(NamedTuple):
    left: int
    hit_points: int
    wound: str
    penalty: int
    traits: tuple[tuple[str, str, int], ...]
    accord: bool
    mystic_leave: bool


def vitals(sheet: Sheet, book: Rulebook) -> Vitals:
    wound, maximum = talamh.wound(sheet, book), sheet.stat(talamh.HIT_POINTS)
    traits = held(book.traits, sheet.stats, TRAIT)
    return Vitals(
        left=maximum - sheet.stat(talamh.DAMAGE),
        hit_points=maximum,
        wound=say(book.wounds[wound].name) if wound else "",
        penalty=talamh.wound_penalty(sheet, book),
        traits=tuple((key, trait_name(book, key), sheet.stat(TRAIT + key)) for key in traits),
        accord=bool(sheet.stat(talamh.ACCORD)),
        mystic_leave=bool(sheet.stat(talamh.MYSTIC_LEAVE)),
    )
