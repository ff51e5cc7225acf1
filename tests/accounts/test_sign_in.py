from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db.models import F
from django.test import Client

from accounts.models import User
from tests.accounts.helpers import sign_in, signed_in_as
from tests.conftest import PASSWORD


def fail_eight_times(client, name="owner"):
    for spelling in [name, name.upper(), f" {name} ", name.title()] * 2:
        response = sign_in(client, spelling, "not-the-password")
    return response


def test_with_no_account_the_page_points_to_the_terminal(db, client):
    assert "link printed in the terminal" in client.get("/accounts/login/").text
    User.objects.create_user("mj")
    assert "link printed in the terminal" not in client.get("/accounts/login/").text


def test_a_wrong_password_keeps_the_name_and_phones_do_not_capitalise_it(cast):
    page = sign_in(cast.visitor, "owner", "not-the-password").text
    assert "do not match" in page
    assert 'value="owner"' in page
    assert 'autocapitalize="none"' in page


def test_a_sign_in_lasts_a_year(cast):
    assert sign_in(cast.visitor, "owner").cookies["tablee_session"]["max-age"] == 365 * 86400


def test_signing_out_ends_the_session_and_can_be_repeated(cast):
    for _ in range(2):
        assert cast.owner.post("/accounts/logout/").url == "/accounts/login/"
        assert signed_in_as(cast.owner) is None


def test_eight_failures_under_any_spelling_lock_the_name_and_say_how_long(cast):
    response = fail_eight_times(cast.visitor)
    assert response.status_code == 429
    assert "paused for 10 minutes" in response.text
    assert sign_in(cast.visitor, "owner").status_code == 429
    assert signed_in_as(cast.visitor) is None


def test_a_lock_spares_the_rest_of_the_table_and_the_same_person_elsewhere(cast):
    fail_eight_times(cast.visitor)
    assert sign_in(Client(), "fellow").status_code == 302
    assert sign_in(Client(), "owner", REMOTE_ADDR="192.0.2.7").status_code == 302


def test_a_lock_ends_after_ten_minutes_even_if_tries_go_on(cast):
    fail_eight_times(cast.visitor)
    for minutes, status in [(9, 429), (1, 302)]:
        AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=minutes))
        assert sign_in(cast.visitor, "owner").status_code == status


def test_failed_passwords_are_not_stored(cast):
    fail_eight_times(cast.visitor)
    assert "not-the-password" not in AccessAttempt.objects.get().post_data


def test_sign_up_is_closed_by_default(cast):
    response = cast.visitor.post("/accounts/sign-up/", {"username": "Maé", "password": PASSWORD})
    assert response.status_code == 403
    assert not User.objects.filter(username="Maé").exists()


@pytest.fixture
def sign_up(cast, settings):
    settings.OPEN_SIGN_UP = True
    return lambda name, password=PASSWORD: cast.visitor.post(
        "/accounts/sign-up/", {"username": name, "password": password}
    )


def test_open_sign_up_makes_a_plain_account_and_signs_it_in(cast, sign_up):
    sign_up(" Maé  Le Goff ")
    assert signed_in_as(cast.visitor) == "Maé Le Goff"
    assert not User.objects.filter(is_superuser=True).exists()


@pytest.mark.parametrize(
    ("name", "password", "reason"),
    [
        ("Maé", "k7#pq2z", "too short"),
        ("Maé", "azertyuiop", "too common"),
        ("Maé", "x" * 257, "at most 256 characters"),
        (" \u200b ", PASSWORD, "required"),
        ("é" * 41, PASSWORD, "at most 40 characters"),
        ("OWNER", "another-good-one", "That name is taken"),
    ],
)
def test_a_refused_sign_up_says_why_and_keeps_the_typing(cast, sign_up, name, password, reason):
    page = sign_up(name, password).text
    assert reason in page
    assert f'value="{name}"' in page
    assert f'value="{password}"' in page
    assert User.objects.count() == 4
    assert signed_in_as(cast.visitor) is None


def test_the_sign_up_form_is_no_way_round_a_lock(cast, sign_up):
    fail_eight_times(cast.visitor)
    assert sign_up("owner").status_code == 429
    assert signed_in_as(cast.visitor) is None
