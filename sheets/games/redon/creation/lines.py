"""Creation's rolls in words."""

from django.utils.translation import gettext as _

from pages.wording import say, signed
from rules.redon import Rulebook
from sheets.creation.lines import FRAME_LINES, ROLLED
from sheets.log.line import Describer, Facts, Line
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


def _throw(throw: Facts, penalty: int, book: Rulebook) -> str:
    result = str(throw["total"] - penalty)
    if throw["subject"].startswith("purse."):
        result = money(book, throw["total"] * book.coins[book.creation.coin].worth)
    elif throw["subject"] == "height":
        result = _("%(height)s cm") % {"height": signed(throw["total"])}
    return _("%(subject)s: %(result)s (%(dice)s → %(faces)s)") % {
        "subject": subject_of(book, throw["subject"]),
        "result": result,
        "dice": f"{throw['dice']} {signed(-penalty)}" if penalty else throw["dice"],
        "faces": " ".join(map(str, throw["faces"])),
    }


def _rolled(facts: Facts, book: Rulebook) -> Line:
    throws = facts["throws"]
    flags = (_("typed dice"),) if any(throw["typed"] for throw in throws) else ()
    notes = tuple(_throw(throw, facts.get("penalty", 0), book) for throw in throws)
    return Line(_("Creation roll"), notes=notes, flags=flags)


CREATION_LINES: dict[str, Describer] = FRAME_LINES | {ROLLED: _rolled}
