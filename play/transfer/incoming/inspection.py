"""Drawing the pages of what was imported, before anybody can reach it.

Drafts, profiles, fights and calls have shapes that only their game knows. If its pages can be
drawn from them, they are sound enough to play on.
"""

from collections.abc import Callable, Iterator

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.urls import resolve, reverse
from django_htmx.middleware import HtmxDetails
lazy from django.test import RequestFactory  # Slow to load, and seldom needed.

from accounts.models import User
from campaign.models import Campaign, Membership, Role
from play.scenarios import played
from play.transfer import people
from play.transfer.models import Arrival
from rules.refusal import Refusal, _
from sheets.creation.wizard import way_of
from sheets.models import Character, Status

_TABLE = ("dashboard", "log", "luck", "scenarios", "journal", "fight")
_GM = ("npcs", "campaign_settings")
_NPC = ("sheet", "combat")
_SHEET = (*_NPC, "table", "history", "gear", "story", "advance", "manage", "corrections", "growth")

Visit = tuple[str, str]  # An address, and the name of what it shows.


def inspect(arrival: Arrival, tick: Callable[[int], None]) -> None:
    inspector = people.stand_in()
    campaign = Campaign.objects.filter(pk=arrival.campaign_id or 0).first()
    if campaign:
        member = Membership.objects.create(campaign=campaign, user=inspector, role=Role.PLAYER)
        for name in _TABLE:
            _draw(inspector, reverse(name, args=[campaign.pk]), campaign.name)
        Membership.objects.filter(pk=member.pk).update(role=Role.GM)
        for address, name in _campaign_pages(campaign):
            _draw(inspector, address, name)
            tick(0)
    for character in arrival.characters.filter(campaign=campaign).order_by("pk"):
        try:
            addresses = list(_character_pages(character))
        except Exception as error:
            raise _broken(str(character), error) from error
        for address in addresses:
            _draw(inspector, address, str(character))
        tick(0)
    if campaign:
        member.delete()


def _campaign_pages(campaign: Campaign) -> Iterator[Visit]:
    for name in (*_TABLE, *_GM):
        yield reverse(name, args=[campaign.pk]), campaign.name
    for scenario in played(campaign):
        yield reverse("recap", args=[campaign.pk, scenario.pk]), str(scenario)
    yield reverse("award_grid", args=[campaign.pk, campaign.scenario_id]), campaign.name


def _character_pages(character: Character) -> Iterator[str]:
    if character.status == Status.DRAFT:
        names: tuple[str, ...] = ("creation", "approval")
        for step in way_of(character).steps:
            yield reverse("creation_step", args=[character.pk, step.key])
    else:
        names = _NPC if character.status == Status.NPC else (*_SHEET, "approval")
    yield from (reverse(name, args=[character.pk]) for name in names)


def _draw(inspector: User, address: str, name: str) -> None:
    request = RequestFactory().get(address)
    request.user, request.resolver_match = inspector, resolve(address)
    request.htmx = HtmxDetails(request)  # type: ignore[attr-defined]
    try:
        request.resolver_match.func(request, **request.resolver_match.kwargs)
    except Http404, PermissionDenied:
        pass  # Not every character has every page.
    except Exception as error:
        raise _broken(name, error) from error


def _broken(name: str, error: Exception) -> Refusal:
    return Refusal(
        _("The pages of “%(name)s” cannot be drawn from what the file holds (%(detail)s)."),
        name=name,
        detail=f"{type(error).__name__}: {str(error)[:120]}",
    )
