from functools import partial

from django.utils.translation import gettext as _

from pages.wording import say
from rules import redon
from rules.redon import Rulebook, keys
from rules.refusal import Refusal
from rules.sheet import COIN, Sheet
from sheets.games.redon.values import titles
from sheets.memory.games import Derived, Group, Layout, Total

EARNED = "earned"


def layout(book: Rulebook) -> Layout:
    return Layout(
        groups=[
            Group(_("Experience"), {EARNED: "warning"}, charted=True),
            Group(_("Health and coin"), {keys.DAMAGE: "heart", keys.TEMPORARY: "", COIN: ""}),
            Group(_("Qualities"), {keys.CHARACTERISTIC + key: "" for key in book.characteristics}),
        ],
        totals={EARNED: Total(_("Experience"), {keys.EXPERIENCE: 1, keys.BANKED: 1})},
        derived=partial(_derived, book),
    )


def _derived(book: Rulebook, sheet: Sheet) -> dict[str, dict[str, Derived]]:
    # The rows of the aptitudes, which hold their ranks, have a section of their own.
    title_of = titles() | {"skill": _("Aptitude scores")}
    found: dict[str, dict[str, Derived]] = {}
    for subject in redon.derived_subjects(sheet, book):
        name = say(redon.subject_name(book, subject, sheet.own_name(subject)))
        section = found.setdefault(title_of[subject.rpartition(".")[0]], {})
        section[subject] = Derived(name, partial(_base, book, subject))
    return found


def _base(book: Rulebook, subject: str, sheet: Sheet) -> int:
    try:
        return redon.base_of(sheet, book, subject)
    except Refusal:  # An aptitude that the player had not named yet.
        return 0
