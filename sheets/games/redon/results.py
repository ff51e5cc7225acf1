"""The latest roll, as the panel that is pinned on the sheet."""

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from rules.sheet import Sheet
from sheets.games import Trial
from sheets.games.redon.table import book_of
from sheets.games.redon.telling import TITLES, account
from sheets.rolling import PRACTICE, SECRET
from sheets.seat import Seat

# A new level has its own page, and what heals by itself is no roll.
KINDS = tuple(kind for kind in TITLES if kind not in ("level_gained", "recovered"))


def result(seat: Seat, sheet: Sheet, trial: Trial) -> str:
    shown = account(trial.kind, trial.first, book_of(seat))
    if trial.wrapper == PRACTICE:
        shown = shown._replace(told=[one for one in shown.told if not one.is_effect])
    flags = {
        _("typed dice"): trial.first["typed"],
        _("practice"): trial.wrapper == PRACTICE,
        _("secret"): trial.wrapper == SECRET,
    }
    context = {
        "id": f"result-{trial.entry_id}",
        "result": shown,
        "flags": [flag for flag, applies in flags.items() if applies],
    }
    return render_to_string("sheets/redon/result.html", context)
