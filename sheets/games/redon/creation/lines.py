"""Creation's rolls in words."""

from django.utils.translation import gettext as _

from pages.wording import say, signed
from rules.redon import Rulebook
from sheets.creation.lines import Throw, creation_lines
from sheets.log.line import Facts
from sheets.names import money


def subject_of(book: Rulebook, subject: str) -> str:
    """What a creation roll is for."""
    part, *rest = subject.split(".")
    if part == "characteristic":
        name = say(book.characteristics[rest[0]].name)
        again = _("%(quality)s, throw %(number)s") % {"quality": name, "number": rest[1]}
        return name if rest[1] == "1" else again
    if part == "purse":
        return _("Purse (%(rank)s)") % {"rank": say(book.groups[rest[0]].name)}
    return _("Height")


def _throw(throw: Facts, facts: Facts, book: Rulebook) -> Throw:
    penalty = facts.get("penalty", 0)
    result = str(throw["total"] - penalty)
    if throw["subject"].startswith("purse."):
        result = money(book, throw["total"] * book.coins[book.creation.coin].worth)
    elif throw["subject"] == "height":
        result = _("%(height)s cm") % {"height": signed(throw["total"])}
    dice = f"{throw['dice']} {signed(-penalty)}" if penalty else ""
    return Throw(subject_of(book, throw["subject"]), result, dice)


CREATION_LINES = creation_lines(_throw)
