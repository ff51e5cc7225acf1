"""A held roll comes into the open, and its effects land on the sheet as it now stands."""

from accounts.models import User
from campaign.models import Campaign
from campaign.rulebooks import rulebook_of
from pages.keys import new_key
from rules.outcome import Outcome, Rolled
from rules.refusal import Refusal, _
from rules.sheet import Sheet
from sheets import ledger
from sheets.games import game_of
from sheets.models import Entry, State, Status
from sheets.rolling import announce_outcome
from sheets.signals import revealing


def reveal(
    gm: User, campaign: Campaign, secret: Entry, scenario_id: int | None = None
) -> Entry | None:
    """Write the roll in the open, with its effects. None if it is no longer held.

    The caller holds the campaign's lock. The new entry is `about` the secret one.
    """
    key, held = new_key(), Entry.objects.filter(key=secret.key, state=State.HELD)
    entry = _reveal(gm, campaign, secret, key, scenario_id)
    if entry and secret.character_id:
        halves = held if secret.facts.get("share") else held.filter(facts__share=True)
        for half in halves.filter(character__campaign=campaign):
            _reveal(gm, campaign, half, key, scenario_id)
    return entry


def _reveal(
    gm: User, campaign: Campaign, secret: Entry, key: str, scenario_id: int | None
) -> Entry | None:
    revealing.send(Entry, gm=gm, campaign=campaign, secret=secret, scenario_id=scenario_id)
    if not Entry.objects.filter(pk=secret.pk, state=State.HELD).update(state=State.DONE):
        return None
    character, kind = secret.character, secret.facts["kind"]
    facts = secret.facts["facts"] | {"revealed": True}
    if character is None:
        return ledger.announce(
            secret.actor or gm, campaign, kind, facts, about_id=secret.pk, scenario_id=scenario_id
        )
    if character.campaign_id != campaign.pk:
        raise Refusal(_("%(name)s is no longer in this campaign."), name=str(character))
    character.campaign = campaign

    def act(sheet: Sheet) -> Outcome:
        game, values = game_of(campaign.game), {}
        for change in secret.facts["changes"]:
            stat, was, becomes = change["key"], change["before"] or 0, change["after"] or 0
            if game.overlaps(stat) and becomes > was:
                values[stat] = max(becomes, sheet.stat(stat))
            else:
                since = sheet.stat(stat) - was if game.accumulates(stat) else 0
                values[stat] = max(0, becomes + since)  # What it would take may be gone by now.
        after = game.within_bounds(sheet.with_stats(values), rulebook_of(campaign))
        return Outcome(kind, after, facts, tuple(Rolled(**row) for row in secret.facts["rolls"]))

    entry = ledger.write(gm, character, key, act, about_id=secret.pk, scenario_id=scenario_id).entry
    if character.status == Status.NPC and not secret.facts.get("share"):
        announce_outcome(gm, campaign, entry)
    return entry
