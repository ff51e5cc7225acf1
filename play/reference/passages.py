"""An article's rules as they stand in a rulebook, each with its marks."""

from typing import NamedTuple

from play.reference import marks
from play.reference.articles import BLANK, Rule, sentence
from play.reference.edition import Edition


class Passage(NamedTuple):
    text: str
    marks: tuple[marks.Mark, ...]
    is_changed: bool
    usual: str  # The stock sentence, if the GM has changed its figures.
    edit_url: str


def passages(edition: Edition, key: str) -> list[Passage]:
    found = []
    for rule in edition.articles[key].rules:
        if text := sentence(edition.game, edition.book, rule):
            usual = sentence(edition.game, edition.stock, rule)
            is_changed = text != usual
            badges = (marks.changed(),) if is_changed else _marks(rule)
            found.append(
                Passage(text, badges, is_changed, usual * is_changed, _edit(edition, rule))
            )
    return found


def _marks(rule: Rule) -> tuple[marks.Mark, ...]:
    return (marks.of(rule.source), *([marks.partly(rule.partly)] if rule.partly else []))


def _edit(edition: Edition, rule: Rule) -> str:
    """Where its first figure, or else its switch, is set."""
    blank = BLANK.search(rule.en)
    path = blank[1] if blank else rule.when or rule.unless
    return f"{edition.edit_url}{path.partition('.')[0]}/" if path and edition.edit_url else ""
