"""What the Adventure pages are drawn from."""

from fractions import Fraction
from typing import Any, NamedTuple

from django.forms import Form
from django.utils.translation import gettext as _

from pages import fragments
from pages.wording import say, signed
from rules import ogl
from rules.ogl import deprivation, fatigue, keys, movement
from rules.refusal import Refusal
from rules.sheet import Sheet
from rules.text import fold
from sheets.games.ogl.adventure.ailments import ailment_rows
from sheets.games.ogl.adventure.catalogue import GROUPS
from sheets.games.ogl.adventure.fields import attempt_of
from sheets.games.ogl.adventure.procedure import Procedure, Setting
from sheets.games.ogl.adventure.words import aim_of, figure
from sheets.games.ogl.table import book_of, light_of
from sheets.games.ogl.wording import number, score_parts, score_sum, time_taken
from sheets.gametime import moment
from sheets.seat import Seat


class Row(NamedTuple):
    url: str
    key: str
    title: str
    hint: str
    skill: str
    score: str
    search: str


def setting_of(seat: Seat, sheet: Sheet) -> Setting:
    return Setting(seat, sheet, book_of(seat), seat.now, light_of(seat))


def overview(setting: Setting) -> dict[str, Any]:
    seat, sheet, book, now, light = setting
    load, tired = ogl.load_of(sheet, book), book.fatigues[fatigue.level_key(sheet, book)]
    states = [(say(book.activities[fatigue.activity_of(sheet, book)].name), False)]
    states += [
        (say(book.needs[k].name), harms) for k, harms in deprivation.lacks(sheet, book).items()
    ]
    tamings = filter(None, map(book.tamings.get, keys.under(sheet, keys.TAMING)))
    states += [(say(stage.name), False) for stage in tamings]
    if light:
        states.append((say(book.lights[light].name), False))
    return {
        "now": moment(now) if seat.campaign else "",
        "load": load,
        "movement": figure(movement.movement_of(sheet, book, light)),
        "fatigue": say(tired.name),
        "fatigue_penalty": signed(tired.penalty),
        "per_enc": book.load.small_items,
        "states": states,
        "ailments": ailment_rows(sheet, book, seat.is_gm),
        "groups": _groups(setting) if seat.runs_sheet else [],
    }


def _groups(setting: Setting) -> list[tuple[str, str]]:
    scores = ogl.skill_scores(setting.sheet, setting.book)
    url = f"{setting.seat.character.get_absolute_url()}ogl/adventure/"

    def row(one: Procedure, group: str) -> Row:
        skill = say(setting.book.skills[one.skill].name) if one.skill else ""
        score = number(scores[one.skill].effective) if one.skill in scores else "—"
        title, hint = str(one.title), str(one.hint)
        return Row(url, one.key, title, hint, skill, score, fold(f"{title} {hint} {skill} {group}"))

    template = "sheets/ogl/adventure/row.html"
    return [
        (str(title), fragments.rows(template, [row(one, str(title)) for one in group]))
        for title, group in GROUPS
        if setting.seat.is_gm or not group[0].for_gm
    ]


def forecast(procedure: Procedure, form: Form, setting: Setting) -> dict[str, Any]:
    """The context of odds.html: what to expect from the form as it stands, or why nothing."""
    try:
        check, notes, chance = procedure.preview(attempt_of(form, setting))
    except Refusal as refusal:
        return {"obstacle": say(refusal)}
    if check is None:
        return {"notes": notes}
    book, test = setting.book, check.facts
    parts = [aim_of(test, book), *score_parts(book, test), *notes]
    if test["seconds"]:
        parts.append(_("takes %(time)s") % {"time": time_taken(test["seconds"])})
    percent = Fraction(check.odds.success) if chance is None else 100 * chance
    return {
        "chance": figure(float(percent)),
        "bar": str(round(percent)),
        "sum": score_sum(book, test),
        "notes": list(filter(None, parts)),
    }
