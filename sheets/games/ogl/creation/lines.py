"""Creation's rolls in words."""

from django.utils.translation import gettext as _

from pages.wording import say
from rules.ogl import Rulebook
from sheets.creation.lines import FRAME_LINES, ROLLED
from sheets.log.line import Describer, Facts, Line
from sheets.names import money


def subject_of(book: Rulebook, subject: str) -> str:
    """What a creation roll is for."""
    part, _dot, key = subject.partition(".")
    if part == "purse":
        return _("Purse (%(rank)s)") % {"rank": say(book.backgrounds[key].name)}
    if part == "rank":
        return _("Extra points (%(rank)s)") % {"rank": say(book.ranks[key].name)}
    return say(book.characteristics[key].name)


def _throw(throw: Facts, book: Rulebook) -> str:
    result = str(throw["total"])
    if throw["subject"].startswith("purse."):
        result = money(book, throw["total"] * book.coins[book.creation.purse_coin].worth)
    return _("%(subject)s: %(result)s (%(dice)s → %(faces)s)") % {
        "subject": subject_of(book, throw["subject"]),
        "result": result,
        "dice": throw["dice"],
        "faces": " ".join(map(str, throw["faces"])),
    }


def _rolled(facts: Facts, book: Rulebook) -> Line:
    throws = facts["throws"]
    flags = (_("typed dice"),) if any(throw["typed"] for throw in throws) else ()
    return Line(_("Creation roll"), notes=tuple(_throw(one, book) for one in throws), flags=flags)


CREATION_LINES: dict[str, Describer] = FRAME_LINES | {ROLLED: _rolled}
