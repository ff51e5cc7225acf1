"""Reading one cell as people type it, and writing it for a template."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pages.wording import language, say
from play.imports.reading.grid import Spoilt
from rules import dice, formula, money
from rules.refusal import Refusal, _, check_length, check_range
from rules.rulebook import Named, Rulebook
from rules.stat_block import MAX_DICE_LENGTH
from rules.text import Text, fold
from sheets.creation.fields import number

NOTHING = ("-", "–", "—", "n/a", "aucun", "aucune", "none")
_YES = ("oui", "yes", "o", "y", "x", "1", "vrai", "true", "✓")
_NO = ("non", "no", "n", "0", "faux", "false", *NOTHING)
_UNSOLD = (*NOTHING, "pas en vente", "non vendu", "not for sale")
# With two separators, the first kind can only be thousands.
_GROUPED = re.compile(r"\d{1,3}([.,'])\d{3}(?:(?:\1\d{3})+|(?=(?!\1)[.,]\d))")
_SHOWN_CHOICES = 12


class Form(NamedTuple):
    """How one sort of value is read from a cell, and written in one."""

    read: Callable[[str], Any]
    write: Callable[[Any], str] = str


def text_of(cell: str) -> str:
    if isinstance(cell, Spoilt):
        raise cell.refusal()
    return cell


def whole(cell: str) -> int:
    """`45`, `45 %`, `45,00` or `1 200`. Never `0,45`, and never `1.000`."""
    plain = re.sub(r"[.,]0{1,2}(?= ?%?$)", "", _ungrouped(fold(cell)))
    if re.fullmatch(r"\d{1,3}[.,]\d{3}", plain):
        raise Refusal(
            _("“%(text)s” could be thousands or decimals. Type it with no separator."), text=cell
        )
    if re.fullmatch(r"0?[.,]\d+", plain):
        raise Refusal(
            _("“%(text)s” is not a whole number. For a percentage, type 45 or 45 %%."), text=cell
        )
    # Spaces are for thousands alone: "1 2" is not 12.
    value = None if re.search(r"\d (?!\d{3}\b)\d|%.", plain) else number(plain)
    if value is None:
        raise Refusal(_("Cannot read “%(text)s” as a whole number."), text=cell[:40])
    return value


def count(lowest: int, highest: int, unit: str = "") -> Form:
    """`unit` is a pattern for what may follow the number. A dash is 0."""

    def read(cell: str) -> int:
        bare = re.sub(rf"(?<=\d) ?(?:{unit})\.?$", "", fold(cell)) if unit else cell
        value = 0 if fold(cell) in NOTHING else whole(bare)
        check_range(value, lowest, highest)
        return value

    return Form(read, lambda value: str(value or ""))


def optional(form: Form) -> Form:
    """A dash, or a count of 0, takes the value away."""
    return Form(lambda cell: None if fold(cell) in NOTHING else form.read(cell) or None, form.write)


def choice(table: Mapping[str, Named]) -> Form:
    """An entry by its name or abbreviation. The reader's language wins a clash."""
    keys = {
        fold(text(code)): key
        for code in sorted(("fr", "en"), key=lambda code: code == language())
        for key, entry in table.items()
        for text in (entry.name, getattr(entry, "short", entry.name))
    }
    return among(keys, lambda key: say(table[key].name))


def among(keys: Mapping[str, Any], write: Callable[[Any], str]) -> Form:
    """`keys` goes from folded names to values."""

    def read(cell: str) -> Any:
        if fold(cell) in keys:
            return keys[fold(cell)]
        known = list(map(write, dict.fromkeys(keys.values())))
        if len(known) > _SHOWN_CHOICES:
            raise Refusal(_("“%(name)s” is not in this campaign’s rules."), name=cell[:80])
        raise Refusal(_("“%(name)s” is not one of these: %(known)s."), name=cell[:80], known=known)

    return Form(read, write)


def several(form: Form) -> Form:
    def read(cell: str) -> list[Any]:
        return [form.read(part.strip()) for part in re.split(r"[,;/\n]", cell) if part.strip()]

    return Form(read, lambda values: ", ".join(map(form.write, values)))


def price(book: Rulebook, coin: str) -> Form:
    """`coin` is that of a bare number, if the GM or the heading has said."""

    def read(cell: str) -> int | None:
        plain = _ungrouped(fold(cell))
        if plain in _UNSOLD:
            return None
        is_bare = coin and re.fullmatch(r"[\d .,]+", plain)
        return money.parse(f"{plain} {coin}" if is_bare else plain, book.coins)

    return Form(read, lambda amount: say(money.Price(amount, book.coins)))


def arithmetic(book: Rulebook) -> Form:
    """A formula, in the words of the sheet."""
    keys = book.term_keys(language())

    def read(cell: str) -> str:
        if not re.search(r"[a-z+×*/]", fold(cell)):
            return str(count(0, 999).read(cell))
        found = formula.read(cell.removesuffix("%"), keys)
        if unknown := sorted(found.terms - book.terms.keys()):
            raise Refusal(_("“%(name)s” is not in this campaign’s rules."), name=unknown)
        return str(found)

    def write(text: str) -> str:
        return formula.parse(text).spelled({key: say(term) for key, term in book.terms.items()})

    return Form(read, write)


def _yes_or_no(cell: str) -> bool:
    if fold(cell) not in (*_YES, *_NO):
        raise Refusal(_("Cannot read “%(text)s” as yes or no."), text=cell[:40])
    return fold(cell) in _YES


def _dice(cell: str) -> str:
    notation = str(dice.parse(cell))
    check_length(notation, MAX_DICE_LENGTH)
    return notation


def _ungrouped(text: str) -> str:
    return _GROUPED.sub(lambda found: found[0].replace(found[1], ""), text)


DICE = Form(_dice)
FLAG = Form(_yes_or_no, lambda on: say(Text(fr="oui", en="yes") if on else Text(fr="non", en="no")))
METRES = optional(count(0, 99_999, "m|metres?|meters?"))
