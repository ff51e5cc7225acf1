"""A calculator's form, and its answer drawn."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from pages.wording import say
from play.live import chart
from play.reference.edition import Edition
from play.reference.odds import Answer, Share
from rules.refusal import Refusal
from sheets.memory import charts

LONGEST_INPUT = 100

Typed = tuple[tuple[str, str], ...]


def typed_in(edition: Edition, key: str, query: Mapping[str, Any]) -> Typed:
    fields = edition.kept(_inputs, key)
    return tuple((name, query[name][:LONGEST_INPUT]) for name in fields if name in query)


def form_of(edition: Edition, key: str, typed: Typed) -> forms.Form:
    """What is not given keeps its initial value, so that a link need only name a score."""
    fields = edition.kept(_inputs, key)
    form = forms.Form({name: field.initial for name, field in fields.items()} | dict(typed))
    form.fields.update(fields)
    return form


def draw_form(edition: Edition, key: str, typed: Typed) -> SafeString:
    return render_to_string("play/reference/inputs.html", {"form": form_of(edition, key, typed)})


def draw_answer(edition: Edition, key: str, typed: Typed) -> SafeString:
    form, calculator = form_of(edition, key, typed), edition.calculators[key]
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        try:
            context |= _drawn(calculator.reckon(edition.book, form.cleaned_data))
            others = tuple(form.cleaned_data.items())[1:]
            context["curve"] = edition.recent(_curve, key, others) if calculator.along else ""
        except Refusal as refusal:
            context["refusal"] = say(refusal)
    return render_to_string("play/reference/answer.html", context)


def _inputs(edition: Edition, key: str) -> dict[str, forms.Field]:
    return edition.calculators[key].inputs(edition.book)


def _drawn(answer: Answer) -> dict[str, Any]:
    context = {
        "headline": _bar(answer.headline),
        "bars": [_bar(share) for share in answer.shares],
        "notes": answer.notes,
    }
    if not (answer.spread and answer.spread[1]):
        return context
    title, spread = answer.spread[0], chart.chart_from(answer.spread[1])
    ends = {"low": str(spread.totals[0]), "high": str(spread.totals[-1])}
    odds = ends | {"bars": spread.path(), "mean": chart.decimal(spread.mean, 2)}
    return context | {"spread_title": title, "odds": odds}


def _bar(share: Share) -> dict[str, str]:
    figure = chart.percent(float(share.chance), share.chance == 1) if share.chance else "0"
    length = f"{float(share.chance):.4f}"
    return {"label": share.label, "tone": share.tone, "figure": figure, "length": length}


def _curve(edition: Edition, key: str, others: tuple[tuple[str, Any], ...]) -> SafeString:
    """The headline for each value of the first input."""
    calculator = edition.calculators[key]
    name, field = next(iter(edition.kept(_inputs, key).items()))
    along = calculator.along or range(0)
    values = [{name: value, **dict(others)} for value in along]
    shares = [calculator.reckon(edition.book, one).headline for one in values]
    series = charts.Series(
        f"{shares[0].label} (%)", "", tuple(round(100 * s.chance) for s in shares)
    )
    title = _("As “%(input)s” varies") % {"input": field.label}
    return charts.draw([charts.Chart(title, tuple(map(str, along)), (series,), str(field.label))])
