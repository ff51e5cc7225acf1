import re
from datetime import datetime, timedelta

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.core.cache import cache
from django.test import Client

from accounts.models import User
from tests.accounts.helpers import link_on, sign_in, signed_in_as
from tests.conftest import PASSWORD, Person

NEW = "peat-smoke-and-rain"


@pytest.fixture
def administrator(db):
    User.objects.create_superuser("Gwen")
    return Person("Gwen")


@pytest.fixture
def link(cast, administrator):
    return link_on(administrator.get(f"/accounts/people/{cast.owner.user.pk}/reset/"))


def reset(link, password=NEW):
    browser = Client()
    page = browser.get(link, follow=True)
    return browser.post(page.request["PATH_INFO"], {"password": password})


def test_changing_a_password_signs_out_the_other_devices_only(cast):
    phone = Person("owner")
    cast.owner.post("/accounts/password/", {"current": PASSWORD, "password": NEW})
    assert signed_in_as(cast.owner) == "owner"
    assert signed_in_as(phone) is None
    assert sign_in(cast.visitor, "owner", NEW).status_code == 302


def test_changing_a_password_needs_the_current_one(cast):
    page = cast.owner.post("/accounts/password/", {"current": "a guess", "password": NEW})
    assert "not your current password" in page.text
    assert sign_in(cast.visitor, "owner").status_code == 302


def test_an_address_can_be_set_and_cleared(cast):
    for typed, stored in [(" mae@example.org ", "mae@example.org"), ("", "")]:
        cast.owner.post("/accounts/", {"email": typed})
        assert User.objects.get(username="owner").email == stored


def test_only_an_administrator_sees_people_and_reset_links(cast, administrator):
    for path in ["/accounts/people/", f"/accounts/people/{cast.owner.user.pk}/reset/"]:
        assert "owner" in administrator.get(path).text
        assert cast.gm.get(path).status_code == 403


def test_a_reset_link_works_once_and_signs_the_person_in(cast, link):
    assert signed_in_as(reset(link).client) == "owner"
    assert signed_in_as(cast.owner) is None
    assert "no longer works" in reset(link, "yet-another-one").text
    assert sign_in(cast.visitor, "owner", NEW).status_code == 302


def test_a_reset_link_refuses_a_common_password_and_stays_usable(link):
    assert "too common" in reset(link, "password").text
    assert reset(link).status_code == 302


@pytest.mark.parametrize(("hours", "works"), [(23, True), (25, False)])
def test_a_reset_link_lasts_a_day(link, monkeypatch, hours, works):
    later = datetime.now() + timedelta(hours=hours)
    monkeypatch.setattr(default_token_generator, "_now", lambda: later)
    assert (signed_in_as(reset(link).client) == "owner") is works


def test_completing_a_reset_lifts_the_lock_at_every_address(cast, link):
    for _ in range(8):
        response = sign_in(cast.visitor, "Owner", "a guess", REMOTE_ADDR="192.0.2.7")
    assert response.status_code == 429
    reset(link)
    assert sign_in(cast.visitor, "Owner", NEW, REMOTE_ADDR="192.0.2.7").status_code == 302


@pytest.fixture
def forgot(cast):
    cache.clear()
    User.objects.filter(username="owner").update(email="mae@example.org")
    return lambda address: cast.visitor.post("/accounts/forgot/", {"email": address})


def test_without_e_mail_the_page_says_to_ask_the_administrator(forgot, mailoutbox):
    page = forgot("mae@example.org").text
    assert "Ask the administrator" in page
    assert 'name="email"' not in page
    assert mailoutbox == []


def test_with_e_mail_one_working_link_is_sent_however_often_it_is_asked(
    forgot, settings, mailoutbox
):
    settings.EMAIL_CONFIGURED = True
    settings.PUBLIC_URL = "https://table.example.org"
    answers = [forgot(to).url for to in ("Mae@example.org", "mae@example.org", "no@example.org")]
    assert answers == ["/accounts/login/"] * 3
    [message] = mailoutbox
    assert message.to == ["mae@example.org"]
    path = re.search(r"https://table\.example\.org(/\S+)", message.body)[1]
    assert signed_in_as(reset(path).client) == "owner"
