import re

import pytest
from django.core.cache import cache
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.test import Client, RequestFactory
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver, resolve, reverse

from accounts import throttle
from accounts.models import User
from pages import limits
from pages.guard import LimitsMiddleware
from tablee.environment import rate_factor
from tests.accounts.helpers import sign_in
from tests.conftest import PASSWORD
from tests.heroes import words
from tests.site import CHECKOUT

NOON = 1_800_000_000  # On the hour.


@pytest.fixture
def allow(settings, monkeypatch):
    """Scale the limits so that this rate allows so many uses. `allow.now` is the time."""

    def scale(rate, uses):
        settings.RATE_LIMITS = (uses - 0.5) / rate.most

    scale.now = NOON + 15
    monkeypatch.setattr(limits, "time", lambda: scale.now)
    cache.clear()
    return scale


def roll(person, hero):
    return person.act(f"{hero.url}roll/", subject="skill.bow")


def test_one_roll_too_many_is_refused_until_the_minute_turns(cast, niamh, allow):
    allow(limits.ACTIONS, 3)
    assert [roll(cast.owner, niamh).status_code for _ in range(3)] == [200] * 3
    entries, refused = niamh.entries.count(), roll(cast.owner, niamh)
    assert (refused.status_code, refused["Retry-After"]) == (429, "45")
    assert refused.text == "Too many rolls and changes in a short time. Try again in 45 seconds."
    assert niamh.entries.count() == entries
    assert cast.owner.get(niamh.url).status_code == 200
    assert roll(cast.gm, niamh).status_code == 200  # From the same address.
    allow.now += 45
    assert roll(cast.owner, niamh).status_code == 200


def test_the_refusal_is_in_the_readers_language(cast, niamh, allow):
    allow(limits.ACTIONS, 1)
    cast.owner.cookies["tablee_language"] = "fr"
    roll(cast.owner, niamh)
    assert "Réessayez dans 45" in roll(cast.owner, niamh).text


def test_counting_a_roll_costs_no_query(cast, niamh, allow):
    def queries():
        with CaptureQueriesContext(connection) as made:
            roll(cast.owner, niamh)
        return [query["sql"].split()[0] for query in made if "sheets_" not in query["sql"]]

    roll(cast.owner, niamh)
    unlimited = queries()
    allow(limits.ACTIONS, 100)
    assert queries() == unlimited


def test_a_page_past_its_limit_says_when_to_come_back(cast, allow):
    allow(limits.SEARCHES, 1)
    search = f"{cast.campaign.get_absolute_url()}search/?q=mist"
    assert cast.gm.get(search).status_code == 200
    page = cast.gm.get(search)
    assert page.status_code == 429
    assert "Too many searches in a short time. Try again in 45 seconds." in words(page)


def test_every_file_that_is_made_and_every_calculation_has_a_rate():
    def views(resolver):
        for pattern in resolver.url_patterns:
            yield from views(pattern) if isinstance(pattern, URLResolver) else [pattern]

    costly = [
        p for p in views(get_resolver()) if re.search(r"\.(pdf|zip|csv)|odds/|export", str(p))
    ]
    assert len(costly) > 15
    assert [p.name for p in costly if not hasattr(p.callback, "rate")] == []


def test_one_address_cannot_try_a_password_on_every_name(cast, allow):
    allow(limits.SIGN_INS, 3)
    assert [sign_in(Client(), name, "guess").status_code for name in "abc"] == [200] * 3
    page = sign_in(Client(), "owner")
    assert "from this network. Try again in 10 minutes." in words(page)
    assert sign_in(Client(), "owner", REMOTE_ADDR="192.0.2.7").status_code == 302


def test_many_addresses_cannot_share_out_the_guessing_of_one_password(cast, allow):
    allow(limits.GUESSES, 3)
    tries = [sign_in(Client(), "Owner", "guess", REMOTE_ADDR=f"192.0.2.{n}") for n in range(4)]
    assert [page.status_code for page in tries] == [200, 200, 200, 429]
    assert sign_in(Client(), "fellow").status_code == 302
    throttle.unlock(cast.owner.user)
    assert sign_in(Client(), "owner").status_code == 302


def test_one_address_cannot_lock_somebody_out_everywhere(cast, allow):
    allow(limits.GUESSES, 10)
    for _ in range(20):
        sign_in(cast.visitor, "owner", "guess")
    assert sign_in(Client(), "owner", REMOTE_ADDR="192.0.2.7").status_code == 302


def test_the_addresses_of_one_ipv6_subscriber_share_a_lock(cast):
    for number in range(8):
        sign_in(Client(), "owner", "guess", REMOTE_ADDR=f"2001:db8:0:1::{number}")
    assert sign_in(Client(), "owner", REMOTE_ADDR="2001:db8:0:1:ffff::9").status_code == 429
    assert sign_in(Client(), "owner", REMOTE_ADDR="2001:db8:0:2::1").status_code == 302


def test_a_borrowed_phone_cannot_guess_the_current_password(cast, allow):
    allow(limits.GUESSES, 2)
    guess = {"current": "guess", "password": "a-new-long-phrase"}
    tries = [cast.owner.post("/accounts/password/", guess).status_code for _ in range(3)]
    assert tries == [200, 200, 429]


def test_sign_ups_by_invitation_are_counted_by_address(cast, allow):
    allow(limits.SIGN_UPS, 2)
    link = reverse("join", args=[cast.campaign.invitations.get().token])
    tries = [Client().post(link, {"username": name, "password": PASSWORD}) for name in "abc"]
    assert [page.status_code for page in tries] == [302, 302, 429]
    assert not User.objects.filter(username="c").exists()


def test_one_address_cannot_have_mail_sent_to_everybody(db, allow, settings):
    settings.EMAIL_CONFIGURED = True
    allow(limits.RESETS, 2)
    tries = [Client().post("/accounts/forgot/", {"email": f"{n}@example.org"}) for n in "abc"]
    assert [page.status_code for page in tries] == [302, 302, 429]


def test_new_campaigns_are_counted(cast, allow):
    allow(limits.CAMPAIGNS, 1)
    tries = [cast.stranger.act("/campaigns/new/", name=name, game="ogl") for name in "ab"]
    assert [page.status_code for page in tries] == [200, 429]
    assert cast.stranger.user.memberships.count() == 1


def test_one_account_cannot_hold_every_thread(cast, allow, settings):
    settings.RATE_LIMITS = 1
    view = resolve(f"{cast.campaign.get_absolute_url()}search/").func
    statuses = []

    def ask(user, depth):
        """Each request is made while the one before is still being answered."""
        request = RequestFactory().get("/")
        request.user, request.htmx, request.depth = user, True, depth
        guard(request)

    def answer(request):
        refusal = guard.process_view(request, view)
        statuses.append(refusal.status_code if refusal else 200)
        if request.depth < 6:
            ask(cast.gm.user if request.depth == 5 else request.user, request.depth + 1)

    guard = LimitsMiddleware(answer)
    ask(cast.owner.user, 1)
    ask(cast.owner.user, 6)
    assert statuses == [200, 200, 200, 200, 429, 200, 200]


@pytest.mark.parametrize(("typed", "factor"), [("", 1), ("5", 5), ("0,5", 0.5), (" OFF", 1e999)])
def test_the_setting_scales_or_lifts_the_rates(typed, factor):
    assert rate_factor(typed) == factor


@pytest.mark.parametrize("typed", ["0", "-1", "nan", "many"])
def test_a_setting_that_cannot_work_is_refused_by_name(typed):
    with pytest.raises(ImproperlyConfigured, match="TABLEE_RATE_LIMITS"):
        rate_factor(typed)


def test_the_manual_gives_every_rate_as_it_is():
    manual = (CHECKOUT / "docs/limits.md").read_text(encoding="utf-8")
    periods = {5: "at once", 60: "a minute", 600: "in 10 minutes", 3600: "an hour"}
    for name, rate in vars(limits).items():
        if isinstance(rate, limits.Rate):
            (row,) = (line for line in manual.splitlines() if f"`{name}`" in line)
            assert f"| {rate.most} {periods[rate.seconds]}" in row
