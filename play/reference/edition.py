"""The reference as one kind of reader sees it. What is drawn for it is kept with it."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any

from pages.wording import language
from play.reference.articles import Article, articles_of
from play.reference.games import GAMES
from play.reference.odds import Calculator
from rules import games
from rules.rulebook import Rulebook
from rules.shapes import fields_of

MOST_RECENT = 500  # Rows and answers, in each edition.


@dataclass(frozen=True)
class Edition:
    game: str
    book: Rulebook
    url: str
    is_whole: bool  # With what a campaign's players are not to know.
    edit_url: str  # Empty for a reader who cannot edit.
    language: str

    @property
    def stock(self) -> Rulebook:
        return games.load(self.game, {})

    @property
    def calculators(self) -> Mapping[str, Calculator]:
        return GAMES[self.game].calculators

    @cached_property
    def articles(self) -> Mapping[str, Article]:
        every = articles_of(self.game).items()
        return {key: article for key, article in every if self.is_whole or not article.gm_only}

    @cached_property
    def tables(self) -> tuple[str, ...]:
        hidden = () if self.is_whole else GAMES[self.game].gm_tables
        return tuple(table for table in fields_of(type(self.book)) if table not in hidden)

    def kept[T](self, make: Callable[..., T], *arguments: Hashable) -> T:
        """`make(self, *arguments)`, worked out once."""
        made: T = self._kept(make, *arguments)
        return made

    def recent[T](self, make: Callable[..., T], *arguments: Hashable) -> T:
        """The same where the arguments are many, or come from the reader."""
        made: T = self._recent(make, *arguments)
        return made

    @cached_property
    def _kept(self) -> Callable[..., Any]:
        return cache(lambda make, *arguments: make(self, *arguments))

    @cached_property
    def _recent(self) -> Callable[..., Any]:
        return lru_cache(MOST_RECENT)(lambda make, *arguments: make(self, *arguments))


def edition_of(game: str, book: Rulebook, url: str, is_whole: bool, edit_url: str = "") -> Edition:
    return _first(Edition(game, book, url, is_whole, edit_url, language()))


@lru_cache(maxsize=48)
def _first(edition: Edition) -> Edition:
    """The earliest that equals it, which has already drawn things."""
    return edition
