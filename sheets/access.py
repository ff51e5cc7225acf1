"""The only way a view gets a character or its entries.

A stranger gets 404, and someone who may look but not touch gets 403. The loaders for a change
lock the character, so they are called inside a transaction.
"""

from django.core.exceptions import PermissionDenied
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.http import Http404, HttpRequest

from accounts.access import current_user
from accounts.models import User
from campaign.models import Campaign, Membership
from rules.refusal import Refusal, _
from sheets import ledger
from sheets.models import AT_TABLE, Character, Entry, Status, Visibility
from sheets.seat import Seat


def character_read(request: HttpRequest, character_id: int, game: str | None = None) -> Seat:
    user = current_user(request)
    roles = Membership.objects.filter(campaign=OuterRef("campaign"), user=user).values("role")
    characters = Character.objects.select_related("campaign").annotate(role=Subquery(roles))
    character = characters.filter(pk=character_id).first()
    if character is None or game not in (None, character.game):
        raise Http404
    seat = Seat(user, character, character.role)
    if not (seat.runs_sheet or (seat.role and character.status in AT_TABLE)):
        raise Http404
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


def characters_in(campaign: Campaign, user: User, is_gm: bool) -> QuerySet[Character]:
    characters = campaign.characters.all()
    return characters if is_gm else characters.filter(Q(status__in=AT_TABLE) | Q(owner=user))


def campaign_entries(campaign: Campaign, user: User, is_gm: bool) -> QuerySet[Entry]:
    entries = Entry.objects.filter(campaign_id=campaign.pk)
    if is_gm:
        return entries
    return entries.filter(Q(visibility=Visibility.TABLE) | Q(character__owner_id=user.pk))


def character_entries(seat: Seat) -> QuerySet[Entry]:
    """What was written in another campaign stays between that table and the owner."""
    entries = Entry.objects.filter(character_id=seat.character.pk)
    if seat.is_owner:
        return entries
    if seat.is_gm:
        return entries.filter(Q(campaign=seat.campaign) | Q(campaign=None))
    return entries.filter(campaign=seat.campaign, visibility=Visibility.TABLE)


def _running(seat: Seat) -> Seat:
    if not seat.runs_sheet:
        raise PermissionDenied
    return seat
