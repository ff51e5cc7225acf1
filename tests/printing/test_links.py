import logging
import re

import pytest

from campaign.models import Membership, Role
from play.printing.models import ShareLink
from sheets.models import Character, Status, Writing
from tablee.logs import WithoutTokens
from tests.heroes import make_hero, refusal, words
from tests.ogl import heroes as ogl
from tests.printing.reading import paint, picture, shows_blue, text
from tests.redon import heroes as redon

PARTS = ("", "sheet.pdf", "portrait/")


def share(person, character):
    """Makes a link, and reads it off the page."""
    assert person.act(f"{character.url}share/").status_code == 200
    return re.search(r"/shared/[\w-]{22}/", person.get(f"{character.url}files/").text)[0]


def statuses(cast, link):
    return {cast.visitor.get(link + part).status_code for part in PARTS}


def test_a_visitor_reads_the_sheet_and_nothing_private(cast, niamh):
    paint(niamh, "blue")
    Character.objects.update(gm_note="Secret remark", player_name="Secret name")
    Writing.objects.create(character=niamh, text="Found by a **lake** <script>")
    for person in (cast.owner, cast.gm):
        Writing.objects.create(character=niamh, author=person.user, text="Secret plan")
    link = share(cast.owner, niamh)
    page, printed = cast.visitor.get(link), cast.visitor.get(f"{link}sheet.pdf")
    for found in (words(page), text(printed)):
        assert "Bow 72" in found and "Found by a lake <script>" in found
    for found in (page.text, text(printed)):
        assert not re.search("Secret|owner|mists of Navel|/characters/", found)
    assert "<script" not in page.text and not page.cookies
    assert shows_blue(printed) and picture(cast.visitor.get(f"{link}portrait/")).size == (512, 512)


def test_the_page_is_the_same_for_its_owner_and_after_a_held_roll(cast, niamh):
    link = share(cast.owner, niamh)
    before = cast.visitor.get(link).text
    cast.gm.act(f"{niamh.url}roll/", subject="skill.bow", secrecy="blind", dice="01")
    assert niamh.entries.filter(state="held").exists()
    assert cast.owner.get(link).text == before


def test_the_page_follows_the_sheet_in_either_language(cast, niamh, django_assert_num_queries):
    link = share(cast.owner, niamh)
    cast.owner.act(f"{niamh.url}talamh/hurt/", amount=3)
    with django_assert_num_queries(4):
        page = cast.visitor.get(link, {"lang": "fr"})
    assert "Points de vie 9/12" in words(page)


def test_the_other_games_are_shared_too(cast):
    for make, line in [(ogl.make_hero, "Chest 10–12 0 7/7"), (redon.make_hero, "Poisons 8")]:
        assert line in words(cast.visitor.get(share(cast.owner, make(cast.owner.user, None))))


def test_an_npcs_story_is_not_shared(cast):
    npc = make_hero(None, cast.campaign, "The miller", Status.NPC)
    Writing.objects.create(character=npc, text="He is the traitor")
    link = share(cast.gm, npc)
    for found in (cast.visitor.get(link).text, text(cast.visitor.get(f"{link}sheet.pdf"))):
        assert "The miller" in found and "traitor" not in found
    assert "traitor" in text(cast.gm.get(f"{npc.url}sheet.pdf"))


def test_no_answer_is_indexed_cached_or_named_as_a_referrer(cast, niamh):
    paint(niamh, "blue")
    link = share(cast.owner, niamh)
    for url in [*(link + part for part in PARTS), f"{link}?lang=xx", "/shared/wrong/"]:
        response = cast.visitor.get(url)
        assert response["Referrer-Policy"] == "no-referrer"
        assert "noindex" in response["X-Robots-Tag"] and "no-store" in response["Cache-Control"]


@pytest.mark.parametrize("part", [*PARTS, "mistyped"])
def test_the_log_never_holds_a_token(cast, niamh, rf, part):
    url = share(cast.owner, niamh) + part
    record = logging.makeLogRecord({"msg": f"Failed: {url}", "request": rf.get(url)})
    assert ShareLink.objects.get().token not in WithoutTokens().format(record)


def test_asking_twice_gives_one_link_which_fellow_players_do_not_see(cast, niamh):
    assert share(cast.owner, niamh) == share(cast.gm, niamh)
    assert "/shared/" not in cast.fellow.get(f"{niamh.url}files/").text


def test_a_revoked_link_is_dead_for_good_even_in_an_archived_campaign(cast, niamh):
    paint(niamh, "blue")
    link = share(cast.owner, niamh)
    assert statuses(cast, link) == {200}
    type(cast.campaign).objects.update(archived=True)
    cast.gm.act(f"{niamh.url}share/revoke/")
    assert share(cast.owner, niamh) != link
    assert statuses(cast, link) == {404}
    assert cast.visitor.get(link).text == cast.visitor.get("/shared/never-made/").text


@pytest.mark.parametrize("maker", ["owner", "gm"])
def test_a_hand_over_ends_the_link_even_if_the_character_comes_back(cast, maker):
    hero = make_hero(None, cast.campaign)
    cast.gm.act(f"{hero.url}hand-over/", player=cast.owner.user.pk)
    link = share(getattr(cast, maker), hero)
    for person in (cast.fellow, cast.owner):
        cast.gm.act(f"{hero.url}hand-over/", player=person.user.pk)
        assert Character.objects.get().owner == person.user
        assert statuses(cast, link) == {404}


@pytest.mark.parametrize("maker", ["owner", "gm"])
def test_removing_its_player_from_the_campaign_ends_the_link(cast, niamh, maker):
    link = share(getattr(cast, maker), niamh)
    cast.gm.act(f"/campaigns/{cast.campaign.pk}/members/{cast.owner.user.pk}/remove/")
    assert statuses(cast, link) == {404}


@pytest.mark.parametrize("change", ["role", "remove"])
def test_a_gms_links_end_with_their_role_and_do_not_come_back_with_it(cast, niamh, change):
    seat = {"campaign": cast.campaign, "user": cast.fellow.user}
    Membership.objects.filter(**seat).update(role=Role.GM)
    link = share(cast.fellow, niamh)
    member = f"/campaigns/{cast.campaign.pk}/members/{cast.fellow.user.pk}/"
    cast.gm.act(f"{member}{change}/", role="player")
    Membership.objects.update_or_create(**seat, defaults={"role": Role.GM})
    assert statuses(cast, link) == {404}


def test_a_link_needs_its_maker_to_run_the_sheet_and_to_have_an_open_account(cast, niamh):
    link = share(cast.owner, niamh)
    Character.objects.update(owner=cast.fellow.user)  # As undoing a hand-over does.
    assert statuses(cast, link) == {404}
    link = share(cast.fellow, niamh)
    assert cast.visitor.get(link).status_code == 200
    type(cast.fellow.user).objects.filter(pk=cast.fellow.user.pk).update(is_active=False)
    assert statuses(cast, link) == {404}


def test_a_draft_cannot_be_shared(cast):
    draft = make_hero(cast.owner.user, cast.campaign, status=Status.DRAFT)
    assert "Finish creating" in refusal(cast.owner.act(f"{draft.url}share/"))
