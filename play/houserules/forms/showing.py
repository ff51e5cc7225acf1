"""From a value to what its inputs hold."""

from collections.abc import Iterator
from typing import Any

from pages.wording import language, say
from play.houserules.forms.paths import LANGUAGES, fields, inside, is_line
from rules import formula
from rules.money import Price
from rules.rulebook import Rulebook
from rules.shapes import Shape


def shown(book: Rulebook, shape: Shape, value: Any, path: str = "") -> Iterator[tuple[str, str]]:
    if value is None:
        return
    if is_line(shape):
        yield path, ", ".join(_line(book, shape.of, part) for part in value)
    elif shape.kind == "text":
        # One that was given in a single language stays so, and is corrected in one place.
        for code in LANGUAGES if value["fr"] != value["en"] else [language()]:
            yield inside(path, code), value[code]
    elif shape.kind == "group":
        yield path, "on"
        for name, part in fields(shape).items():
            yield from shown(book, part, value.get(name), inside(path, name))
    elif shape.kind == "list":
        for row, part in enumerate(value):
            yield from shown(book, shape.of, part, inside(path, row))
    elif shape.kind == "map":
        for row, (key, part) in enumerate(value.items()):
            yield f"{path}.{row}.key", str(key)
            yield from shown(book, shape.of, part, f"{path}.{row}.value")
    else:
        yield path, _line(book, shape, value)


def _line(book: Rulebook, shape: Shape, value: Any) -> str:
    match shape.kind:
        case "flag":
            return "on" if value else ""
        case "money":
            return say(Price(value, book.coins))
        case "formula":
            parsed = formula.parse(value)
            return parsed.spelled({key: say(book.terms.get(key, key)) for key in parsed.terms})
    return str(value)
