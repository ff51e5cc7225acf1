"""What a character holds from house rules that it no longer plays by.

The rows stay on its sheet, and count again under those rules. Their names are in the rulebook
that it left, which the ledger remembers.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from campaign.rulebooks import rulebook
from pages.wording import say
from rules.rulebook import Named, Rulebook
from rules.shapes import fields_of
from rules.sheet import Sheet
from rules.tables import whole
from sheets import fitting
from sheets.games import game_of
from sheets.models import Character, Entry

Keepsake = tuple[str, str]  # A name, and its figures if it has any.


def keepsakes(
    characters: Sequence[Character], sheets: Mapping[int, Sheet], book: Rulebook
) -> dict[int, list[Keepsake]]:
    """By character, where `book` is what they play by today."""
    partings = Entry.objects.filter(
        character__in=[one.pk for one in characters],
        kind__in=("left", fitting.KIND),
        revision__isnull=False,
    )
    revisions = defaultdict(list)
    for pk, kind, facts, revision in partings.order_by("pk").values_list(
        "character", "kind", "facts", "revision"
    ):
        if kind == "left" or fitting.LEAVING in facts:
            revisions[pk].append(revision)
    found = {}
    for one in characters:
        kept: dict[str, Keepsake] = {}
        for revision in reversed(revisions[one.pk]):  # The latest name wins.
            for key, keepsake in _held(one, sheets[one.pk], rulebook(one.game, revision), book):
                kept.setdefault(key, keepsake)
        found[one.pk] = list(kept.values())
    return found


def _held(
    character: Character, sheet: Sheet, old: Rulebook, book: Rulebook
) -> Iterator[tuple[str, Keepsake]]:
    game, lost = game_of(character.game), _lost(old, book)
    for key in filter(lost.__contains__, character.profile.values()):
        yield key, (say(lost[key].name), "")
    scores = game.stat_labels(old)
    for stat, value in sorted(sheet.stats.items()):
        key = stat.partition(".")[2]
        if key in lost and stat in scores:
            yield key, (scores[stat], str(value))
        elif key in lost and value and game.other_label(old, stat) not in ("", stat):
            yield key, (say(lost[key].name), "")  # Such as a spell or a race.
    for key in sheet.items:
        if key not in book.items and (figures := game.item_figures(old, key)):
            yield key, (sheet.items[key].name, figures)


@lru_cache(maxsize=64)
def _lost(old: Rulebook, book: Rulebook) -> dict[str, Named]:
    """Skills and items apart, which become the character's own."""
    return {
        key: entry
        for table, shape in fields_of(type(book)).items()
        if shape.kind == "map" and table not in ("skills", "items")
        for key, entry in whole(getattr(old, table)).items()
        if key not in getattr(book, table)
    }
