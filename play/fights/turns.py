"""Within a round: declaring and rolling."""

from collections.abc import Iterable, Iterator

from django.http import QueryDict

from campaign.models import Role
from pages.keys import new_key
from play.fights import state
from play.fights.flow import SERVER_DICE
from play.fights.games import Due, Exchange, tactics_of
from play.fights.models import Kind
from play.fights.state import Fight
from play.fights.steps import Hand, record, steps_of
from rules.dice import Dice
from rules.refusal import Refusal, _
from sheets import ledger, rolling
from sheets.models import Entry
from sheets.seat import Seat


def declare(hand: Hand, fight: Fight, who: int, typed: QueryDict, is_gm: bool) -> None:
    game, fighter = fight.campaign.game, fight.fighter(who)
    plan = tactics_of(game).read_plan(fight, who, typed, is_gm)
    if plan == fighter.plan:
        return
    facts = {"game": game, "plan": tactics_of(game).plan_facts(fight, who, plan)}
    entry = ledger.note(hand.user, fighter.character, "fight_declared", facts, hand.key)
    record(fight, entry, Kind.DECLARED, {"id": who, "plan": plan}, steps_of(fight, [who]))


def roll(
    seat: Seat, key: str, fight: Fight, wanted: str, dice: Dice, chance: Dice = SERVER_DICE
) -> ledger.Receipt:
    """`dice` are for the test, and `chance` for what is thrown with it."""
    for exchange, due in _ready(fight):
        if (due.key, due.fighter) == (wanted, seat.character.pk):
            return _roll(seat, key, fight, exchange, due, dice, chance)
    if wanted in fight.rolls and fight.rolls[wanted].fighter == seat.character.pk:
        raise Refusal(_("This roll has already been made."))
    raise Refusal(_("The round no longer calls for this roll."))


def roll_all(hand: Hand, fight: Fight, everyone: bool, dice: Dice = SERVER_DICE) -> None:
    """Every roll that can be made now, for the NPCs or for everyone. Each is its own action."""
    key = hand.key
    while batch := [p for p in _ready(fight) if everyone or fight.fighters[p[1].fighter].is_npc]:
        # One each at a time, as a roll may use up what the fighter's next one needed.
        for exchange, due in _one_each(batch):
            seat = Seat(hand.user, fight.fighters[due.fighter].character, Role.GM)
            _roll(seat, key, fight, exchange, due, dice, dice)
            key = new_key()
        fight = state.load(hand.campaign)  # A shield's roll lets the shot at it go ahead.
    if key == hand.key:
        raise Refusal(_("There is nothing to roll just now."))


def _one_each(batch: Iterable[tuple[Exchange, Due]]) -> Iterable[tuple[Exchange, Due]]:
    firsts: dict[int, tuple[Exchange, Due]] = {}
    for exchange, due in batch:
        firsts.setdefault(due.fighter, (exchange, due))
    return firsts.values()


def _ready(fight: Fight) -> Iterator[tuple[Exchange, Due]]:
    for exchange in tactics_of(fight.campaign.game).exchanges(fight):
        yield from ((exchange, due) for due in exchange.rolls if due.ready)


def _roll(
    seat: Seat, key: str, fight: Fight, exchange: Exchange, due: Due, dice: Dice, chance: Dice
) -> ledger.Receipt:
    if due.is_test:
        receipt = rolling.roll(seat, key, lambda sheet: due.act(sheet, dice))
    else:
        receipt = ledger.write(seat.user, seat.character, key, lambda sheet: due.act(sheet, dice))
    data = {"id": due.fighter, "key": due.key, "kept": due.keep(chance)}
    needs = [*steps_of(fight, exchange.fighters), *entries_of(fight, due.after)]
    record(fight, receipt.entry, Kind.ROLLED, data, needs)
    return receipt


def entries_of(fight: Fight, keys: Iterable[str]) -> list[int]:
    """Those rolls, with the second rolls that they have had so far."""
    tests = [fight.rolls[key].entry_id for key in keys]
    seconds = Entry.objects.filter(about__in=tests).values_list("pk", flat=True)
    return [*tests, *seconds]
