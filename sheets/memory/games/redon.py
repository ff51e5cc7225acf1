from django.utils.translation import gettext as _

from rules.redon import Rulebook, keys
from rules.sheet import COIN
from sheets.memory.games import Group, Layout, Total

EARNED = "earned"


def layout(book: Rulebook) -> Layout:
    return Layout(
        groups=[
            Group(_("Experience"), {EARNED: "warning"}, charted=True),
            Group(_("Health and coin"), {keys.DAMAGE: "heart", keys.TEMPORARY: "", COIN: ""}),
            Group(_("Qualities"), {keys.CHARACTERISTIC + key: "" for key in book.characteristics}),
        ],
        totals={EARNED: Total(_("Experience"), {keys.EXPERIENCE: 1, keys.BANKED: 1})},
    )
