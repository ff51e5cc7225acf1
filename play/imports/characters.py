"""A list of characters. Each row is a paper sheet that the GM copies, ready to hand out."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from campaign.models import Campaign
from campaign.rulebooks import rulebook_of
from pages.keys import new_key
from pages.wording import say
from play.fights.flow import SERVER_DICE
from play.fights.steps import Hand
from play.imports import cells, npcs
from play.imports.games import Box, Layout, layout_of, named
from play.imports.plan import Line, Plan, Seen, lines_of
from play.imports.reading.table import NAME, Column, Table, column
from rules import names
from rules.money import Price
from rules.refusal import Refusal, _
from rules.rulebook import Rulebook
from rules.stat_block import pieces, read_figures
from rules.text import fold
from sheets.creation import drafts
from sheets.creation.copying import ITEMS, Listing
from sheets.creation.wizard import Choices, Edit, wizard_of
from sheets.models import Method, Status, Writing

NAMES = column(NAME, "Nom", "Name", "personnage, character, nom du personnage, character name, pj")
GEAR = column("gear", "Équipement", "Gear", "equipment, matériel, objets, items, inventaire")
PURSE = column("coin", "Bourse", "Purse", "argent, money, monnaie, coin, fortune")
STORY = column("story", "Histoire", "Story", "description, biographie, biography")
_COUNTED = re.compile(r"(\d{1,6}) ?[x×]? (.+)|(.+?) ?(?:(?<= )x|×|\(x?) ?(\d{1,6})\)?")


def columns(game: str, book: Rulebook) -> list[Column]:
    boxes = (box.column for box in _boxes(layout_of(game), book))
    return [NAMES, npcs.SKILLS, GEAR, PURSE, STORY, *boxes]


def sample(game: str, book: Rulebook) -> list[list[str]]:
    boxes = [box.column for box in layout_of(game).boxes(book) if box.in_template]
    shown = [NAMES, *boxes, npcs.SKILLS, GEAR, PURSE, STORY]
    wares = [say(item.name) for item in book.items.values() if item.price]
    row = {one.key: "12" for one in boxes if one.key.startswith("characteristic.")}
    row |= {
        NAME: "Maëlle",
        npcs.SKILLS.key: npcs.sample_skills(game, book),
        GEAR.key: ", ".join([name for name in wares if not re.search(r"[,;\d]", name)][:2]),
        PURSE.key: say(Price(350, book.coins)),
    }
    return [[say(one.heading) for one in shown], [row.get(one.key, "") for one in shown]]


def plan(campaign: Campaign, given: Table) -> Plan:
    book, layout, seen = rulebook_of(campaign), layout_of(campaign.game), Seen()
    assess = wizard_of(campaign.game).paper.assess
    boxes = [box for box in _boxes(layout, book) if box.column.key in given.headings]
    purse = cells.price(book, given.units.get(PURSE.key, ""))
    present = npcs.present(campaign.characters.exclude(status__in=(Status.NPC, Status.DRAFT)))
    lines, papers = list(lines_of(given)), list[tuple[Choices, str]]()
    for line in lines:
        choices = {NAME: line.name} | _boxed(line, boxes)
        choices |= line.read(npcs.SKILLS.key, partial(_skills, layout.own_skills)) or {}
        choices |= line.read(GEAR.key, partial(_gear, book)) or {}
        if coin := line.read(PURSE.key, purse.read):
            choices[PURSE.key] = purse.write(coin)
        story = line.read(STORY.key, str) or ""
        if line.problems or seen.repeats(line, (choices, story)) or npcs.is_present(line, present):
            continue
        _sheet, problems, warnings = assess(choices, book)
        line.problems += [problem for _step, problem in problems]
        line.warnings += [warning for _step, warning in warnings]
        line.details = partial(_details, line, boxes, choices, layout.own_skills)
        papers.append((choices, story))
    return Plan(lines, partial(_save, papers))


def _save(papers: Sequence[tuple[Choices, str]], hand: Hand) -> None:
    user, campaign = hand.user, hand.campaign
    for choices, story in papers:
        seat = drafts.start(user, campaign, campaign.game, Method.PAPER, new_key(), SERVER_DICE)
        draft = seat.character.draft
        drafts.change(seat, draft, Edit(choices), new_key())
        drafts.confirm(seat, draft, new_key())
        if story:
            Writing.objects.create(character=seat.character, text=story, version=1)


def _boxes(layout: Layout, book: Rulebook) -> list[Box]:
    return [*layout.boxes(book), *map(Box, named(layout.skill_box, book.skills))]


def _boxed(line: Line, boxes: Sequence[Box]) -> Choices:
    choices, given = dict[str, str](), npcs.filled(line)
    for box in boxes:
        value = line.read(box.column.key, box.form.read) if box.column.key in given else None
        if value is not None and box.ticks:
            choices |= {box.ticks + key: "on" for key in value}
        elif value is not None:
            choices[box.column.key] = str(value)
    return choices


def _skills(listing: Listing, cell: str) -> Choices:
    figures = [] if fold(cell) in cells.NOTHING else read_figures(cell)
    if damage := next((figure.damage for figure in figures if figure.damage), ""):
        raise Refusal(_("A weapon has its own damage. Leave out “%(dice)s”."), dice=damage)
    return _listed(listing, [(figure.name, figure.value) for figure in figures])


def _gear(book: Rulebook, cell: str) -> Choices:
    """`Rope, 12 Arrow, Torch ×3, Candle (2)`."""
    rows = []
    for piece in [] if fold(cell) in cells.NOTHING else pieces(cell):
        found = _COUNTED.fullmatch(piece)
        if not found or names.key_for(piece, book.items) in book.items:
            rows.append((names.clean(piece), 1))
            continue
        name = names.clean(found[2] or found[3])
        singular = re.sub(r"s\b", "", name)
        is_stock = names.key_for(singular, book.items) in book.items
        rows.append((singular if is_stock else name, int(found[1] or found[4])))
    return _listed(ITEMS, rows)


def _listed(listing: Listing, rows: Sequence[tuple[str, int]]) -> Choices:
    if len(rows) > listing.most:
        raise Refusal(_("This cell lists more than %(limit)s entries."), limit=listing.most)
    return {
        f"{listing.kind}.{index}.{part}": str(value)
        for index, row in enumerate(rows)
        for part, value in zip(listing.parts, row, strict=False)
    }


def _details(
    line: Line, boxes: Sequence[Box], choices: Choices, own: Listing
) -> list[tuple[str, str, str]]:
    def listed(listing: Listing, mark: str) -> list[tuple[str, str, str]]:
        rows = (f"{listing.kind}.{index}." for index in range(listing.most))
        return [
            (choices[row + NAME], "", mark + choices[row + listing.parts[1]])
            for row in rows
            if row + NAME in choices
        ]

    given: dict[str, Any] = dict(npcs.filled(line))
    shown = [
        (say(box.column.heading), "", box.form.write(box.form.read(given[box.column.key])))
        for box in boxes
        if box.column.key in given
    ]
    purse = [(say(PURSE.heading), "", choices[PURSE.key])] if PURSE.key in choices else []
    return [*shown, *listed(own, ""), *listed(ITEMS, "×"), *purse]
