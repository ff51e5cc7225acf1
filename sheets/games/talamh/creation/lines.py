"""Creation's rolls in words."""

from django.utils.translation import gettext as _

from pages.wording import say
from rules.money import Price
from rules.talamh import Rulebook
from sheets.creation.lines import FRAME_LINES, ROLLED
from sheets.games.talamh.wording import faces
from sheets.log.line import Describer, Facts, Line
from sheets.names import item_name


def subject_of(book: Rulebook, subject: str) -> str:
    """What a creation roll is for."""
    part, _dot, key = subject.partition(".")
    if part == "characteristic":
        return say(book.characteristics[key].name)
    if part == "purse":
        return _("Purse (%(rank)s)") % {"rank": say(book.classes[key].name)}
    if part == "grant":
        return item_name(book, key.partition(".")[2])
    return _("Social class")


def _throw(throw: Facts, facts: Facts, book: Rulebook) -> str:
    part, _dot, key = throw["subject"].partition(".")
    result, shown = str(throw["total"]), " ".join(map(str, throw["faces"]))
    if part == "class":
        result, shown = say(book.classes[facts["social_class"]].name), faces(throw["total"])
    elif part == "purse":
        result = say(Price(throw["total"] * book.coins[book.classes[key].coin].worth, book.coins))
    return _("%(subject)s: %(result)s (%(dice)s → %(faces)s)") % {
        "subject": subject_of(book, throw["subject"]),
        "result": result,
        "dice": throw["dice"],
        "faces": shown,
    }


def _rolled(facts: Facts, book: Rulebook) -> Line:
    throws = facts["throws"]
    flags = (_("typed dice"),) if any(throw["typed"] for throw in throws) else ()
    notes = tuple(_throw(throw, facts, book) for throw in throws)
    return Line(_("Creation roll"), notes=notes, flags=flags)


CREATION_LINES: dict[str, Describer] = FRAME_LINES | {ROLLED: _rolled}
