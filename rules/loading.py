"""A rulebook from its TOML files, with a campaign's overrides laid over them."""

import re
import tomllib
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from rules import soundness
from rules.overrides import ORDER, REMOVED, Overrides, check_form, overlay, patched
from rules.refusal import Refusal, _
from rules.rulebook import Named, Rulebook
from rules.shapes import fields_of
from rules.soundness import Place, Unsound
from rules.tables import Thinned

MAX_ENTRIES = {"items": 20_000, "skills": 1_000, "characteristics": 20, "traits": 8, "coins": 12}
USUAL_MAX_ENTRIES = 300


class Loader[Book: Rulebook]:
    """Makes a game's rulebook from the TOML files of a folder, which it reads once."""

    def __init__(self, model: type[Book], folder: Path) -> None:
        self._model, self._folder = model, folder

    def __call__(self, overrides: Overrides | None = None) -> Book:
        """Overrides that do not fit raise a ValueError: `Unsound`, or pydantic's own."""
        return self._build(overrides) if overrides else self._stock

    @cached_property
    def _stock(self) -> Book:
        return self._build({})

    @cached_property
    def _content(self) -> dict[str, Any]:
        content: dict[str, Any] = {}
        for path in sorted(self._folder.glob("*.toml")):
            content = overlay(content, tomllib.loads(path.read_text(encoding="utf-8")))
        return content

    def _build(self, overrides: Overrides) -> Book:
        check_form(overrides)
        changes = {name: part for name, part in overrides.items() if name not in (REMOVED, ORDER)}
        book = self._model.model_validate(patched(self._content, changes))
        soundness.check(book)
        removed, order = overrides.get(REMOVED, {}), overrides.get(ORDER, {})
        for table, shape in fields_of(self._model).items():
            if shape.kind == "map":
                arranged = self._arranged(book, table, removed.get(table, {}), order.get(table, []))
                vars(book)[table] = arranged
        if removed:
            soundness.drop_wishes(book)
            soundness.check_offered(book)
        book.check()
        return book

    def _arranged(
        self, book: Book, table: str, removed: Mapping[str, bool], order: list[str]
    ) -> Mapping[str, Named]:
        entries: Mapping[str, Named] = getattr(book, table)
        stock = self._content[table].keys()
        if table in book.CLOSED and (removed or order or entries.keys() != stock):
            message = _("The entries of this table can be changed, but not added or removed.")
            raise Unsound(Place(table), Refusal(message))
        for key in removed.keys() & book.ESSENTIAL.get(table, ()):
            message = _("%(name)s cannot be removed: the game’s own procedures use it.")
            raise Unsound(Place(table, key), Refusal(message, name=entries[key].name))
        if lost := stock - entries.keys():
            raise Unsound(Place(table), Refusal(_("“%(name)s” is missing."), name=min(lost)))
        for key in entries.keys() - stock:
            if not re.fullmatch(r"[\w-]{1,40}", key):  # It becomes part of a stat's key.
                message = _("“%(name)s” must be 1 to 40 letters, digits, dashes or underscores.")
                raise Unsound(Place(table, key), Refusal(message, name=key))
        if order:
            entries = {key: entries[key] for key in (*order, *entries) if key in entries}
        entries = Thinned(entries, removed) if removed else entries
        limit = MAX_ENTRIES.get(table, USUAL_MAX_ENTRIES)
        if not 1 <= len(entries) <= limit:
            message = _("This table holds from 1 to %(limit)s entries.")
            raise Unsound(Place(table), Refusal(message, limit=limit))
        return entries
