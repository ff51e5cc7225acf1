"""From what was typed to a value, with each fault noted under the name of its input."""

import re
from dataclasses import dataclass, field
from typing import Any

from django.core.exceptions import ValidationError

from pages.fields import NumberField
from pages.wording import language, say
from play.houserules.editing import new_key
from play.houserules.forms.paths import LANGUAGES, Typed, fields, inside, is_line, optional, rows
from rules import dice, formula, money, names, soundness
from rules.clock import DAY, HOUR
from rules.refusal import Refusal, _, check_length, check_range
from rules.rulebook import Rulebook
from rules.shapes import Shape
from rules.text import fold

_SPAN = re.compile(r"(?:(\d+) ?[dj][a-z]* ?)?(?:(\d+) ?h[a-z]* ?)?(?:(\d+) ?(?:min[a-z]*)?)?")


@dataclass
class Reading:
    book: Rulebook
    typed: Typed
    errors: dict[str, str] = field(default_factory=dict)

    def value(self, shape: Shape, path: str = "") -> Any:
        """None for what is left blank, or is at fault."""
        try:
            value = self._value(shape, path)
            if value is None and not shape.optional:
                raise Refusal(_("Fill this in."))
            if shape.kind in ("list", "map"):
                soundness.check_count(len(value), shape)
        except Refusal as refusal:
            self.errors[path] = say(refusal)
        except ValidationError as error:
            self.errors[path] = " ".join(error.messages)
        else:
            return value
        return None

    def _value(self, shape: Shape, path: str) -> Any:
        text = self.typed.get(path, "").strip()
        if is_line(shape):
            gaps = r"[,;\n]|(?<=\d)\s+(?=[-−+]?\d)" if shape.of.kind == "number" else r"[,;\n]"
            parts = [part.strip() for part in re.split(gaps, text) if part.strip()]
            soundness.check_count(len(parts), shape)
            return [self._plain(shape.of, part) for part in parts]
        match shape.kind:
            case "flag":
                return bool(text)
            case "text":
                return self._text(path)
            case "group":
                return self._group(shape, path) if text or not shape.optional else None
            case "list":
                found = (
                    self.value(optional(shape.of), f"{path}.{n}") for n in rows(self.typed, path)
                )
                return [part for part in found if part is not None]
            case "map":
                return self._map(shape, path)
        return self._plain(shape, text) if text else None

    def _group(self, shape: Shape, path: str) -> dict[str, Any]:
        found = {name: self.value(part, inside(path, name)) for name, part in fields(shape).items()}
        return {name: value for name, value in found.items() if value is not None}

    def _text(self, path: str) -> dict[str, str] | None:
        words = {code: self.typed.get(inside(path, code), "").strip() for code in LANGUAGES}
        if not (either := words[language()] or max(words.values())):
            return None
        return {
            code: _prose(text or either) if path == "description" else names.clean(text or either)
            for code, text in words.items()
        }

    def _map(self, shape: Shape, path: str) -> dict[str, Any]:
        found: dict[str, Any] = {}
        taken = {text for name, text in self.typed.items() if name.endswith(".key")}
        for row in rows(self.typed, path):
            place = f"{path}.{row}"
            if shape.keys.kind == "word":  # The key is for the code alone, and is not asked.
                if (value := self.value(optional(shape.of), f"{place}.value")) is not None:
                    name = value.get("en") or value.get("skill", "")
                    key = self.typed.get(f"{place}.key") or new_key(name, taken | found.keys(), "")
                    found[key] = value
            elif (key := self.value(optional(shape.keys), f"{place}.key")) is not None:
                if str(key) in found:
                    self.errors[f"{place}.key"] = say(Refusal(_("This one is already listed.")))
                found[str(key)] = self.value(shape.of, f"{place}.value")
        return found

    def _plain(self, shape: Shape, text: str) -> Any:
        match shape.kind:
            case "number":
                check_length(text, 20)
                number = _minutes(text) if shape.in_minutes else NumberField().clean(text)
                check_range(number, shape.lowest, shape.highest)
                return number
            case "money":
                return money.parse(text, self.book.coins)
            case "dice":
                soundness.check_dice(notation := str(dice.parse(text)), shape)
                return notation
            case "formula":
                return str(formula.read(text, self.book.term_keys(language())))
            case "choice" | "reference":
                return self._chosen(shape, text)
        return names.clean(text)

    def _chosen(self, shape: Shape, text: str) -> Any:
        """By key, or by name where the table is too long for a menu."""
        for choice in shape.choices:
            if str(choice) == text:
                return choice
        for table in (getattr(self.book, name) for name in shape.tables):
            if (key := text if text in table else names.key_for(text, table)) in table:
                return key
        raise Refusal(_("“%(name)s” is not among the choices."), name=text[:80])


def _minutes(text: str) -> int:
    """Such as `90`, `6 h`, `1h30` or `2 jours 3 heures`."""
    if not (found := _SPAN.fullmatch(fold(text))):
        raise Refusal(_("Type minutes, or a time such as 6 h or 2 days."))
    days, hours, minutes = (int(part or 0) for part in found.groups())
    return days * DAY + hours * HOUR + minutes


def _prose(text: str) -> str:
    check_length(text, soundness.MAX_DESCRIPTION)
    return " ".join(text.split())
