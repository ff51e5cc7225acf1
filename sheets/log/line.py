from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from rules.outcome import Grade

GRADES = {
    Grade.CRITICAL: _("Critical"),
    Grade.SUCCESS: _("Success"),
    Grade.FAILURE: _("Failure"),
    Grade.FUMBLE: _("Fumble"),
}


class Line(NamedTuple):
    """An entry in words."""

    text: str
    dice: str = ""
    grade: str = ""
    notes: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()  # What a GM wants to notice: a free modifier, say.
    mark: str = ""
    effects: tuple[str, ...] = ()  # What a roll did to the sheet; practice does nothing.
    speaker: str = ""  # Who it is about, for an entry with no character.
    link: str = ""  # An address on this site, for the text to lead to.

    def flagged(self, flag: str) -> Line:
        return self._replace(flags=(*self.flags, flag))

    @property
    def grade_name(self) -> str:
        return str(GRADES[Grade(self.grade)])


Facts = Mapping[str, Any]
Describer = Callable[[Facts, Any], Line]  # The second argument is the game's rulebook.
