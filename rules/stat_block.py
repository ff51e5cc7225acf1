"""An NPC's figures as a GM types them: `Épée 55, esquive 40 %, Morsure 45 (1D6)`."""

import re
from functools import lru_cache
from typing import NamedTuple

from rules import dice, names
from rules.gear import items_with
from rules.refusal import Refusal, _, check_length
from rules.rulebook import Rulebook
from rules.text import Text, fold

MAX_LENGTH = 4000
MAX_DICE_LENGTH = 30

_DICE = r"\d*[dD]\d+(?: ?[-+−] ?(?:\d*[dD])?\d+)*"
_NAME = r"[^\W\d_][^\d%]*"
_FIGURE = re.compile(
    rf"(?P<name>{_NAME})(?P<value>\d+)(?![\d.]\d|\d|[dD]\d) ?(?P<percent>%)? ?\)?"
    rf"(?:[ (:]*(?P<dice>{_DICE}) ?\)?)?[ ./]*"
)
_BACKWARDS = re.compile(rf"(\d+ ?%?) ?({_NAME})")
_FIRST_DIE = re.compile(r"(?<!\w)\d*[dD]\d")
_BULLET = re.compile(r"^(?:[•* ]|[-–](?!\d| \d+$))+")  # Not a number's minus sign.


class Figure(NamedTuple):
    name: str
    value: int
    percent: bool = False
    damage: str = ""


Figures = str | tuple[Figure, ...]  # As typed, or already read.


def pieces(text: str) -> list[str]:
    check_length(text, MAX_LENGTH)
    parts = (_BULLET.sub("", " ".join(part.split())) for part in re.split(r"[\n,;]", text))
    return [part for part in parts if part]


def read_figures(text: Figures) -> list[Figure]:
    if not isinstance(text, str):
        return list(text)
    read = [(piece, figures_in(piece)) for piece in pieces(text)]
    if unread := [piece[:80] for piece, figures in read if not figures]:
        raise Refusal(
            _("Cannot read “%(text)s”. Give each skill a name and a number, as in “Sword 55”."),
            text=unread,
        )
    return [figure for _piece, figures in read for figure in figures]


def split_dice(text: str) -> tuple[str, str]:
    """A name, and the damage after it, read whole or refused. Either may be empty."""
    if not (found := _FIRST_DIE.search(text)):
        return text, ""
    name, damage = text[: found.start()].rstrip(" (:"), text[found.start() :]
    if name and not any(map(str.isalpha, name)):
        return "", _damage(text)
    is_bracketed = damage.count(")") > damage.count("(")
    return name, _damage(damage.removesuffix(")") if is_bracketed else damage)


def spellings(*texts: Text) -> list[str]:
    return [fold(name) for text in texts for name in (text.fr, text.en)]


def stock_item(book: Rulebook, name: str, *fields: str) -> str | None:
    """The item of that name, or else the first whose name has all its words.

    It is one of those that have any of these fields.
    """
    if (exact := names.key_for(name, book.items)) in items_with(book, *fields):
        return exact
    index, words = _by_word(book, *fields), _words(fold(name))
    rarest = min((index.get(word, []) for word in words), key=len, default=[])
    return next((key for key, known in rarest if words <= known), None)


@lru_cache(maxsize=64)
def _by_word(book: Rulebook, *fields: str) -> dict[str, list[tuple[str, set[str]]]]:
    index: dict[str, list[tuple[str, set[str]]]] = {}
    for key, item in items_with(book, *fields).items():
        for words in map(_words, spellings(item.name)):
            for word in words:
                index.setdefault(word, []).append((key, words))
    return index


def _words(folded: str) -> set[str]:
    return set(re.findall(r"\w+", folded))


def figures_in(piece: str) -> list[Figure]:
    """Empty unless the whole piece can be read."""
    if backwards := _BACKWARDS.fullmatch(piece):
        piece = f"{backwards[2]} {backwards[1]}"
    figures, start = [], 0
    while start < len(piece):
        found = _FIGURE.match(piece, start)
        # A sign or a die's D before the number would otherwise pass for the end of the name.
        if not found or re.search(r"([-−+]|\b[dD])$", found["name"]):
            return []
        name = names.clean(found["name"].rstrip(" :=(-–—."))
        damage = _damage(found["dice"]) if found["dice"] else ""
        figures.append(Figure(name, int(found["value"]), bool(found["percent"]), damage))
        start = found.end()
    return figures


def _damage(text: str) -> str:
    damage = str(dice.parse(text))
    check_length(damage, MAX_DICE_LENGTH)
    return damage
