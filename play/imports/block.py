"""One NPC from a pasted stat block. What the game cannot use stays in the GM's notes on it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from campaign.models import Campaign
from play.fights.games import Typed
from play.imports import npcs
from play.imports.games import layout_of
from play.imports.plan import Line, Plan
from play.imports.reading.table import Row
from rules import names
from rules.pasted_block import Block, read_block
from rules.refusal import Refusal, _
from rules.rulebook import Rulebook
from rules.stat_block import Figure, spellings, stock_item
from rules.text import fold


def plan(campaign: Campaign, text: str, name: str = "") -> Plan:
    batch = npcs.Batch(campaign)
    book, layout = batch.book, layout_of(campaign.game)
    block = read_block(
        text,
        _known(campaign.game, book),
        lambda name: len(name) > 2 and bool(stock_item(book, name, layout.weapon_field)),
    )
    line, sifter = Line(Row(1, {}, ()), {}), _Sifter(batch, block)
    if name and block.name and fold(name) != fold(block.name):
        sifter.unread.insert(0, (block.name, None))
    try:
        line.name = names.clean(name or block.name)
    except Refusal:
        line.problems.append(Refusal(_("Give the NPC a name, on the first line or under “Name”.")))
    typed = sifter.typed(line)
    if typed == Typed(()):
        line.problems.append(Refusal(_("No score was found in this text.")))
    batch.add(line, typed, "\n\n".join(text for text, _reason in sifter.unread))
    return replace(batch.plan([line]), unread=sifter.unread)


class _Sifter:
    """The game's builder is asked about each part alone, so that one does not spoil the rest."""

    def __init__(self, batch: npcs.Batch, block: Block) -> None:
        self.batch, self.block = batch, block
        self.unread: list[tuple[str, Refusal | None]] = [(text, None) for text in block.unread]

    def typed(self, line: Line) -> Typed:
        block, figures, points = self.block, list[Figure](), None
        hit_points = layout_of(self.batch.campaign.game).hit_points.heading.fr
        for figure in dict.fromkeys(block.figures):
            if figure.name == hit_points and points is None:
                points = figure.value
            else:
                figures.append(self._without_refused_damage(figure))
        if twice := _twice([figure.name for figure in dict.fromkeys(block.figures)]):
            message = _("“%(name)s” is given twice. Paste one NPC at a time.")
            line.problems.append(Refusal(message, name=twice))
        for figure in dict.fromkeys(block.strangers):
            if self._takes(Typed((figure._replace(damage=""),)), _written(figure)):
                figures.append(self._without_refused_damage(figure))
        weapons = [text for text in block.weapons if self._takes(Typed(weapon=text), text)]
        armour = [text for text in map(self._armour, block.armour) if text]
        return Typed(tuple(figures), points, "\n".join(weapons), "\n".join(armour))

    def _without_refused_damage(self, figure: Figure) -> Figure:
        bare = figure._replace(damage="")
        if not figure.damage or self._refusal(Typed((bare,))):
            return bare
        return figure if self._takes(Typed((figure,)), f"{figure.name} {figure.damage}") else bare

    def _armour(self, text: str) -> str:
        """Of "Hide (2)", a game that knows no such armour takes the points."""
        points = re.fullmatch(r"\D+?[ (:]+(\d{1,2}) ?(?:points?|pts?|[AP]{2})?\)?", text)
        if points and self._refusal(Typed(armour=text)):
            return points[1]
        return text if self._takes(Typed(armour=text), text) else ""

    def _takes(self, typed: Typed, text: str) -> bool:
        if refusal := self._refusal(typed):
            self.unread.append((text, refusal))
        return refusal is None

    def _refusal(self, typed: Typed) -> Refusal | None:
        try:
            self.batch.tactics.quick_npc(self.batch.book, typed)
        except Refusal as refusal:
            return refusal
        return None


def _known(game: str, book: Rulebook) -> Iterator[tuple[str, str]]:
    hit_points = layout_of(game).hit_points
    for one in reversed(npcs.columns(game, book)):  # The first column with a name has it.
        if one.key.startswith(npcs.SCORE) or one == hit_points:
            ways = [*spellings(one.heading), *filter(None, one.others.split(","))]
            yield from ((way, one.heading.fr) for way in ways)


def _twice(given: list[str]) -> str:
    return next((name for index, name in enumerate(given) if name in given[:index]), "")


def _written(figure: Figure) -> str:
    return f"{figure.name} {figure.value}{' %' * figure.percent} {figure.damage}".strip()
