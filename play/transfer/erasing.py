"""Removing a campaign and characters that nobody can reach any more, a little at a time.

Each batch is a transaction of its own, so that other tables go on playing.
"""

from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet

from campaign.models import Campaign
from play.journal import handouts
from play.journal.models import Handout
from play.transfer import people
from play.transfer.models import UNSEEN
from sheets import portraits
from sheets.models import Character, Draft, Entry, Roll, State, Visibility

BATCH = 300


def erase(campaign_ids: Collection[int], character_ids: Collection[int]) -> None:
    """The characters include all those that are in the campaigns."""
    logged = Entry.objects.filter(campaign__in=campaign_ids)
    # Those that are only a name in these logs go too.
    names = Character.objects.filter(
        owner=people.stand_in(), campaign=None, pk__in=logged.values("character")
    )
    character_ids = {*character_ids, *names.values_list("pk", flat=True)}
    _release(logged, character_ids)
    _delete(logged.filter(character=None))
    for character in Character.objects.filter(pk__in=character_ids):
        portraits.set_portrait(character, None)
        ours = character.entries.filter(Q(campaign=None) | Q(campaign__in=campaign_ids))
        if character.entries.exclude(pk__in=ours.values("pk")).exists():
            _leave_a_name(character, ours)
        else:
            _delete(character.entries.all())
            character.delete()
    for campaign in Campaign.objects.filter(pk__in=campaign_ids):
        for handout in Handout.objects.filter(page__campaign=campaign):
            handouts.remove(handout)
        for scenario in campaign.scenarios.all():
            scenario.delete()
        campaign.delete()


def _delete(entries: QuerySet[Entry]) -> None:
    while batch := list(entries.order_by("-pk").values_list("pk", flat=True)[:BATCH]):
        with transaction.atomic():
            # Or the cascade would take the sequels that are another character's.
            Entry.objects.filter(about__in=batch).update(about=None)
            Entry.objects.filter(pk__in=batch).only("pk").delete()


@transaction.atomic
def _release(entries: QuerySet[Entry], erased: Collection[int]) -> None:
    """A character that has left keeps what it did there, so that its ledger still adds up."""
    theirs = entries.exclude(character=None).exclude(character__in=erased)
    _blank(theirs.filter(visibility=Visibility.GM))
    Roll.objects.filter(entry__in=theirs).update(scenario=None)
    theirs.update(campaign=None, scenario=None)


@transaction.atomic
def _leave_a_name(character: Character, ours: QuerySet[Entry]) -> None:
    """Another campaign's log speaks of it. Its name and numbers stay for that, and nothing else."""
    _blank(ours, campaign=None, scenario=None)
    character.writings.all().delete()
    Draft.objects.filter(character=character).delete()
    Character.objects.filter(pk=character.pk).update(
        owner=people.stand_in(), campaign=None, retired=True, profile={}, gm_note=""
    )


def _blank(entries: QuerySet[Entry], **more: Any) -> None:
    Roll.objects.filter(entry__in=entries).delete()
    entries.filter(state=State.HELD).update(state=State.DONE)
    entries.update(kind=UNSEEN, facts={}, about=None, **more)
