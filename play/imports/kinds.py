"""What can be brought in, and the way from a file or a text to its plan."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy

from campaign.models import Campaign
from campaign.rulebooks import rulebook_of
from pages.wording import language
from play.fights.npcs.library import MOST_NPCS
from play.imports import amending, block, characters, entries, npcs
from play.imports.plan import Plan
from play.imports.reading.grid import Grid
from play.imports.reading.table import NAME, Column, Headings, Table, sheets_in, table_of
from play.reference.labels import table_label
from rules.loading import MAX_ENTRIES
from rules.refusal import Refusal, _
from rules.rulebook import Rulebook

STAT_BLOCK = "stat-block"
MOST_ROWS = 10_000


class Kind(NamedTuple):
    """A kind of list. The first two functions take the game and the campaign's rulebook."""

    columns: Callable[[str, Rulebook], Sequence[Column]]
    sample: Callable[[str, Rulebook], Iterable[list[str]]]
    plan: Callable[[Campaign, Table], Plan]
    most: int  # Rows in one import.
    money: str = ""  # The column where a bare number needs a coin.
    usual: tuple[str, ...] = ()  # The columns of a list with no headings.


def _of_rulebook(table: str) -> Kind:
    columns, sample = partial(entries.columns, table), partial(entries.sample, table)
    return Kind(columns, sample, partial(amending.plan, table), min(MAX_ENTRIES[table], MOST_ROWS))


KINDS = {
    "gear": _of_rulebook(entries.ITEMS)._replace(
        money=entries.PRICE.key, usual=(NAME, entries.PRICE.key)
    ),
    "skills": _of_rulebook(entries.SKILLS),
    "npcs": Kind(npcs.columns, npcs.sample, npcs.plan, MOST_NPCS),
    "characters": Kind(
        characters.columns, characters.sample, characters.plan, 200, characters.PURSE.key
    ),
}
LABELS: dict[str, str | Promise] = {
    "gear": gettext_lazy("Gear"),
    "skills": gettext_lazy("Skills"),
    "npcs": gettext_lazy("NPCs"),
    STAT_BLOCK: gettext_lazy("Stat block"),
    "characters": gettext_lazy("Characters"),
}


def labels_of(game: str) -> dict[str, str | Promise]:
    return LABELS | {"skills": table_label(game, entries.SKILLS)}


class Options(NamedTuple):
    """What the GM says where the list does not."""

    sheet: str = ""
    coin: str = ""  # Its key.
    name: str = ""  # Of a stat block's NPC.


@dataclass
class Study:
    """As far as the reading went: with a `refusal`, there is no plan."""

    sheets: Sequence[str] = ()
    sheet: str = ""
    table: Table | None = None
    needs_coin: bool = False
    plan: Plan | None = None
    refusal: Refusal | None = None


def study(campaign: Campaign, kind: str, source: bytes | str, options: Options) -> Study:
    found = Study()
    try:
        if kind == STAT_BLOCK:
            found.plan = block.plan(campaign, str(source), options.name)
        else:
            _study_list(found, campaign, KINDS[kind], source, options)
    except Refusal as refusal:
        found.refusal = refusal
    return found


def _study_list(
    found: Study, campaign: Campaign, kind: Kind, source: bytes | str, options: Options
) -> None:
    book = rulebook_of(campaign)
    headings = Headings(kind.columns(campaign.game, book))
    grids = sheets_in(source, headings)
    found.sheets = [grid.name for grid in grids]
    grid = _chosen(grids, headings, options.sheet)
    found.sheet = grid.name
    table = found.table = table_of(grid, headings, language(), kind.usual)
    if not table.rows:
        raise Refusal(_("This list has headings, and nothing under them."))
    if len(table.rows) > kind.most:
        raise Refusal(
            _("This list has %(count)s rows, and one import takes up to %(limit)s."),
            count=len(table.rows),
            limit=kind.most,
        )
    sums = (row.cells.get(kind.money, "") for row in table.rows)
    found.needs_coin = not table.units.get(kind.money) and any(
        text[-1:].isdecimal() and not any(map(str.isalpha, text)) for text in sums
    )
    if found.needs_coin and options.coin in book.coins:
        table = table._replace(units={kind.money: book.coins[options.coin].short.fr})
    found.plan = kind.plan(campaign, table)


def _chosen(grids: Sequence[Grid], headings: Headings, name: str) -> Grid:
    asked = [grid for grid in grids if grid.name == name]
    likely = asked or [grid for grid in grids if headings.header_of(grid)] or grids[:1]
    if len(likely) > 1:
        raise Refusal(_("Several sheets of this file hold a list. Choose the one to bring in."))
    return likely[0]
