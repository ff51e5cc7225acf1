"""Markdown as a flat list of blocks. It reaches typst as data, so nothing in it can be code."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from markdown_it.token import Token

from pages.prose import MARKDOWN

DEEPEST = 6  # Further nesting is not indented, or no room would be left for the text.
WIDEST = 8  # Further cells of a table's row go on the next line.
LONGEST = 120  # Runs or rows in a block: typst's time grows as the square of a paragraph's runs.
STYLES = {"strong": "bold", "em": "italic", "s": "struck"}


class Run(NamedTuple):
    text: str
    styles: list[str]


@dataclass
class Block:
    kind: str  # "text", "heading", "code", "rule" or "table".
    runs: list[Run] = field(default_factory=list)
    level: int = 0  # Of a heading; for a table, its columns.
    depth: int = 0  # In lists.
    bullet: str = ""
    quoted: bool = False
    cells: list[list[Run]] = field(default_factory=list)


def blocks_of(markdown: str) -> list[Block]:
    blocks: list[Block] = []
    lists = quotes = 0
    bullet, opener = "", Token("", "", 0)
    for token in MARKDOWN.parse(markdown):
        place = Block("text", depth=min(lists, DEEPEST), bullet=bullet, quoted=quotes > 0)
        match token.type:
            case "list_item_open" | "list_item_close":
                lists += token.nesting
                bullet = (f"{token.info}." if token.info else "•") if token.nesting > 0 else ""
            case "blockquote_open" | "blockquote_close":
                quotes += token.nesting
            case "hr":
                blocks.append(Block("rule"))
            case "table_open":
                blocks.append(Block("table"))
            case "inline" if opener.tag in ("th", "td"):
                table, is_head = blocks[-1], opener.tag == "th"
                table.level = min(table.level + is_head, WIDEST)
                table.cells.append(list(_runs(token, ["bold"] if is_head else [])))
            case "inline" | "fence" | "code_block":
                if token.type != "inline":
                    lines = token.content.rstrip("\n").splitlines(keepends=True)
                    place.kind, place.runs = "code", [Run(line, []) for line in lines]
                else:
                    place.runs = list(_runs(token, []))
                    if opener.type == "heading_open":
                        place.kind, place.level = "heading", int(opener.tag[1])
                blocks.append(place)
                bullet = ""
        opener = token
    return [part for block in blocks for part in _split(block)]


def _split(block: Block) -> Iterator[Block]:
    """A paragraph is cut at the end of a line, if it has lines."""
    if block.cells:
        step = LONGEST * block.level
        for start in range(0, len(block.cells), step):
            yield replace(block, cells=block.cells[start : start + step])
        return
    part = replace(block, runs=[])
    for run in block.runs:
        part.runs.append(run)
        if len(part.runs) >= (LONGEST if run.text.endswith("\n") else 2 * LONGEST):
            yield part
            part = replace(block, runs=[], bullet="")
    yield part


def _runs(inline: Token, styles: list[str]) -> Iterator[Run]:
    """On paper, a link is its words and then its address."""
    address = ""
    for token in inline.children or ():
        if token.tag in STYLES and token.nesting > 0:
            styles.append(STYLES[token.tag])
        elif token.tag in STYLES:
            styles.remove(STYLES[token.tag])
        elif token.type == "link_open":
            address = "" if token.markup == "autolink" else str(token.attrs["href"])
        elif token.type == "link_close":
            yield Run(f" ({address})" if address else "", ["address"])
        else:
            yield Run("\n" if token.tag == "br" else token.content, sorted(set(styles)))
