from collections import Counter
from collections.abc import Sequence
from functools import partial

from django.utils.translation import gettext as _

from pages.wording import signed
from play.journal.games import Chronicle, Deed, Teller
from play.journal.games.tellers import counted, spans, wounds
from rules.ogl import Rulebook, keys
from rules.ogl.improvement import AWARDS
from rules.outcome import Grade
from sheets.games.ogl.advancement import SPENDING
from sheets.games.ogl.results import DAMAGE, REROLL, TESTS
from sheets.games.ogl.wording import subject_name

_WOUNDS = (
    *("blow", "hurt", "healed", "softened", "slammed", "wrenched", "endured", "bled_out"),
    *("treated", "recovered", "fell", "burnt", "suffocated", "wasted", "resisted", "cured"),
)


def _graded(grade: Grade, deeds: Sequence[Deed], book: Rulebook) -> str:
    return counted(
        Counter(
            subject_name(book, facts["subject"], facts["name"])
            for kind, facts, _changes in deeds
            if kind in (*TESTS, REROLL) and facts["grade"] == grade
        )
    )


def _wounds(deeds: Sequence[Deed], book: Rulebook) -> str:
    return wounds([keys.DAMAGE + key for key in book.locations], deeds, book)


def _earned(deeds: Sequence[Deed], book: Rulebook) -> str:
    earned: Counter[str] = Counter()
    for kind, facts, _changes in deeds:
        if kind == "award":
            earned.update(facts["points"])
            earned.subtract(facts["previous"])
    return ", ".join(f"{_(AWARDS[key])}\u00a0{signed(n)}" for key, n in earned.items() if n)


def _raises(deeds: Sequence[Deed], book: Rulebook) -> str:
    return spans(
        (
            subject_name(book, facts["subject"], facts.get("name", "")),
            facts.get("before", 0),
            facts["after"] if "after" in facts else facts["value"],
        )
        for kind, facts, _changes in deeds
        if kind in SPENDING
    )


def recap() -> list[tuple[str, Teller]]:
    return [
        (_("Criticals"), partial(_graded, Grade.CRITICAL)),
        (_("Fumbles"), partial(_graded, Grade.FUMBLE)),
        (_("Wounds"), _wounds),
        (_("Experience earned"), _earned),
        (_("Experience spent"), _raises),
    ]


CHRONICLE = Chronicle(
    sides=100,
    die_purposes=(*TESTS, "wound", "footing", "raise"),
    kinds={
        "rolls": (*TESTS, REROLL, DAMAGE, "strike_rank", "tracked"),
        "wounds": _WOUNDS,
        "gear": ("weighed", "repaired"),
        "experience": (*SPENDING, "skill_granted", "spell_set"),
    },
    recap=recap,
)
