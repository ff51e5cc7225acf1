import pytest
from django.http import HttpResponse
from django.test import Client
from django.views.defaults import server_error

from accounts.middleware import SignInRequiredMiddleware

HTMX = {"HX-Request": "true"}


def test_a_signed_out_visitor_is_sent_to_sign_in_and_back(db, client):
    assert client.get("/accounts/?a=1").url == "/accounts/login/?next=/accounts/%3Fa%3D1"


def test_a_signed_out_form_comes_back_to_its_page_rather_than_to_its_action(db, client):
    response = client.post("/campaigns/1/leave/", headers={"Referer": "/campaigns/1/members/"})
    assert response.url == "/accounts/login/?next=/campaigns/1/members/"


@pytest.mark.parametrize("checks_csrf", [False, True])
@pytest.mark.parametrize("method", ["get", "post"])
def test_htmx_gets_401_when_signed_out(db, method, checks_csrf):
    browser = Client(enforce_csrf_checks=checks_csrf)
    assert getattr(browser, method)("/accounts/", headers=HTMX).status_code == 401


def test_a_signed_in_request_without_its_csrf_token_is_refused_in_the_apps_look(cast):
    cast.owner.handler.enforce_csrf_checks = True
    response = cast.owner.post("/accounts/", headers=HTMX)
    assert response.status_code == 403
    assert "gone stale" in response.text


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        ({}, "no-store"),
        ({"Cache-Control": "private, max-age=60"}, "private, max-age=60"),
        ({"Content-Type": "image/webp"}, None),
    ],
)
def test_html_is_not_stored_unless_the_view_says_otherwise(rf, headers, expected):
    middleware = SignInRequiredMiddleware(lambda request: HttpResponse(headers=headers))
    assert middleware(rf.get("/")).get("Cache-Control") == expected


def test_the_language_can_be_switched_before_signing_in(db, client):
    client.post("/accounts/language/", {"language": "fr"})
    assert '<html lang="fr">' in client.get("/accounts/login/").text


def test_errors_have_pages_of_ours(cast):
    assert "Lost in the mists" in cast.visitor.get("/nowhere/").text
    assert "closed to you" in cast.owner.get("/accounts/people/").text
    unknown_host = cast.visitor.get("/accounts/login/", headers={"Host": "other.example"})
    assert "does not answer at this address" in unknown_host.text


def test_the_server_error_page_needs_no_request_and_no_database(rf):
    assert "The server fumbled" in server_error(rf.get("/")).text
