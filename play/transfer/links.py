"""Every place where a row names another, those inside JSON included.

Export turns this server's ids into the file's, and import does the reverse, with the same code.
A new kind of entry whose facts hold an id, or old values for an undo, must be listed here.
"""

from collections.abc import Callable
from typing import Any

from django.db.models import Model

from campaign.models import Campaign
from play.calls.lines import CLOSED, MADE, TOLD
from play.calls.models import Call
from play.fights.models import Step
from play.journal.models import Page
from play.journal.sharing import HIDDEN, SHARED
from play.transfer.format import CAMPAIGNS, CHARACTERS, Row, Table
from sheets.models import Character, Entry
from sheets.rolling import PRACTICE, ROLLED_BLIND, SECRET

Link = Callable[[type[Model], Any], Any]  # Translates one id. None stays None.

WRAPPERS = (SECRET, PRACTICE, "undo")  # Their facts hold the kind and the facts of another entry.
_IDS: dict[str, dict[str, type[Model]]] = {
    ROLLED_BLIND: {"character": Character, "roll": Entry},
    "npcs_made": {"ids": Character},
    **{kind: {"campaign": Campaign, "page": Page} for kind in (SHARED, HIDDEN)},
    **{kind: {"call": Call} for kind in (MADE, CLOSED, TOLD)},
}
# The fields that undoing each kind writes back, from the `was` of its facts.
RESTORED: dict[str, tuple[Table, str]] = {
    "approved": (CHARACTERS, "status"),
    "handed": (CHARACTERS, "owner_id player_name status played"),
    "renamed": (CHARACTERS, "name"),
    "profile": (CHARACTERS, "profile"),
    "npc_placed": (CHARACTERS, "in_scene shown"),
    **dict.fromkeys(("retired", "restored"), (CHARACTERS, "retired")),
    **dict.fromkeys(("done_spending", "still_spending"), (CHARACTERS, "done_spending_id")),
    "scenario_ended": (CAMPAIGNS, "scenario_id spending_id"),
    **dict.fromkeys(("spending_closed", "spending_reopened"), (CAMPAIGNS, "spending_id")),
    **dict.fromkeys(("paused", "resumed"), (CAMPAIGNS, "paused")),
    "scene": (CAMPAIGNS, "scene"),
    "time_passes": (CAMPAIGNS, "clock passing"),
}
# In the key of a fight's roll, such as "12-melee-15", each number is a fighter but after these.
_COUNTED = ("action", "free")


def linked(table: Table, row: Row, link: Link) -> Row:
    """A copy of the row, with each id translated."""
    row = {name: _value(table, name, value, link) for name, value in row.items()}
    if table.model is Entry:
        row["facts"] = _facts(row["kind"], row["facts"], link)
    elif table.model is Step:
        row["data"] = _step(row["data"], link)
        row["needs"] = [link(Entry, one) for one in row["needs"]]
    return row


def without_ids(kind: str, facts: Row) -> Row:
    """For an entry that travels alone."""
    return _facts(kind, facts, lambda model, pk: None)


def _value(table: Table, name: str, value: Any, link: Link) -> Any:
    if name in table.references:
        return link(table.references[name], value)
    return _passing(value, link) if name == "passing" else value


def _facts(kind: str, facts: Row, link: Link) -> Row:
    if kind in WRAPPERS:
        return facts | {"facts": _facts(facts["kind"], facts["facts"], link)}
    if kind in RESTORED:
        table, was = RESTORED[kind][0], facts["was"]
        was = {key: _value(table, key.removesuffix("_id"), was[key], link) for key in was}
        facts = facts | {"was": was}
    for name, model in _IDS.get(kind, {}).items():
        held = facts[name]
        ids = [link(model, one) for one in held] if name == "ids" else link(model, held)
        facts = facts | {name: ids}
    return facts


def _passing(passing: Row, link: Link) -> Row:
    passing = dict(passing)
    if "entry" in passing:
        passing["entry"] = link(Entry, passing["entry"])
    if "settled" in passing:
        tokens = (token.split("/", 2) for token in passing["settled"])
        passing["settled"] = [f"{at}/{link(Character, int(who))}/{due}" for at, who, due in tokens]
    return passing


def _step(data: Row, link: Link) -> Row:
    """The same names hold fighters in a step, in a plan and in what is kept with a roll."""
    data = dict(data)
    for name, value in data.items():
        match name:
            case "id" | "target":
                data[name] = value and link(Character, value)  # 0 is nobody.
            case "targets":
                data[name] = [link(Character, one) for one in value]
            case "key" | "answers":
                data[name] = _slot(value, link)
            case "fighters":
                data[name] = [[link(Character, who), _step(place, link)] for who, place in value]
            case "place" | "plan" | "kept":
                data[name] = _step(value, link)
    return data


def _slot(key: str, link: Link) -> str:
    words = key.split("-")
    for place, word in enumerate(words):
        if word.isdecimal() and int(word) and not (place and words[place - 1] in _COUNTED):
            words[place] = str(link(Character, int(word)))
    return "-".join(words)
