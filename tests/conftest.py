"""The fixed cast of the web tests. Everyone's password is PASSWORD."""

import os
import random
from types import SimpleNamespace

import pytest
from django.test import Client
from playwright.sync_api import sync_playwright

from accounts.models import User
from benchmarks.chromium import OFFLINE, chromium_path
from campaign.founding import found_campaign
from campaign.models import Membership, Role
from pages.keys import new_key
from tests.heroes import make_hero

PASSWORD = "lough-and-heather"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def repeatable_dice(monkeypatch):
    """The server's dice fall the same way in every run, so no test fails by a rare critical."""
    monkeypatch.setattr("secrets.randbelow", random.Random(1).randrange)


@pytest.fixture(scope="session")
def browser():
    path = chromium_path()
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Browser tests need Chromium: install it, or set CHROMIUM to its path.")
    # Playwright keeps an event loop running in this thread, and Django would take any
    # database test that follows for asynchronous code.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        chromium = playwright.chromium.launch(executable_path=path, args=OFFLINE)
        yield chromium
        chromium.close()


class Person(Client):
    """A signed-in browser."""

    def __init__(self, name):
        super().__init__(headers={"Accept-Language": "en"})
        self.user = User.objects.filter(username=name).first() or User.objects.create_user(
            name, password=PASSWORD
        )
        self.force_login(self.user, "django.contrib.auth.backends.ModelBackend")

    def act(self, url, **fields):
        """Post as a page does: by htmx, with a fresh key unless one is given."""
        return self.post(url, {"key": new_key(), **fields}, headers={"HX-Request": "true"})


@pytest.fixture
def cast(db):
    people = {name: Person(name) for name in ("gm", "owner", "fellow", "stranger")}
    campaign = found_campaign(people["gm"].user, "The mists of Navel", "talamh")
    for name in ("owner", "fellow"):
        Membership.objects.create(campaign=campaign, user=people[name].user, role=Role.PLAYER)
    return SimpleNamespace(**people, visitor=Client(), campaign=campaign)


@pytest.fixture
def niamh(cast):
    return make_hero(cast.owner.user, cast.campaign)


@pytest.fixture
def conn(cast):
    return make_hero(cast.fellow.user, cast.campaign, "Conn")
