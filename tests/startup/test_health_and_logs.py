import logging

import pytest
from django.contrib.auth.decorators import login_not_required
from django.db import OperationalError, connection
from django.http import HttpResponse
from django.urls import path

TOKEN = "k3QhZ0v9pLw2Xy7T"


@login_not_required
def broken(request, token, pk):
    raise LookupError(f"No invitation {token}")


urlpatterns = [path("join/<token>/<int:pk>/", broken)]


def handler500(request):
    return HttpResponse(status=500)


@pytest.fixture
def console(caplog):
    """What the console would show, formatted as the settings ask."""
    ours = next(handler for handler in logging.root.handlers if handler.name == "console")
    caplog.handler.setFormatter(ours.formatter)
    return caplog


def test_healthz_is_public_and_asks_the_database(client, db, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert client.get("/healthz").content == b"ok\n"


def test_healthz_fails_when_the_database_does(client, db):
    def refuse(*query):
        raise OperationalError("disk I/O error")

    with connection.execute_wrapper(refuse):
        assert client.get("/healthz").status_code == 503


@pytest.mark.urls(__name__)
def test_an_error_is_logged_with_its_traceback_and_without_the_token(client, console):
    client.raise_request_exception = False
    client.get(f"/join/{TOKEN}/1234567/")
    assert "Internal Server Error: /join/<token>/1234567/" in console.text
    assert "LookupError: No invitation <token>" in console.text
    assert TOKEN not in console.text


def test_an_address_that_matches_nothing_is_not_logged_either(rf, console):
    request = rf.get(f"/mistyped/{TOKEN}")
    logging.getLogger("django.request").error("At %s", request.path, extra={"request": request})
    assert "At <unknown address>" in console.text
