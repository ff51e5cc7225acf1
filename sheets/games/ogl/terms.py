"""From what was asked for a test to the engine's terms."""

import re
from collections.abc import Mapping

from django import forms
from django.utils.translation import gettext_lazy

from pages.actions import cleaned
from pages.fields import NumberField
from rules import ogl
from rules.dice import Dice
from rules.ogl import Rulebook, Terms
from rules.ogl.keys import SKILL, find
from rules.ogl.rolls import duration, situations_for
from rules.outcome import Outcome
from rules.refusal import Refusal, _
from rules.sheet import Sheet
from sheets.games import Asked
from sheets.games.ogl.table import LIGHT

# The roll form's own fields. There may be several of "situation" and of "tactic".
OPTIONS = ("haste", "helpers", "minutes", "situation", "tactic", "precise")
MAX_MINUTES = 100_000


class DurationForm(forms.Form):
    minutes = NumberField(
        label=gettext_lazy("Usual minutes"), required=False, min_value=1, max_value=MAX_MINUTES
    )


def chosen(asked: Asked, name: str) -> list[str]:
    return [value for option, value in asked.options if option == name]


def terms_of(book: Rulebook, asked: Asked, light: str = "", applying_to: str = "") -> Terms:
    """Of the ticked situations, only those of the subject count, or those of `applying_to`."""
    options, ticked = dict(asked.options), chosen(asked, "situation")
    for key in ticked:
        find(book.situations, key)
    fitting = situations_for(book, applying_to or asked.subject.removeprefix(SKILL))
    return Terms(
        difficulty=asked.difficulty or "normal",
        haste=options.get("haste") or "normal",
        modifier=asked.modifier,
        situations=tuple(key for key in fitting if key in ticked),
        helpers=_scores(options.get("helpers", "")),
        light=light,
    )


def test(
    sheet: Sheet, book: Rulebook, asked: Asked, dice: Dice, scene: Mapping[str, str]
) -> Outcome:
    terms = terms_of(book, asked, scene.get(LIGHT, ""))
    check = ogl.prepare(sheet, book, asked.subject, terms)
    if asked.options and (minutes := cleaned(DurationForm(dict(asked.options)))["minutes"]):
        check = check.noting(seconds=duration(book, terms.haste, 60 * minutes))
    return ogl.roll(sheet, check, dice)


def _scores(typed: str) -> tuple[int, ...]:
    words = re.findall(r"[^\s,;+%]+", typed)
    if not all(re.fullmatch(r"[0-9]{1,4}", word) for word in words):
        raise Refusal(_("Give each helper’s score as a number, such as 45, 60."))
    return tuple(map(int, words))
