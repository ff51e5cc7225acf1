"""What a player may undo. A GM may undo anything that is not permanent."""

from accounts.models import User
from rules.refusal import Refusal, _
from sheets.games import game_of
from sheets.models import Entry, State
from sheets.undo.plan import Plan

DICELESS = {
    *("bought", "sold", "added", "dropped", "equipped", "earned", "paid", "gave"),
    *("renamed", "profile", "retired", "restored", "done_spending", "still_spending"),
}


def is_diceless(game: str, kind: str) -> bool:
    return kind in DICELESS or kind in game_of(game).diceless


def check_player(player: User, entry: Entry, plan: Plan) -> None:
    character, campaign = entry.character, entry.campaign
    assert character is not None and campaign is not None
    if not is_diceless(character.game, entry.kind):
        raise Refusal(_("Only the GM can undo this."))
    later = character.entries.filter(actor=player, pk__gt=entry.pk).exclude(key=entry.key)
    if later.exclude(state=State.UNDONE).exclude(kind="undo").exists():
        raise Refusal(_("You can undo only your latest action. Ask the GM for an earlier one."))
    is_spending = entry.kind in game_of(character.game).spending
    if is_spending and campaign.spending_id != entry.scenario_id:
        raise Refusal(_("Spending is closed, so only the GM can undo this."))
    if len(plan.keys) > 1:
        raise Refusal(_("Later actions depend on this one, so only the GM can undo it."))
