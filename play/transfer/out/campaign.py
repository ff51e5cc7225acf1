"""A campaign's file, for its GM."""

from collections.abc import Iterator
from itertools import groupby
from typing import IO
from zipfile import ZipFile

from django.db.models import BooleanField, Case, Q, QuerySet, When

from accounts.models import User
from campaign.models import Campaign
from play.calls.models import Attempt, Call, Part
from play.fights.models import Step
from play.journal.models import Handout, Recap
from play.models import Award
from play.transfer import format as fmt
from play.transfer.format import Row
from play.transfer.out.character import ALONE, written_for
from play.transfer.out.history import History
from play.transfer.out.packer import Packer, rows_of
from rules.refusal import Refusal, _
from sheets.models import Character, Draft, Entry, Method, Roll, Status, Writing

# Of a character that has left, the campaign knows only the name and what it did there.
_GONE = ALONE | {"status": Status.ACTIVE, "retired": True, "played": True, "method": Method.PAPER}


def export_campaign(gm: User, campaign_id: int, target: IO[bytes], pictures: bool = True) -> None:
    """To be called inside a `snapshot`."""
    campaign = Campaign.objects.get(pk=campaign_id)
    present = Character.objects.filter(campaign=campaign)
    known = Character.objects.filter(
        Q(campaign=campaign) | Q(pk__in=campaign.entries.values("character"))
    )
    writings = Writing.objects.filter(written_for(gm.pk), character__in=present)
    with ZipFile(target, "w") as archive:
        packer = Packer(archive, gm)
        packer.expect(Campaign, [campaign.pk])

        def copy(table: fmt.Table, rows: QuerySet) -> None:  # type: ignore[type-arg]
            packer.write(table, rows_of(table, rows))

        copy(fmt.SCENARIOS, campaign.scenarios.all())
        packer.write(fmt.CHARACTERS, _characters(packer, gm, campaign, known))
        copy(fmt.DRAFTS, Draft.objects.filter(character__in=present))
        copy(fmt.WRITINGS, writings)
        copy(fmt.AWARDS, Award.objects.filter(scenario__campaign=campaign))
        copy(fmt.PAGES, campaign.pages.all())
        packer.write(fmt.HANDOUTS, _handouts(packer, campaign) if pictures else [])
        copy(fmt.RECAPS, Recap.objects.filter(scenario__campaign=campaign))
        _write_history(packer, campaign, present, known)
        copy(fmt.CAMPAIGNS, Campaign.objects.filter(pk=campaign.pk))
        packer.finish(fmt.CAMPAIGN, campaign.game, campaign.name)
        unpacked = sum(info.file_size for info in archive.infolist())
    if target.tell() > fmt.LARGEST_FILE or unpacked > fmt.LARGEST_UNPACKED:
        raise Refusal(
            _("No server imports more than %(size)s MB. Export it without the journal's pictures."),
            size=fmt.LARGEST_FILE // fmt.MEGABYTE,
        )


def _write_history(
    packer: Packer, campaign: Campaign, present: QuerySet[Character], known: QuerySet[Character]
) -> None:
    calls = campaign.calls.order_by("pk")
    packer.expect(Call, calls.values_list("pk", flat=True))  # Entries name calls, and calls them.
    history = History(set(calls.exclude(closing_key="").values_list("closing_key", flat=True)))
    # As `character_entries` has it, with the players' side of what the GM sees whole.
    seen = Q(campaign=campaign) | Q(campaign=None, character__in=present)
    entries = Entry.objects.filter(Q(campaign=campaign) | Q(character__in=known)).annotate(
        seen=Case(When(seen, then=True), default=False, output_field=BooleanField())
    )
    here = list(present.order_by("pk").values_list("pk", flat=True))
    packer.write(fmt.ENTRIES, history.rows(entries, here, is_gm=True))
    packer.write(fmt.CALLS, _calls(calls, history))
    packer.write(fmt.PARTS, rows_of(fmt.PARTS, Part.objects.filter(call__campaign=campaign)))
    rolls = Roll.objects.filter(entry__in=Entry.objects.filter(seen))
    packer.write(fmt.ROLLS, rows_of(fmt.ROLLS, rolls))
    attempts = Attempt.objects.filter(part__call__campaign=campaign)
    packer.write(fmt.ATTEMPTS, rows_of(fmt.ATTEMPTS, attempts))
    packer.write(fmt.STEPS, _steps(campaign))
    packer.write(fmt.SHEETS, map(history.sheet, known.order_by("pk").values_list("pk", flat=True)))


def _characters(
    packer: Packer, gm: User, campaign: Campaign, known: QuerySet[Character]
) -> Iterator[Row]:
    """Each as its new GM gets it: theirs to hand over, under the name of its player."""
    rows = rows_of(fmt.CHARACTERS, known, "portrait", "owner__username")
    for number, row in enumerate(rows, start=1):
        player = row.pop("owner__username")
        if row["campaign"] != campaign.pk:
            row |= _GONE | {"profile": {}, "portrait": "", "owner": None}
        elif row["status"] == Status.DRAFT:
            row["owner"] = gm.pk  # Only its owner can finish a draft.
        elif row["owner"] not in (None, gm.pk):
            row |= {"owner": None, "player_name": player, "from_gm": True}
        yield row | {"portrait": packer.picture(f"portraits/{number}.webp", row["portrait"])}


def _handouts(packer: Packer, campaign: Campaign) -> Iterator[Row]:
    number = 1
    for row in rows_of(fmt.HANDOUTS, Handout.objects.filter(page__campaign=campaign), "full"):
        if picture := packer.picture(f"handouts/{number}.webp", row.pop("full")):
            number += 1
            yield row | {"picture": picture}


def _calls(calls: QuerySet[Call], history: History) -> Iterator[Row]:
    for row in rows_of(fmt.CALLS, calls, "closing_key"):
        del row["pk"]
        action = history.actions.get(row.pop("closing_key"))
        yield row | {"closing_action": action}


def _steps(campaign: Campaign) -> Iterator[Row]:
    joined = rows_of(fmt.STEPS, Step.objects.filter(campaign=campaign), "needs")
    for _pk, group in groupby(joined, key=lambda row: row["pk"]):
        rows = list(group)
        yield rows[0] | {"needs": sorted(row["needs"] for row in rows if row["needs"])}
