import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from play.printing import documents
from play.printing.views import pdfs
from sheets.models import Character, Status, Writing
from tests.heroes import make_hero
from tests.ogl import heroes as ogl
from tests.printing.reading import pages, text
from tests.redon import heroes as redon


def test_the_party_is_those_in_play_by_name_each_from_a_new_page(cast, niamh, conn):
    make_hero(None, cast.campaign, "Étaín")
    hidden = [make_hero(None, cast.campaign, "Spy", status) for status in ("npc", "ready", "draft")]
    Character.objects.filter(pk=make_hero(None, cast.campaign, "Spy").pk).update(retired=True)
    for person in (cast.fellow, cast.gm):
        found = pages(person.get(f"/campaigns/{cast.campaign.pk}/party.pdf"))
        firsts = [page.split("CHARACTER SHEET ")[1] for page in found if "CHARACTER SHEET" in page]
        assert [page.split()[0] for page in firsts] == ["Conn", "Étaín", "Niamh"]
        assert "Spy" not in " ".join(found)
    assert {cast.fellow.get(f"{one.url}sheet.pdf").status_code for one in hidden} == {404}


@pytest.mark.slow
@pytest.mark.parametrize("game", ["talamh", "ogl", "redon"])
def test_the_summary_of_twelve_long_named_characters_is_one_page(cast, game):
    campaign, make, line = {
        "talamh": lambda: (cast.campaign, make_hero, "Notice 55 · Oratory 85 · Bow 72"),
        "ogl": lambda: (ogl.ogl_cast(cast).campaign, ogl.make_hero, "Perception 55"),
        "redon": lambda: (redon.redon_campaign(cast), redon.make_hero, "Sword 11, 1D6+4+3"),
    }[game]()
    for number in range(12):
        make(cast.owner.user, campaign, f"Hero{number}x {'of the very far hills ' * 3}")
    [page] = pages(cast.gm.get(f"/campaigns/{campaign.pk}/summary.pdf"))
    assert all(f"Hero{number}x" in page for number in range(12))
    assert page.count(line) == 12


def test_a_larger_party_takes_no_more_queries(cast, niamh):
    def queries(file):
        with CaptureQueriesContext(connection) as made:
            assert cast.gm.get(f"/campaigns/{cast.campaign.pk}/{file}").status_code == 200
        return len(made)

    files = ("party.pdf", "summary.pdf", "files/")
    before = [queries(file) for file in files]
    make_hero(cast.fellow.user, cast.campaign, "Conn")
    assert [queries(file) for file in files] == before


def test_a_story_too_long_for_the_partys_file_says_where_it_goes_on(cast, niamh, conn, monkeypatch):
    monkeypatch.setattr(documents, "STORIES", 100)
    Writing.objects.create(character=niamh, text="Once. " * 15 + "The end.")
    together = text(cast.gm.get(f"/campaigns/{cast.campaign.pk}/party.pdf"))
    assert "The rest is in Tablée" in together and "The end." not in together
    assert "The end." in text(cast.gm.get(f"{niamh.url}sheet.pdf"))


def test_no_party_and_too_large_a_one_are_explained(cast, monkeypatch):
    url = f"/campaigns/{cast.campaign.pk}/party.pdf"
    assert "Once a character is in play" in cast.gm.get(url).text
    monkeypatch.setattr(pdfs, "LARGEST_PARTY", 1)
    for name in ("Conn", "Niamh"):
        make_hero(None, cast.campaign, name, Status.ACTIVE)
    assert "at most 1 characters" in cast.gm.get(url).text


def test_the_files_page_offers_the_summary_and_imports_to_the_gm_alone(cast, niamh):
    url = f"/campaigns/{cast.campaign.pk}/files/"
    theirs, gms = cast.owner.get(url).text, cast.gm.get(url).text
    for link in ("party.pdf?lang=fr", "blank.pdf?lang=en", f"{niamh.url}sheet.pdf?lang=en"):
        assert link in theirs and link in gms
    for link in ("summary.pdf", f"/campaigns/{cast.campaign.pk}/import/"):
        assert link not in theirs and link in gms
