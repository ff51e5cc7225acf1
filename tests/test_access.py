"""Every route, for everyone. A route that is missing from ROUTES fails the first test."""

from importlib import import_module
from pathlib import Path

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver, reverse
from django.utils.http import urlsafe_base64_encode

from accounts.setup import setup_path
from benchmarks.routes import all_routes
from pages.keys import new_key
from sheets import portraits
from sheets.models import Draft, Status
from tests.audiences import (
    ADMINISTRATOR,
    ANYONE,
    DRAFT_OWNER,
    DRAFT_READERS,
    GM,
    OPEN,
    OWNER,
    OWNER_AND_GM,
    PEOPLE,
    SIGN_IN,
    SIGNED_IN,
    TABLE,
    UNKNOWN,
)
from tests.conftest import Person
from tests.heroes import make_hero

# A feature lists its routes in tests/<feature>/routes.py, as GROUPS. There, `ids(cast, niamh)`
# makes what their addresses name, and returns the ids by parameter.
FEATURES = [
    import_module(f"tests.{path.parent.name}.routes")
    for path in sorted(Path(__file__).parent.glob("*/routes.py"))
]

# Who gets in, then the routes to GET and the routes to POST.
GROUPS = [
    (
        ANYONE,
        "healthz login password_forgot password_reset setup sign_up join",
        "logout set_language",
    ),
    (
        SIGNED_IN,
        "home account password_change campaign_new new_character",
        "sample start_character",
    ),
    (ADMINISTRATOR, "people reset_link", ""),
    (TABLE, "dashboard my_sheet log scenarios members", "campaign_leave"),
    (TABLE, "sheet combat table history gear story portrait", ""),
    (
        OWNER_AND_GM,
        "shop advance manage approval",
        """roll give trade save_story save_notes save_profile save_portrait done_spending retire
        join_campaign leave_with_character talamh:second_roll talamh:hurt talamh:heal talamh:rest
        talamh:name_skill talamh:raise_skill talamh:raise_characteristic""",
    ),
    (OWNER_AND_GM, "undo_page", "undo"),
    (OWNER, "", "ask_again reopen_creation"),
    (DRAFT_READERS, "creation creation_step", ""),
    (DRAFT_OWNER, "", "save_step confirm_character abandon_draft"),
    (
        GM,
        "campaign_settings award_grid corrections",
        """member_role member_remove invitation_renew invitation_revoke campaign_archive
        campaign_reopen set_scene award retitle close_spending reopen_spending correct award_alone
        set_paused view_as reveal hand_over approve send_back talamh:accord talamh:allow_mystic""",
    ),
]
ROUTES = {
    name: (method, audience)
    for audience, *lists in GROUPS + [group for feature in FEATURES for group in feature.GROUPS]
    for method, names in zip(("get", "post"), lists, strict=True)
    for name in names.split()
}


def parameters_by_route(resolver=None, namespace="", inherited=()):
    for pattern in (resolver or get_resolver()).url_patterns:
        parameters = (*inherited, *pattern.pattern.regex.groupindex)
        if isinstance(pattern, URLResolver):
            inner = f"{pattern.namespace}:" if pattern.namespace else namespace
            yield from parameters_by_route(pattern, inner, parameters)
        else:
            yield f"{namespace}{pattern.name}", parameters


def test_no_route_is_left_out():
    assert sorted(name for name, _ in parameters_by_route()) == sorted(ROUTES)


@pytest.fixture
def address(cast, niamh, settings):
    settings.OPEN_SIGN_UP = True
    portraits.set_portrait(niamh, b"A picture")
    started = cast.owner.act(reverse("start_character"), method="guided", campaign=cast.campaign.pk)
    draft = cast.owner.user.characters.get(status=Status.DRAFT)
    assert started.status_code == 200
    Draft.objects.create(character=niamh, data=draft.draft.data)

    def of(name):
        tokens = {
            "setup": setup_path().split("/")[-2],
            "password_reset": default_token_generator.make_token(cast.owner.user),
        }
        values = {
            "campaign_id": cast.campaign.pk,
            "scenario_id": cast.campaign.scenario_id,
            "character_id": draft.pk
            if ROUTES[name][1] in (DRAFT_OWNER, DRAFT_READERS)
            else niamh.pk,
            "user_id": cast.fellow.user.pk,
            "uidb64": urlsafe_base64_encode(str(cast.owner.user.pk).encode()),
            "token": tokens.get(name) or cast.campaign.invitations.get().token,
            "entry_id": niamh.entries.get().pk,
            "verb": "earn",
            "step": "identity",
        }
        for feature in FEATURES:
            if any(name in f"{gets} {posts}".split() for _, gets, posts in feature.GROUPS):
                values |= feature.ids(cast, niamh)
        wanted = dict(parameters_by_route())[name]
        return reverse(name, kwargs={key: values[key] for key in wanted})

    return of


def outcome(response):
    if response.status_code == 302 and response.url.startswith("/accounts/login/?next="):
        return SIGN_IN
    return OPEN if response.status_code in (200, 204, 302) else response.status_code


@pytest.mark.parametrize("name", ROUTES)
def test_each_route_lets_in_only_those_that_it_is_for(cast, address, name):
    (method, audience), url = ROUTES[name], address(name)
    for person, expected in zip(PEOPLE, audience, strict=True):
        with transaction.atomic(), CaptureQueriesContext(connection) as queries:
            send = getattr(getattr(cast, person), method)
            found = outcome(send(url, {"key": new_key()} if method == "post" else {}))
            transaction.set_rollback(True)
        assert (person, found) == (person, expected)
        if expected != OPEN:
            assert not [q for q in queries if q["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]


@pytest.mark.parametrize("name", [name for name, (method, _) in ROUTES.items() if method == "post"])
def test_a_change_needs_a_post_with_its_csrf_token(cast, address, name):
    url, browser = address(name), Client(enforce_csrf_checks=True)
    browser.cookies = cast.gm.cookies
    assert browser.post(url, {"key": new_key()}).status_code == 403
    assert browser.get(url).status_code == (302 if name == "set_language" else 405)


def test_a_gm_cannot_reach_another_campaigns_scenario_through_their_own(cast):
    other = Person("rival")
    theirs = other.post("/campaigns/new/", {"key": new_key(), "name": "Mine", "game": "talamh"}).url
    scenario = f"{theirs.removesuffix('members/')}scenarios/{cast.campaign.scenario_id}/"
    assert other.get(f"{theirs.removesuffix('members/')}scenarios/").status_code == 200
    assert other.get(f"{scenario}award/").status_code == 404
    for change in ("award/save/", "title/", "close/", "reopen/"):
        assert other.act(scenario + change).status_code == 404


def test_a_character_with_no_campaign_is_its_owners_alone(cast):
    alone = make_hero(cast.owner.user, None)
    found = [outcome(getattr(cast, person).get(alone.url)) for person in PEOPLE]
    assert found == [OPEN, UNKNOWN, UNKNOWN, UNKNOWN, SIGN_IN]


def test_an_id_too_long_for_the_database_is_an_unknown_page(cast):
    for url in ("/campaigns/{}/", "/characters/{}/", "/entries/{}/undo/"):
        assert cast.gm.get(url.format("9" * 25)).status_code == 404
    assert [route for route in all_routes() if "<int:" in route] == []  # `<id:` is the bounded one.
