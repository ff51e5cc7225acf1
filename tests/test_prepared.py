import pytest
from django.db.models import F

from campaign.models import Membership
from pages.prepared import prepared
from tests.accounts.helpers import at_once


def memberships(campaign_id, *user_ids, role):
    found = Membership.objects.filter(campaign=campaign_id, user__in=user_ids, role=role)
    return found.select_related("campaign").annotate(who=F("user__username")).order_by("pk")


@pytest.mark.django_db(transaction=True)
def test_a_prepared_query_gives_what_the_queryset_does_in_any_thread(cast):
    ready, pk = prepared(memberships), cast.campaign.pk
    gm, owner, fellow = (person.user.pk for person in (cast.gm, cast.owner, cast.fellow))
    asked = [
        ((pk, gm, owner), "gm", ["gm"]),
        ((pk, gm, owner), "player", ["owner"]),
        ((pk, fellow, owner), "player", ["owner", "fellow"]),
        ((pk, fellow), "player", ["fellow"]),
        ((pk + 1, fellow), "player", []),
    ] * 4
    answers = at_once(
        *(lambda ids=ids, role=role: ready(*ids, role=role) for ids, role, _ in asked)
    )
    for (ids, role, names), rows in zip(asked, answers, strict=True):
        assert [row.who for row in rows] == names
        assert rows == list(memberships(*ids, role=role))
        assert all(row.campaign.scene == {} and row.campaign.typed_dice is True for row in rows)
