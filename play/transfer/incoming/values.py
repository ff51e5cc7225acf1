"""Whether a value from a file is one that the product could have stored."""

import math
from datetime import UTC, datetime
from typing import Any

from django.db import models

from play.transfer.format import DEEPEST, Row, Table
from rules.refusal import Refusal, _

LARGEST_NUMBER = 2**53  # What JSON carries exactly.
LARGEST_INTEGER = 2**31 - 1  # Of a database's usual column.
YEARS = range(1970, 3000)


def check_json(value: Any, depth: int = 0) -> None:
    """PostgreSQL takes neither NUL, nor half a surrogate pair, nor NaN."""
    kind = type(value)
    if kind is str:
        if "\0" in value or not (value.isascii() or _encodes(value)):
            raise Refusal(_("it holds a character that cannot be stored."))
    elif kind is dict or kind is list:
        if depth >= DEEPEST:
            raise too_deep()
        if kind is dict:
            check_json("".join(value))
        for inner in value.values() if kind is dict else value:
            check_json(inner, depth + 1)
    elif value is not None and not (abs(value) <= LARGEST_NUMBER and math.isfinite(value)):
        raise Refusal(_("it holds a number that is too large."))


def too_deep() -> Refusal:
    return Refusal(_("it is nested more than %(limit)s levels deep."), limit=DEEPEST)


def unfit(name: str) -> Refusal:
    return Refusal(_("“%(column)s” has a value that it cannot have."), column=name)


def check_row(table: Table, row: Any, number: int) -> None:
    if type(row) is not dict:
        raise Refusal(_("it is not a JSON object."))
    if odd := row.keys() ^ table.columns:
        names = [name[:40] for name in sorted(odd)[:5]]
        raise Refusal(_("these columns are missing or unknown: %(columns)s."), columns=names)
    if row["id"] != number:
        raise Refusal(_("its id is not its line number."))
    for name, field in table.fields.items():
        check_value(field, row[name])


def check_value(field: models.Field[Any, Any], value: Any) -> None:
    if not (field.null if value is None else _fits(field, value)):
        raise unfit(field.name)


def check_like(model: type[models.Model], values: Row) -> None:
    fields = {field.attname: field for field in model._meta.fields}
    for name, value in values.items():
        check_value(fields[name], value)


def _fits(field: models.Field[Any, Any], value: Any) -> bool:
    kind = type(value)
    if field.is_relation:
        return kind is int
    if isinstance(field, models.CharField | models.TextField):
        if field.choices:
            return any(value == key for key, _label in field.flatchoices)
        return kind is str and len(value) <= (field.max_length or len(value))
    if isinstance(field, models.JSONField):
        return kind is (list if field.default is list else dict)
    if isinstance(field, models.BooleanField):
        return kind is bool
    if isinstance(field, models.DateTimeField):
        return kind is str and _is_moment(value)
    lowest = 0 if field.get_internal_type().startswith("Positive") else -LARGEST_INTEGER
    return kind is int and lowest <= value <= LARGEST_INTEGER


def _is_moment(text: str) -> bool:
    try:
        moment = datetime.fromisoformat(text)
        return moment.tzinfo is not None and moment.astimezone(UTC).year in YEARS
    except ValueError, OverflowError:
        return False


def _encodes(text: str) -> bool:
    try:
        text.encode()
    except UnicodeEncodeError:
        return False
    return True
