"""A campaign's house rules as a file, for use in another. docs/house-rules.md has the format."""

import json
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from campaign.models import Campaign
from campaign.rulebooks import overrides_of
from rules import games
from rules.overrides import Overrides
from rules.refusal import Refusal, _

FORMAT = "tablee-rulebook"
VERSION = 1
MAX_MEGABYTES = 8
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_DEPTH = 10


class Header(BaseModel):
    model_config = ConfigDict(strict=True)

    format: Literal["tablee-rulebook"]
    version: int
    game: str
    overrides: dict[str, Any]


def written(campaign: Campaign) -> str:
    header = {"format": FORMAT, "version": VERSION, "game": campaign.game}
    content = header | {"overrides": overrides_of(campaign)}
    return json.dumps(content, ensure_ascii=False, indent=1, sort_keys=True)


def read(content: bytes, game: str) -> Overrides:
    if len(content) > MAX_BYTES:
        raise Refusal(_("A rulebook file is at most %(limit)s MB."), limit=MAX_MEGABYTES)
    try:
        file = Header.model_validate_json(content.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        raise Refusal(_("This is not a rulebook file from Tablée.")) from error
    if file.version > VERSION:
        raise Refusal(_("This rulebook comes from a newer Tablée. Update this server first."))
    if file.game != game:
        raise Refusal(
            _("This rulebook is for %(theirs)s, and the campaign plays %(ours)s."),
            theirs=games.NAMES.get(file.game, file.game[:40]),
            ours=games.NAMES[game],
        )
    _check_depth(file.overrides)
    return file.overrides


def _check_depth(content: Any) -> None:
    level = [content]
    for _depth in range(MAX_DEPTH):
        nests = (part for part in level if isinstance(part, dict | list))
        level = [
            part for nest in nests for part in (nest.values() if isinstance(nest, dict) else nest)
        ]
    if level:
        raise Refusal(_("This file is nested more than %(limit)s deep."), limit=MAX_DEPTH)
