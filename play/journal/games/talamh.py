from collections import Counter
from collections.abc import Sequence
from functools import partial

from django.utils.translation import gettext as _

from pages.wording import signed
from play.journal.games import Chronicle, Deed, Teller
from play.journal.games.tellers import counted, spans, wounds
from rules.outcome import Grade
from rules.talamh import Rulebook
from rules.talamh.keys import DAMAGE
from sheets.games.talamh.advancement import RAISES
from sheets.games.talamh.wording import subject_name, trait_name

_TESTS = ("test", "heroic", "mystic")


def _graded(grade: Grade, deeds: Sequence[Deed], book: Rulebook) -> str:
    names = Counter(
        subject_name(book, facts["subject"], facts["name"])
        for kind, facts, _changes in deeds
        if kind in _TESTS and facts["grade"] == grade
    )
    return counted(names)


def _points(deeds: Sequence[Deed], book: Rulebook) -> str:
    earned: Counter[str] = Counter()
    for kind, facts, _changes in deeds:
        if kind == "award":
            earned.update(facts["points"])
            earned.subtract(facts["previous"])
        elif kind in _TESTS:
            earned[facts["trait"]] += facts["gain"]
    return ", ".join(
        f"{trait_name(book, key)}\u00a0{signed(earned[key])}" for key in book.traits if earned[key]
    )


def _raises(deeds: Sequence[Deed], book: Rulebook) -> str:
    return spans(
        (
            subject_name(book, facts["subject"], facts.get("name", "")),
            facts["before"],
            facts["after"],
        )
        for kind, facts, _changes in deeds
        if kind in RAISES
    )


def recap() -> list[tuple[str, Teller]]:
    return [
        (_("Criticals"), partial(_graded, Grade.CRITICAL)),
        (_("Fumbles"), partial(_graded, Grade.FUMBLE)),
        (_("Wounds"), partial(wounds, (DAMAGE,))),
        (_("Heroic points earned"), _points),
        (_("Experience spent"), _raises),
    ]


CHRONICLE = Chronicle(
    sides=100,
    die_purposes=(*_TESTS, "raise"),
    kinds={"rolls": _TESTS, "wounds": ("hurt", "healed"), "experience": (*RAISES, "skill_named")},
    recap=recap,
)
