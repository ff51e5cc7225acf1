"""A character's latest roll, with those that improve it, for the panel pinned on its sheet.

A revealed roll keeps the place that it had when it was made.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta
from typing import Any

from django.db.models import Q
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import mark_safe

from rules.outcome import Outcome
from rules.refusal import Refusal, _
from rules.sheet import Sheet
from sheets import ledger, rolling
from sheets.games import Trial, game_of
from sheets.log.feed import Logged
from sheets.models import Character, Entry, State
from sheets.rolling import PRACTICE, ROLLED_BLIND, SECRET
from sheets.seat import Seat
from sheets.signals import offering_seconds

SHOWN_FOR = timedelta(minutes=10)  # After a reload; last week's roll would only be in the way.
# Unlike an empty panel, this replaces the one that an open page shows.
WITHDRAWN = mark_safe("<i hidden></i>")
# Kinds of entry after which a roll too old for the log leaves the page. Higher apps add them.
OUTDATING: set[str] = set()


def stored(character: Character, entry_id: int) -> tuple[Trial | None, bool]:
    """The character's open roll of that id, and whether it is still the latest."""
    kinds = game_of(character.game).rolls
    standing = Entry.objects.filter(character=character.pk).exclude(state=State.UNDONE)
    family = standing.filter(Q(pk=entry_id) | Q(about=entry_id)).exclude(kind="undo")
    rows = list(family.order_by("pk").values_list("pk", "about", "kind", "facts"))
    if not rows or rows[0][0] != entry_id or rows[0][2] not in kinds:
        return None, False
    (_pk, secret_id, kind, facts), *sequels = rows
    later = standing.filter(pk__gt=secret_id or entry_id, kind__in=(*kinds, SECRET), about=None)
    trial = Trial(entry_id, kind, facts, {row[2]: row[3] for row in sequels})
    return trial, not later.exists()


def improve(
    seat: Seat, key: str, entry_id: int, act: Callable[[Sheet, Trial], Outcome]
) -> ledger.Receipt:
    """Make a second roll on that test, which must be the character's latest."""
    trial, is_latest = stored(seat.character, entry_id)
    too_late = Refusal(_("A second roll can only improve the character's latest test."))
    if trial is None:
        raise too_late

    def while_latest(sheet: Sheet) -> Outcome:
        if not is_latest:
            raise too_late
        return act(sheet, trial)

    return rolling.roll(seat, key, while_latest, about_id=trial.entry_id)


def panel_of_entry(seat: Seat, sheet: Sheet, entry: Entry) -> str:
    """For a roll that was just written."""
    trial: Trial | None = _trial(entry.pk, entry.kind, entry.facts, {})
    if entry.about_id:
        trial, _is_latest = stored(seat.character, entry.about_id)
    return game_of(seat.character.game).result(seat, sheet, trial) if trial else WITHDRAWN


def veiled_panel(entry_id: int) -> str:
    return render_to_string("sheets/blind.html", {"id": str(entry_id)})


def recent_panel(seat: Seat, sheet: Sheet, log: Sequence[Logged]) -> str:
    """Read from the log that the page already has, which saves a query."""
    game, pk = game_of(seat.character.game), seat.character.pk
    kinds = (*game.rolls, SECRET, PRACTICE)
    places: list[tuple[int, int, Logged]] = []
    for row in log:
        if row.character_id == pk and row.kind in kinds:
            places.append((row.about_id or row.pk, row.pk, row))
        elif row.kind == ROLLED_BLIND and row.facts["character"] == pk:
            places.append((row.facts["roll"], row.pk, row))
    standing = [place for place in places if place[2].state != State.UNDONE]
    if not standing:
        return WITHDRAWN if places or any(row.kind in OUTDATING for row in log) else ""
    place, _pk, last = max(standing)
    if any(row.kind == "scenario_ended" and row.pk > last.pk for row in log):
        return WITHDRAWN
    if timezone.now() - last.created_at > SHOWN_FOR:
        return "" if len(standing) == len(places) else WITHDRAWN
    if last.revision and seat.campaign is None:  # It may name a GM's own entry, now left behind.
        return WITHDRAWN
    if last.kind == ROLLED_BLIND:
        return veiled_panel(place) if seat.is_owner else WITHDRAWN
    sequels = {
        row.kind: row.facts
        for row in reversed(log)
        if row.about_id == last.pk and row.is_undoable and row.kind not in kinds
    }
    since = [row for row in log if row.pk > place and row.state != State.UNDONE]
    answers = offering_seconds.send(Seat, seat=seat, roll_id=place, log=since)
    trial = _trial(last.pk, last.kind, last.facts, sequels)
    return game.result(seat, sheet, trial._replace(is_used=any(used for _, used in answers)))


def _trial(entry_id: int, kind: str, facts: Mapping[str, Any], sequels: dict[str, Any]) -> Trial:
    if kind in (SECRET, PRACTICE):
        return Trial(entry_id, facts["kind"], facts["facts"], {}, wrapper=kind)
    return Trial(entry_id, kind, facts, sequels)
