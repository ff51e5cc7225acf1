"""The sorts of entry that the log can be narrowed to."""

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from play.journal import sharing
from play.journal.games import chronicle_of
from rules.outcome import Grade

NOTABLE = (Grade.CRITICAL.value, Grade.FUMBLE.value)

LABELS = {
    "rolls": _("Rolls"),
    "notable": _("Criticals and fumbles"),
    "wounds": _("Wounds and healing"),
    "gear": _("Gear and coin"),
    "experience": _("Experience"),
    "corrections": _("Corrections and undos"),
    "table": _("Scenarios and journal"),
}

# Each game adds its own kinds to these.
_KINDS = {
    "rolls": ("secret", "practice", "npc_roll"),
    "gear": (
        "bought",
        "sold",
        "added",
        "dropped",
        "earned",
        "paid",
        "gave",
        "received",
        "equipped",
    ),
    "experience": ("award", "done_spending", "still_spending"),
    "corrections": ("corrected", "undo"),
    "table": (
        *("scenario_ended", "spending_closed", "spending_reopened", "paused", "resumed", "scene"),
        *sharing.LINES,
    ),
}


def of_sort(game: str, sort: str) -> Q:
    if sort == "notable":
        # A secret roll and an NPC's wrap the roll's own facts. Practice counts for nothing.
        wrapped = Q(kind__in=("secret", "npc_roll"), facts__facts__grade__in=NOTABLE)
        return Q(facts__grade__in=NOTABLE) | wrapped
    return Q(kind__in=(*_KINDS.get(sort, ()), *chronicle_of(game).kinds.get(sort, ())))
