"""Effective scores: a value, and each penalty that applies to it by itself."""

from typing import NamedTuple

from rules.ogl.ailments import drained, in_effect
from rules.ogl.attributes import fatigue_of, load_of
from rules.ogl.body import useless_limbs, worn_armour
from rules.ogl.book import Rulebook
from rules.ogl.keys import CHARACTERISTIC, SKILL
from rules.ogl.skills import base_of, characteristics_of, entry_of, value_of
from rules.refusal import Refusal, _
from rules.sheet import Sheet


class Score(NamedTuple):
    base: int
    effective: int
    penalties: dict[str, int]  # Negative, by "armour", "load", "leg", "arm", "fatigue", "illness".


class Burdens:
    """What weighs on one sheet, worked out once for any number of its scores."""

    def __init__(self, sheet: Sheet, book: Rulebook) -> None:
        self.sheet, self.book = sheet, book
        effects, limbs = in_effect(sheet, book), useless_limbs(sheet, book)
        self._sound = characteristics_of(sheet, book)
        self._current = drained(self._sound, effects)
        self._is_drained = self._current != self._sound
        armour = sum(worn_armour(sheet, book).values()) if book.switches.armour_hinders else 0
        particular = {
            "armour": -armour,
            "load": book.load.penalty * load_of(sheet, book, self._current).overloaded,
            "leg": book.injuries.lame * ("leg" in limbs),
            "arm": book.injuries.one_armed * ("arm" in limbs),
        }
        general = {
            "fatigue": fatigue_of(sheet, book).penalty,
            "illness": -sum(entry.penalty * ailment.bouts for entry, ailment in effects),
        }
        self.amounts = {cause: n for cause, n in (particular | general).items() if n}
        self._shared: dict[tuple[str, ...], tuple[int, dict[str, int]]] = {}

    def skill(self, key: str, untrained: bool = False) -> Score:
        book = self.book
        value, entry = value_of(self.sheet, book, key, untrained), entry_of(book, key)
        drain = 0
        if self._is_drained:
            drain = base_of(book, key, self._current) - base_of(book, key, self._sound)
        return self._score(value, entry.hindered_by if entry else (), drain)

    def subject(self, subject: str, untrained: bool = False) -> Score:
        if subject.startswith(SKILL):
            return self.skill(subject.removeprefix(SKILL), untrained)
        key = subject.removeprefix(CHARACTERISTIC)
        if key == subject or key not in self._sound:
            raise Refusal(_("“%(name)s” is not on this sheet."), name=subject)
        times = self.book.switches.characteristic_multiplier
        value, current = self._sound[key] * times, self._current[key] * times
        causes = ("load",) if self.book.characteristics[key].physical else ()
        return self._score(value, causes, current - value)

    def _score(self, value: int, causes: tuple[str, ...], drain: int) -> Score:
        if causes not in self._shared:
            reaching = (*causes, "fatigue", "illness")
            penalties = {cause: n for cause, n in self.amounts.items() if cause in reaching}
            self._shared[causes] = sum(penalties.values()), penalties
        total, penalties = self._shared[causes]
        if drain:
            penalties = penalties | {"illness": penalties.get("illness", 0) + drain}
        return Score(value, value + total + drain, penalties)


def score_of(sheet: Sheet, book: Rulebook, subject: str) -> Score:
    return Burdens(sheet, book).subject(subject)


def skill_scores(sheet: Sheet, book: Rulebook) -> dict[str, Score]:
    """Every skill that the character can test, Brute Force included. Treat them as read-only."""
    burdens = Burdens(sheet, book)
    held = dict.fromkeys((*book.common_skills, *book.variants, *sheet.skills))
    return {key: burdens.skill(key) for key in held}
