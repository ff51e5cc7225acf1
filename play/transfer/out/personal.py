"""A person's own data: their account, characters and notes, and what they wrote and did."""

import json
import shutil
from collections.abc import Iterable, Iterator
from datetime import datetime
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZipFile

from django.core.files.storage import default_storage
from django.db.models import QuerySet
from django.utils.text import slugify

from accounts.models import User
from campaign.viewer import Viewer
from play.journal.access import pages
from play.transfer.format import VERSION, Row
from play.transfer.links import without_ids
from play.transfer.out.character import export_character
from play.transfer.out.packer import add_picture, member
from sheets.access import campaign_entries
from sheets.models import Entry, Writing
from sheets.seat import Seat

_ACTION = ("created_at", "campaign__name", "character__name", "kind", "facts", "state")


def export_account(user: User, target: IO[bytes]) -> None:
    """To be called inside a `snapshot`."""
    members = list(user.memberships.select_related("campaign").order_by("campaign"))
    viewers = [Viewer(one.campaign, user.pk, one.is_gm) for one in members]
    roles = {one.campaign_id: one.role for one in members}
    account = {
        **{"format": "tablee-account", "version": VERSION, "name": user.username},
        **{"email": user.email, "joined_at": user.date_joined, "last_sign_in": user.last_login},
        "administrator": user.is_superuser,
        "campaigns": [
            {"name": one.campaign.name, "game": one.campaign.game, "role": one.role}
            for one in members
        ],
    }
    notes = Writing.objects.filter(author=user).exclude(text="").order_by("pk")
    with ZipFile(target, "w") as archive:
        _write(archive, "account.json", [account])
        about = notes.values_list("character__name", "text").iterator()
        _write(archive, "notes.jsonl", ({"character": name, "text": text} for name, text in about))
        pictures: dict[str, str] = {}
        _write(archive, "pages.jsonl", _pages(user, viewers, pictures))
        for name, stored in pictures.items():
            add_picture(archive, name, stored)
        _write(archive, "actions.jsonl", _actions(user, map(campaign_entries, viewers)))
        characters = user.characters.select_related("campaign").order_by("pk")
        for number, character in enumerate(characters, start=1):
            name = f"characters/{number}-{slugify(str(character))}.zip"
            with TemporaryFile() as inner, member(archive, name, compress=False) as file:
                export_character(
                    Seat(user, character, roles.get(character.campaign_id or 0)), inner
                )
                inner.seek(0)
                shutil.copyfileobj(inner, file)


def _pages(user: User, viewers: list[Viewer], pictures: dict[str, str]) -> Iterator[Row]:
    for viewer in viewers:
        theirs = pages(viewer).filter(author=user).order_by("pk").prefetch_related("handouts")
        for page in theirs.iterator(chunk_size=50):
            shown = []
            for handout in page.handouts.all():
                if default_storage.exists(handout.full):
                    name = f"pictures/{len(pictures) + 1}.webp"
                    pictures[name] = handout.full
                    shown.append({"file": name, "caption": handout.caption})
            row: Row = {"campaign": viewer.campaign.name, "title": page.title, "text": page.text}
            yield row | {"written_at": page.written_at, "pictures": shown}


def _actions(user: User, logs: Iterable[QuerySet[Entry]]) -> Iterator[Row]:
    for entries in logs:
        for row in entries.filter(actor=user).order_by("pk").values(*_ACTION).iterator(500):
            named = {name.removesuffix("__name"): value for name, value in row.items()}
            yield named | {"facts": without_ids(row["kind"], row["facts"])}


def _write(archive: ZipFile, name: str, rows: Iterable[Row]) -> None:
    with member(archive, name) as file:
        for row in rows:
            file.write(json.dumps(row, ensure_ascii=False, default=datetime.isoformat).encode())
            file.write(b"\n")
