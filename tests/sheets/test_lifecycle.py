from campaign.founding import found_campaign
from campaign.models import Membership
from sheets import lifecycle
from sheets.models import Status
from tests.heroes import NIAMH, make_hero, refusal, sheet_of, words


def roll(person, hero, subject="skill.bow"):
    return person.act(f"{hero.url}roll/", subject=subject, dice="50")


def test_a_retired_character_keeps_its_sheet_and_can_come_back(cast, niamh):
    cast.owner.act(f"{niamh.url}retire/", retired="1")
    assert "retired" in refusal(roll(cast.owner, niamh))
    assert sheet_of(niamh) == NIAMH
    cast.owner.act(f"{niamh.url}retire/")
    assert roll(cast.owner, niamh).status_code == 200


def test_retiring_and_coming_back_is_no_way_round_approval(cast):
    waiting = make_hero(cast.owner.user, cast.campaign, status=Status.PENDING)
    cast.owner.act(f"{waiting.url}retire/", retired="1")
    cast.owner.act(f"{waiting.url}retire/")
    waiting.refresh_from_db()
    assert waiting.status == Status.PENDING


def test_every_join_needs_approval_even_after_leaving(cast, niamh):
    cast.owner.act(f"{niamh.url}leave/")
    assert cast.gm.get(niamh.url).status_code == 404
    cast.owner.act(f"{niamh.url}join/", campaign=cast.campaign.pk)
    niamh.refresh_from_db()
    assert (niamh.campaign, niamh.status) == (cast.campaign, Status.PENDING)
    assert "Waiting on you Niamh" in words(cast.gm.get(cast.campaign.get_absolute_url()))


def test_a_character_cannot_join_a_campaign_that_its_player_is_not_in(cast):
    outsider = make_hero(cast.stranger.user, None)
    assert "Campaign" in refusal(
        cast.stranger.act(f"{outsider.url}join/", campaign=cast.campaign.pk)
    )


def test_a_removed_player_keeps_their_character_and_sees_no_more_of_the_table(cast, niamh, conn):
    cast.gm.act(f"/campaigns/{cast.campaign.pk}/members/{cast.owner.user.pk}/remove/")
    roll(cast.fellow, conn, "skill.notice")
    page = cast.owner.get(niamh.url)
    assert (page.status_code, sheet_of(niamh)) == (200, NIAMH)
    assert "Conn" not in page.text
    assert cast.owner.get(conn.url).status_code == 404


def test_what_was_written_at_one_table_is_not_shown_to_the_next(cast, niamh):
    cast.gm.act(
        f"{niamh.url}correct/save/", row="skills:bow", value=70, reason="Cursed by the queen"
    )
    other = found_campaign(cast.stranger.user, "Elsewhere", "talamh")
    Membership.objects.create(campaign=other, user=cast.owner.user, role="player")
    cast.owner.act(f"{niamh.url}leave/")
    cast.owner.act(f"{niamh.url}correct/save/", row="skills:bow", value=99, reason="At home")
    cast.owner.act(f"{niamh.url}join/", campaign=other.pk)
    history = cast.stranger.get(f"{niamh.url}history/").text
    assert ("At home" in history, "Cursed" in history) == (True, False)
    assert "Cursed" in cast.owner.get(f"{niamh.url}history/").text


def test_a_ready_character_is_the_gms_secret_until_it_is_handed_out(cast):
    ready = make_hero(None, cast.campaign, "Morc", status=Status.READY)
    roll(cast.gm, ready)
    for page in ("", "log/"):
        assert "Morc" not in cast.owner.get(f"{cast.campaign.get_absolute_url()}{page}").text
    assert cast.owner.get(ready.url).status_code == 404
    cast.gm.act(f"{ready.url}hand-over/", player=cast.owner.user.pk)
    assert roll(cast.owner, ready).status_code == 200


def test_a_character_is_handed_only_to_a_member_and_only_if_the_gm_made_it(cast, niamh):
    ready = make_hero(None, cast.campaign, status=Status.READY)
    assert "member" in refusal(cast.gm.act(f"{ready.url}hand-over/", player=cast.stranger.user.pk))
    assert "stays" in refusal(cast.gm.act(f"{niamh.url}hand-over/", player=cast.fellow.user.pk))


def test_the_gm_runs_the_sheet_of_a_player_with_no_phone(cast):
    ready = make_hero(None, cast.campaign, "Morc", status=Status.READY)
    cast.gm.act(f"{ready.url}hand-over/", player_name="Little brother")
    assert "Morc Little brother" in words(cast.owner.get(cast.campaign.get_absolute_url()))
    assert roll(cast.gm, ready).status_code == 200
    assert roll(cast.owner, ready).status_code == 403


def test_the_note_that_sends_a_sheet_back_is_for_its_player_alone(cast):
    waiting = make_hero(cast.owner.user, cast.campaign, status=Status.PENDING)
    lifecycle.send_back(cast.gm.user, waiting, "Too much gold")
    assert "Too much gold" in cast.owner.get(waiting.url).text
    for url in (waiting.url, f"{waiting.url}history/", f"{cast.campaign.get_absolute_url()}log/"):
        assert "Too much gold" not in cast.fellow.get(url).text


def test_an_archived_campaign_can_be_read_but_not_played(cast, niamh):
    cast.campaign.archived = True
    cast.campaign.save()
    assert cast.owner.get(niamh.url).status_code == 200
    assert "archived" in refusal(roll(cast.owner, niamh))
