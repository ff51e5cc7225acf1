"""A test and its second rolls, as the panel that shows them."""

from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from pages import fragments
from rules import talamh
from rules.outcome import Grade
from rules.sheet import Sheet
from sheets.games import Trial
from sheets.games.talamh.lines import trait_moves
from sheets.games.talamh.table import book_of, environment_of
from sheets.games.talamh.wording import faces, score_sum, subject_name
from sheets.log.line import GRADES
from sheets.rolling import PRACTICE, SECRET
from sheets.seat import Seat


class OfferRow(NamedTuple):
    value: str
    mark: str
    name: str
    score: int
    chance: int
    leading: bool
    barred: bool


def test_of(trial: Trial) -> talamh.Test:
    first = trial.first
    quality = first["quality"] + sum(second["added"] for second in trial.sequels.values())
    return talamh.Test(first["subject"], Grade(first["grade"]), quality, frozenset(trial.sequels))


def result(seat: Seat, sheet: Sheet, trial: Trial) -> str:
    book, first, test = book_of(seat), trial.first, test_of(trial)
    notes = [(first["trait"], move) for move in trait_moves(first, book) if not trial.wrapper]
    for kind, second in trial.sequels.items():
        rolled = f"{subject_name(book, second['subject'])} {second['score']}"
        parts = [
            f"{rolled} → {faces(second['roll'])} {GRADES[second['grade']]}",
            _("QR +%(added)s") % second,
            *trait_moves(second, book),
        ]
        notes.append((kind if kind == "mystic" else second["trait"], " · ".join(parts)))
    is_open = seat.can_play and trial.is_open and not (seat.campaign and seat.campaign.paused)
    offers = talamh.offers(sheet, book, test, environment_of(seat)) if is_open else []
    rows = [
        OfferRow(
            value=f"{offer.purpose}:{offer.key}",
            mark=offer.key if offer.purpose == "heroic" else "mystic",
            name=subject_name(
                book, ("trait." if offer.purpose == "heroic" else "skill.") + offer.key
            ),
            score=offer.score,
            chance=offer.chance,
            leading=offer.key == first["trait"],
            barred=offer.obstacle is not None,
        )
        for offer in offers
    ]
    flags = {
        _("typed dice"): first["typed"],
        _("practice"): trial.wrapper == PRACTICE,
        _("secret"): trial.wrapper == SECRET,
    }
    shown = {
        "id": str(trial.entry_id),
        "dice": faces(first["roll"]),
        "grade": first["grade"],
        "grade_name": str(GRADES[test.grade]),
        "sum": score_sum(book, first),
        "odds": f"{seat.rules_url}odds/test/?score={first['score']}",
        "flags": [flag for flag, applies in flags.items() if applies],
        "quality": str(test.quality),
        "notes": notes,
        "offers": fragments.rows("sheets/talamh/offer.html", rows),
        "asks_dice": first["typed"] and seat.can_type_dice,
    }
    context = {"result": shown, "url": seat.character.get_absolute_url()}
    return render_to_string("sheets/talamh/result.html", context)
