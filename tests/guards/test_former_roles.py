"""Every route again, for people whose rights changed while their browser stayed signed in."""

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from campaign import roster
from campaign.models import Membership, Role
from pages.keys import new_key
from tests.audiences import OPEN, PEOPLE
from tests.test_access import ROUTES, address, outcome, parameters_by_route  # noqa: F401

IN_A_CAMPAIGN = {"campaign_id", "character_id", "entry_id"}


def remove(cast):
    """A co-GM, who had every right."""
    for member in Membership.objects.filter(user=cast.gm.user):
        other = {"campaign": member.campaign, "user": cast.stranger.user}
        roster.remove(Membership.objects.create(**other, role=Role.GM), cast.gm.user)
    return cast.stranger, "stranger"


def demote(cast):
    for member in Membership.objects.filter(user=cast.gm.user):
        Membership.objects.filter(campaign=member.campaign, user=cast.fellow.user).update(role="gm")
        roster.set_role(member, Role.PLAYER)
    return cast.gm, "fellow"


def suspend(cast):
    User.objects.filter(pk=cast.gm.user.pk).update(is_active=False)
    return cast.gm, "visitor"


def make_administrator(cast):
    User.objects.filter(pk=cast.stranger.user.pk).update(is_superuser=True)
    return cast.stranger, "stranger"


def look_as_a_player(cast):
    campaign = cast.gm.user.memberships.latest("pk").campaign
    cast.gm.act(f"{campaign.get_absolute_url()}view-as/", player=cast.fellow.user.pk)
    return cast.gm, "fellow"


@pytest.mark.slow
@pytest.mark.parametrize("name", ROUTES)
def test_a_route_goes_by_the_role_that_somebody_has_now(cast, address, name):  # noqa: F811
    (method, audience), url = ROUTES[name], address(name)
    changes = [remove, demote]
    if IN_A_CAMPAIGN & set(dict(parameters_by_route())[name]):
        changes += [make_administrator] + [look_as_a_player] * (name != "view_as")
    for change in [*changes, suspend]:
        with transaction.atomic():
            person, like = change(cast)
            with CaptureQueriesContext(connection) as queries:
                fields = {"key": new_key()} if method == "post" else {}
                found = outcome(getattr(person, method)(url, fields))
            transaction.set_rollback(True)
        expected = audience[PEOPLE.index(like)]
        is_only_looking = change is look_as_a_player and method == "post"
        assert is_only_looking or (change.__name__, found) == (change.__name__, expected)
        if expected != OPEN or is_only_looking:
            assert not [q for q in queries if q["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]
        if name == "logout":
            break  # There is no session left to try.
