import pytest
import segno
from django.test import Client

from accounts.forms import SignUpForm
from accounts.models import User
from campaign import invitations
from tests.accounts.helpers import link_on, signed_in_as
from tests.conftest import PASSWORD

NEWCOMER = {"username": "Maé Le Goff", "password": PASSWORD}


def test_a_newcomer_joins_with_a_name_and_a_password(cast, home, invitation, roles):
    page = cast.visitor.get(invitation).text
    assert "The mists of Navel" in page
    assert "run by gm." in page
    assert "fellow" not in page
    assert cast.visitor.post(invitation, NEWCOMER).url == home
    assert signed_in_as(cast.visitor) == "Maé Le Goff"
    assert roles()["Maé Le Goff"] == "player"


def test_the_form_sent_again_before_its_answer_came_makes_one_member(home, invitation, roles):
    for browser in (Client(), Client()):
        assert browser.post(invitation, NEWCOMER).url == home
        assert signed_in_as(browser) == "Maé Le Goff"
    assert len(roles()) == 4


def test_somebody_elses_name_joins_nobody(cast, invitation, roles):
    page = cast.visitor.post(invitation, {"username": "Stranger", "password": "another-good-one"})
    assert "That name is taken" in page.text
    assert "stranger" not in roles()


def test_a_signed_in_person_joins_by_one_tap_and_not_by_looking(cast, home, invitation, roles):
    cast.stranger.get(invitation)
    assert "stranger" not in roles()
    assert cast.stranger.post(invitation).url == home
    assert roles()["stranger"] == "player"


def test_signing_in_from_an_invitation_comes_back_to_it(cast, invitation):
    sign_in = f"/accounts/login/?next={invitation}"
    assert sign_in in cast.visitor.get(invitation).text
    response = cast.visitor.post(sign_in, {"username": "stranger", "password": PASSWORD})
    assert response.url == invitation


def test_a_gm_who_uses_the_link_stays_gm(cast, home, invitation, roles):
    assert cast.gm.post(invitation).url == home
    assert roles()["gm"] == "gm"


@pytest.mark.parametrize(
    ("step", "reason"), [("invitation/revoke/", "revoked"), ("archive/", "archived")]
)
def test_a_closed_invitation_says_why_and_makes_no_account(cast, home, invitation, step, reason):
    cast.gm.act(home + step)
    assert reason in cast.visitor.get(invitation).text
    assert reason in cast.visitor.post(invitation, NEWCOMER).text
    assert User.objects.count() == 4


def test_a_link_revoked_during_sign_up_admits_nobody(cast, invitation, roles, monkeypatch):
    def overtaken(form, request):
        invitations.revoke(cast.campaign)
        return cast.stranger.user

    monkeypatch.setattr(SignUpForm, "sign_up", overtaken)
    assert cast.visitor.post(invitation, NEWCOMER).status_code == 404
    assert len(roles()) == 3


def test_a_full_campaign_says_so_and_makes_no_account(cast, invitation, monkeypatch):
    monkeypatch.setattr(invitations, "MAX_MEMBERS", 3)
    assert "full: it has 3 members" in cast.visitor.post(invitation, NEWCOMER).text
    assert User.objects.count() == 4


def test_a_new_link_replaces_the_old_once_however_often_it_is_asked(cast, home, invitation):
    links = []
    for _ in range(2):
        cast.gm.act(home + "invitation/renew/", replaces=invitation.split("/")[2])
        links.append(link_on(cast.gm.get(home + "members/")))
    assert links[0] == links[1]
    assert cast.visitor.get(links[0]).status_code == 200
    assert cast.visitor.get(invitation).status_code == 404


def test_a_link_can_be_made_after_a_revocation(cast, home):
    cast.gm.act(home + "invitation/revoke/")
    assert "nobody can join" in cast.gm.get(home + "members/").text
    cast.gm.act(home + "invitation/renew/")
    assert cast.visitor.get(link_on(cast.gm.get(home + "members/"))).status_code == 200


def test_players_do_not_see_the_link(cast, home, invitation):
    assert invitation.split("/")[2] not in cast.owner.get(home + "members/").text


@pytest.mark.parametrize(
    ("public_url", "host", "origin", "warns"),
    [
        ("", "127.0.0.1:8000", "http://127.0.0.1:8000", True),
        ("", "localhost:8000", "http://localhost:8000", True),
        ("", "[::1]:8000", "http://[::1]:8000", True),
        ("", "table.example.org", "http://table.example.org", False),
        ("http://192.0.2.7:8000", "127.0.0.1:8000", "http://192.0.2.7:8000", False),
    ],
)
def test_the_link_and_its_qr_code_carry_the_address_that_phones_can_reach(
    cast, home, invitation, settings, public_url, host, origin, warns
):
    settings.PUBLIC_URL = public_url
    settings.ALLOWED_HOSTS = ["*"]
    page = cast.gm.get(home + "members/", headers={"Host": host})
    assert link_on(page) == origin + invitation
    assert segno.make_qr(origin + invitation).svg_inline().partition("<path")[2] in page.text
    assert ("--lan" in page.text) is warns
    assert "style=" not in page.text
