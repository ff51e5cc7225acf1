"""A character's file: the character as it would be on leaving its campaign."""

from collections.abc import Iterator
from functools import partial
from typing import IO
from zipfile import ZipFile

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaign.rulebooks import rulebook
from play.transfer import format as fmt
from play.transfer.format import Row
from play.transfer.out.history import History
from play.transfer.out.packer import Packer, rows_of
from sheets.access import character_entries
from sheets.creation.lines import IMPORTED
from sheets.fitting import Fit, fitted, rebuilt
from sheets.models import Character, Draft, Entry, Roll, State, Status, Writing
from sheets.seat import Seat

ALONE = {
    **dict.fromkeys(("campaign", "done_spending")),
    **dict.fromkeys(("from_gm", "shown", "in_scene"), False),
    **dict.fromkeys(("player_name", "gm_note"), ""),
}


def export_character(seat: Seat, target: IO[bytes]) -> None:
    """To be called inside a `snapshot`."""
    pk, history = seat.character.pk, History()
    # The mark of an import is the importing server's own.
    seen = character_entries(seat).exclude(kind=IMPORTED)
    entries = seat.character.entries.annotate(seen=Exists(seen.filter(pk=OuterRef("pk"))))
    writings = Writing.objects.filter(character=pk).filter(written_for(seat.user.pk, seat.borrowed))
    fit = partial(fitted, seat.character, seat.book, rulebook(seat.character.game, None))
    with ZipFile(target, "w") as archive:
        packer = Packer(archive, seat.user)
        [row] = rows_of(fmt.CHARACTERS, Character.objects.filter(pk=pk), "portrait")
        row |= ALONE | {"owner": seat.user.pk}
        row["portrait"] = packer.picture("portraits/1.webp", row["portrait"])
        if row["status"] != Status.DRAFT:
            row |= {"status": Status.ACTIVE, "played": True}
        packer.write(fmt.CHARACTERS, [row])
        drafts = rows_of(fmt.DRAFTS, Draft.objects.filter(character=pk))
        packer.write(fmt.DRAFTS, (one | {"built": rebuilt(fit, one["built"])} for one in drafts))
        packer.write(fmt.WRITINGS, rows_of(fmt.WRITINGS, writings))
        packer.write(fmt.ENTRIES, _entries(seat, history, entries, fit))
        packer.write(fmt.ROLLS, rows_of(fmt.ROLLS, Roll.objects.filter(entry__in=seen)))
        packer.write(fmt.SHEETS, [history.sheet(pk)])
        packer.finish(fmt.CHARACTER, seat.character.game, row["name"])


def written_for(user_id: int, borrowed: bool = False) -> Q:
    """Stories, and the requester's own notes. A GM who looks as a player does not get theirs."""
    return Q(author=None) if borrowed else Q(author=None) | Q(author=user_id)


def _entries(seat: Seat, history: History, entries: QuerySet[Entry], fit: Fit) -> Iterator[Row]:
    pk, revision = seat.character.pk, seat.campaign and seat.campaign.revision_id
    for row in history.rows(entries, [pk], is_gm=seat.is_gm):
        # No GM goes with the character to reveal a roll.
        yield row | {"state": State.DONE} if row["state"] == State.HELD else row
    if revision and history.sheet(pk)["stats"]:
        yield history.parting(pk, revision, fit)
