"""How a character was made, and what its player made besides: what a GM judges it on."""

from typing import Any, NamedTuple

from django.db.models import Count, Q
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from sheets import access
from sheets.creation.lines import CREATED, IMPORTED, ROLLED, STARTED
from sheets.log import feed
from sheets.models import Character, Entry, Roll, Status
from sheets.seat import Seat

MOST_LINES = 2000  # Of rolls. A character has half a dozen.


class Other(NamedTuple):
    name: str
    method: str
    fate: str
    rolls: SafeString


def making(seat: Seat) -> dict[str, Any]:
    """The rolls that this reader may see, and figures for those made at another table."""
    character = seat.character
    visible = access.character_entries(seat).filter(kind=ROLLED)
    made = Entry.objects.filter(character=character, kind__in=(STARTED, ROLLED, CREATED))
    places = set(made.values_list("campaign", flat=True))
    is_outsider = seat.campaign is not None and bool(places - {character.campaign_id})
    context: dict[str, Any] = {
        "rolls": feed.draw(feed.latest(visible, character.game, MOST_LINES)[::-1]),
        "made_outside": is_outsider,
        "imported": character.entries.filter(kind=IMPORTED).exists(),
    }
    if is_outsider:
        unseen = made.filter(kind=ROLLED).exclude(pk__in=visible.values("pk"))
        context["unseen"] = Roll.objects.filter(entry__in=unseen).aggregate(
            rolls=Count("pk"), typed=Count("pk", filter=Q(typed=True))
        )
    return context


def others(seat: Seat) -> dict[str, Any]:
    """The player's other characters that this campaign has known, and counts of the rest."""
    character = seat.character
    if seat.campaign is None or character.owner_id is None or character.from_gm:
        return {}
    theirs = Character.objects.filter(owner=character.owner_id, game=character.game, from_gm=False)
    siblings = list(theirs.exclude(pk=character.pk).order_by("-pk"))
    # A list of their own, or SQLite would walk through each character's whole history.
    made = Entry.objects.filter(character__in=siblings, kind__in=(STARTED, ROLLED))
    here = made.filter(campaign=seat.campaign, actor=character.owner_id)
    entries = Entry.objects.filter(pk__in=here.values("pk"))
    logs: dict[int | None, list[feed.Logged]] = {}
    for logged in reversed(feed.latest(entries, character.game, MOST_LINES)):
        logs.setdefault(logged.character_id, []).append(logged)
    known, outside = [], []
    for one in siblings:
        if one.pk in logs or one.campaign_id == character.campaign_id:
            rolls = feed.draw([logged for logged in logs.get(one.pk, []) if logged.kind == ROLLED])
            known.append(Other(str(one), one.get_method_display(), _fate(one, character), rolls))
        elif one.status == Status.DRAFT:
            outside.append(one)
    abandoned = sum(one.retired for one in outside)
    return {"others": known, "abandoned": abandoned, "unfinished": len(outside) - abandoned}


def _fate(other: Character, character: Character) -> str:
    if other.campaign_id != character.campaign_id:
        return _("Taken out of the campaign")
    if other.retired:
        return _("Abandoned") if other.status == Status.DRAFT else _("Retired")
    return other.get_status_display()
