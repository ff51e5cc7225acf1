"""Between a frozen sheet and its rows."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.db import connection

from rules.sheet import Change, Item, Part, Sheet, Skill
from sheets import models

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
# And an import's 200,000 rows would spend ten times longer as model instances.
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
    where = f" WHERE character_id IN ({', '.join(['%s'] * len(ids))})"
    selects, values = [], list[int | str]()
    for part in parts:
        keys = only_skills if part == "skills" else ()
        narrowed = f" AND key IN ({', '.join(['%s'] * len(keys))})" if keys else ""
        selects.append(_SELECTS[part] + where + narrowed)
        values += [*ids, *keys]
    with connection.cursor() as cursor:
        cursor.execute(" UNION ALL ".join(selects), values)
        rows = cursor.fetchall()
    found: dict[int, dict[str, Any]] = {pk: {part: {} for part in _SELECTS} for pk in ids}
    for pk, part, key, number, name, text, equipped in rows:
        if part == "skills":
            found[pk][part][key] = Skill(number, name, text)
        elif part == "stats":
            found[pk][part][key] = number
        else:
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
