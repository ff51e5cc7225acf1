from functools import partial

import pytest

from campaign.models import Campaign
from campaign.views import new
from tests.accounts.helpers import at_once
from tests.conftest import Person


def create(person, **fields):
    return person.post("/campaigns/new/", {"key": "k", "name": "Fuar", "game": "talamh", **fields})


def test_whoever_creates_a_campaign_is_its_gm_and_it_is_ready_to_play(db):
    response = create(Person("Maé"))
    campaign = Campaign.objects.get()
    assert response.url == f"/campaigns/{campaign.pk}/"
    assert [(m.user.username, m.role) for m in campaign.memberships.all()] == [("Maé", "gm")]
    assert campaign.scenario.number == 1
    assert campaign.invitations.count() == 1


def test_the_same_form_sent_six_times_at_once_makes_one_campaign(transactional_db):
    responses = at_once(*(partial(create, Person("Maé")) for _ in range(6)))
    assert {response.url for response in responses} == {Campaign.objects.get().get_absolute_url()}


def test_a_fresh_form_may_repeat_a_name(db):
    for key in ("one", "two"):
        create(Person("Maé"), key=key)
    assert Campaign.objects.count() == 2


@pytest.mark.parametrize(
    ("fields", "reason"),
    [({"name": " "}, "required"), ({"name": "a" * 81}, "at most 80"), ({"game": "go"}, "valid")],
)
def test_bad_input_is_named_and_creates_nothing(db, fields, reason):
    assert reason in create(Person("Maé"), **fields).text
    assert not Campaign.objects.exists()


def test_past_the_limit_archiving_makes_room(cast, archive, monkeypatch):
    monkeypatch.setattr(new, "MAX_CAMPAIGNS", 1)
    page = create(cast.gm).text
    assert "Archive one first" in page
    assert 'value="Fuar"' in page
    archive()
    assert create(cast.gm).status_code == 302
