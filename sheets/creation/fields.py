"""Reading the fields that a step was sent."""

from collections.abc import Mapping

from django.core.exceptions import ValidationError
from django.http import QueryDict

from pages.fields import NumberField
from rules import dice
from rules.refusal import Refusal, _
from rules.sheet import MAX_VALUE
from sheets.seat import Seat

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


def thrown(seat: Seat, form: QueryDict, due: Mapping[str, tuple[str, str]]) -> dice.Dice:
    """The server's dice, or those typed as `dice.<subject>`. `due` has each one's name and dice."""
    typed = " ".join(text(form, name) for name in form if name.startswith("dice."))
    source = seat.dice(typed, growth=True)
    if not (source.typed and due):
        return source
    faces: list[int] = []
    for subject, (name, notation) in due.items():
        expression, given = dice.parse(notation), text(form, f"dice.{subject}").strip()
        if given.isdecimal() and len(given) == expression.count > 1:
            given = " ".join(given)  # A phone's number pad has no space.
        own = dice.source(given) if given else dice.TypedDice([])
        try:
            faces += expression.roll(own).faces
            own.finish()
        except Refusal as refusal:
            raise Refusal(_("%(name)s: %(reason)s"), name=name, reason=[refusal]) from None
    return dice.TypedDice(faces)
