import pytest

from tests.heroes import refusal, words


@pytest.fixture
def url(cast, niamh):
    url = cast.campaign.get_absolute_url()
    cast.gm.act(f"{niamh.url}roll/", subject="skill.bow", secrecy="blind", dice="03")
    cast.owner.act(f"{niamh.url}notes/save/", text="I poisoned the mead", version=0)
    cast.gm.act(f"{url}view-as/", player=cast.owner.user.pk)
    return url


def test_the_gm_sees_what_the_player_sees_under_a_ribbon(cast, niamh, url):
    ribbon = "You are seeing the campaign as owner does. Back to being the GM "
    for page in (url, f"{url}log/", niamh.url, f"{niamh.url}history/"):
        seen = words(cast.gm.get(page))
        assert ribbon in seen
        assert seen.replace(ribbon, "") == words(cast.owner.get(page))


def test_private_notes_stay_private(cast, niamh, url):
    assert "mead" not in cast.gm.get(f"{niamh.url}story/").text


def test_nothing_can_be_done_in_the_players_name(cast, niamh, url):
    assert "only looking" in refusal(cast.gm.act(f"{niamh.url}roll/", subject="skill.bow"))
    assert "only looking" in refusal(
        cast.gm.act(f"/entries/{niamh.entries.latest('pk').pk}/reveal/")
    )
    assert "Welcome, gm" in words(cast.gm.get("/"))
    cast.gm.act(f"{url}view-as/")
    assert "Critical" in words(cast.gm.get(url))


def test_it_ends_when_the_gm_is_one_no_more(cast, niamh, url):
    cast.campaign.memberships.filter(user=cast.gm.user).delete()
    assert cast.gm.get(niamh.url).status_code == 404


def test_only_a_player_of_the_campaign_can_be_chosen(cast, url):
    assert "no longer" in refusal(cast.gm.act(f"{url}view-as/", player=cast.stranger.user.pk))
