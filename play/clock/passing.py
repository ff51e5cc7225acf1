"""Moving the clock. The caller holds the locks of the campaign and of its characters.

`Campaign.passing` holds `settled`, what is already resolved at the clock's present minute, and,
while time is passing, `until` and `entry`: where it is going, and the entry that set it going.
Each result is `about` that entry, so that they are undone together.
"""

from typing import NamedTuple

from django.db.models import Q, QuerySet

from accounts.models import User
from campaign.changes import touch
from campaign.models import Campaign
from campaign.rulebooks import rulebook_of
from pages.keys import new_key
from play.events import change_campaign
from rules.clock import DAY, Due
from rules.dice import Dice, ServerDice
from rules.refusal import Refusal, _
from sheets import ledger, store
from sheets.games import Clock, game_of
from sheets.models import AT_TABLE, Character, Status

KIND = "time_passes"
LONGEST = 365 * DAY
MOST_AT_ONCE = 150  # Results of one tap: few enough to be undone together, and to take a moment.


class Pending(NamedTuple):
    due: Due
    character: Character

    @property
    def token(self) -> str:
        return f"{self.due.at}/{self.character.pk}/{self.due.key}"


def on_the_clock(campaign: Campaign) -> QuerySet[Character]:
    present = Q(status__in=AT_TABLE) | Q(status=Status.NPC, in_scene=True)
    return campaign.characters.filter(present, retired=False)


def falling_due(campaign: Campaign) -> list[Pending]:
    """Earliest first, as things stand: each result may change those after it."""
    if "until" not in campaign.passing:
        return []
    characters, book = list(on_the_clock(campaign)), rulebook_of(campaign)
    sheets = store.load_sheets([character.pk for character in characters])
    span, settled = (campaign.clock, campaign.passing["until"]), campaign.passing["settled"]
    found = [
        Pending(due, character)
        for character in characters
        for due in _clock(campaign).falling_due(sheets[character.pk], book, *span)
    ]
    found.sort(key=lambda one: (one.due.at, one.character.pk, one.due.key))
    return [one for one in found if one.token not in settled]


def let_pass(gm: User, campaign: Campaign, minutes: int, key: str) -> None:
    _clock(campaign)
    if "until" in campaign.passing:
        raise Refusal(_("Time is already passing. Resolve what falls due, or stop the clock."))
    if not 1 <= minutes <= LONGEST:
        raise Refusal(
            _("Let from one minute to %(days)s days pass at a time."), days=LONGEST // DAY
        )
    passing = {"settled": campaign.passing.get("settled", []), "until": campaign.clock + minutes}
    facts = {"minutes": minutes}
    entry = change_campaign(gm, campaign, KIND, facts, key, clock=campaign.clock, passing=passing)
    campaign.passing["entry"] = entry.pk
    _save(campaign)


def resolve_next(gm: User, campaign: Campaign, token: str, dice: Dice, key: str) -> None:
    """`token` names the one that the GM's page showed."""
    pending = falling_due(campaign)
    if not pending or pending[0].token != token:
        raise Refusal(_("That is no longer what comes next. Look at the list again."))
    _settle(gm, campaign, pending[0], dice, key)
    _save(campaign)


def resolve_all(gm: User, campaign: Campaign, key: str, dice: Dice | None = None) -> None:
    for turn in range(MOST_AT_ONCE):
        if not (pending := falling_due(campaign)):
            break
        _settle(gm, campaign, pending[0], dice or ServerDice(), new_key() if turn else key)
    _save(campaign)


def stop(campaign: Campaign) -> None:
    """At the last result, so that the table can act before the next."""
    campaign.passing = {"settled": campaign.passing.get("settled", [])}
    _save(campaign)


def _settle(gm: User, campaign: Campaign, pending: Pending, dice: Dice, key: str) -> None:
    settle, book, due = _clock(campaign).settle, rulebook_of(campaign), pending.due
    about = campaign.passing["entry"]
    ledger.write(gm, pending.character, key, lambda s: settle(s, book, due, dice), about_id=about)
    earlier = campaign.passing["settled"] if due.at == campaign.clock else []
    campaign.clock = due.at
    campaign.passing = campaign.passing | {"settled": [*earlier, pending.token]}


def _save(campaign: Campaign) -> None:
    if "until" in campaign.passing and not falling_due(campaign):
        campaign.clock = campaign.passing["until"]
        campaign.passing = {"settled": campaign.passing["settled"]}
    campaign.save(update_fields=["clock", "passing"])
    touch(campaign)


def _clock(campaign: Campaign) -> Clock:
    clock = game_of(campaign.game).clock
    if clock is None:
        raise Refusal(_("This game keeps no clock."))
    return clock
