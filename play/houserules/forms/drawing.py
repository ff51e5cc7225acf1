"""The controls of a form, for templates/play/houserules/control.html."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from pages.wording import language, say
from play.houserules.book import Table
from play.houserules.forms.paths import LANGUAGES, Typed, fields, inside, is_line, optional, rows
from play.reference.labels import choice_label, field_label, table_label
from rules.money import Price
from rules.shapes import Shape
from rules.text import fold

SPARE_ROWS = 4  # The style sheet shows them one at a time.
LONGEST_MENU = 400  # Past this, a name is typed, with suggestions.
SHORT_MENU = 15  # Up to this, a menu keeps the rulebook's order.


class Control(NamedTuple):
    widget: str  # input, prose, check, select, hidden; or, with parts: text, group, rows, row.
    name: str
    label: str
    value: str = ""
    error: str = ""
    hint: str = ""
    kind: str = ""
    is_optional: bool = False
    options: SafeString | None = None
    suggestions: str = ""  # The id of a datalist.
    parts: Sequence[Control] = ()


@dataclass
class Drawing:
    table: Table
    typed: Typed
    errors: Mapping[str, str]
    datalists: dict[str, SafeString] = field(default_factory=dict)

    def controls(self, shape: Shape, path: str = "") -> list[Control]:
        found = []
        for name, part in fields(shape).items():
            place = inside(path, name)
            label = field_label(self.table.game, self.table.name, _field(place))
            found.append(self._control(part, place, label))
        return found

    def _control(self, shape: Shape, path: str, label: str) -> Control:
        control = Control(
            "input", path, label, self.typed.get(path, ""), self.errors.get(path, ""),
            kind=shape.kind, is_optional=shape.optional,
        )  # fmt: skip
        if is_line(shape):
            return control._replace(widget="prose", hint=_("Separate them with commas."))
        match shape.kind:
            case "flag":
                return control._replace(widget="check")
            case "text":
                return control._replace(widget="text", parts=self._languages(path, label))
            case "group":
                return control._replace(widget="group", parts=self.controls(shape, path))
            case "list" | "map":
                return control._replace(widget="rows", parts=self._rows(shape, path, label))
            case "choice" | "reference":
                return self._menu(shape, control)
        return control._replace(hint=self._hint(shape) if path == _field(path) else "")

    def _languages(self, path: str, label: str) -> list[Control]:
        widget = "prose" if path == "description" else "input"
        first, second = sorted(LANGUAGES, key=lambda code: code != language())
        other = _("In French, if it differs") if second == "fr" else _("In English, if it differs")
        return [
            Control(widget, name, words, self.typed.get(name, ""))
            for name, words in ((inside(path, first), label), (inside(path, second), other))
        ]

    def _rows(self, shape: Shape, path: str, label: str) -> list[Control]:
        used = len(rows(self.typed, path))
        spare = 0 if shape.complete and used else SPARE_ROWS
        if shape.complete and not used:
            return self._blank_table(shape, path, label)
        return [
            Control(
                "row",
                "",
                "",
                is_optional=row >= used,
                parts=self._row(shape, f"{path}.{row}", _row_label(shape, label, row, used)),
            )
            for row in range(used + spare)
        ]

    def _blank_table(self, shape: Shape, path: str, label: str) -> list[Control]:
        keys = getattr(self.table.book, shape.keys.tables[0])
        self.typed = {**self.typed, **{f"{path}.{row}.key": key for row, key in enumerate(keys)}}
        return self._rows(shape, path, label)

    def _row(self, shape: Shape, path: str, label: str) -> list[Control]:
        if shape.kind == "list":
            return [self._control(optional(shape.of), path, label)]
        name, value = f"{path}.key", f"{path}.value"
        hidden = Control("hidden", name, "", self.typed.get(name, ""))
        if shape.keys.kind == "word":
            return [hidden, self._control(optional(shape.of), value, label)]
        if shape.complete and (
            entry := getattr(self.table.book, shape.keys.tables[0]).get(hidden.value)
        ):
            return [
                hidden,
                self._control(shape.of, value, say(entry.name))._replace(hint="", kind="cell"),
            ]
        key = self._control(optional(shape.keys), name, label)
        return [key, self._control(shape.of, value, _("Value"))]

    def _menu(self, shape: Shape, control: Control) -> Control:
        game, book, path = self.table.game, self.table.book, _field(control.name)
        labels = {str(c): choice_label(game, self.table.name, path, c) for c in shape.choices}
        for table in shape.tables:
            entries = getattr(book, table)
            if len(entries) > LONGEST_MENU:
                if table not in self.datalists:
                    every = (say(entry.name) for entry in entries.values())
                    self.datalists[table] = options(dict.fromkeys(every, ""), "")
                entry = entries.get(control.value)
                value = say(entry.name) if entry else control.value
                return control._replace(
                    value=value, suggestions=f"all-{table}", hint=table_label(game, table)
                )
            names = [(key, say(entry.name)) for key, entry in entries.items()]
            labels |= (
                sorted(names, key=lambda one: fold(one[1])) if len(names) > SHORT_MENU else names
            )
        if shape.optional or control.value not in labels:
            labels = {"": "—", **labels}
        return control._replace(widget="select", options=options(labels, control.value))

    def _hint(self, shape: Shape) -> str:
        book = self.table.book
        match shape.kind:
            case "number" if shape.in_minutes:
                return _("Type minutes, or a time such as 6 h or 2 days.")
            case "money":
                example = Price(3 * sum(coin.worth for coin in book.coins.values()), book.coins)
                return _("Such as %(example)s.") % {"example": say(example)}
            case "dice":
                return _("Dice such as 2D6+1, or a plain number.")
            case "formula":
                words = [book.terms[key] for key in (*book.characteristics, *shape.choices)]
                return _("Use + − × / and %(names)s. Division rounds down.") % {"names": say(words)}
        return ""


def options(labels: Mapping[str, str], chosen: str) -> SafeString:
    """Written by hand, since a form may have thousands and a template is slow at them."""
    return mark_safe(
        "".join(
            f'<option value="{escape(key)}"{" selected" * (key == chosen)}>{escape(label)}</option>'
            for key, label in labels.items()
        )
    )


def _row_label(shape: Shape, label: str, row: int, used: int) -> str:
    """A group's label is on the box that keeps it or adds it, under the label of them all."""
    if shape.of.kind != "group" or (shape.kind == "map" and shape.keys.kind != "word"):
        return label
    return _("No. %(number)s") % {"number": row + 1} if row < used else _("Add one")


def _field(path: str) -> str:
    """Without the rows on the way."""
    return ".".join(p for p in path.split(".") if not p.isdigit() and p not in ("key", "value"))
