"""What an undo puts back. A step needs nothing: it stops counting when its entry is undone."""

from django.db.models import Q

from campaign.changes import touch
from campaign.models import Campaign
from sheets.models import Character, Entry
from sheets.undo.effects import Effect, field_changes

_PLACED = field_changes("npc_placed")["npc_placed"]


def _redraw(entry: Entry) -> None:
    """Players may not see the undo's own line, though their pages change."""
    assert entry.campaign is not None
    touch(entry.campaign)


def _set_fighting(entry: Entry) -> None:
    Campaign.objects.filter(pk=entry.campaign_id or 0).update(fighting=entry.kind == "fight_ended")


def _unplace(entry: Entry) -> None:
    _PLACED.revert(entry)
    if entry.facts["was"].get("shown") is False:
        _redraw(entry)


def _retire(entry: Entry) -> None:
    Character.objects.filter(pk__in=entry.facts["ids"]).update(retired=True)


EFFECTS = {
    **dict.fromkeys(
        ("fight_started", "fight_ended"), Effect(_set_fighting, lambda _: Q(kind="fight_started"))
    ),
    **dict.fromkeys(
        ("fight_joined", "fight_left", "fight_condition", "fight_outcome"),
        Effect(_redraw, lambda _: Q(pk=None)),
    ),
    "npc_placed": Effect(_unplace, _PLACED.followers),
    "npcs_made": Effect(_retire, lambda entry: Q(character__in=entry.facts["ids"])),
}
