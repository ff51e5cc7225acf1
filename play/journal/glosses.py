"""Finding entries by the words of their lines.

An entry stores keys and numbers. So a search first words the entries that are new since the last
search in its language, with the code that draws the log, and keeps the result. Play pays nothing.
"""

import hashlib
from collections.abc import Sequence
from functools import cache

from django.conf import settings
from django.db import connection, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from campaign.models import Campaign
from campaign.rulebooks import rulebook
from pages.wording import language
from play.journal.models import Gloss
from play.journal.words import folded, having
from sheets.log import feed
from sheets.models import Character, Entry

BATCH = 5000  # The most entries that one request words.
# On PostgreSQL ids commit out of order, so the latest ones are checked again for gaps.
OVERLAP = 100
# Plain SQL, as model instances would cost nearly as much as the wording.
_INSERT = (
    "INSERT INTO journal_gloss (campaign_id, edition, entry_id, speaker, folded)"
    " VALUES (%s, %s, %s, %s, %s) ON CONFLICT DO NOTHING"
)


def saying(
    campaign: Campaign, words: Sequence[str], among: QuerySet[Entry], most: int
) -> list[int]:
    """The latest entries that have each word, in their line or their character's name of today."""
    gone = campaign.entries.filter(kind="left").values("character")
    speakers = Character.objects.filter(Q(campaign=campaign) | Q(pk__in=gone))
    names = [(pk, folded(name)) for pk, name in speakers.values_list("pk", "name")]
    glosses = _glosses(campaign)
    for word in words:
        named = [pk for pk, name in names if word in name]
        glosses = glosses.filter(having([word]) | Q(speaker__in=named))
    # From the newest gloss back, so that a common word stops the reading early.
    found = glosses.filter(Exists(among.filter(pk=OuterRef("entry")))).order_by("-entry_id")
    return list(found.values_list("entry", flat=True)[:most])


def catch_up(campaign: Campaign) -> bool:
    """Word a batch of new entries in the active language. Returns whether none is left."""
    glosses, edition = _glosses(campaign), _edition(campaign.game, language())
    latest = list(glosses.order_by("-entry_id").values_list("entry", flat=True)[:OVERLAP])
    new = campaign.entries.filter(pk__gt=latest[-1] if len(latest) == OVERLAP else 0)
    new = new.filter(~Exists(glosses.filter(entry=OuterRef("pk")))).order_by("pk")
    ids = list(new.values_list("pk", flat=True)[: BATCH + 1])
    if not ids:
        return True
    rows = feed.latest(Entry.objects.filter(pk__in=ids[:BATCH]), campaign.game, BATCH)
    made = [(campaign.pk, edition, row.pk, row.character_id, _words(row)) for row in rows]
    with transaction.atomic(), connection.cursor() as cursor:
        if not latest:
            outdated = Gloss.objects.filter(campaign=campaign, edition__startswith=language())
            outdated.exclude(edition=edition).delete()
        cursor.executemany(_INSERT, made)  # Newest first: SQLite is quicker to read forwards.
    return len(ids) <= BATCH


def _glosses(campaign: Campaign) -> QuerySet[Gloss]:
    return Gloss.objects.filter(campaign=campaign, edition=_edition(campaign.game, language()))


def _words(row: feed.Logged) -> str:
    line = row.line()
    roller = row.actor_name if line.dice and not row.character_id else ""
    grade = line.grade_name if line.grade else ""
    parts = (line.speaker or roller or "", line.text, line.dice, grade)
    return folded(" ".join((*parts, *line.notes, *line.effects, *line.flags)))


@cache
def _edition(game: str, code: str) -> str:
    """Changes with an upgrade that rewords anything. Catalogues hold the English too."""
    digest = hashlib.blake2b(rulebook(game, None).model_dump_json().encode(), digest_size=5)
    for catalogue in sorted(settings.BASE_DIR.glob("locale/*/LC_MESSAGES/*.po")):
        digest.update(catalogue.read_bytes())
    return code + digest.hexdigest()
