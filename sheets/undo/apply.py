"""Undoing adds an entry and erases none."""

from collections import defaultdict

from accounts.models import User
from rules.outcome import Outcome
from sheets import ledger
from sheets.models import Entry, State, Visibility
from sheets.undo.effects import EFFECTS
from sheets.undo.plan import Plan


def undo(actor: User, plan: Plan, key: str) -> None:
    """The caller holds the locks of the campaign and of its characters."""
    Entry.objects.filter(pk__in=[entry.pk for entry in plan.entries]).update(state=State.UNDONE)
    secrets = [entry.about_id or 0 for entry in plan.entries if entry.facts.get("revealed")]
    Entry.objects.filter(pk__in=secrets, state=State.DONE).update(state=State.HELD)
    for entry in reversed(plan.entries):
        if effect := EFFECTS.get(entry.kind):
            effect.revert(entry)
    by_character: dict[int | None, list[Entry]] = defaultdict(list)
    for entry in plan.entries:
        by_character[entry.character_id].append(entry)
    for entries in by_character.values():
        # The line must be readable by whoever saw the sheet change, so it quotes an open entry.
        _record(
            actor,
            plan,
            key,
            next((e for e in entries if e.visibility == Visibility.TABLE), entries[0]),
        )


def _record(actor: User, plan: Plan, key: str, quoted: Entry) -> None:
    # Read again, as the effects may have changed the character or the campaign.
    quoted = Entry.objects.select_related("character__campaign", "campaign").get(pk=quoted.pk)
    facts = {"kind": quoted.kind, "facts": quoted.facts}
    filing = ledger.Filing(visibility=quoted.visibility, about_id=quoted.pk)
    if quoted.character:
        outcome = Outcome("undo", plan.sheets[quoted.character.pk], facts)
        ledger.write(actor, quoted.character, key, lambda _sheet: outcome, **filing)
    elif quoted.campaign:
        ledger.announce(actor, quoted.campaign, "undo", facts, key, **filing)
