"""The reference's table of contents, and its articles as pages."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from pages.wording import say
from play.reference import marks, tables
from play.reference.edition import Edition
from play.reference.labels import table_label
from play.reference.passages import passages
from rules.text import fold

CHAPTERS = {
    "tests": _("Rolling the dice"),
    "creation": _("Character creation"),
    "combat": _("Combat"),
    "health": _("Health"),
    "adventure": _("Adventure"),
    "experience": _("Experience"),
}


class Link(NamedTuple):
    url: str
    title: str
    is_changed: bool = False
    size: int = 0  # Of a table of entries.


def draw_contents(edition: Edition) -> SafeString:
    chapters = [
        (title, _article_links(edition, _chapter(edition, key))) for key, title in CHAPTERS.items()
    ]
    every = sorted(_table_links(edition, edition.tables), key=lambda link: fold(link.title))
    context = {
        "chapters": [(title, links) for title, links in chapters if links],
        "calculators": _calculator_links(edition, edition.calculators),
        "tables": [link for link in every if link.size],
        "figures": [link for link in every if not link.size],
        "legend": marks.legend(),
    }
    return render_to_string("play/reference/contents.html", context)


def draw_article(edition: Edition, key: str) -> SafeString:
    article = edition.articles[key]
    context = {
        "chapter": CHAPTERS[article.chapter],
        "title": say(article.title),
        "passages": edition.kept(passages, key),
        "calculators": _calculator_links(edition, article.calculators),
        "tables": _table_links(edition, (one for one in article.tables if one in edition.tables)),
        "articles": _article_links(
            edition, (one for one in _chapter(edition, article.chapter) if one != key)
        ),
    }
    return render_to_string("play/reference/article.html", context)


def draw_related(edition: Edition, kind: str, key: str) -> SafeString:
    """The articles that explain one of the "calculators" or "tables"."""
    keys = (one for one, article in edition.articles.items() if key in getattr(article, kind))
    context = {"articles": _article_links(edition, keys)}
    return render_to_string("play/reference/related.html", context)


def _chapter(edition: Edition, chapter: str) -> list[str]:
    return [key for key, article in edition.articles.items() if article.chapter == chapter]


def _article_links(edition: Edition, keys: Iterable[str]) -> list[Link]:
    return [
        Link(
            f"{edition.url}articles/{key}/",
            say(edition.articles[key].title),
            any(passage.is_changed for passage in edition.kept(passages, key)),
        )
        for key in keys
    ]


def _calculator_links(edition: Edition, keys: Iterable[str]) -> list[Link]:
    return [Link(f"{edition.url}odds/{key}/", str(edition.calculators[key].title)) for key in keys]


def _table_links(edition: Edition, keys: Iterable[str]) -> list[Link]:
    links = []
    for table in keys:
        content = getattr(edition.book, table)
        changes = edition.kept(tables.changed_keys, table) or edition.kept(
            tables.removed_names, table
        )
        size = len(content) if isinstance(content, Mapping) else 0
        url = f"{edition.url}tables/{table}/"
        links.append(Link(url, table_label(edition.game, table), bool(changes), size))
    return links
