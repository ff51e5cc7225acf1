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
# The reference's article on each kind of roll. The others are plain tests.
ARTICLES = {
    kind: article
    for article, kinds in {
        "saves": "save magic_resisted",
        "outdoors": "hunt trap search",
        "sight": "gaze illusion",
        "melee": "attack defence",
        "kun-to": "strike",
        "missiles": "shot",
        "specialists": "net blade_breaker break_free",
        "fumbles": "fumble get_up",
        "fumes": "fumes",
        "hardships": "hardship",
    }.items()
    for kind in kinds.split()
}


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
        "rule": f"{seat.rules_url}articles/{ARTICLES.get(trial.kind, 'tests')}/",
        "flags": [flag for flag, applies in flags.items() if applies],
    }
    return render_to_string("sheets/redon/result.html", context)
