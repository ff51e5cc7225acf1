"""Reminders pinned on a fighter. They change no score by themselves."""

from django.utils.translation import pgettext_lazy

from play.fights.games import tactics_of
from play.fights.models import Kind
from play.fights.state import Fight
from play.fights.steps import Hand, record, steps_of
from rules import names
from rules.refusal import Refusal, _, check_range
from rules.text import fold

MOST_CONDITIONS = 12
MOST_ROUNDS = 999
# Stored by key, so that each reader gets their own language.
USUAL = {
    "stunned": pgettext_lazy("condition", "Stunned"),
    "prone": pgettext_lazy("condition", "Prone"),
    "disarmed": pgettext_lazy("condition", "Disarmed"),
    "held": pgettext_lazy("condition", "Held fast"),
    "blinded": pgettext_lazy("condition", "Blinded"),
    "bleeding": pgettext_lazy("condition", "Bleeding"),
    "frightened": pgettext_lazy("condition", "Frightened"),
    "surprised": pgettext_lazy("condition", "Surprised"),
}


def label(name: str) -> str:
    return str(USUAL.get(name, name))


def add(hand: Hand, fight: Fight, who: int, text: str, rounds: int | None = None) -> None:
    """The round being fought counts as the first of `rounds`."""
    held, text = fight.fighter(who).conditions, names.clean(text)
    name = next((key for key in [*held, *USUAL] if fold(text) in (key, fold(label(key)))), text)
    if name not in held and len(held) >= MOST_CONDITIONS:
        raise Refusal(_("A fighter has at most %(limit)s conditions."), limit=MOST_CONDITIONS)
    if rounds is not None:
        check_range(rounds, 1, MOST_ROUNDS, tactics_of(fight.campaign.game).round_words.label)
    _set(hand, fight, who, name, True, rounds)


def remove(hand: Hand, fight: Fight, who: int, name: str) -> None:
    if name in fight.fighter(who).conditions:
        _set(hand, fight, who, name, False, None)


def _set(hand: Hand, fight: Fight, who: int, name: str, on: bool, rounds: int | None) -> None:
    facts = {"name": name, "on": on, "rounds": rounds, "game": fight.campaign.game}
    entry = hand.tell_of(fight.fighters[who].character, "fight_condition", facts)
    data = {"id": who, "name": name, "on": on, "until": rounds and fight.round + rounds - 1}
    same = [
        s.entry_id for s in fight.steps if s.data.get("id") == who and s.data.get("name") == name
    ]
    record(fight, entry, Kind.CONDITION, data, [*same, *steps_of(fight, [who], [Kind.JOINED])])
