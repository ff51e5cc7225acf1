"""What people call each table, field and choice of a rulebook."""

from campaign.switches import SWITCHES
from play.reference.labels import ogl, redon, shared, talamh

_WORDS = {"talamh": talamh, "ogl": ogl, "redon": redon}


def table_label(game: str, table: str) -> str:
    return str(_WORDS[game].TABLES.get(table) or shared.TABLES[table])


def field_label(game: str, table: str, field: str) -> str:
    """A field inside another is named by its path, such as "weapon.damage"."""
    if table == "switches":
        return str(SWITCHES[game][field].label)
    *_, owner, name = table, *field.split(".")
    own = _WORDS[game].FIELDS
    return str(own.get(f"{owner}.{name}") or own.get(name) or shared.FIELDS[name])


def choice_label(game: str, table: str, field: str, choice: object) -> str:
    if table == "switches":
        return str(SWITCHES[game][field].choices[str(choice)])
    return str(_WORDS[game].CHOICES.get(choice) or shared.CHOICES.get(str(choice), choice))
