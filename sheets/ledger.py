"""The one writer of a character's numbers and gear.

An action is a function from the sheet to an outcome. It runs under a lock, at most once per key,
and its changes are saved with their entry or not at all. Checks on state that the action itself
changes belong inside it, so that a repeated request gets its first result and not a refusal.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypedDict, Unpack

from django.db import connection, transaction

from accounts.models import User
from campaign.models import Campaign
from pages.keys import new_key
from rules.outcome import Outcome
from rules.sheet import Sheet
from sheets import signals, store
from sheets.models import AT_TABLE, Character, Entry, Roll, Visibility

Act = Callable[[Sheet], Outcome]


class Filing(TypedDict, total=False):
    """Fields of the entry to set otherwise than usual. None means as usual."""

    scenario_id: int | None  # Usually the one being played.
    visibility: str | None  # Usually the table's, if the character is at the table.
    about_id: int | None
    state: str | None


class Receipt(NamedTuple):
    entry: Entry
    sheet: Sheet  # As it stands now.
    repeated: bool = False


def write(
    actor: User, character: Character, key: str, act: Act, **filing: Unpack[Filing]
) -> Receipt:
    [receipt] = write_together(actor, [character], key, lambda sheet: [act(sheet)], **filing)
    return receipt


@transaction.atomic(savepoint=False)
def write_together(
    actor: User,
    characters: Sequence[Character],
    key: str,
    act: Callable[..., Sequence[Outcome]],
    **filing: Unpack[Filing],
) -> list[Receipt]:
    """`act` takes one sheet per character and returns one outcome per character.

    An action may also be written in several calls under one key, each for other characters.
    """
    ids = [character.pk for character in characters]
    lock(ids)
    sheets = store.load_sheets(ids)
    if is_used(key) and (firsts := Entry.objects.filter(key=key, character__in=ids)):
        return [Receipt(first, sheets[first.character_id or 0], repeated=True) for first in firsts]
    receipts = []
    for character, outcome in zip(characters, act(*(sheets[pk] for pk in ids)), strict=True):
        [entry] = _append(actor, character, sheets[character.pk], [(key, outcome)], filing)
        receipts.append(Receipt(entry, outcome.sheet))
    return receipts


@transaction.atomic(savepoint=False)
def write_series(actor: User, character: Character, acts: Iterable[Act]) -> None:
    """Many actions of one character, in the time of a few."""
    lock([character.pk])
    first = sheet = store.load_sheet(character.pk)
    steps = []
    for act in acts:
        outcome = act(sheet)
        steps.append((new_key(), outcome))
        sheet = outcome.sheet
    if steps:
        _append(actor, character, first, steps, {})


@transaction.atomic(savepoint=False)
def write_firsts(actor: User, news: Sequence[tuple[Character, Outcome]]) -> None:
    """The first sheets of characters that were just added, in the time of a few.

    Each has a key of its own, because a sheet's first entry can never be undone.
    """
    store.save_new({character.pk: outcome.sheet for character, outcome in news})
    entries = [
        _entry(actor, character, new_key(), Sheet(), outcome, _filed(character, {}))
        for character, outcome in news
    ]
    Entry.objects.bulk_create(entries, batch_size=200)
    signals.written.send(Entry, entries=entries)


def note(
    actor: User,
    character: Character,
    kind: str,
    facts: Mapping[str, Any] | None = None,
    key: str = "",
    **filing: Unpack[Filing],
) -> Entry:
    """Record something that happened to a character and changes none of its numbers."""
    act: Act = lambda sheet: Outcome(kind, sheet, dict(facts or {}))  # noqa: E731
    return write(actor, character, key or new_key(), act, **filing).entry


def announce(
    actor: User,
    campaign: Campaign,
    kind: str,
    facts: Mapping[str, Any] | None = None,
    key: str = "",
    **filing: Unpack[Filing],
) -> Entry:
    """Record an event of the whole campaign. A caller that passes a key checks `is_used` first."""
    fields = _fields(campaign, Visibility.TABLE, filing)
    entry = Entry.objects.create(
        actor=actor, key=key or new_key(), kind=kind, facts=dict(facts or {}), **fields
    )
    signals.written.send(Entry, entries=[entry])
    return entry


def lock(character_ids: Iterable[int]) -> None:
    """Hold these characters until the transaction ends. In id order, so that none deadlocks.

    Their campaigns are held first, so that a campaign's entries commit in the order of their ids:
    stamps and `moment` take the greatest id to mean that nothing else is new.
    """
    if connection.features.has_select_for_update:  # On SQLite a transaction holds the whole file.
        ids = list(character_ids)
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT 1 FROM campaign_campaign WHERE id IN"
                " (SELECT campaign_id FROM sheets_character WHERE id = ANY(%s))"
                " ORDER BY id FOR NO KEY UPDATE;"
                "SELECT 1 FROM sheets_character WHERE id = ANY(%s) ORDER BY id FOR NO KEY UPDATE",
                [ids, ids],
            )


def is_used(key: str) -> bool:
    with connection.cursor() as cursor:  # Every action asks, so it is spared a queryset.
        cursor.execute("SELECT 1 FROM sheets_entry WHERE key = %s LIMIT 1", [key])
        return cursor.fetchone() is not None


def replay(character: Character) -> Sheet:
    """The sheet that the entries add up to."""
    history = character.entries.order_by("pk").values_list("changes", flat=True)
    return Sheet().after(change for changes in history.iterator() for change in changes)


def _append(
    actor: User,
    character: Character,
    sheet: Sheet,
    steps: Sequence[tuple[str, Outcome]],
    filing: Filing,
) -> list[Entry]:
    """Save outcomes that follow one another from `sheet`, each under its key."""
    store.save_changes(character.pk, sheet.changes_to(steps[-1][1].sheet))
    fields, entries = _filed(character, filing), []
    for key, outcome in steps:
        entries.append(_entry(actor, character, key, sheet, outcome, fields))
        sheet = outcome.sheet
    Entry.objects.bulk_create(entries)
    Roll.objects.bulk_create(
        Roll(
            entry_id=entry.pk,
            character_id=character.pk,
            scenario_id=entry.scenario_id,
            **rolled._asdict() | {"grade": rolled.grade or ""},
        )
        for entry, (_key, outcome) in zip(entries, steps, strict=True)
        if not outcome.unnoticed  # Its owner is shown which skills were rolled.
        for rolled in outcome.rolls
    )
    signals.written.send(Entry, entries=entries)
    return entries


def _entry(
    actor: User,
    character: Character,
    key: str,
    sheet: Sheet,
    outcome: Outcome,
    fields: dict[str, Any],
) -> Entry:
    story = {"kind": outcome.kind, "facts": outcome.facts}
    changes = sheet.changes_to(outcome.sheet)
    filed = fields | {"visibility": Visibility.GM} if outcome.unnoticed else fields
    return Entry(character=character, actor=actor, key=key, changes=changes, **story, **filed)


def _filed(character: Character, filing: Filing) -> dict[str, Any]:
    usual = Visibility.TABLE if character.status in AT_TABLE else Visibility.PRIVATE
    return _fields(character.campaign, usual, filing)


def _fields(campaign: Campaign | None, visibility: str, filing: Filing) -> dict[str, Any]:
    fields: dict[str, Any] = {"visibility": visibility}
    if campaign:
        fields |= {
            "campaign": campaign,
            "scenario_id": campaign.scenario_id,
            "revision_id": campaign.revision_id,
        }
    return fields | {name: value for name, value in filing.items() if value is not None}
