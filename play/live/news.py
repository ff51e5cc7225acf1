"""From what was written to what each viewer is told."""

from collections.abc import Collection, Sequence

from django.utils import translation

from play.live import throws
from play.live.hub import Audience, Message
from sheets.access import can_see, confidant
from sheets.log import feed
from sheets.models import Entry, State
from sheets.rolling import PRACTICE, SECRET

ROLLS = {"test", "npc_roll", SECRET, PRACTICE, throws.KIND}


def gather(entries: Sequence[Entry], touched: bool, audiences: Collection[Audience]) -> Message:
    """One message for all of a campaign's sockets. It holds secrets: `told` sorts them out."""
    return {"type": "news", "touched": touched, "items": [_item(e, audiences) for e in entries]}


def told(news: Message, audience: Audience, user_id: int | None) -> Message | None:
    """What live.js receives. Entries that the viewer may not see leave no trace in it."""
    name = str(audience)
    seen = [
        item
        for item in news["items"]
        # With no line, the socket opened after the commit, and its page is catching up anyway.
        if name in item["lines"]
        and can_see(item["visibility"], item["confidant"], user_id, audience.is_gm)
    ]
    if not (seen or news["touched"]):
        return None
    # A GM's dashboard also lists the rolls that are held.
    changed = any(not item["plain"] or (item["held"] and audience.is_gm) for item in seen)
    return {
        "lines": [{"html": item["lines"][name], "character": item["character"]} for item in seen],
        "refresh": news["touched"] or changed,
    }


def _item(entry: Entry, audiences: Collection[Audience]) -> Message:
    row, lines = feed.Logged.of(entry), {}
    for audience in audiences:
        with translation.override(audience.language):
            lines[str(audience)] = str(feed.draw(feed.with_undo([row], None, audience.is_gm)))
    return {
        "lines": lines,
        "visibility": str(entry.visibility),
        "confidant": confidant(entry),
        "character": entry.character_id,
        "plain": entry.kind in ROLLS and not (entry.changes or entry.about_id),
        "held": entry.state == State.HELD,
    }
