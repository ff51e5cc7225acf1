"""What a calculator is made of: its inputs, and an answer in exact chances."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from django import forms
from django.utils.translation import gettext as _

from pages.fields import NumberField
from pages.wording import say, signed
from play.live.chart import decimal
from play.live.throws import figure
from rules.rulebook import Difficulty, Named

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

MAX_SCORE = 999

Inputs = dict[str, forms.Field]
Values = Mapping[str, Any]


class Share(NamedTuple):
    label: str
    chance: Fraction
    tone: str = "grade-failure"


class Answer(NamedTuple):
    headline: Share  # The chance of what the roller hopes for.
    shares: tuple[Share, ...]  # Every way that it can go: they add up to 1.
    notes: tuple[str, ...] = ()
    spread: tuple[str, Mapping[int, Fraction]] | None = None  # A title, and each total's chance.


class Calculator(NamedTuple):
    title: StrOrPromise
    inputs: Callable[[Any], Inputs]  # This and the next take the game's own rulebook.
    reckon: Callable[[Any, Values], Answer]
    along: range | None = None  # The values of the first input that the headline is drawn over.


class Odds(Protocol):
    """Every game's, out of 100."""

    @property
    def success(self) -> int: ...
    @property
    def critical(self) -> int: ...
    @property
    def fumble(self) -> int: ...


def number(label: str, initial: int, low: int = 0, high: int = MAX_SCORE) -> forms.Field:
    return NumberField(label=label, initial=initial, min_value=low, max_value=high)


def optional(label: str, high: int = MAX_SCORE) -> forms.Field:
    return NumberField(label=label, required=False, min_value=0, max_value=high)


def modifier() -> forms.Field:
    return number(_("Modifier"), 0, -MAX_SCORE)


def tick(label: str) -> forms.Field:
    return forms.BooleanField(label=label, required=False)


def choice(label: str, options: Mapping[str, str], initial: str = "") -> forms.Field:
    first = initial if initial in options else next(iter(options), "")
    return forms.ChoiceField(label=label, choices=list(options.items()), initial=first)


def pick(label: str, table: Mapping[str, Named], initial: str = "") -> forms.Field:
    return choice(label, {key: say(entry.name) for key, entry in table.items()}, initial)


def step(label: str, table: Mapping[str, Difficulty]) -> forms.Field:
    """It starts on the one that changes nothing."""
    options = {
        key: f"{say(one.name)} ({one.fraction or signed(one.modifier)})"
        for key, one in table.items()
    }
    plain = (key for key, one in table.items() if not (one.modifier or one.fraction))
    return choice(label, options, next(plain, ""))


def percent(chance: int) -> Fraction:
    return Fraction(chance, 100)


def good(label: str, chance: Fraction) -> Share:
    return Share(label, chance, "grade-success")


def rolled_against(score: int) -> str:
    return _("The die is rolled against %(score)s.") % {"score": figure(score)}


def graded(odds: Odds, *notes: str) -> Answer:
    shares = (
        Share(_("Critical"), percent(odds.critical), "grade-critical"),
        good(_("Success"), percent(odds.success - odds.critical)),
        Share(_("Failure"), percent(100 - odds.success - odds.fumble)),
        Share(_("Fumble"), percent(odds.fumble), "grade-fumble"),
    )
    return Answer(good(_("Chance of success"), percent(odds.success)), shares, notes)


def either(headline: str, otherwise: str, chance: Fraction, *notes: str) -> Answer:
    return in_turn(headline, {otherwise: chance}, *notes)


def in_turn(headline: str, hurdles: Mapping[str, Fraction], *notes: str) -> Answer:
    """Rolls that must all succeed. Each is named by what it means to fail there."""
    left, falls = Fraction(1), []
    for label, chance in hurdles.items():
        falls.append(Share(label, left * (1 - chance)))
        left *= chance
    return Answer(good(headline, left), (good(headline, left), *falls), notes)


def contest(first: Fraction, second: Fraction, neither: Fraction) -> Answer:
    won = good(_("You win"), first)
    lost = Share(_("The opponent wins"), second, "grade-fumble")
    return Answer(won, (won, Share(_("No winner"), neither), lost))


def improvement(chance: Fraction, large: str, small: str, mean: Fraction | float) -> Answer:
    gain = _("Gain of %(gain)s")
    note = _("On average the skill gains %(mean)s.") % {"mean": decimal(float(mean), 2)}
    shares = (good(gain % {"gain": large}, chance), Share(gain % {"gain": small}, 1 - chance))
    return Answer(good(_("Chance of the large gain"), chance), shares, (note,))
