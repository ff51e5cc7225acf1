"""The page of spells, gazes, illusions, fumes, hardships and the outdoors."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.translation import gettext as _

from pages.wording import say, signed
from rules import redon
from rules.redon import Rulebook, Score, keys
from rules.redon.hazards import FUMES, POISONS, losses_of
from rules.redon.rounds import BREATH
from rules.redon.scores import effective_qualities
from rules.sheet import Sheet
from rules.tables import held
from sheets.games.redon.labels import other_label
from sheets.games.redon.roller import Row, choices, drawn, roller
from sheets.games.redon.table import actions_url, book_of
from sheets.games.redon.wording import condition_name, named, options, subject_name
from sheets.gametime import duration, moment
from sheets.log.feed import Logged
from sheets.seat import Seat

USUAL_SAVE = "spells"


def perils_panel(seat: Seat, sheet: Sheet, log: Sequence[Logged]) -> dict[str, Any]:
    book, do = book_of(seat), actions_url(seat)
    active = redon.conditions_of(sheet, book)
    losses = _losses(sheet, book, do) if seat.is_gm else ()
    return roller(seat, sheet, log) | {
        "saves": drawn([*_saves(sheet, book, do), *_resistances(sheet, book, do)]),
        "sight": drawn(_sight(sheet, book, do)),
        "categories": choices(options(book.saves), USUAL_SAVE),
        "hardships": drawn([*losses, *_fumes(sheet, book, do), *_hardships(sheet, book, do)]),
        "now": moment(seat.now),
        "safe_breath": redon.safe_breath(sheet, book),
        "airless": [
            condition_name(book, key, active[key]) for key in (BREATH, "choking") if key in active
        ],
        "outdoors": drawn(_outdoors(sheet, book, do)),
    }


def _saves(sheet: Sheet, book: Rulebook, do: str) -> Iterator[Row]:
    for key, save in book.saves.items():
        row = Row(do, "save", key, say(save.name), say(save.description or ""))
        yield row.against(book, redon.score_of(sheet, book, keys.SAVE + key))


def _resistances(sheet: Sheet, book: Rulebook, do: str) -> Iterator[Row]:
    names = {"": _("Resist an indirect spell"), "direct": _("Resist a direct spell")}
    for what, name in names.items():
        subjects = redon.resistances(sheet, book, bool(what))
        if scores := [redon.score_of(sheet, book, subject) for subject in subjects]:
            parts = (f"{subject_name(book, s.subject)} {s.odds.success}\u00a0%" for s in scores)
            row = Row(do, "resist", what, name, ", ".join(parts))
            yield row.against_several(book, scores, False)


def _sight(sheet: Sheet, book: Rulebook, do: str) -> Iterator[Row]:
    scores = {key: redon.score_of(sheet, book, keys.SAVE + key) for key in book.saves}
    shifts = json.dumps({"saves": {key: score.value for key, score in scores.items()}})
    averted = _("%(chance)s%% not to meet it; otherwise, the save") % {"chance": book.sight.averted}
    save, avoided = scores[USUAL_SAVE], book.sight.averted
    row = Row(do, "gaze", "", _("Face a gaze"), _("a save every round"), shifts=shifts)
    yield row.against(book, save)
    row = Row(do, "gaze", "averted", _("Look away from a gaze"), averted, shifts=shifts)
    yield row.against_by_ways(book, save, [(100 - avoided, 0)], avoided)
    harder = _("rolled blind, at −1 for each %(levels)s levels of its maker")
    note = harder % {"levels": book.sight.illusion_levels}
    yield Row(do, "disbelieve", "", _("Doubt an illusion"), note)


def _next_roll(at: int) -> str:
    return _("next roll: %(time)s") % {"time": moment(at)}


def _losses(sheet: Sheet, book: Rulebook, do: str) -> Iterator[Row]:
    for stat, lost in sorted(losses_of(sheet).items()):
        name = f"{named(book.characteristics, stat.split('.')[1])} {signed(-lost)}"
        yield Row(do, "recover", stat, _("End: %(name)s") % {"name": name}, other_label(book, stat))


def _fumes(sheet: Sheet, book: Rulebook, do: str) -> Iterator[Row]:
    if at := redon.hazards_of(sheet, book).get(FUMES):
        yield Row(do, "stop", FUMES, _("Leave the fumes"), _next_roll(at))
        return
    save = redon.score_of(sheet, book, POISONS)
    note = _("a save against poisons now, and another in %(duration)s")
    note %= {"duration": duration(book.fumes.second_after)}
    for what, name in (("", named(book.events, FUMES)), ("irritant", _("Irritant fumes"))):
        yield Row(do, "fumes", what, name, note).against(book, save)


def _hardships(sheet: Sheet, book: Rulebook, do: str) -> Iterator[Row]:
    under_way, qualities = redon.hazards_of(sheet, book), effective_qualities(sheet, book)
    for key, hardship in held(book.hardships, sheet.stats, keys.DUE).items():
        name = {"name": say(hardship.name)}
        if key in under_way:
            yield Row(do, "stop", key, _("End: %(name)s") % name, _next_roll(under_way[key]))
            continue
        times = {"safe": duration(hardship.safe(qualities)), "every": duration(hardship.every)}
        note = _("safe for %(safe)s, then Constitution every %(every)s") % times
        yield Row(do, "start", key, _("Begin: %(name)s") % name, note)


def _outdoors(sheet: Sheet, book: Rulebook, do: str) -> Iterator[Row]:
    def score(subject: str) -> Score:
        return redon.score_of(sheet, book, subject)

    minutes = duration(redon.hunt_minutes(sheet, book))
    row = Row(do, "hunt", "", _("Go hunting"), f"D100 · {minutes}")
    yield row.against(book, score(keys.SKILL + "hunting"))

    trap, kit = score(keys.SKILL + "trap_setting"), {"item": named(book.items, "trap_kit")}
    yield Row(do, "trap", "", _("Set a trap"), _("needs: %(item)s") % kit).against(book, trap)
    lore, bonus = score(keys.SKILL + "animal_lore").odds.success, book.outdoors.trap_bonus
    note = _("%(bonus)s after Animal Lore, at %(chance)s%%")
    note %= {"chance": lore, "bonus": signed(bonus)}
    row = Row(do, "trap", "animal", _("Trap one kind of animal"), note)
    yield row.against_by_ways(book, trap, [(lore, bonus), (100 - lore, 0)])

    row = Row(do, "search", "traceless", _("Search without a trace"))
    yield row.against_both(book, score(keys.SEARCH), score(keys.DEXTERITY))
