"""The GM applies, changes or skips what the tracker proposes."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from pages.keys import new_key
from play.fights.games import Exchange, Proposal, tactics_of
from play.fights.models import Kind
from play.fights.state import Data, Fight
from play.fights.steps import Hand, record
from play.fights.turns import entries_of
from rules.refusal import Refusal, _, check_range
from sheets.models import Visibility

MOST_POINTS = 999


class Decision(NamedTuple):
    seen: str | None = None  # The proposal's signature on the GM's page; None takes it as it is.
    amount: int | None = None  # Instead of the one proposed.
    skip: bool = False
    place: str = ""  # One of the proposal's `elsewhere`.


def signature(proposal: Proposal) -> str:
    return f"{proposal.target}:{proposal.amount}"


def waiting(fight: Fight) -> dict[str, tuple[Exchange, Proposal]]:
    exchanges = tactics_of(fight.campaign.game).exchanges(fight)
    return {e.key: (e, e.proposal) for e in exchanges if e.proposal and e.key not in fight.settled}


def settle(hand: Hand, fight: Fight, decisions: Mapping[str, Decision]) -> None:
    """By exchange key. Each target is an action of its own, with one entry for all that lands."""
    tactics, open_ones = tactics_of(fight.campaign.game), waiting(fight)
    if not decisions or not decisions.keys() <= open_ones.keys():
        raise Refusal(_("This result is no longer waiting."))
    reaching: dict[int, list[Proposal]] = defaultdict(list)
    decided = [
        (exchange, *_decided(fight, proposal, decisions[key]))
        for key, (exchange, proposal) in open_ones.items()
        if key in decisions
    ]
    for _exchange, proposal, amount in decided:
        if amount is not None:
            reaching[proposal.target].append(proposal._replace(amount=amount))
    outcomes = {
        pk: tactics.suffer(fight.fighters[pk].sheet, fight.book, proposals)
        for pk, proposals in reaching.items()
    }
    hands = {proposal.target: hand._replace(key=new_key()) for _one, proposal, _points in decided}
    hands[decided[0][1].target] = hand  # The request's own key marks it as done.
    for exchange, proposal, amount in decided:
        outcome = None if amount is None else outcomes[proposal.target]
        _record(
            hands[proposal.target],
            fight,
            exchange,
            proposal,
            amount,
            outcome.facts if outcome else {},
        )
    for pk, outcome in outcomes.items():
        if outcome:
            hands[pk].write(fight.fighters[pk].character, outcome)


def _decided(fight: Fight, proposal: Proposal, decision: Decision) -> tuple[Proposal, int | None]:
    amount = _amount(fight, proposal, decision)
    if amount is None or not decision.place:
        return proposal, amount
    for place, _name, there, working in proposal.elsewhere:
        if place == decision.place:
            moved = proposal._replace(amount=there, working=working)
            return moved, there if decision.amount is None else amount
    raise Refusal(_("This result has just changed. Check the new figure, then apply it."))


def _amount(fight: Fight, proposal: Proposal, decision: Decision) -> int | None:
    if decision.skip:
        return None
    if not proposal.ready:
        raise Refusal(
            _("%(name)s still has a roll to make in this round. Apply this afterwards."),
            name=fight.fighters[proposal.target].name,
        )
    if decision.amount is not None:
        check_range(decision.amount, 0, MOST_POINTS)
        return decision.amount
    if decision.seen not in (None, signature(proposal)):
        raise Refusal(_("This result has just changed. Check the new figure, then apply it."))
    return proposal.amount


def _record(
    hand: Hand,
    fight: Fight,
    exchange: Exchange,
    proposal: Proposal,
    amount: int | None,
    suffered: Data,
) -> None:
    """The GM's line has the working. The players' has no figure."""
    source, target = fight.fighters[proposal.source], fight.fighters[proposal.target]
    told = {"source": source.name, "target": target.name, "heals": proposal.heals}
    told["skipped"] = amount is None
    figures = {"amount": amount, "proposed": proposal.amount, "working": proposal.working}
    entry = hand.announce(
        "fight_result", told | figures | {"game": fight.campaign.game}, Visibility.GM
    )
    if not (source.is_hidden or target.is_hidden):
        hand.announce("fight_outcome", told, Visibility.PLAYERS)
    was_down = tactics_of(fight.campaign.game).health(target.sheet, fight.book).is_down
    data = {"key": exchange.key, "target": proposal.target, "was_down": was_down, **figures}
    data["suffered"] = suffered
    record(fight, entry, Kind.SETTLED, data, entries_of(fight, [due.key for due in exchange.rolls]))
