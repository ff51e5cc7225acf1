"""Each game's articles, and their sentences as a given rulebook fills them in."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import TypeAdapter

from pages.wording import language, say, signed
from play.reference.values import value_text
from rules import games
from rules.rulebook import Content, Rulebook, Source
from rules.text import Text
from sheets.gametime import duration

Chapter = Literal["tests", "creation", "combat", "health", "adventure", "experience"]
BLANK = re.compile(r"\{([\w.]+)(?::([^}]+))?\}")


class Rule(Text):
    source: Source
    partly: Source | None = None  # Where its figures, or some of its details, come from.
    when: str = ""  # A switch that must be on, or `switch=value`.
    unless: str = ""

    def applies(self, book: Rulebook) -> bool:
        wanted = not self.when or _holds(book, self.when)
        return wanted and not (self.unless and _holds(book, self.unless))


class Article(Content):
    chapter: Chapter
    title: Text
    rules: tuple[Rule, ...]
    calculators: tuple[str, ...] = ()
    tables: tuple[str, ...] = ()
    gm_only: bool = False


@cache
def articles_of(game: str) -> Mapping[str, Article]:
    text = (Path(__file__).parent / "texts" / f"{game}.toml").read_text(encoding="utf-8")
    return TypeAdapter(dict[str, Article]).validate_python(tomllib.loads(text))


@cache
def figure_sources(game: str) -> Mapping[str, Source]:
    """By path. A table of figures has one source, and the articles know its exceptions."""
    stock = games.load(game, {})
    sources: dict[str, Source] = {}
    for article in articles_of(game).values():
        for rule in article.rules:
            paths = [path for path, _style in BLANK.findall(rule.en)]
            if rule.applies(stock):
                paths.append((rule.when or rule.unless).partition("=")[0])
                sources |= dict.fromkeys(paths, rule.partly or rule.source)
    return sources


def sentence(game: str, book: Rulebook, rule: Rule) -> str:
    """Empty if the rule is not in force."""
    if not rule.applies(book):
        return ""
    return BLANK.sub(lambda blank: _filled(game, book, blank[1], blank[2] or ""), say(rule))


def _filled(game: str, book: Rulebook, path: str, style: str) -> str:
    table, *steps = path.split(".")
    value = _at(book, path)
    if not steps:
        return ", ".join(say(entry.name) for entry in value.values())
    if "|" in style:
        one, many = style.split("|")
        is_one = value == 1 or (value == 0 and language() == "fr")
        return f"{value}\u00a0{one if is_one else many}"
    match style:
        case "+":
            return signed(value)
        case "-":
            return signed(-value)
        case "minutes":
            return duration(value)
        case "seconds":
            return duration(max(1, (value or 0) // 60))
    owner = _at(book, path.rpartition(".")[0])
    if isinstance(owner, Mapping):
        return str(value)
    return value_text(game, book, table, owner, steps[-1])


def _at(book: Rulebook, path: str) -> Any:
    found: Any = book
    for step in path.split("."):
        found = found[step] if isinstance(found, Mapping) else getattr(found, step)
    return found


def _holds(book: Rulebook, condition: str) -> bool:
    path, _, wanted = condition.partition("=")
    return bool(_at(book, path) == wanted if wanted else _at(book, path))
