"""The one writer of a character's numbers and gear.

An action is a function from the sheet to an outcome. It runs under a lock, at most once per key,
and its changes are saved with their entry or not at all. Checks on state that the action itself
changes belong inside it, so that a repeated request gets its first result and not a refusal.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from django.db import connection, transaction

from accounts.models import User
from campaign.models import Campaign
from pages.keys import new_key
from rules.outcome import Outcome
from rules.sheet import Sheet
from sheets import store
from sheets.models import AT_TABLE, Character, Entry, Roll, Visibility


class Receipt(NamedTuple):
    entry: Entry
    sheet: Sheet  # As it stands now.
    repeated: bool = False


def write(
    actor: User,
    character: Character,
    key: str,
    act: Callable[[Sheet], Outcome],
    *,
    scenario_id: int | None = None,
    private: bool = False,
) -> Receipt:
    """`scenario_id` files the entry under another scenario than the one being played."""
    [receipt] = write_together(
        actor, [character], key, lambda one: [act(one)], scenario_id=scenario_id, private=private
    )
    return receipt


@transaction.atomic(savepoint=False)
def write_together(
    actor: User,
    characters: Sequence[Character],
    key: str,
    act: Callable[..., Sequence[Outcome]],
    *,
    scenario_id: int | None = None,
    private: bool = False,
) -> list[Receipt]:
    """`act` takes one sheet per character and returns one outcome per character."""
    ids = [character.pk for character in characters]
    lock(ids)
    sheets = store.load_sheets(ids)
    if is_used(key):
        firsts = Entry.objects.filter(key=key, character__in=ids)
        return [Receipt(e, sheets[e.character_id or 0], repeated=True) for e in firsts]
    receipts = []
    for character, outcome in zip(characters, act(*(sheets[pk] for pk in ids)), strict=True):
        before = sheets[character.pk]
        [entry] = _append(actor, character, before, [(key, outcome)], scenario_id, private)
        receipts.append(Receipt(entry, outcome.sheet))
    return receipts


@transaction.atomic(savepoint=False)
def write_series(
    actor: User, character: Character, acts: Iterable[Callable[[Sheet], Outcome]]
) -> None:
    """Many actions of one character, in the time of a few."""
    lock([character.pk])
    first = sheet = store.load_sheet(character.pk)
    steps = []
    for act in acts:
        outcome = act(sheet)
        steps.append((new_key(), outcome))
        sheet = outcome.sheet
    if steps:
        _append(actor, character, first, steps)


def note(
    actor: User, character: Character, kind: str, *, private: bool = False, **facts: Any
) -> None:
    """Record something that happened to a character and changes none of its numbers."""
    write(actor, character, new_key(), lambda sheet: Outcome(kind, sheet, facts), private=private)


def announce(actor: User, campaign: Campaign, kind: str, **facts: Any) -> None:
    """Record an event of the whole campaign."""
    Entry.objects.create(actor=actor, key=new_key(), kind=kind, facts=facts, **_place(campaign))


def lock(character_ids: Sequence[int]) -> None:
    """Hold these characters until the transaction ends. In id order, so that none deadlocks."""
    if connection.features.has_select_for_update:  # On SQLite a transaction holds the whole file.
        rows = Character.objects.select_for_update(no_key=True).filter(pk__in=character_ids)
        list(rows.order_by("pk").values_list("pk"))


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
    scenario_id: int | None = None,
    private: bool = False,
) -> list[Entry]:
    """Save outcomes that follow one another from `sheet`, each under its key."""
    store.save_changes(character.pk, sheet.changes_to(steps[-1][1].sheet))
    is_public = character.status in AT_TABLE and not private
    place = _place(character.campaign) | ({"scenario_id": scenario_id} if scenario_id else {})
    entries = []
    for key, outcome in steps:
        entries.append(
            Entry(
                character_id=character.pk,
                actor_id=actor.pk,
                key=key,
                kind=outcome.kind,
                facts=outcome.facts,
                changes=sheet.changes_to(outcome.sheet),
                visibility=Visibility.TABLE if is_public else Visibility.GM,
                **place,
            )
        )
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
        for rolled in outcome.rolls
    )
    return entries


def _place(campaign: Campaign | None) -> dict[str, Any]:
    if campaign is None:
        return {}
    return {
        "campaign_id": campaign.pk,
        "scenario_id": campaign.scenario_id,
        "revision_id": campaign.revision_id,
    }
