"""A list of skills or gear, as overrides of the campaign's rulebook."""

from collections.abc import Mapping
from functools import partial

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from campaign import rulebooks
from campaign.models import Campaign
from pages.wording import say
from play.fights.steps import Hand
from play.imports import cells, entries
from play.imports.entries import CATEGORY, DESCRIPTION, ITEMS, NAME_IN, PRICE, SKILLS, value_at
from play.imports.games import Data, Field
from play.imports.plan import Line, Plan, Seen, Verdict, lines_of
from play.imports.reading.table import Table
from rules import names
from rules.loading import USUAL_MAX_ENTRIES
from rules.overrides import difference, overlay
from rules.refusal import Refusal, _, check_length
from rules.rulebook import Named, Rulebook, Source
from rules.soundness import MAX_DESCRIPTION, Unsound
from rules.tables import is_offered, whole
from rules.text import Text, fold

SUNDRIES = Text(fr="Divers", en="Sundries")


def plan(table: str, campaign: Campaign, given: Table) -> Plan:
    reading = _Reading(table, campaign, given)
    lines = [reading.read(line) for line in lines_of(given)]
    amendments = {table: reading.patches, "categories": reading.categories}
    amendments = {name: content for name, content in amendments.items() if content}

    def save(hand: Hand) -> None:
        rulebooks.amend(hand.campaign, amendments, hand.user)

    if not reading.patches or any(line.problems for line in lines):
        return Plan(lines, save)
    try:
        return Plan(lines, save, rulebooks.amended(campaign, amendments))
    except Unsound as unsound:
        if unsound.place.table != table or unsound.place.key not in reading.lines:
            raise
        reading.lines[unsound.place.key].problems.append(unsound)
        return Plan(lines, save)


class _Reading:
    def __init__(self, table: str, campaign: Campaign, given: Table) -> None:
        self.table, self.language = table, given.language
        self.book: Rulebook = rulebooks.rulebook_of(campaign)
        self.shelf = entries.shelf_of(campaign.game, table)
        self.fields = entries.fields_of(
            campaign.game, table, self.book, given.units.get(PRICE.key, "")
        )
        self.stock: Mapping[str, Named] = getattr(self.book, table)
        self.keys = _by_name(whole(self.stock), given.language)
        self.keys |= _by_name(self.stock, given.language)
        self.category_keys = _by_name(self.book.categories, given.language)
        self.patches: dict[str, Data] = {}
        self.lines: dict[str, Line] = {}  # That of each patch.
        self.categories: dict[str, Data] = {}
        self.seen = Seen()
        if table == ITEMS:
            form = cells.Form(self._category, self._category_name)
            self.fields[1] = Field(CATEGORY, ("category",), form)

    def read(self, line: Line) -> Line:
        spelt = {code: line.read(one.key, names.clean) for code, one in NAME_IN.items()}
        about = line.read(DESCRIPTION.key, _description)
        values = {
            field.path: line.read(field.column.key, field.form.read)
            for field in self.fields
            if field.column.key in line.row.cells and not self._is_dash(line, field)
        }
        if line.problems:
            return line
        key = self._key(line.name, *filter(None, spelt.values()))
        if self.seen.repeats(line, (values, about, spelt), key):
            return line
        old = self.stock[key].model_dump(mode="json") if key in self.stock else {}
        patch = self._words(line, old, spelt, about)
        for path, value in values.items():
            was = value_at(old, path)
            # A "no" or a 0 in a column for weapons does not make a weapon of a rope.
            if value != was and (value or was is not None or path == ("price",)):
                entries.put(patch, old, path, value)
        if patch or not is_offered(self.stock, key):  # A removed entry comes back.
            self._keep(line, key, old, patch)
        else:
            line.outcome = Verdict.SAME
        return line

    def _is_dash(self, line: Line, field: Field) -> bool:
        """Price lists put a dash under the columns that do not apply to an item."""
        is_part = len(field.path) > 1 or field.column.key in ("covers", "category", "material")
        return is_part and fold(line.row.cells[field.column.key]) in cells.NOTHING

    def _key(self, *spellings: str) -> str:
        """That of the entry with one of these names, or a new one."""
        key = next((self.keys[fold(name)] for name in spellings if fold(name) in self.keys), "")
        if not key:
            key = _free_key(spellings[0], self.stock)
        for name in spellings:
            self.keys.setdefault(fold(name), key)
        return key

    def _words(
        self, line: Line, old: Data, spelt: Mapping[str, str | None], about: str | None
    ) -> Data:
        patch: Data = {}
        name = old.get("name") or dict.fromkeys(spelt, line.name)
        renamed = name | {code: text for code, text in spelt.items() if text}
        if old and fold(line.name) not in map(fold, renamed.values()) and any(spelt.values()):
            renamed[self.language] = line.name  # It was found by its other name.
        if renamed != old.get("name"):
            patch["name"] = renamed
        was = old.get("description") or {}
        if about and about not in map(_description, was.values()):
            is_translated = len(set(was.values())) > 1
            kept = was if is_translated else dict.fromkeys(spelt, about)
            patch["description"] = kept | {self.language: about}
        return patch

    def _keep(self, line: Line, key: str, old: Data, patch: Data) -> None:
        try:
            usual = self.shelf.defaults(overlay(old, patch), self.book)
            new = overlay(usual, overlay(old, patch))
            if not old:
                new = self._usual(line, new) | new
            self.shelf.model.model_validate(new)
        except Refusal as refusal:
            line.problems.append(refusal)
        except ValidationError as error:
            line.problems += [self._missing(fault) for fault in error.errors()]
        else:
            self.patches[key], self.lines[key] = difference(old, new), line
            line.outcome = Verdict.CHANGED if is_offered(self.stock, key) else Verdict.NEW
            line.details = partial(self._details, old, new)

    def _usual(self, line: Line, entry: Data) -> Data:
        usual: Data = {"source": Source.HOUSE.value}
        if self.table == SKILLS:
            return usual | {"description": entry["name"]}
        if entry.get("price") is None:
            line.warnings.append(Refusal(_("With no price, it is not sold in the shop.")))
        return usual | {"category": entry.get("category") or self._filed_under(SUNDRIES)}

    def _missing(self, fault: ErrorDetails) -> Refusal:
        place = fault["loc"]
        for field in self.fields:
            if (field.path[0], field.path[-1]) != (place[0], place[-1]):
                continue
            if fault["type"] == "missing":
                message = _("This row also needs a value under “%(heading)s”.")
                return Refusal(message, heading=field.column.heading)
            return Refusal(
                _("The value under “%(heading)s” is beyond what the rules allow."),
                heading=field.column.heading,
            )
        return Refusal(_("The rules cannot take this: %(reason)s"), reason=fault["msg"])

    def _details(self, old: Data, new: Data) -> list[tuple[str, str, str]]:
        def texts(data: Data) -> dict[Text, str]:
            words = {
                one.heading: data.get("name", {}).get(code, "") for code, one in NAME_IN.items()
            }
            about = (data.get("description") or {}).get(self.language, "")
            is_plain = not old and len(set(words.values())) == 1
            figures = {field.column.heading: entries.written(field, data) for field in self.fields}
            if about not in words.values():
                figures[DESCRIPTION.heading] = about
            return figures if is_plain else figures | words

        before, after = texts(old), texts(new)
        changes = ((say(label), before.get(label, ""), text) for label, text in after.items())
        return [(label, was, now or "—") for label, was, now in changes if was != now]

    def _category(self, cell: str) -> str:
        name = names.clean(cell)
        return self._filed_under(Text(fr=name, en=name))

    def _filed_under(self, name: Text) -> str:
        """One that the rulebook lacks is added."""
        if key := self.category_keys.get(fold(name.fr)) or self.category_keys.get(fold(name.en)):
            return key
        if len(self.book.categories) + len(self.categories) >= USUAL_MAX_ENTRIES:
            raise Refusal(
                _("The shop holds at most %(limit)s categories."), limit=USUAL_MAX_ENTRIES
            )
        key = _free_key(name.fr, self.book.categories)
        self.category_keys |= dict.fromkeys((fold(name.fr), fold(name.en)), key)
        self.categories[key] = {"name": name.model_dump(), "source": Source.HOUSE.value}
        return key

    def _category_name(self, key: str) -> str:
        if key in self.book.categories:
            return say(self.book.categories[key].name)
        return say(Text(**self.categories[key]["name"]))


def _by_name(table: Mapping[str, Named], language: str) -> dict[str, str]:
    """The list's own language wins: "Lance" is a spear in French, and a lance in English."""
    codes = sorted(NAME_IN, key=lambda code: code == language)
    return {fold(one.name(code)): key for code in codes for key, one in table.items()}


def _free_key(name: str, taken: Mapping[str, Named]) -> str:
    """As on a sheet, so that what a player had already named becomes this entry."""
    while names.own_key(name) in taken:  # By an entry that has since been renamed.
        name += "'"
    return names.own_key(name)


def _description(cell: str) -> str:
    check_length(cell, MAX_DESCRIPTION)
    return " ".join(cell.split())
