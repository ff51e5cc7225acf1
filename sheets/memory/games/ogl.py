from django.utils.translation import gettext as _

from rules.ogl import Rulebook
from rules.ogl.keys import CHARACTERISTIC, DAMAGE, HERO_POINTS, IMPROVEMENT_ROLLS
from rules.sheet import COIN
from sheets.memory.games import Group, Layout


def layout(book: Rulebook) -> Layout:
    wounds = {DAMAGE + key: "heart" for key in book.locations}
    return Layout(
        groups=[
            Group(_("Experience"), {k: k for k in (HERO_POINTS, IMPROVEMENT_ROLLS)}, charted=True),
            Group(_("Health and coin"), {**wounds, COIN: ""}),
            Group(_("Characteristics"), {CHARACTERISTIC + key: "" for key in book.characteristics}),
        ],
        totals={},
    )
