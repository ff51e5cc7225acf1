"""Creation's rolls in words."""

from django.utils.translation import gettext as _

from pages.wording import say
from rules.money import Price
from rules.talamh import Rulebook
from sheets.creation.lines import Throw, creation_lines
from sheets.games.talamh.wording import faces
from sheets.log.line import Facts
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


def _throw(throw: Facts, facts: Facts, book: Rulebook) -> Throw:
    part, _dot, key = throw["subject"].partition(".")
    subject, total = subject_of(book, throw["subject"]), throw["total"]
    if part == "class":
        return Throw(subject, say(book.classes[facts["social_class"]].name), faces=faces(total))
    if part == "purse":
        return Throw(
            subject, say(Price(total * book.coins[book.classes[key].coin].worth, book.coins))
        )
    return Throw(subject, str(total))


CREATION_LINES = creation_lines(_throw)
