"""A fight's frame, the same in every game: who is in it, its rounds and its end."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from django.utils.translation import gettext_lazy

from play.fights import state
from play.fights.games import tactics_of
from play.fights.models import Kind
from play.fights.npcs import library
from play.fights.state import Data, Fight, Fighter
from play.fights.steps import LASTING, Hand, record, steps_of
from rules.dice import Dice, ServerDice
from rules.outcome import Outcome
from rules.refusal import Refusal, _
from rules.sheet import Sheet
from sheets import ledger, store
from sheets.models import AT_TABLE, Status
from sheets.rolling import require_unpaused

MOST_FIGHTERS = 60
SIDES = {
    "party": gettext_lazy("The party"),
    "foes": gettext_lazy("Foes"),
    "others": gettext_lazy("A third side"),
}
SERVER_DICE = ServerDice()


def current(hand: Hand) -> Fight:
    """The fight under way, ready to be changed."""
    require_unpaused(hand.campaign)
    if not hand.campaign.fighting:
        raise Refusal(_("There is no fight under way."))
    return state.load(hand.campaign, lock=True)


def start(
    hand: Hand, sides: Mapping[int, str], show: bool = True, dice: Dice = SERVER_DICE
) -> None:
    """`sides` is by character. With `show`, hidden NPCs are shown as they come in."""
    require_unpaused(hand.campaign)
    if hand.campaign.fighting:
        raise Refusal(_("A fight is already under way."))
    if len(sides) < 2:
        raise Refusal(_("Choose at least two fighters."))
    fight = _with_newcomers(hand, Fight(hand.campaign), sides, show)
    entry = hand.announce("fight_started", {})
    record(fight, entry, Kind.ROUND, _opening(fight, 1, dice))
    _set_fighting(hand, True)


def next_round(hand: Hand, fight: Fight, dice: Dice = SERVER_DICE) -> None:
    _require_settled(fight)
    number = fight.round + 1
    entry = hand.announce("fight_round", {"number": number, "game": fight.campaign.game})
    end_round = tactics_of(fight.campaign.game).end_round
    fight = _after(hand, fight, lambda sheet: end_round(sheet, fight.book, dice))
    carried = [step.entry_id for step in fight.steps if step.kind in LASTING]
    record(fight, entry, Kind.ROUND, _opening(fight, number, dice), carried)


def end(hand: Hand, fight: Fight) -> None:
    _require_settled(fight)
    facts = {"rounds": fight.round, "game": fight.campaign.game}
    record(fight, hand.announce("fight_ended", facts), Kind.ENDED, {})
    _after(hand, fight, lambda sheet: tactics_of(fight.campaign.game).end_fight(sheet, fight.book))
    _set_fighting(hand, False)


def join(
    hand: Hand, fight: Fight, sides: Mapping[int, str], show: bool = True, dice: Dice = SERVER_DICE
) -> None:
    sides = {pk: side for pk, side in sides.items() if pk not in fight.fighters}
    if not sides:
        raise Refusal(_("Choose who joins the fight."))
    fight = _with_newcomers(hand, fight, sides, show)
    for pk, place in _places(fight, sides, fight.round, dice):
        entry = hand.tell_of(fight.fighters[pk].character, "fight_joined", {})
        record(fight, entry, Kind.JOINED, {"id": pk, "place": place}, steps_of(fight, [pk]))


def leave(hand: Hand, fight: Fight, who: int) -> None:
    entry = hand.tell_of(fight.fighter(who).character, "fight_left", {})
    record(fight, entry, Kind.LEFT, {"id": who}, steps_of(fight, [who], [Kind.JOINED]))


def _with_newcomers(hand: Hand, fight: Fight, sides: Mapping[int, str], show: bool) -> Fight:
    if len(fight.fighters) + len(sides) > MOST_FIGHTERS:
        raise Refusal(_("A fight holds at most %(limit)s fighters."), limit=MOST_FIGHTERS)
    ledger.lock(sides)
    able = hand.campaign.characters.filter(status__in=[*AT_TABLE, Status.NPC], retired=False)
    found = able.in_bulk(sides)
    if len(found) < len(sides) or not set(sides.values()) <= set(SIDES):
        raise Refusal(_("One of these characters is no longer available. Reload the page."))
    sheets = store.load_sheets(list(sides))
    for character in found.values():
        if character.status == Status.NPC:
            library.place(hand, character, in_scene=True, shown=character.shown or show)
    new = {pk: Fighter(found[pk], sheets[pk], side, {}, {}) for pk, side in sides.items()}
    return replace(fight, fighters=fight.fighters | new)


def _after(hand: Hand, fight: Fight, act: Callable[[Sheet], Outcome | None]) -> Fight:
    fighters = dict(fight.fighters)
    for pk, fighter in fight.fighters.items():
        if outcome := act(fighter.sheet):
            hand.write(fighter.character, outcome)
            fighters[pk] = fighter._replace(sheet=outcome.sheet)
    return replace(fight, fighters=fighters)


def _opening(fight: Fight, number: int, dice: Dice) -> Data:
    return {"number": number, "fighters": _places(fight, fight.fighters, number, dice)}


def _places(
    fight: Fight, those: Collection[int], number: int, dice: Dice
) -> list[tuple[int, Data]]:
    plans, places = tactics_of(fight.campaign.game).open_plans(fight, those, dice), []
    for pk in those:
        fighter = fight.fighters[pk]
        lasting = {
            name: last for name, last in fighter.conditions.items() if (last or number) >= number
        }
        places.append((pk, {"side": fighter.side, "plan": plans[pk], "conditions": lasting}))
    return places


def _require_settled(fight: Fight) -> None:
    exchanges = tactics_of(fight.campaign.game).exchanges(fight)
    if waiting := [e.verdict for e in exchanges if e.proposal and e.key not in fight.settled]:
        raise Refusal(_("First apply or skip: %(results)s."), results=waiting)


def _set_fighting(hand: Hand, fighting: bool) -> None:
    hand.campaign.fighting = fighting
    hand.campaign.save(update_fields=["fighting"])
