from collections import Counter
from collections.abc import Sequence
from functools import partial

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pages.wording import signed
from play.journal.games import Chronicle, Deed, Teller
from play.journal.games.tellers import counted, spans, wounds
from rules.outcome import Grade
from rules.redon import Rulebook, keys
from sheets.games.redon import results
from sheets.games.redon.advancement import RAISES
from sheets.games.redon.wording import subject_name


def _graded(grade: Grade, deeds: Sequence[Deed], book: Rulebook) -> str:
    return counted(
        Counter(
            subject_name(book, test["subject"], test["name"])
            for _kind, facts, _changes in deeds
            for test in facts.get("steps", [facts])
            if test.get("grade") == grade and "subject" in test
        )
    )


def _experience(deeds: Sequence[Deed], book: Rulebook) -> str:
    awards = [facts for kind, facts, _changes in deeds if kind == "award"]
    total = sum(a["points"][keys.EXPERIENCE] - a["previous"][keys.EXPERIENCE] for a in awards)
    return signed(total) if total else ""


def _raises(deeds: Sequence[Deed], book: Rulebook) -> str:
    moves = []
    for kind, facts, _changes in deeds:
        if kind in RAISES:
            name = subject_name(book, facts["subject"], facts.get("name", ""))
            if kind == "level_gained":
                moves.append((_("Level"), facts["level"] - 1, facts["level"]))
            else:
                name = _("%(name)s, rank") % {"name": name}
            moves.append((name, facts["before"], facts["after"]))
    return spans(moves)


def recap() -> list[tuple[str, Teller]]:
    return [
        (_("Master strokes"), partial(_graded, Grade.CRITICAL)),
        (pgettext("redon", "Fumbles"), partial(_graded, Grade.FUMBLE)),
        (_("Wounds"), partial(wounds, (keys.DAMAGE, keys.TEMPORARY))),
        (_("Experience earned"), _experience),
        (_("Experience spent"), _raises),
    ]


CHRONICLE = Chronicle(
    sides=20,
    die_purposes=("test",),
    kinds={
        "rolls": results.KINDS,
        "fights": ("fight_over",),
        "wounds": ("hurt", "healed", "treated", "recovered", "defence", "suffered", "hardship"),
        "gear": ("objects", "repaired", "item_marked"),
        "experience": (*RAISES, "skill_named", "technique"),
        "corrections": ("overridden", "origin"),
    },
    recap=recap,
)
