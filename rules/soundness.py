"""What every rulebook must satisfy, whatever its game: bounds, references and formulas."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from rules import dice
from rules.formula import Formula
from rules.refusal import Refusal, _, check_length, check_range
from rules.shapes import Shape, fields_of
from rules.tables import is_offered
from rules.text import Text

if TYPE_CHECKING:
    from rules.rulebook import Rulebook

MAX_NAME = 80
MAX_DESCRIPTION = 2_000
MAX_DICE_LENGTH = 30
MAX_FORMULAS = 30  # That one formula may draw on, at any remove.


class Place(NamedTuple):
    table: str
    key: str = ""  # Empty in a table of figures.
    field: str = ""
    name: Text | None = None  # The entry's.


class Unsound(Refusal):
    """A refusal, and where in the rulebook its cause is."""

    def __init__(self, place: Place, refusal: Refusal) -> None:
        super().__init__(refusal.message, **refusal.values)
        self.place = place

    def __str__(self) -> str:
        return f"{'.'.join(filter(None, self.place[:3]))}: {super().__str__()}"


class Part(NamedTuple):
    place: Place
    shape: Shape
    value: Any


def parts(book: Rulebook) -> Iterator[Part]:
    """Every value of a rulebook, at any depth."""
    for table, shape in fields_of(type(book)).items():
        content = getattr(book, table)
        entries = {"": content} if shape.kind == "group" else content
        for key, entry in entries.items():
            name = entry.name if key else None
            for field, inner in (shape.of if key else shape).fields.items():
                if (value := getattr(entry, field)) is not None and inner.kind != "flag":
                    yield from _within(Place(table, key, field, name), inner, value)


def _within(place: Place, shape: Shape, value: Any) -> Iterator[Part]:
    yield Part(place, shape, value)
    if shape.kind == "group":
        for field, inner in shape.fields.items():
            if getattr(value, field) is not None:
                yield from _within(place, inner, getattr(value, field))
    elif shape.kind == "list":
        for part in value:
            yield from _within(place, shape.of, part)
    elif shape.kind == "map":
        for key, part in value.items():
            yield Part(place, shape.keys, key)
            yield from _within(place, shape.of, part)


def check(book: Rulebook) -> None:
    """With its removed entries still in place. It also ties the formulas to one another."""
    formulas = []
    for part in parts(book):
        try:
            _check_part(book, *part)
        except Refusal as refusal:
            raise Unsound(part.place, refusal) from None
        if part.shape.kind == "formula":
            part.value.lowest, part.value.highest = part.shape.lowest, part.shape.highest
            formulas.append(part)
    named = book.formulas()
    for place, shape, formula in formulas:
        for term in sorted(formula.terms.difference(book.characteristics, shape.choices)):
            if term not in named:
                message = _("“%(name)s” is neither a characteristic nor another formula.")
                raise Unsound(place, Refusal(message, name=term))
            formula.others[term] = named[term][1]
    for place, _shape, formula in formulas:
        _check_chain(place, formula, named)


def _check_part(book: Rulebook, place: Place, shape: Shape, value: Any) -> None:
    match shape.kind:
        case "number" | "money":
            check_range(value, shape.lowest, shape.highest)
        case "dice":
            check_dice(value, shape)
        case "text" | "word":
            limit = MAX_DESCRIPTION if place.field == "description" else MAX_NAME
            for text in (value.fr, value.en) if isinstance(value, Text) else (value,):
                check_length(text, limit)
                if "\0" in text or text != text.encode(errors="replace").decode():
                    raise Refusal(_("This text holds a character that cannot be stored."))
        case "reference" | "choice":
            tables = (getattr(book, table) for table in shape.tables)
            if value not in shape.choices and not any(value in table for table in tables):
                raise Refusal(_("“%(name)s” is not among the choices."), name=value)
        case "list" | "map":
            check_count(len(value), shape)
            if shape.complete:
                _complete(value, getattr(book, shape.keys.tables[0]))


def _complete(row: dict[str, Any], table: Mapping[str, Any]) -> None:
    last = list(row.values())[-1]
    row.update({key: last for key in table if key not in row})


def check_dice(text: str, shape: Shape) -> None:
    check_length(text, MAX_DICE_LENGTH)
    rolled = dice.parse(text)
    if rolled.minimum < shape.lowest or rolled.maximum > shape.highest:
        raise Refusal(
            _("%(dice)s rolls from %(least)s to %(most)s. Stay within %(lowest)s to %(highest)s."),
            dice=text,
            least=rolled.minimum,
            most=rolled.maximum,
            lowest=shape.lowest,
            highest=shape.highest,
        )


def check_count(count: int, shape: Shape) -> None:
    if not shape.fewest <= count <= shape.most:
        raise Refusal(
            _("Give %(fewest)s values, not %(count)s.")
            if shape.fewest == shape.most
            else _("Give from %(fewest)s to %(most)s values, not %(count)s."),
            fewest=shape.fewest,
            most=shape.most,
            count=count,
        )


def _check_chain(place: Place, start: Formula, named: Mapping[str, tuple[Text, Formula]]) -> None:
    waiting: list[tuple[Formula, list[str]]] = [(start, [])]
    for _step in range(MAX_FORMULAS + 1):
        if not waiting:
            return
        formula, trail = waiting.pop()
        for term, other in formula.others.items():
            if term in trail:
                circle = [named[key][0] for key in trail[trail.index(term) :]]
                message = _("This goes round in a circle, through: %(names)s.")
                raise Unsound(place, Refusal(message, names=circle))
            waiting.append((other, [*trail, term]))
    if waiting:
        message = _("A formula may draw on at most %(limit)s others.")
        raise Unsound(place, Refusal(message, limit=MAX_FORMULAS))


def drop_wishes(book: Rulebook) -> None:
    """Take the removed entries out of the lists that merely prefer them."""
    for place, shape, value in list(parts(book)):
        if not any(part.wish for part in shape.parts) or shape.complete:
            continue
        content = getattr(book, place.table)
        owner = content[place.key] if place.key else content
        if shape.kind == "list":
            kept: Any = tuple(key for key in value if _stands(book, shape.of, key))
        else:
            kept = {
                key: part
                for key, part in value.items()
                if _stands(book, shape.keys, key) and _stands(book, shape.of, part)
            }
        vars(owner)[place.field] = kept


def _stands(book: Rulebook, shape: Shape, key: Any) -> bool:
    tables = (getattr(book, table) for table in shape.tables)
    return not shape.wish or key in shape.choices or any(is_offered(t, key) for t in tables)


def users(book: Rulebook, table: str, key: str) -> list[Place]:
    """The other entries that depend on this one."""
    found = (place for place, *needed in _needs(book) if needed == [table, key])
    return list({place[:2]: place for place in found if place[:2] != (table, key)}.values())


def check_offered(book: Rulebook) -> None:
    """Once the removed entries are out: nothing that is left depends on one."""
    for place, table, key in _needs(book):
        if not is_offered(entries := getattr(book, table), key):
            message = _("This needs %(name)s, which is removed from the rules.")
            raise Unsound(place, Refusal(message, name=entries[key].name))


def _needs(book: Rulebook) -> Iterator[tuple[Place, str, str]]:
    for place, shape, value in parts(book):
        if shape.kind == "formula":
            keys, tables = value.terms, ("characteristics", *book.FORMULAS)
        elif shape.kind == "reference" and not shape.wish and value not in shape.choices:
            keys, tables = [value], shape.tables
        else:
            continue
        for key in keys:
            if table := next((name for name in tables if key in getattr(book, name)), None):
                yield place, table, key
