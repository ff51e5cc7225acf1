"""Creation's rolls in words."""

from django.utils.translation import gettext as _

from pages.wording import say
from rules.ogl import Rulebook
from sheets.creation.lines import Throw, creation_lines
from sheets.log.line import Facts
from sheets.names import money


def subject_of(book: Rulebook, subject: str) -> str:
    """What a creation roll is for."""
    part, _dot, key = subject.partition(".")
    if part == "purse":
        return _("Purse (%(rank)s)") % {"rank": say(book.backgrounds[key].name)}
    if part == "rank":
        return _("Extra points (%(rank)s)") % {"rank": say(book.ranks[key].name)}
    return say(book.characteristics[key].name)


def _throw(throw: Facts, facts: Facts, book: Rulebook) -> Throw:
    result = str(throw["total"])
    if throw["subject"].startswith("purse."):
        result = money(book, throw["total"] * book.coins[book.creation.purse_coin].worth)
    return Throw(subject_of(book, throw["subject"]), result)


CREATION_LINES = creation_lines(_throw)
