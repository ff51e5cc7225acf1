"""The columns of skills and of gear, and an entry's values under them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pages.wording import language, say
from play.imports import cells
from play.imports.games import FIRST, Data, Field, Shelf, layout_of
from play.imports.reading.table import NAME, Column, column
from rules.rulebook import Named, Rulebook
from rules.text import fold

SKILLS, ITEMS = "skills", "items"  # The rulebook's tables.
CATEGORY = column("category", "Catégorie", "Category", "type, rayon, famille")
PRICE = column("price", "Prix", "Price", "coût, cost, tarif, valeur, value, prix unitaire")
DESCRIPTION = column("description", "Description", "Description", "notes, remarque, commentaire")
NAME_IN = {
    "fr": column("name.fr", "Nom français", "French name", "nom fr, name fr, français, french"),
    "en": column("name.en", "Nom anglais", "English name", "nom en, name en, anglais, english"),
}
_NAMES = {
    SKILLS: column(NAME, "Nom", "Name", "compétence, skill, aptitude, intitulé, libellé"),
    ITEMS: column(
        NAME, "Nom", "Name", "objet, item, article, équipement, gear, equipment, matériel, "
        "désignation, libellé, arme, weapon, nom de l'objet, item name"
    ),
}  # fmt: skip


def shelf_of(game: str, table: str) -> Shelf:
    shelf: Shelf = getattr(layout_of(game), table)
    return shelf


def fields_of(game: str, table: str, book: Rulebook, coin: str = "") -> list[Field]:
    """All but the names and the description."""
    own = shelf_of(game, table).fields(book)
    if table == SKILLS:
        return list(own)
    return [
        Field(PRICE, ("price",), cells.price(book, coin)),
        Field(CATEGORY, ("category",), cells.choice(book.categories)),
        *own,
    ]


def columns(table: str, game: str, book: Rulebook) -> list[Column]:
    figures = (field.column for field in fields_of(game, table, book))
    return [_NAMES[table], *figures, DESCRIPTION, *NAME_IN.values()]


def sample(table: str, game: str, book: Rulebook) -> Iterator[list[str]]:
    """The headings, then all that the rulebook has now, for the GM to change or add to."""
    fields, other = fields_of(game, table, book), "en" if language() == "fr" else "fr"
    headings = [_NAMES[table], *(field.column for field in fields), DESCRIPTION, NAME_IN[other]]
    entries: Mapping[str, Named] = getattr(book, table)
    yield [say(one.heading) for one in headings]
    for entry in sorted(entries.values(), key=lambda entry: fold(say(entry.name))):
        data = entry.model_dump(mode="json", exclude_defaults=True)
        figures = (written(field, data) for field in fields)
        about = data.get("description", {}).get(language(), "")
        yield [say(entry.name), *figures, about, entry.name(other)]


def written(field: Field, data: Data) -> str:
    value = value_at(data, field.path)
    return "" if value is None else field.form.write(value)


def value_at(data: Any, path: Sequence[str]) -> Any:
    for key in path:
        data = (data or {}).get(next(iter(data or {}), "") if key == FIRST else key)
    return data


def put(patch: Data, old: Data, path: Sequence[str], value: Any) -> None:
    for key in path[:-1]:
        key = next(iter(old), "main") if key == FIRST else key
        patch, old = patch.setdefault(key, {}), old.get(key) or {}
    patch[path[-1]] = value
