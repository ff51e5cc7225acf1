"""Reading the fields that a step was sent."""

from django.core.exceptions import ValidationError
from django.http import QueryDict

from pages.fields import NumberField
from rules.refusal import Refusal, _
from rules.sheet import MAX_VALUE

_NUMBER = NumberField(required=False, min_value=-MAX_VALUE, max_value=MAX_VALUE)


def number(text: str) -> int | None:
    """None for a blank."""
    try:
        value: int | None = _NUMBER.clean(text)
    except ValidationError:
        raise Refusal(_("Cannot read “%(text)s” as a whole number."), text=text[:40]) from None
    return value


def numbers(form: QueryDict, prefix: str) -> dict[str, int | None]:
    """The fields called `<prefix><key>`, by key."""
    names = [name for name in form if name.startswith(prefix)]
    return {name.removeprefix(prefix): number(text(form, name)) for name in names}


def text(form: QueryDict, name: str, default: str = "") -> str:
    return form.get(name, default)
