from collections import Counter
from collections.abc import Sequence
from functools import partial

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pages.wording import signed
from play.journal.games import Chronicle, Deed, Teller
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
    return ", ".join(f"{name}\u00a0×{n}" if n > 1 else name for name, n in names.most_common())


def _wounds(deeds: Sequence[Deed], book: Rulebook) -> str:
    moves = [
        (change["after"] or 0) - (change["before"] or 0)
        for kind, _facts, changes in deeds
        for change in changes
        if (change["part"], change["key"]) == ("stats", DAMAGE)
        and kind not in ("corrected", "created")
    ]
    lost, regained = sum(m for m in moves if m > 0), -sum(m for m in moves if m < 0)
    amounts = [
        (lost, ngettext("%(amount)s hit point lost", "%(amount)s hit points lost", lost)),
        (
            regained,
            ngettext("%(amount)s hit point regained", "%(amount)s hit points regained", regained),
        ),
    ]
    return ", ".join(words % {"amount": amount} for amount, words in amounts if amount)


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
    spans: dict[str, tuple[int, int]] = {}
    for kind, facts, _changes in deeds:
        if kind in RAISES:
            name = subject_name(book, facts["subject"], facts.get("name", ""))
            spans[name] = (spans[name][0] if name in spans else facts["before"], facts["after"])
    return ", ".join(f"{name} {first}\u00a0→\u00a0{last}" for name, (first, last) in spans.items())


def recap() -> list[tuple[str, Teller]]:
    return [
        (_("Criticals"), partial(_graded, Grade.CRITICAL)),
        (_("Fumbles"), partial(_graded, Grade.FUMBLE)),
        (_("Wounds"), _wounds),
        (_("Heroic points earned"), _points),
        (_("Experience spent"), _raises),
    ]


CHRONICLE = Chronicle(
    sides=100,
    die_purposes=(*_TESTS, "raise"),
    kinds={"rolls": _TESTS, "wounds": ("hurt", "healed"), "experience": (*RAISES, "skill_named")},
    recap=recap,
)
