"""Keeping sheets playable when the rules around them change."""

from collections.abc import Callable, Sequence
from functools import partial

from django.utils.module_loading import import_string

from accounts.models import User
from pages.keys import new_key
from pages.wording import language
from rules.outcome import Outcome
from rules.rulebook import Rulebook
from rules.sheet import Change, Sheet
from sheets import ledger, store
from sheets.models import Character, Draft, Status

KIND = "refitted"
LEAVING = "leaving"  # Among its facts, in a character's file: the entry's rules are left behind.

Fit = Callable[[Sheet], Sheet]


def fitted(character: Character, before: Rulebook, after: Rulebook, sheet: Sheet) -> Sheet:
    """A draft's empty sheet stays empty."""
    if not sheet.stats:
        return sheet
    fit = import_string(f"rules.{character.game}.fitting.fitted")
    result: Sheet = fit(sheet, before, after, character.status == Status.NPC, language())
    return result


def refit(actor: User, characters: Sequence[Character], before: Rulebook, after: Rulebook) -> None:
    """One entry for each sheet that changes. The caller is in a transaction."""
    ids = [character.pk for character in characters]
    ledger.lock(ids)
    sheets = store.load_sheets(ids)
    for character in characters:
        fit = partial(fitted, character, before, after)
        if fit(sheets[character.pk]) == sheets[character.pk]:
            continue
        ledger.write(actor, character, new_key(), partial(outcome, fit))
        for draft in Draft.objects.filter(character=character):
            draft.built = rebuilt(fit, draft.built)
            draft.save(update_fields=["built"])


def rebuilt(fit: Fit, built: list[Change]) -> list[Change]:
    """Of a draft. Confirming it again moves a sheet by its difference from the last build."""
    return Sheet().changes_to(fit(Sheet().after(built)))


def outcome(fit: Fit, sheet: Sheet) -> Outcome:
    return Outcome(KIND, after := fit(sheet), {"changes": sheet.changes_to(after)[:12]})
