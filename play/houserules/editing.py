"""The overrides that each of a GM's changes would give. Nothing is stored here."""

import re
from collections.abc import Container, Mapping
from itertools import count
from typing import Any, NamedTuple

from campaign.models import Campaign
from campaign.rulebooks import overrides_of, rulebook_of
from play.houserules.book import Table, fault_in, place_in_words, tables_of
from rules import games, soundness
from rules.overrides import ORDER, REMOVED, Overrides, difference, overlay, replaced
from rules.refusal import Refusal, _
from rules.rulebook import Rulebook
from rules.text import fold

MOST_NAMED = 8


class Proposal(NamedTuple):
    overrides: Overrides
    book: Rulebook


def proposed(campaign: Campaign, overrides: Overrides) -> Proposal:
    """An entry that would vanish stays as a removed one, since a sheet may hold it.

    Raises `Unsound` if the game could not be played so.
    """
    book = _loaded(campaign.game, overrides)
    whole = overrides
    for table in tables_of(campaign.game, rulebook_of(campaign)):
        if lost := table.entries.keys() - table._replace(book=book).entries.keys():
            kept = {key: table.content(key) for key in lost}
            whole = overlay(
                whole, {table.name: kept, REMOVED: {table.name: dict.fromkeys(lost, True)}}
            )
    return Proposal(whole, book if whole is overrides else _loaded(campaign.game, whole))


def _loaded(game: str, overrides: Overrides) -> Rulebook:
    try:
        return games.load(game, overrides)
    except ValueError as error:
        raise fault_in(error) from error


def stock_of(table: Table) -> Table:
    return table._replace(book=games.load(table.game, {}))


def with_fields(
    overrides: Overrides, table: Table, key: str, fields: Mapping[str, Any]
) -> Overrides:
    """A field that is put back as the book has it is no longer an override."""
    stock, path = stock_of(table).content(key), _path(table, key)
    own = overrides.get(table.name, {})
    kept = {name: v for name, v in (own.get(key, {}) if key else own).items() if name not in fields}
    changed = difference({name: stock.get(name) for name in fields}, fields)
    return replaced(overrides, path, kept | changed)


def placed(overrides: Overrides, table: Table, key: str, after: str) -> Overrides:
    """With the entry just after another, or first."""
    keys = [other for other in table.entries if other != key]
    keys.insert(keys.index(after) + 1 if after in keys else 0, key)
    is_usual = keys == list(stock_of(table).entries)
    return replaced(overrides, [ORDER, table.name], [] if is_usual else keys)


def removed(campaign: Campaign, table: Table, key: str) -> Overrides:
    users = soundness.users(table.book, table.name, key)
    if users and key not in table.book.ESSENTIAL.get(table.name, ()):
        names = [place_in_words(table.game, place) for place in users[:MOST_NAMED]]
        raise Refusal(
            _("%(name)s cannot be removed while these depend on it: %(users)s."),
            name=table.title(key),
            users=" ; ".join(names + ["…"] * (len(users) > MOST_NAMED)),
        )
    return replaced(overrides_of(campaign), [REMOVED, table.name, key], True)


def restored(campaign: Campaign, table: Table, key: str) -> Overrides:
    return replaced(overrides_of(campaign), [REMOVED, table.name, key], None)


def reset(campaign: Campaign, table: Table, key: str) -> Overrides:
    """Of one entry or, with no key, of the whole table. What the GM added is removed."""
    overrides, stock = overrides_of(campaign), stock_of(table).entries
    if key and key not in stock:
        return removed(campaign, table, key)
    if key or not table.has_entries:
        return replaced(restored(campaign, table, key), _path(table, key), None)
    added = {key: part for key, part in overrides.get(table.name, {}).items() if key not in stock}
    overrides = replaced(replaced(overrides, [table.name], added), [ORDER, table.name], None)
    return replaced(overrides, [REMOVED, table.name], dict.fromkeys(added, True))


def new_key(name: str, taken: Container[str], prefix: str = "house_") -> str:
    """Of letters alone, so that a formula can name it."""
    stem = prefix + (re.sub("[^a-z]+", "_", fold(name))[:12].strip("_") or "entry")
    suffixes = ("".join(chr(ord("a") + int(digit)) for digit in str(n)) for n in count(1))
    return stem if stem not in taken else next(k for s in suffixes if (k := stem + s) not in taken)


def _path(table: Table, key: str) -> list[str]:
    return [table.name, key] if key else [table.name]
