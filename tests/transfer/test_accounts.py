import json

import pytest
from django.core.files.storage import default_storage

from accounts.models import User
from campaign.founding import found_campaign
from campaign.models import Campaign, Role
from play.journal import handouts, writing
from play.transfer.accounts import delete_account
from rules.refusal import Refusal
from sheets import ledger, lifecycle, portraits, writings
from sheets.models import Character, Status, Writing
from tests.conftest import PASSWORD, Person
from tests.heroes import make_hero, sheet_of, words
from tests.transfer.files import bring, download, export, opened, picture, send


def leave(person, password=PASSWORD):
    return person.post("/accounts/delete/", {"password": password}, follow=True)


def test_a_persons_file_has_what_is_theirs_and_nothing_of_others(cast, niamh, conn):
    User.objects.filter(pk=cast.owner.user.pk).update(email="aude@example.org")
    writings.save(conn, cast.owner.user, "Conn lies", 0)
    writings.save(niamh, cast.gm.user, "She will fall", 0)
    page = writing.start_page(cast.owner.user, cast.campaign, "The ford", "Wet", shared=True)
    handouts.attach(page, handouts.encode(picture()), "A map")
    writing.start_page(cast.gm.user, cast.campaign, "The plot", "Dry", shared=True)
    content = download(cast.owner, "/accounts/export.zip")
    found = opened(content)
    assert found["account.json"]["email"] == "aude@example.org"
    assert found["notes"] == [{"character": "Conn", "text": "Conn lies"}]
    assert [(one["text"], one["pictures"][0]["file"] in found) for one in found["pages"]] == [
        ("Wet", True)
    ]
    assert [one["kind"] for one in found["actions"]] == ["created", "page_shared"]
    assert cast.owner.user.password not in json.dumps(found["account.json"])
    assert opened(found["characters/1-niamh.zip"])["writings"] == []
    assert bring(cast.owner, found["characters/1-niamh.zip"]).name == "Niamh"
    assert "Unzip it" in words(send(cast.owner, content))


def test_a_wrong_password_deletes_nothing(cast):
    assert "not your current password" in words(leave(cast.owner, "wrong"))
    assert User.objects.filter(username="owner").exists()


def test_a_table_keeps_its_history_without_the_name(cast, django_capture_on_commit_callbacks):
    aude, url = Person("Aude"), cast.campaign.get_absolute_url()
    cast.campaign.memberships.create(user=aude.user, role=Role.PLAYER)
    hero, alone = (
        make_hero(None, cast.campaign, status=Status.READY),
        make_hero(aude.user, None, "Ita"),
    )
    lifecycle.hand_over(cast.gm.user, hero, aude.user, "")
    portraits.set_portrait(alone, portraits.encode(picture()))
    writings.save(hero, aude.user, "Mine alone", 0)
    writing.start_page(aude.user, cast.campaign, "The ford", "Wet", shared=True)
    aude.act(f"{hero.url}roll/", subject="skill.bow", dice="57")
    aude.act(f"{url}dice/", expression="2D6")
    aude.act("/characters/new/start/", method="guided", campaign=cast.campaign.pk)
    assert "Aude" in words(cast.gm.get(f"{url}search/?q=aude"))
    warning, lines = words(aude.get("/accounts/delete/")), cast.campaign.entries.count()
    assert "portraits: Ita." in warning
    assert "somebody else: Niamh" in warning

    with django_capture_on_commit_callbacks(execute=True):
        assert "Your account is deleted" in words(leave(aude))
    assert not User.objects.filter(username="Aude").exists()
    assert not Character.objects.filter(pk=alone.pk).exists()
    assert not default_storage.exists(alone.portrait)
    assert not Writing.objects.filter(text="Mine alone").exists()
    assert (cast.campaign.entries.count(), cast.campaign.pages.count()) == (lines, 1)
    for page in ("", "log/", "luck/", "journal/", "members/", "search/?q=aude"):
        assert not {"Aude", "None"} & set(words(cast.gm.get(url + page)).split())
    content = export(cast.gm, cast.campaign)
    assert "Aude" not in json.dumps(opened(content))
    bring(cast.gm, content)
    cast.gm.act(f"{hero.url}hand-over/", player=cast.fellow.user.pk)
    assert cast.fellow.user.characters.get() == hero


def test_a_character_that_left_stays_as_a_name_in_the_log(cast, niamh):
    cast.owner.act(f"{niamh.url}roll/", subject="skill.bow", dice="57")
    lifecycle.leave_campaign(cast.owner.user, niamh)
    writings.save(niamh, None, "Her story", 0)
    cast.owner.act(f"{niamh.url}correct/save/", row="skills:bow", value=80, reason="A pact")
    delete_account(cast.owner.user)
    assert "Bow" in words(cast.gm.get(f"{cast.campaign.get_absolute_url()}log/"))
    assert not Writing.objects.exists()
    assert "A pact" not in json.dumps(list(niamh.entries.values_list("facts")))
    bring(cast.gm, export(cast.gm, cast.campaign))


def test_the_last_gm_is_told_what_to_do_first(cast):
    assert "only GM of “The mists of Navel”" in words(leave(cast.gm))
    cast.campaign.memberships.filter(user=cast.fellow.user).update(role=Role.GM)
    assert "Your account is deleted" in words(leave(cast.gm))


def test_the_last_administrator_is_told_what_to_do_first(db):
    first = User.objects.create_superuser("first")
    with pytest.raises(Refusal, match="only administrator"):
        delete_account(first)
    User.objects.create_superuser("second")
    delete_account(first)
    assert not User.objects.filter(username="first").exists()


def test_the_name_that_signs_for_deleted_accounts_cannot_be_deleted(cast, niamh):
    delete_account(cast.owner.user)
    with pytest.raises(Refusal, match="It stays"):
        delete_account(niamh.entries.get().actor)


def test_a_campaign_with_no_other_member_goes_and_its_former_players_lose_nothing(cast):
    campaign = found_campaign(cast.stranger.user, "Mine", "talamh")
    make_hero(None, campaign, "Brigand", Status.NPC)
    hero = make_hero(cast.owner.user, campaign)
    lifecycle.leave_campaign(cast.owner.user, hero)
    delete_account(cast.stranger.user)
    assert list(Campaign.objects.all()) == [cast.campaign]
    assert list(Character.objects.all()) == [hero]
    assert ledger.replay(hero) == sheet_of(hero)
    assert cast.owner.get(f"{hero.url}history/").status_code == 200
