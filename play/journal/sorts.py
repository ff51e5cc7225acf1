"""The sorts of entry that the log can be narrowed to."""

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaign.models import Campaign
from play.calls import lines as calls
from play.clock import passing
from play.fights import lines as fights
from play.journal import sharing
from play.journal.games import chronicle_of
from play.live import throws
from rules.outcome import Grade
from sheets.rolling import PRACTICE, ROLLED_BLIND, SECRET

NOTABLE = (Grade.CRITICAL.value, Grade.FUMBLE.value)

LABELS = {
    "rolls": _("Rolls"),
    "notable": _("Criticals and fumbles"),
    "fights": _("Fights"),
    "wounds": _("Wounds and healing"),
    "gear": _("Gear and coin"),
    "experience": _("Experience"),
    "corrections": _("Corrections and undos"),
    "table": _("Scenarios and journal"),
}

# Each game adds its own kinds to these.
_KINDS = {
    "rolls": (SECRET, PRACTICE, ROLLED_BLIND, "npc_roll", throws.KIND, *calls.LINES),
    "fights": tuple(kind for kind in fights.LINES if kind.startswith("fight_")),
    "gear": (
        *("bought", "sold", "added", "dropped", "equipped"),
        *("earned", "paid", "gave", "received"),
    ),
    "experience": ("award", "done_spending", "still_spending"),
    "corrections": ("corrected", "undo"),
    "table": (
        *("scenario_ended", "spending_closed", "spending_reopened", "paused", "resumed", "scene"),
        *(passing.KIND, *sharing.LINES),
    ),
}


def of_sort(campaign: Campaign, sort: str) -> Q:
    if sort == "notable":
        # A secret roll and an NPC's wrap the roll's own facts. Practice counts for nothing.
        wrapped = Q(kind__in=(SECRET, "npc_roll"), facts__facts__grade__in=NOTABLE)
        return Q(facts__grade__in=NOTABLE) | wrapped
    kinds = Q(kind__in=(*_KINDS.get(sort, ()), *chronicle_of(campaign.game).kinds.get(sort, ())))
    # A page of rolls is soon found. For the rest, SQLite would walk back through the whole log.
    return kinds if sort == "rolls" else Q(pk__in=campaign.entries.filter(kinds).values("pk"))
