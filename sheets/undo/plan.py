"""Which actions go when one is undone, and the sheets that are left.

Each sheet is wound back to before the action, then played forward without it. A later action
depends on it if it can no longer be paid for, if it set or raised a value that the first one had
changed, if it was cut short at a limit that the first one had brought nearer, or if it refers to
it, as a second roll does to its test.
"""

from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet

from campaign.rulebooks import rulebook_in
from rules.refusal import Refusal, _
from rules.rewind import backwards, shifted
from rules.rulebook import Rulebook
from rules.sheet import Change, Sheet
from sheets import store
from sheets.games import Game, game_of
from sheets.models import Character, Entry, State
from sheets.undo.effects import DEPENDENTS, EFFECTS, PERMANENT

MOST_ACTIONS = 200


@dataclass
class Plan:
    entries: list[Entry]  # Oldest first.
    sheets: dict[int, Sheet]  # By character id, once the entries are undone.

    @property
    def keys(self) -> list[str]:
        """One for each action."""
        return list(dict.fromkeys(entry.key for entry in self.entries))


def plan_undo(first: Entry) -> Plan:
    keys, sheets = {first.key}, dict[int, Sheet]()
    while True:
        doomed = list(_standing().filter(key__in=keys).select_related("character").order_by("pk"))
        _check(first, doomed, keys)
        found = _referring(doomed) - keys
        for character in {entry.character for entry in doomed if entry.character}:
            start = min(entry.pk for entry in doomed if entry.character_id == character.pk)
            sheets[character.pk], broken = _replay_without(character, start, keys | found)
            found |= broken
        if not found:
            return Plan(doomed, sheets)
        keys |= found


def _standing() -> QuerySet[Entry]:
    """An undone entry and its undo cancel out, so both are passed over."""
    return Entry.objects.exclude(state=State.UNDONE).exclude(kind="undo")


def _check(first: Entry, doomed: list[Entry], keys: set[str]) -> None:
    if first.state == State.UNDONE:
        raise Refusal(_("This has already been undone."))
    # With no campaign and yet a revision, it was made under house rules that are left behind.
    if first.kind in PERMANENT or (first.revision_id and not first.campaign_id):
        raise Refusal(_("This cannot be undone."))
    if len(keys) > MOST_ACTIONS:
        raise Refusal(
            _("More than %(limit)s later actions depend on this one. Correct the values instead."),
            limit=MOST_ACTIONS,
        )
    for entry in doomed:
        if entry.character and entry.character.campaign_id != first.campaign_id:
            raise Refusal(_("%(name)s is no longer in this campaign."), name=str(entry.character))
        if entry.kind in PERMANENT or entry.campaign_id != first.campaign_id:
            raise Refusal(
                _("A later step that cannot be undone depends on this. Correct the values instead.")
            )


def _referring(doomed: list[Entry]) -> set[str]:
    keys = set(_standing().filter(about__in=doomed).values_list("key", flat=True))
    keys.update(*(dependents(doomed) for dependents in DEPENDENTS))
    for entry in doomed:
        if effect := EFFECTS.get(entry.kind):
            later = _standing().filter(campaign=entry.campaign_id, pk__gt=entry.pk)
            followers = later.filter(effect.followers(entry)).values_list("key", flat=True)
            keys.update(followers[: MOST_ACTIONS + 1])
    return keys


def _replay_without(character: Character, start: int, keys: set[str]) -> tuple[Sheet, set[str]]:
    """The sheet had these actions never been, and the later ones that then cannot stand."""
    game = game_of(character.game)
    book = rulebook_in(character.game, character.campaign)
    since = _standing().filter(~Q(changes=[]), character=character, pk__gte=start)
    history = list(since.order_by("pk").values_list("key", "kind", "changes"))
    sheet = store.load_sheet(character.pk)
    cut_short: set[tuple[str, str]] = set()
    for key, _kind, changes in reversed(history):
        cut_short |= {(key, c["key"]) for c in changes if _stops_at_limit(game, book, sheet, c)}
        earlier = shifted(sheet, backwards(changes))
        if earlier is None:  # Only an imported history can fail to wind back.
            raise Refusal(_("This cannot be undone."))
        sheet = earlier
    gone: list[Change] = []
    broken: set[str] = set()
    for key, kind, changes in history:
        if key not in keys:
            after = shifted(sheet, changes)
            built_on = any(
                _builds_on(game, book, kind, one, other)
                or ((key, one["key"]) in cut_short and _same_way(one, other))
                for one in changes
                for other in gone
            )
            if after is not None and not built_on and game.is_sound(after, book):
                sheet = after
                continue
            broken.add(key)
        gone += changes
    return sheet, broken


def _builds_on(game: Game[Any], book: Rulebook, kind: str, later: Change, earlier: Change) -> bool:
    """Points and quantities add up in any order. Any other change needs the value it found."""
    if later["part"] != earlier["part"]:
        return False
    if later["key"] != earlier["key"]:
        if later["part"] != "stats" or game.is_counter(later["key"]):
            return False
        return game.family(book, later["key"]) == game.family(book, earlier["key"])
    if later["part"] == "items":
        return not (_only_quantity(later) or _only_quantity(earlier))
    return kind == "corrected" or later["part"] == "skills" or not game.is_counter(later["key"])


def _stops_at_limit(game: Game[Any], book: Rulebook, after: Sheet, change: Change) -> bool:
    """Such a blow or healing may have been larger than the change that it left."""
    if change["part"] != "stats":
        return False
    if _move(change) < 0:
        return not change["after"]
    return not game.is_sound(after.adding({change["key"]: 1}), book)


def _same_way(one: Change, other: Change) -> bool:
    same_row = (one["part"], one["key"]) == (other["part"], other["key"])
    return same_row and one["part"] == "stats" and _move(one) * _move(other) > 0


def _move(change: Change) -> int:
    return int((change["after"] or 0) - (change["before"] or 0))


def _only_quantity(change: Change) -> bool:
    before, after = change["before"], change["after"]
    return bool(before and after) and before | {"quantity": 0} == after | {"quantity": 0}
