import pytest

from campaign.founding import found_campaign
from campaign.rulebooks import amend
from rules import gear, talamh
from rules.outcome import Outcome
from sheets import lifecycle
from sheets.models import Status
from tests.creation.helpers import begin, version_in


@pytest.fixture
def pending(cast):
    return begin(cast.owner, cast.campaign).plain().confirm()


def section(page, name):
    return page.split(f'id="{name}"')[1].split("</section>")[0]


def find(making, item):
    making.happens(lambda sheet: gear.add(sheet, talamh.load(), "", item, 1))


def move(making, campaign):
    if making.character.campaign:
        lifecycle.leave_campaign(making.person.user, making.character)
    if campaign:
        lifecycle.ask_to_join(making.person.user, making.character, campaign)


def test_the_gm_approves_in_one_tap_and_a_second_is_harmless(cast, pending):
    version = version_in(pending.dossier(cast.gm))
    assert cast.owner.act(f"{pending.url}approval/approve/", version=version).status_code == 403
    assert cast.fellow.get(f"{pending.url}approval/").status_code == 403
    cast.owner.act(f"{pending.url}talamh/hurt/", amount=1)
    for _tap in range(2):
        assert cast.gm.act(f"{pending.url}approval/approve/", version=version).status_code == 200
    assert (pending.character.status, pending.character.played) == (Status.ACTIVE, True)
    assert pending.character.entries.filter(kind="approved").count() == 1
    assert 'id="outside"' not in pending.dossier(cast.gm)


def test_a_sheet_goes_back_with_a_note_and_can_be_offered_again(cast, pending):
    url, version = f"{pending.url}approval/", version_in(pending.dossier(cast.gm))
    assert cast.gm.act(f"{url}send-back/", version=version, note=" ").status_code == 422
    assert "sent back can be reopened" in cast.owner.act(f"{url}reopen/").text
    for _tap in range(2):
        pending.judged(cast.gm, "send-back", note="No <b>bards</b>.")
    assert "No &lt;b&gt;bards" in pending.dossier(cast.owner)
    assert cast.gm.act(f"{url}ask-again/").status_code == 403
    for _tap in range(2):
        assert cast.owner.act(f"{url}ask-again/").status_code == 200
    kinds = pending.character.entries.order_by("pk").values_list("kind", flat=True)
    assert list(kinds)[-3:] == ["created", "sent_back", "asked"]
    assert 'id="outside"' not in pending.dossier(cast.gm)


@pytest.mark.parametrize("how", ["rebuilt", "left and came back"])
def test_an_approval_is_refused_for_a_sheet_that_the_gm_has_not_seen(cast, pending, how):
    version = version_in(pending.dossier(cast.gm))
    if how == "rebuilt":
        pending.reopened(cast.gm).save("skills", {"skill.singing": "75"}).confirm()
    else:
        move(pending, cast.campaign)
    assert "has changed" in cast.gm.act(f"{pending.url}approval/approve/", version=version).text
    assert pending.character.status == Status.PENDING


def test_the_gm_sees_the_players_other_drafts_here_with_their_rolls(cast, pending):
    dropped, taken = (begin(cast.owner, cast.campaign).plain(name=n) for n in ("Emer", "Sadb"))
    cast.owner.act(f"{dropped.url}abandon/")
    move(taken, None)
    taken.save("characteristics", do="roll")
    begin(cast.owner, None).plain(name="Private")
    begin(cast.fellow, cast.campaign).plain(name="Tadhg")
    others = section(pending.dossier(cast.gm), "others")
    assert all(word in others for word in ("Emer", "Abandoned", "Sadb", "Taken out"))
    assert others.count("Purse (Freeman)") == 2
    assert not any(word in others for word in ("Private", "Tadhg", "Strength"))


def test_a_character_from_outside_shows_its_making_and_what_changed_since(cast):
    for _draft in range(2):
        cast.owner.act(f"{begin(cast.owner, None, 'random').url}abandon/")
    making = begin(cast.owner, None).plain().confirm()
    find(making, "Crown")
    amend(cast.campaign, {"switches": {"characteristics_method": "roll"}})
    move(making, cast.campaign)
    find(making, "Pebble")
    page = making.dossier(cast.gm)
    assert "made outside this campaign" in page and "2 abandoned, 0 unfinished" in page
    assert "Purse (Freeman)" in section(page, "making")
    assert "characteristics are rolled" in section(page, "warnings")
    outside = section(page, "outside")
    assert "From its creation" in outside and "Gains: Crown" in outside
    assert "Pebble" not in outside and "Strength" not in outside


def test_another_campaigns_entries_show_only_as_net_figures(cast):
    other = found_campaign(cast.stranger.user, "Secret table", "talamh")
    other.memberships.create(user=cast.owner.user, role="player")
    making = begin(cast.owner, other).plain().confirm().judged(cast.stranger, "approve")
    for _gain in range(2):
        making.happens(lambda s: Outcome("earned", s.adding({"trait.fury": 4}), {"coin": 1}))
    move(making, cast.campaign)
    page = making.dossier(cast.gm)
    assert 'Fury <span class="faint">50 →</span> <b>58</b>' in page  # 14 + 2 × 12 + 12.
    assert "rolls: 1, of which typed: 0" in page
    assert not any(
        word in page for word in ("Earns", "Purse (Freeman)", "Secret table", "stranger")
    )


def test_changes_count_from_the_last_approval_so_leaving_twice_hides_nothing(cast, pending):
    def trip(item):
        move(pending, None)
        find(pending, item)
        move(pending, cast.campaign)

    trip("Crown")
    pending.judged(cast.gm, "approve")
    find(pending, "Pebble")
    trip("Sceptre")
    trip("Throne")
    outside = section(pending.dossier(cast.gm), "outside")
    assert "when it left" in outside and "Sceptre" in outside and "Throne" in outside
    assert "Crown" not in outside and "Pebble" not in outside


def test_a_character_that_has_been_played_cannot_be_reopened(cast, pending):
    move(pending, cast.campaign)
    pending.judged(cast.gm, "send-back", note="No.")
    assert "Change the character" not in pending.dossier(cast.owner)
    assert "already been in play" in cast.owner.act(f"{pending.url}approval/reopen/").text


def test_a_gms_character_goes_to_the_reserve_and_a_second_tap_finds_it_there(cast):
    making = begin(cast.gm, cast.campaign, "random")
    version = version_in(making.page("review"))
    for _tap in range(2):
        assert cast.gm.act(f"{making.url}confirm/", version=version)["HX-Redirect"] == making.url
    assert (making.character.status, making.character.owner) == (Status.READY, None)
    assert "Creation roll" in making.dossier(cast.gm)


@pytest.mark.parametrize("size", [1, 4])
def test_the_page_costs_the_same_queries_whatever_there_is(cast, size, django_assert_num_queries):
    making = begin(cast.owner, None).plain().confirm()
    for number in range(size):
        begin(cast.owner, cast.campaign, "random")
        find(making, f"Stone {number}")
    move(making, cast.campaign)
    with django_assert_num_queries(18):
        making.dossier(cast.gm)
