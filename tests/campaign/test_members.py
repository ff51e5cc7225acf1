from functools import partial

import pytest

from accounts.models import User
from campaign.models import Membership
from campaign.signals import member_left
from rules.refusal import Refusal
from tests.accounts.helpers import at_once, link_on


@pytest.fixture
def departures():
    """Each `member_left`, as (who, by whom). Nobody called fellow is let go."""
    seen = []

    def note(campaign, user, actor, **_):
        if user.username == "fellow":
            raise Refusal("Not now.")
        seen.append((user.username, actor.username))

    member_left.connect(note)
    yield seen
    member_left.disconnect(note)


def about(home, person, step):
    return f"{home}members/{person.user.pk}/{step}/"


def test_members_are_listed_gms_first_then_by_name_as_text(cast, home):
    for name in ("Zoé", "Éric", "<b>Al"):
        cast.campaign.memberships.create(user=User.objects.create_user(name), role="player")
    page = cast.owner.get(home + "members/")
    names = [member.user.username for member in page.context["members"]]
    assert names == ["gm", "<b>Al", "Éric", "fellow", "owner", "Zoé"]
    assert "<b>Al" not in page.text


@pytest.mark.parametrize("more", [0, 12])
def test_the_page_takes_five_queries_whatever_the_party(
    cast, home, more, django_assert_num_queries
):
    for number in range(more):
        cast.campaign.memberships.create(user=User.objects.create_user(f"{number}"), role="player")
    with django_assert_num_queries(5):
        cast.gm.get(home + "members/")


def test_a_player_leaves_and_the_link_stays(cast, home, invitation, roles, departures):
    cast.owner.act(home + "leave/")
    assert "owner" not in roles()
    assert departures == [("owner", "owner")]
    assert cast.owner.get(invitation).status_code == 200


def test_a_removed_player_cannot_walk_back_in(cast, home, invitation, roles, departures):
    page = cast.gm.post(about(home, cast.owner, "remove"), {"key": "k"})
    assert departures == [("owner", "gm")]
    assert cast.owner.post(invitation).status_code == 404
    assert "owner" not in roles()
    page = cast.gm.get(page.url)
    assert "link has been replaced" in page.text
    assert cast.visitor.get(link_on(page)).status_code == 200


def test_removing_twice_replaces_the_link_once(cast, home):
    cast.gm.act(about(home, cast.owner, "remove"))
    link = cast.campaign.invitations.get()
    assert "no longer in this campaign" in cast.gm.act(about(home, cast.owner, "remove")).text
    assert cast.campaign.invitations.get().token == link.token


def test_a_removal_does_not_reopen_a_revoked_invitation(cast, home):
    cast.gm.act(home + "invitation/revoke/")
    cast.gm.act(about(home, cast.owner, "remove"))
    assert not cast.campaign.invitations.exists()


def test_a_receiver_that_refuses_undoes_the_departure(cast, home, roles, departures):
    assert cast.fellow.act(home + "leave/").text == "Not now."
    assert cast.gm.act(about(home, cast.fellow, "remove")).text == "Not now."
    assert "fellow" in roles()


def test_a_gm_hands_over_to_a_co_gm(cast, home, roles):
    cast.gm.act(about(home, cast.owner, "role"), role="gm")
    cast.gm.act(about(home, cast.gm, "role"), role="player")
    assert roles() == {"gm": "player", "owner": "gm", "fellow": "player"}
    assert cast.gm.act(about(home, cast.gm, "role"), role="gm").status_code == 403


def test_an_unknown_role_is_refused(cast, home, roles):
    assert cast.gm.act(about(home, cast.owner, "role"), role="king").status_code == 422
    assert roles()["owner"] == "player"


def test_the_last_gm_can_neither_leave_nor_step_down(cast, home, roles):
    assert "needs a GM" in cast.gm.act(home + "leave/").text
    assert "needs a GM" in cast.gm.act(about(home, cast.gm, "role"), role="player").text
    assert cast.gm.act(about(home, cast.gm, "remove")).status_code == 422
    assert roles()["gm"] == "gm"


def test_of_three_gms_leaving_at_once_one_stays(transactional_db, cast, home, roles):
    Membership.objects.update(role="gm")
    at_once(*(partial(gm.act, home + "leave/") for gm in (cast.gm, cast.owner, cast.fellow)))
    assert list(roles().values()) == ["gm"]


def test_an_archived_campaigns_members_can_only_leave(cast, home, roles, archive):
    archive()
    assert "archived" in cast.gm.act(about(home, cast.owner, "role"), role="gm").text
    assert "archived" in cast.gm.act(about(home, cast.owner, "remove")).text
    cast.fellow.act(home + "leave/")
    assert roles() == {"gm": "gm", "owner": "player"}
