"""The only way a view gets a character or its entries.

A stranger gets 404, and someone who may look but not touch gets 403. The loaders for a change
lock the character, so they are called inside a transaction.
"""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from accounts.access import current_user
from campaign import access as campaign_access
from campaign.models import Campaign, Membership
from campaign.viewer import RUN, Viewer, is_borrowed
from pages.prepared import prepared
from rules.refusal import Refusal, _
from sheets import ledger
from sheets.models import AT_TABLE, Character, Entry, State, Status, Visibility
from sheets.seat import Seat


@prepared
def _with_role(character_id: int, user_id: int) -> QuerySet[Any]:
    roles = Membership.objects.filter(campaign=OuterRef("campaign"), user=user_id).values("role")
    characters = Character.objects.select_related("campaign").annotate(role=Subquery(roles))
    return characters.filter(pk=character_id)


def character_read(request: HttpRequest, character_id: int, game: str | None = None) -> Seat:
    user = current_user(request)
    character = next(iter(_with_role(character_id, user.pk)), None)
    if character is None or game not in (None, character.game):
        raise Http404
    seat = Seat(user, character, character.role, is_borrowed(request))
    if not (seat.runs_sheet or (seat.role and character.status in AT_TABLE)):
        raise Http404
    if seat.campaign and seat.is_gm:
        request.META[RUN] = seat.campaign.get_absolute_url()
    return seat


def character_run(request: HttpRequest, character_id: int) -> Seat:
    """For pages of the owner and the GM."""
    return _running(character_read(request, character_id))


def character_manage(request: HttpRequest, character_id: int, game: str | None = None) -> Seat:
    """For a change by the owner or the GM, whatever state the character is in."""
    ledger.lock([character_id])
    return _running(character_read(request, character_id, game))


def character_write(request: HttpRequest, character_id: int, game: str | None = None) -> Seat:
    """For a change by the owner or the GM to a finished character that is still played."""
    seat = character_manage(request, character_id, game)
    seat.require_in_play()
    if seat.character.status == Status.DRAFT:
        raise Refusal(_("Finish creating this character first."))
    return seat


def as_gm(seat: Seat) -> Seat:
    if not seat.is_gm:
        raise PermissionDenied
    return seat


def characters_in(viewer: Viewer) -> QuerySet[Character]:
    """The players' characters. NPCs have their own lists."""
    characters = Character.objects.filter(campaign=viewer.campaign.pk)
    if viewer.is_gm:
        return characters.filter(status__in=[status for status in Status if status != Status.NPC])
    return characters.filter(Q(status__in=AT_TABLE) | Q(owner=viewer.user_id or 0))


def campaign_entries(viewer: Viewer) -> QuerySet[Entry]:
    """The one filter for logs, counts and searches. `can_see` is the same rule for one entry."""
    entries = Entry.objects.filter(campaign_id=viewer.campaign.pk)
    if viewer.is_gm:
        return entries.exclude(visibility=Visibility.PLAYERS)
    visible = Q(visibility__in=(Visibility.TABLE, Visibility.PLAYERS))
    if viewer.user_id:
        own = Q(character__owner_id=viewer.user_id) | Q(character=None, actor_id=viewer.user_id)
        visible |= Q(own, visibility=Visibility.PRIVATE)
    return entries.filter(visible)


def confidant(entry: Entry) -> int | None:
    """The one player who may see the entry if it is private."""
    return entry.character.owner_id if entry.character else entry.actor_id


def can_see(visibility: str, confidant_id: int | None, user_id: int | None, is_gm: bool) -> bool:
    if is_gm:
        return visibility != Visibility.PLAYERS
    if visibility == Visibility.PRIVATE:
        return user_id is not None and user_id == confidant_id
    return visibility != Visibility.GM


def character_entries(seat: Seat) -> QuerySet[Entry]:
    """What was written in another campaign stays between that table and the owner."""
    entries = Entry.objects.filter(character_id=seat.character.pk)
    here_or_alone = Q(campaign=seat.campaign) | Q(campaign=None)
    # A blind roll stays blind even once its roller has left, and is their character's GM.
    not_blind = ~Q(visibility=Visibility.GM)
    if seat.borrowed:
        entries = entries.filter(here_or_alone)
    if seat.is_gm:
        return entries.filter(here_or_alone | not_blind if seat.is_owner else here_or_alone)
    if seat.is_owner:
        return entries.filter(not_blind)
    return entries.filter(campaign=seat.campaign, visibility=Visibility.TABLE)


def entry_undo(request: HttpRequest, entry_id: int, *, lock: bool = False) -> tuple[Entry, bool]:
    """An entry of one's own or of a campaign that one runs, and whether one is its GM."""
    entries = Entry.objects.select_related("campaign", "character")
    entry = get_object_or_404(entries, pk=entry_id)
    if lock:
        campaign_access.lock(entry.campaign_id or 0)
        involved = Q(campaign=entry.campaign_id or 0) | Q(pk=entry.character_id or 0)
        ledger.lock(Character.objects.filter(involved).values_list("pk", flat=True))
        entry = entries.get(pk=entry_id)
    user_id = current_user(request).pk
    if entry.campaign_id is None:
        if confidant(entry) != user_id:
            raise Http404
        return entry, True
    is_gm = campaign_access.campaign_read(request, entry.campaign_id).is_gm
    if not can_see(entry.visibility, confidant(entry), user_id, is_gm):
        raise Http404
    if not (is_gm or (entry.character and entry.actor_id == confidant(entry) == user_id)):
        raise PermissionDenied
    return entry, is_gm


def entry_manage(request: HttpRequest, entry_id: int) -> tuple[Entry, Campaign]:
    """For a change by the GM of the campaign that the entry was written in."""
    entry, is_gm = entry_undo(request, entry_id, lock=True)
    if not (is_gm and entry.campaign):
        raise PermissionDenied
    return entry, entry.campaign


def held_entries(campaign: Campaign) -> QuerySet[Entry]:
    """Secret rolls that are still to be revealed. For the GM."""
    here = Q(character=None) | Q(character__campaign=campaign.pk)
    return Entry.objects.filter(here, campaign_id=campaign.pk, state=State.HELD)


def _running(seat: Seat) -> Seat:
    if not seat.runs_sheet:
        raise PermissionDenied
    return seat
