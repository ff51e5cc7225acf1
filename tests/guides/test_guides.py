import re
from functools import cache
from urllib.parse import unquote, urljoin

import polib
import pytest

from pages.guides import FOLDER, NAMES
from play.finder.shortcuts import SHORTCUTS
from tests.site import CHECKOUT

LANGUAGES = ("en", "fr")
each_guide = pytest.mark.parametrize("name", NAMES)
each_language = pytest.mark.parametrize("language", LANGUAGES)


def source(language, name):
    return (FOLDER / language / f"{name}.md").read_text(encoding="utf-8")


def shown(client, language, address):
    response = client.get(address, headers={"Accept-Language": language})
    assert response.status_code == 200
    return response.text


@cache
def labels():
    catalogue = polib.pofile(CHECKOUT / "locale/fr/LC_MESSAGES/django.po")
    return {(entry.msgid, entry.msgstr) for entry in catalogue.translated_entries()}


def test_every_file_is_a_guide_in_each_language(settings):
    files = {path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.md")}
    assert files == {f"{code}/{name}.md" for code, _ in settings.LANGUAGES for name in NAMES}


@each_guide
def test_both_languages_have_the_same_sections_steps_and_links(name):
    def outline(language):
        return re.findall(r"^#+ |^\d\. |^- |^\||^$|\]\(\w*", source(language, name), re.M)

    assert outline("en").count("## ") > 5
    assert outline("fr") == outline("en")


@each_guide
def test_each_word_in_bold_is_a_label_of_the_interface_and_its_translation(name):
    bold = [re.findall(r"\*\*(.+?)\*\*", source(language, name)) for language in LANGUAGES]
    assert len(bold[0]) > 30
    assert [pair for pair in zip(*bold, strict=True) if pair not in labels()] == []


def test_the_keys_that_the_guide_names_are_the_real_ones():
    named = re.findall(r"`(\w)` for (?:the )?\*\*(.+?)\*\*", source("en", "gm"))
    real = {(each.key.upper(), str(each.label)) for each in SHORTCUTS if each.key.islower()}
    assert named
    assert set(named) <= real


@each_guide
@each_language
def test_a_visitor_reads_it_in_their_language_under_a_table_of_contents(client, language, name):
    page, text = shown(client, language, f"/guides/{name}/"), source(language, name)
    assert re.findall(r"<h1[^>]*>(.+?)</h1>", page) == re.findall(r"^# (.+)", text, re.M)
    sections = re.findall(r"^## (.+)", text, re.M)
    assert re.findall(r'<li><a href="#[^"]+">(.+?)</a></li>', page) == sections
    assert re.findall(r'<h2 id="[^"]+">(.+?)</h2>', page) == sections
    assert "**" not in page


@each_guide
@each_language
def test_every_link_leads_to_a_page_and_a_heading_that_exist(client, language, name):
    here = f"/guides/{name}/"
    content = shown(client, language, here).partition("<main")[2]
    for link in re.findall(r'href="([^"]+)"', content):
        address, _, anchor = urljoin(here, link).partition("#")
        ids = re.findall(r' id="([^"]+)"', shown(client, language, address))
        assert not anchor or ids.count(unquote(anchor)) == 1, link


def test_the_manuals_links_into_the_guides_lead_to_their_headings(client):
    pages = [CHECKOUT / "README.md", *CHECKOUT.glob("docs/*.md")]
    manual = "".join(page.read_text(encoding="utf-8") for page in pages)
    links = re.findall(r"guides/(\w+)/(\w+)\.md#([^)]+)\)", manual)
    assert links
    for language, name, anchor in links:
        assert f' id="{anchor}"' in shown(client, language, f"/guides/{name}/")


def test_an_unknown_guide_is_not_found(client):
    assert client.get("/guides/dragon/").status_code == 404


def test_the_guides_are_linked_from_where_people_start(cast, niamh, client):
    player, gm = 'href="/guides/player/"', 'href="/guides/gm/"'
    dashboard = cast.campaign.get_absolute_url()
    for page in (client.get("/accounts/login/"), cast.owner.get("/"), cast.owner.get(dashboard)):
        assert player in page.text
        assert gm in page.text
    assert player in cast.owner.get(niamh.url).text.partition('id="sheet-menu"')[2]
    assert gm in cast.gm.get(dashboard).text.partition('id="gm-menu"')[2].partition("</main>")[0]
    assert player not in cast.gm.get(f"{dashboard}table/").text
