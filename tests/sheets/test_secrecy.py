import itertools

import pytest

from campaign.viewer import Viewer
from sheets import access, ledger, trials
from sheets.models import Entry, Roll, Status, Visibility
from tests.heroes import NIAMH, end_scenario, make_hero, refusal, sheet_of, words


def roll(person, hero, secrecy, dice=""):
    return person.act(f"{hero.url}roll/", subject="skill.bow", secrecy=secrecy, dice=dice)


def reveal(cast):
    return cast.gm.act(f"/entries/{Entry.objects.filter(kind='secret').latest('pk').pk}/reveal/")


def log_of(person, cast):
    return words(person.get(f"{cast.campaign.get_absolute_url()}log/"))


@pytest.mark.parametrize(("secrecy", "owner_sees"), [("gm", True), ("blind", False)])
def test_a_hidden_critical_is_seen_by_few_and_its_points_wait_for_the_reveal(
    cast, niamh, secrecy, owner_sees
):
    roll(cast.gm, niamh, secrecy, "03")
    seen = ["Critical QR" in log_of(person, cast) for person in (cast.gm, cast.owner, cast.fellow)]
    assert seen == [True, owner_sees, False]
    assert (sheet_of(niamh), Roll.objects.count()) == (NIAMH, 0)
    reveal(cast), reveal(cast)
    assert (sheet_of(niamh).stats["trait.prowess"], Roll.objects.count()) == (66, 1)
    assert "Critical QR 13 Prowess +5 typed dice revealed" in log_of(cast.fellow, cast)


def test_a_player_who_rolls_blind_learns_nothing_even_by_retrying_or_leaving(cast, niamh):
    fields = {"subject": "skill.bow", "secrecy": "blind", "key": "same"}
    for _retry in range(2):
        assert (
            words(cast.owner.act(f"{niamh.url}roll/", **fields))
            == "? ? Rolled blind Only the GM sees how it went."
        )
    assert "may not see" in refusal(roll(cast.owner, niamh, "blind", "01"))
    secret = Entry.objects.get(kind="secret")
    assert cast.owner.get(f"/entries/{secret.pk}/undo/").status_code == 404
    cast.owner.act(f"{niamh.url}leave/")
    assert "QR" not in words(cast.owner.get(f"{niamh.url}history/"))


def test_second_rolls_wait_for_the_reveal(cast, niamh):
    answer = roll(cast.owner, niamh, "gm", "42")
    assert ("Success" in words(answer), "to add" in words(answer)) == (True, False)
    second = {"second": "heroic:prowess", "dice": "11"}
    url = f"{niamh.url}talamh/second-roll/"
    assert "latest" in refusal(cast.owner.act(url, test=Entry.objects.latest("pk").pk, **second))
    reveal(cast)
    assert "to add" in words(cast.owner.get(niamh.url))
    assert "QR 8" in words(cast.owner.act(url, test=Entry.objects.latest("pk").pk, **second))


@pytest.mark.parametrize(("answer", "prowess"), [("reveal", 66), ("keep", 61)])
def test_the_gm_is_asked_about_held_rolls_when_the_scenario_ends(cast, niamh, answer, prowess):
    roll(cast.gm, niamh, "blind", "03")
    assert "1 secret roll held" in words(cast.gm.get(cast.campaign.get_absolute_url()))
    grid = f"/campaigns/{cast.campaign.pk}/scenarios/{cast.campaign.scenario_id}/award/"
    assert "Secret rolls still held" in words(cast.gm.get(grid))
    assert "still held" in refusal(cast.gm.act(f"{grid}save/"))
    assert cast.gm.act(f"{grid}save/", held=answer).status_code == 200
    assert sheet_of(niamh).stats["trait.prowess"] == prowess


def test_players_see_a_shown_npcs_outcome_and_never_its_score(cast):
    sentry = make_hero(None, cast.campaign, "Sentry", status=Status.NPC)
    roll(cast.gm, sentry, "", "42")
    assert "Sentry" not in log_of(cast.owner, cast)
    sentry.shown = True
    sentry.save()
    roll(cast.gm, sentry, "", "42")
    assert "Sentry" in (text := log_of(cast.owner, cast))
    assert ("Bow Success QR 6" in text, "Bow 72" in text) == (True, False)
    assert log_of(cast.gm, cast).count("Success") == 2
    assert cast.owner.get(sentry.url).status_code == 404


def test_while_the_table_is_paused_a_test_is_marked_as_practice_and_earns_nothing(cast, niamh):
    end_scenario(cast, niamh)
    cast.gm.act(f"{cast.campaign.get_absolute_url()}pause/", paused="1")
    answer = words(roll(cast.owner, niamh, "", "01"))
    assert ("practice" in answer, "+5" in answer, "to add" in answer) == (True, False, False)
    assert (sheet_of(niamh), Roll.objects.count()) == (NIAMH, 0)
    practice = Entry.objects.latest("pk").pk
    assert cast.owner.act(f"{niamh.url}talamh/raise-skill/", skill="bow").status_code == 204
    cast.gm.act(f"{cast.campaign.get_absolute_url()}pause/")
    second = cast.owner.act(f"{niamh.url}talamh/second-roll/", test=practice, second="heroic:fury")
    assert "latest" in refusal(second)


def test_the_filter_for_lists_and_the_rule_for_one_entry_agree(cast, niamh):
    for visibility, actor in itertools.product(Visibility, (cast.gm.user, cast.fellow.user)):
        ledger.note(actor, niamh, "asked", visibility=visibility)
        ledger.announce(actor, cast.campaign, "paused", visibility=visibility)
    for person in (cast.gm, cast.owner, cast.fellow, None):
        viewer = Viewer(cast.campaign, person and person.user.pk, person is cast.gm)
        one_by_one = {
            entry
            for entry in Entry.objects.all()
            if access.can_see(
                entry.visibility, access.confidant(entry), viewer.user_id, viewer.is_gm
            )
        }
        assert set(access.campaign_entries(viewer)) == one_by_one
        assert 0 < len(one_by_one) < Entry.objects.count()


def test_a_roll_is_followed_through_its_reveal_its_second_roll_and_its_undo(cast, niamh):
    roll(cast.gm, niamh, "blind", "42")
    secret = Entry.objects.latest("pk").pk
    assert trials.tried([secret])[secret].held_for == Visibility.GM
    reveal(cast)
    second = {"test": Entry.objects.latest("pk").pk, "second": "heroic:fury", "dice": "11"}
    cast.owner.act(f"{niamh.url}talamh/second-roll/", **second)
    facts, sequels, held_for = trials.tried([secret])[secret]
    assert (facts["quality"], sequels["heroic"]["total"], held_for) == (6, 8, "")
    ids = ",".join(str(entry.pk) for entry in niamh.entries.filter(pk__gte=secret).order_by("pk"))
    cast.gm.act(f"/entries/{secret}/undo/save/", plan=ids)
    assert trials.tried([secret]) == {}


def test_a_blind_roll_replaces_the_result_before_it_and_the_table_knows_of_it(cast, niamh):
    roll(cast.owner, niamh, "", "42")
    roll(cast.owner, niamh, "blind")
    page = words(cast.owner.get(niamh.url))
    assert ("Rolled blind" in page, "to add" in page) == (True, False)
    assert "Rolls blind" in log_of(cast.fellow, cast)


def test_revealing_an_old_roll_does_not_make_it_the_latest(cast, niamh):
    roll(cast.gm, niamh, "blind", "42")
    roll(cast.owner, niamh, "", "11")
    newest = Entry.objects.latest("pk").pk
    reveal(cast)
    url, second = f"{niamh.url}talamh/second-roll/", {"second": "heroic:fury", "dice": "11"}
    assert f'id="result-{newest}"' in cast.owner.get(niamh.url).text
    assert "latest" in refusal(cast.owner.act(url, test=Entry.objects.latest("pk").pk, **second))
    assert "QR 4" in words(cast.owner.act(url, test=newest, **second))


def test_a_secret_roll_uses_up_the_one_mystic_roll_that_the_gm_allowed(cast, niamh):
    cast.gm.act(f"{niamh.url}talamh/accord/", on="")
    cast.gm.act(f"{niamh.url}talamh/allow-mystic/")
    fields = {"subject": "skill.forest_whisper", "secrecy": "gm"}
    assert cast.owner.act(f"{niamh.url}roll/", **fields).status_code == 200
    assert "accord" in refusal(cast.owner.act(f"{niamh.url}roll/", **fields))


def test_revealing_a_hidden_npcs_roll_does_not_name_it(cast):
    roll(cast.gm, make_hero(None, cast.campaign, "Traitor", status=Status.NPC), "gm", "42")
    reveal(cast)
    text = log_of(cast.owner, cast)
    assert ("Bow Success QR 6" in text, "Traitor" in text) == (True, False)
