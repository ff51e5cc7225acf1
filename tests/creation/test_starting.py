from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from sheets.creation import drafts
from sheets.models import Character, Roll, Status
from tests.conftest import Person
from tests.creation.helpers import begin

START = "/characters/new/start/"


def test_a_random_character_opens_on_its_review_and_is_ready_to_confirm(cast):
    making = begin(cast.owner, cast.campaign, "random")
    assert cast.owner.get(f"{making.url}create/")["Location"].endswith("/create/review/")
    assert making.character.name in making.page("review")
    assert making.confirm().character.status == Status.PENDING


def test_the_same_tap_twice_makes_one_draft(cast):
    fields = {"key": "once", "method": "random", "campaign": cast.campaign.pk}
    first, second = (cast.owner.act(START, **fields) for _ in range(2))
    assert first["HX-Redirect"] == second["HX-Redirect"]
    assert Character.objects.count() == 1


def test_the_page_offers_each_open_campaign_and_ones_own_unfinished_drafts(cast):
    begin(cast.owner, None).save("identity", name="Sorcha")
    begin(cast.fellow, cast.campaign).save("identity", name="Tadhg")
    dropped = begin(cast.owner, None).save("identity", name="Emer")
    cast.owner.act(f"{dropped.url}abandon/")
    page = cast.owner.get("/characters/new/").text
    assert "The mists of Navel" in page and "Sorcha" in page
    assert "Tadhg" not in page and "Emer" not in page


@pytest.mark.parametrize("campaign", ["{pk}", "abc", "9" * 30])
def test_a_stranger_cannot_start_in_a_campaign(cast, campaign):
    campaign = campaign.format(pk=cast.campaign.pk)
    assert cast.stranger.get(f"/characters/new/?campaign={campaign}").status_code == 404
    assert cast.stranger.act(START, method="guided", campaign=campaign).status_code == 404


def test_an_archived_campaign_takes_no_new_draft_and_no_change_to_one(cast):
    making = begin(cast.owner, cast.campaign)
    cast.campaign.archived = True
    cast.campaign.save()
    assert "archived" in cast.owner.act(START, method="guided", campaign=cast.campaign.pk).text
    assert "archived" in making.refusal("identity", name="Niamh")


def test_the_limit_of_characters_is_stated(cast):
    Character.objects.bulk_create(
        Character(game="talamh", owner=cast.owner.user) for _ in range(drafts.MAX_CHARACTERS - 1)
    )
    begin(cast.owner, None)
    assert "up to 1000 characters" in cast.owner.act(START, method="guided").text


def test_only_its_owner_edits_a_draft(cast):
    making = begin(cast.owner, cast.campaign)
    for path in ("create/identity/save/", "confirm/", "abandon/", "approval/reopen/"):
        people = (cast.gm, cast.fellow, cast.stranger)
        assert [one.act(making.url + path).status_code for one in people] == [403, 404, 404]
    assert cast.gm.get(f"{making.url}create/identity/")["Location"] == f"{making.url}approval/"
    assert "still being made" in making.dossier(cast.gm)


def test_an_abandoned_draft_is_kept_frozen_and_can_be_taken_up_again(cast):
    making = begin(cast.owner, cast.campaign, "random")
    before = making.choices
    cast.owner.act(f"{making.url}abandon/")
    assert "abandoned" in making.refusal("identity", name="Other")
    assert "Take it up again" in cast.owner.get(making.url, follow=True).text
    cast.owner.act(f"{making.url}retire/")
    assert making.confirm().choices == before


@pytest.mark.django_db(transaction=True)
def test_parallel_requests_start_once_and_roll_once(cast):
    tabs = [Person("owner") for _ in range(6)]

    def together(url, **fields):
        def send(tab):
            try:
                return tab.act(url, **fields).status_code
            finally:
                connection.close()

        with ThreadPoolExecutor(len(tabs)) as pool:
            return set(pool.map(send, tabs))

    assert together(START, key="once", method="guided") == {200}
    url = Character.objects.get().get_absolute_url()
    assert together(f"{url}create/characteristics/save/", do="roll") == {204}
    assert Roll.objects.count() == 7
