import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rules import games
from tests.heroes import make_hero, words
from tests.ogl import heroes as ogl
from tests.redon import heroes as redon
from tests.reference.reading import campaign_of, named

FRENCH = {"Accept-Language": "fr"}
CATEGORY = games.load("talamh", {}).items["bow"].category
PLAGUE = named("Peste violette", kind="disease", vector="touch", delay=60, potency=55)


def links(response, start):
    found = re.findall(r'href="([^"]+)"', response.text)
    return sorted({unescape(url) for url in found if url.startswith(start)})


def names(response):
    return [unescape(name) for name in re.findall(r'(?:-name"|/")><b>(.*?)</b>', response.text)]


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", games.NAMES)
def test_every_page_of_the_contents_opens(cast, game, language):
    url, headers = campaign_of(cast, game), {"Accept-Language": language}
    pages = links(cast.gm.get(url, headers=headers), url)
    assert len(pages) > 40
    for page in pages:
        response = cast.gm.get(page, headers=headers)
        assert (page, response.status_code) == (page, 200)
        assert 'class="refusal"' not in response.text, page


@pytest.mark.slow
@pytest.mark.parametrize("game", games.NAMES)
def test_the_edit_links_of_every_table_lead_to_its_editor(cast, game):
    url = campaign_of(cast, game)
    for table in links(cast.gm.get(url), f"{url}tables/"):
        editors = links(cast.gm.get(table), url.replace("rules/", "house-rules/"))
        for editor in {editors[1], editors[-1]}:
            assert (editor, cast.gm.get(editor).status_code) == (editor, 200)


@pytest.mark.parametrize("page", ["chess/", "ogl/articles/x/", "ogl/odds/x/", "ogl/tables/terms/"])
def test_what_the_reference_lacks_is_an_unknown_page(cast, page):
    assert cast.owner.get(f"/rules/{page}").status_code == 404


def test_search_ignores_case_and_accents_and_reads_names_in_both_languages(cast):
    for query in ("epee", "ÉPÉE", "  Épée ", "sword"):
        found = names(cast.owner.get("/rules/talamh/", {"q": query}, headers=FRENCH))
        assert "Épée" in found and len(found) > 2
    assert names(cast.owner.get("/rules/talamh/", {"q": "epee"}, headers=FRENCH))[0] == "Épée"


def test_search_finds_an_article_by_its_text_and_marks_the_word(cast):
    response = cast.owner.get("/rules/ogl/", {"q": "riposte"})
    assert names(response) == ["Attacking, parrying and dodging"]
    assert "<mark>riposte" in response.text
    assert "Nothing has all these words" in words(cast.owner.get("/rules/ogl/", {"q": "<zz>\0"}))


def test_entries_are_marked_by_source_or_by_what_the_gm_did(cast):
    harpoon = named("<i>Harpon", category=CATEGORY, price=3)
    items = {"bronze_sword": {"price": 777}, "harpoon": harpoon}
    table = f"{campaign_of(cast, 'talamh', items=items)}tables/items/"
    assert "Book House figures" in words(cast.owner.get(table, {"q": "bronze dagger"}))
    response = cast.owner.get(table, {"changed": "1"})
    assert names(response) == ["Bronze sword", "<i>Harpon"]
    assert "<i>Harpon" not in response.text
    assert "Bronze sword Changed by the GM" in words(response)
    assert "7 gp 7 sp 7 cp (instead of" in words(response)
    assert "Harpon Added by the GM" in words(response)


def test_a_house_figure_is_not_passed_off_as_the_books_by_its_table(cast):
    page = cast.owner.get("/rules/ogl/tables/improvement/").text
    marks = re.findall(r'class="badge \w+">(\w+)<', page)
    assert marks == ["Book"] * 6 + ["House"] * 5


def test_a_removed_entry_is_named_as_such_and_no_longer_found(cast):
    url = campaign_of(cast, "talamh", removed={"difficulties": {"very_easy": True}})
    response = cast.owner.get(f"{url}tables/difficulties/")
    assert "Very easy" not in names(response)
    assert "Removed by the GM: Very easy." in words(response)
    assert "very_easy" not in cast.owner.get(f"{url}odds/test/").text


def test_players_see_the_same_reference_whatever_diseases_and_creatures_the_gm_has(cast):
    creatures = {next(iter(games.load("ogl", {}).creatures)): {"natural_armour": 9}}
    secret = campaign_of(cast, "ogl", afflictions={"plague": PLAGUE}, creatures=creatures)
    plain = campaign_of(cast, "ogl")
    assert names(cast.gm.get(secret, {"q": "violette"})) == ["Peste violette"]
    for page in ("", "?q=violette", "?q=e", "articles/afflictions/", "articles/rounds/"):
        assert words(cast.owner.get(secret + page)) == words(cast.owner.get(plain + page))
    for table in ("afflictions", "creatures"):
        assert cast.gm.get(f"{secret}tables/{table}/").status_code == 200
        assert cast.owner.get(f"{secret}tables/{table}/").status_code == 404


def test_only_the_gm_of_an_open_campaign_gets_edit_links(cast):
    home = cast.campaign.get_absolute_url()
    table, editor = f"{home}rules/tables/skills/", f"{home}house-rules/"
    assert {editor, f"{editor}skills/", f"{editor}skills/bow/"} <= set(
        links(cast.gm.get(table, {"q": "bow"}), editor)
    )
    assert not links(cast.owner.get(table), editor)
    cast.campaign.archived = True
    cast.campaign.save()
    assert not links(cast.gm.get(table), editor)


def test_a_long_price_list_comes_in_pages_for_no_more_queries(cast):
    items = {f"n{n:03}": named(f"Clou {n}", category=CATEGORY, price=n) for n in range(130)}
    counts = []
    for url in (campaign_of(cast, "talamh"), campaign_of(cast, "talamh", items=items)):
        cast.owner.get(url)
        with CaptureQueriesContext(connection) as queries:
            response = cast.owner.get(f"{url}tables/items/", {"q": "clou", "page": 4})
        counts.append(len(queries))
    assert counts[0] == counts[1] <= 3
    assert names(response) == [f"Clou {n}" for n in range(120, 130)]


def test_a_calculator_reads_numbers_as_people_type_them(cast):
    def ask(**values):
        headers = {"HX-Request": "true"}
        return words(cast.owner.get("/rules/talamh/odds/test/", values, headers=headers))

    assert ask(score="85").startswith("Chance of success 84% Critical 8% Success 76%")
    assert ask(score=" 95 %", modifier="−10") == ask(score="95", modifier="-10") != ask(score="95")
    assert "rolled against 100." in ask(score="70", difficulty="very_easy")
    assert "rolled against −10." in ask(score="10", difficulty="hard")
    assert ask(score="1000") == "Score: Ensure this value is less than or equal to 999."
    assert ask(score="9" * 9000) == ask(score="1000")
    assert ask(score="much") == "Score: Enter a whole number."
    assert ask(difficulty="epic").startswith("Difficulty: Select a valid choice.")


def test_a_calculator_gives_the_engines_refusal(cast):
    far = {"weapon": "throwing_axe", "range": list(games.load("redon", {}).ranges)[-1]}
    assert "out of reach" in words(cast.owner.get("/rules/redon/odds/shot/", far))


def test_a_sheet_links_to_its_campaigns_rules_or_else_to_the_games(cast, niamh):
    rules = f"{cast.campaign.get_absolute_url()}rules/"
    assert links(cast.owner.get(niamh.url), rules) == [rules]
    alone = make_hero(cast.owner.user, None)
    assert links(cast.owner.get(alone.url), "/rules/") == ["/rules/talamh/"]
    assert len(links(cast.owner.get("/"), "/rules/")) == 3


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (make_hero, "rolled against"),
        (ogl.make_hero, "rolled against"),
        (redon.make_hero, "Quality tests"),
    ],
)
def test_a_rolls_result_leads_to_its_odds_or_its_rule(cast, make, said):
    hero = make(cast.owner.user, None)
    roll = f"{hero.get_absolute_url()}roll/"
    rolled = cast.owner.act(roll, subject="characteristic.strength", difficulty="hard")
    [link] = links(rolled, "/rules/")
    assert said in words(cast.owner.get(link))
