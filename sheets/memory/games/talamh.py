from django.utils.translation import gettext as _

from rules.sheet import COIN
from rules.talamh import Rulebook
from rules.talamh.keys import CHARACTERISTIC, DAMAGE, HIT_POINTS, TRAIT
from sheets.memory.games import Group, Layout, Total

HEALTH = "health"


def layout(book: Rulebook) -> Layout:
    return Layout(
        groups=[
            Group(_("Heroic traits"), {TRAIT + key: key for key in book.traits}, charted=True),
            Group(_("Health and coin"), {HEALTH: "heart", HIT_POINTS: "", DAMAGE: "", COIN: ""}),
            Group(_("Characteristics"), {CHARACTERISTIC + key: "" for key in book.characteristics}),
        ],
        totals={HEALTH: Total(_("Hit points"), {HIT_POINTS: 1, DAMAGE: -1})},
    )
