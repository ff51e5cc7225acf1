from django.core.exceptions import PermissionDenied
from django.shortcuts import get_object_or_404

from sheets.models import Draft
from sheets.seat import Seat


def as_owner(seat: Seat) -> Seat:
    if not seat.is_owner:
        raise PermissionDenied
    return seat


def draft_of(seat: Seat) -> Draft:
    return get_object_or_404(Draft, pk=seat.character.pk)
