import pytest

from sheets.models import Status
from tests.heroes import end_scenario, make_hero, refusal, words
from tests.journal.test_search import roll


@pytest.fixture
def recap(cast, url):
    return f"{url}scenarios/{cast.campaign.scenario_id}/"


def told(person, recap, language="en"):
    page = person.get(recap, headers={"Accept-Language": language})
    page.content = page.content.split(b'<div class="prose">')[-1].split(b"</div>")[0]
    return words(page)


def test_a_recap_tells_criticals_fumbles_wounds_points_and_raises(cast, url, niamh, conn, recap):
    for dice in ("03", "07", "50"):
        roll(cast.owner, niamh, dice)
    roll(cast.fellow, conn, "00")
    cast.fellow.act(f"{conn.url}talamh/hurt/", amount=5)
    cast.fellow.act(f"{conn.url}talamh/heal/", amount=1)
    end_scenario(cast, niamh, prowess=3, fury=2)
    for dice in ("99", "01"):
        cast.gm.act(f"{niamh.url}talamh/raise-skill/", skill="bow", dice=dice)
    roll(cast.fellow, conn, "01")  # In the next scenario.
    assert told(cast.fellow, recap) == (
        "Criticals Niamh : Bow ×2 Fumbles Conn : Bow "
        "Wounds Conn : 5 hit points lost, 1 hit point regained "
        "Heroic points earned Niamh : Prowess +13, Fury +2 Experience spent Niamh : Bow 72 → 78"
    )
    assert "Arc ×2" in told(cast.fellow, recap, "fr")
    assert f'href="{recap}"' in cast.fellow.get(f"{url}scenarios/").text
    assert f'href="{niamh.url}past/' in cast.fellow.get(recap).text


def test_even_the_gms_recap_leaves_out_what_is_secret_undone_or_practice(cast, url, niamh, recap):
    roll(cast.gm, make_hero(None, cast.campaign, "Wyrm", Status.NPC), "03")
    roll(cast.gm, niamh, "03", secrecy="blind")
    held = niamh.entries.latest("pk")
    roll(cast.owner, niamh, "03")
    cast.gm.act(f"/entries/{niamh.entries.latest('pk').pk}/undo/save/")
    cast.gm.act(f"{url}pause/", paused=1)
    roll(cast.owner, niamh, "03")
    cast.gm.act(f"{url}pause/")
    assert "Nothing to tell yet" in words(cast.gm.get(recap))
    cast.gm.act(f"/entries/{held.pk}/reveal/")
    assert told(cast.owner, recap).startswith("Criticals Niamh : Bow Heroic")


def test_a_name_is_not_markdown(cast, recap):
    roll(cast.owner, make_hero(cast.owner.user, cast.campaign, "*Red* [Bran](/x)"), "00")
    assert told(cast.owner, recap) == "Fumbles *Red* [Bran](/x) : Bow"


def test_the_gms_text_stays_and_going_back_does_not_lose_it(cast, url, niamh, recap):
    assert "few words" in refusal(cast.gm.act(f"{recap}recap/save/", text=" ", version=0))
    cast.gm.act(f"{recap}recap/save/", text="They crossed the fjörd.", version=0)
    roll(cast.owner, niamh, "00")
    assert told(cast.owner, recap, "fr") == "They crossed the fjörd."
    assert recap in cast.owner.get(f"{url}search/?q=fjord").text
    cast.gm.act(f"{recap}recap/choose/")
    assert told(cast.owner, recap) == "Fumbles Niamh : Bow"
    assert recap not in cast.owner.get(f"{url}search/?q=fjord").text
    cast.gm.act(f"{recap}recap/choose/", own=1)
    cast.gm.act(f"{recap}recap/save/", text="They swam.", version=0)
    assert told(cast.owner, recap) == "They crossed the fjörd. They swam."
