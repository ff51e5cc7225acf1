import pytest
from django.utils import translation

from play.reference.articles import BLANK, articles_of, sentence
from play.reference.games import GAMES
from rules import games
from rules.shapes import fields_of
from sheets.games.redon.results import ARTICLES
from tests.heroes import words
from tests.reference.reading import campaign_of

pytestmark = pytest.mark.parametrize("game", games.NAMES)


def rules_of(game):
    return [rule for article in articles_of(game).values() for rule in article.rules]


def test_both_languages_have_the_same_blanks_and_every_one_is_filled(game):
    book = games.load(game, {})
    for rule in rules_of(game):
        french, english = ([path for path, _ in BLANK.findall(one)] for one in (rule.fr, rule.en))
        assert sorted(french) == sorted(english)
        for language in ("fr", "en"):
            with translation.override(language):
                text = sentence(game, book, rule)
            assert bool(text) == rule.applies(book)
            assert not set("{}_") & set(text), text


def test_every_calculator_has_an_article_and_articles_name_real_tables(game):
    articles = articles_of(game).values()
    assert {key for one in articles for key in one.calculators} == set(GAMES[game].calculators)
    tables = set(fields_of(type(games.load(game, {}))))
    assert {key for one in articles for key in one.tables} <= tables
    assert {"tests", *ARTICLES.values()} <= set(articles_of("redon"))


def test_every_switch_changes_what_the_articles_say(game):
    stock = games.load(game, {})
    others = {"characteristics_method": "roll", "class_method": "pick", "starting_rank": "hero"}
    for switch, value in stock.switches:
        flipped = not value if isinstance(value, bool) else others.get(switch) or value + 1
        book = games.load(game, {"switches": {switch: flipped}})
        assert any(
            sentence(game, book, one) != sentence(game, stock, one) for one in rules_of(game)
        )


def test_an_article_follows_a_changed_figure_and_says_what_it_was(cast, game):
    amendments, article, now, before = {
        "talamh": ({"experience": {"skill_cost": 3}}, "raising", "pay 3 points", "pay 1 point of"),
        "ogl": ({"load": {"penalty": -35}}, "load", "are at −35", "are at −20"),
        "redon": ({"rerolls": {"penalty": 1}}, "characteristics", "further −1", "further −2"),
    }[game]
    page = words(cast.owner.get(f"{campaign_of(cast, game, **amendments)}articles/{article}/"))
    ours, _, usual = page.partition("Changed by the GM Before the change:")
    assert now in ours and before not in ours and before in usual
    stock = words(cast.owner.get(f"/rules/{game}/articles/{article}/"))
    assert before in stock and "Changed by the GM" not in stock
