"""Between a frozen sheet and its rows."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from functools import lru_cache
from typing import Any

from django.db import connection

from rules.sheet import Change, Item, Part, Sheet, Skill
from sheets import models

KEPT = 512  # Sheets, in each process. A large one takes about 40 KB.

_MODELS: dict[Part, type[models.Stat | models.Skill | models.Item]] = {
    "stats": models.Stat,
    "skills": models.Skill,
    "items": models.Item,
}
# Plain SQL, because building three querysets costs five times more than running this.
_SELECTS: dict[Part, str] = {
    "stats": "SELECT character_id, 'stats', key, value, '', '', FALSE FROM sheets_stat",
    "skills": "SELECT character_id, 'skills', key, value, name, link, FALSE FROM sheets_skill",
    "items": "SELECT character_id, 'items', key, quantity, name, note, equipped FROM sheets_item",
}
# A sheet's version is the last entry that changed it. With its time, as SQLite gives the id of an
# entry that was rolled back to the next one.
_CHANGED = """
    WITH versions AS (
        SELECT id, (
            SELECT entry.id || ' ' || entry.key || CAST(created_at AS TEXT) FROM sheets_entry entry
            WHERE character_id = sheets_character.id AND NOT (changes = '[]')
            ORDER BY entry.id DESC LIMIT 1
        ) AS version FROM sheets_character WHERE id IN ({ids})
    ), changed AS (
        SELECT * FROM versions WHERE version IS NULL OR version NOT IN ({ids})
    )
    SELECT id, 'version', version, 0, '', '', FALSE FROM changed
""" + "".join(
    f" UNION ALL {select} WHERE character_id IN (SELECT id FROM changed)"
    for select in _SELECTS.values()
)
# An import's 200,000 rows would spend ten times longer as model instances.
_INSERTS: dict[Part, str] = {
    "stats": "INSERT INTO sheets_stat (character_id, key, value) VALUES (%s, %s, %s)",
    "skills": "INSERT INTO sheets_skill (character_id, key, value, name, link)"
    " VALUES (%s, %s, %s, %s, %s)",
    "items": "INSERT INTO sheets_item (character_id, key, quantity, name, equipped, note)"
    " VALUES (%s, %s, %s, %s, %s, %s)",
}


def load_sheet(character_id: int) -> Sheet:
    return load_sheets([character_id])[character_id]


def load_sheets(
    ids: Sequence[int], parts: Sequence[Part] = tuple(_SELECTS), only_skills: Sequence[str] = ()
) -> dict[int, Sheet]:
    """One query, so the parts of a sheet agree with each other even outside a transaction."""
    if not ids:
        return {}
    selects, values = [], list[int | str]()
    for part in parts:
        keys = only_skills if part == "skills" else ()
        narrowed = f" AND key IN ({_blanks(keys)})" if keys else ""
        selects.append(f"{_SELECTS[part]} WHERE character_id IN ({_blanks(ids)}){narrowed}")
        values += [*ids, *keys]
    with connection.cursor() as cursor:
        cursor.execute(" UNION ALL ".join(selects), values)
        return _assembled(ids, cursor.fetchall())


def current_sheet(character_id: int) -> Sheet:
    return current_sheets([character_id])[character_id]


def current_sheets(ids: Sequence[int]) -> dict[int, Sheet]:
    """The same sheets in one query, which reads only those that the ledger has changed since.

    The others are the very objects of last time, so what was `remembered` of them still holds.
    """
    if not ids:
        return {}
    kept = {pk: _shelf(pk)[0] for pk in ids}
    versions = [version for version, _sheet in kept.values()]
    with connection.cursor() as cursor:
        cursor.execute(_CHANGED.format(ids=_blanks(kept)), [*kept, *versions])
        rows = cursor.fetchall()
    changed = {row[0]: row[2] for row in rows if row[1] == "version"}
    fresh = _assembled(changed, rows)
    for pk, sheet in fresh.items():
        _shelf(pk)[0] = (changed[pk] or "", sheet)
    return {pk: sheet for pk, (_version, sheet) in kept.items()} | fresh


@lru_cache(maxsize=KEPT)
def _shelf(character_id: int) -> list[tuple[str, Sheet]]:
    """Holds one version and its sheet, which threads replace together."""
    return [("", Sheet())]


def _blanks(values: Sized) -> str:
    return ", ".join(["%s"] * len(values))


def _assembled(ids: Iterable[int], rows: Iterable[Any]) -> dict[int, Sheet]:
    found: dict[int, dict[str, Any]] = {pk: {part: {} for part in _SELECTS} for pk in ids}
    for pk, part, key, number, name, text, equipped in rows:
        if part == "skills":
            found[pk][part][key] = Skill(number, name, text)
        elif part == "stats":
            found[pk][part][key] = number
        elif part == "items":
            found[pk][part][key] = Item(number, name, bool(equipped), text)
    return {pk: Sheet(**sheet) for pk, sheet in found.items()}


def save_new(sheets: Mapping[int, Sheet]) -> None:
    """For the ledger alone: whole sheets, by the id of a character that has no rows yet."""
    with connection.cursor() as cursor:
        for part, insert in _INSERTS.items():
            rows = [
                (pk, key, *(value if isinstance(value, tuple) else [value]))
                for pk, sheet in sheets.items()
                for key, value in getattr(sheet, part).items()
            ]
            cursor.executemany(insert, rows)


def save_changes(character_id: int, changes: Iterable[Change]) -> None:
    """For the ledger alone."""
    new: dict[Part, list[Any]] = {}
    for change in changes:
        part, key, after = change["part"], change["key"], change["after"]
        model = _MODELS[part]
        fields = after if isinstance(after, dict) else {"value": after}
        if change["before"] is None:
            new.setdefault(part, []).append(model(character_id=character_id, key=key, **fields))
        elif after is None:
            model.objects.filter(character_id=character_id, key=key).delete()
        else:
            model.objects.filter(character_id=character_id, key=key).update(**fields)
    for part, rows in new.items():
        _MODELS[part].objects.bulk_create(rows)
