"""A whole stat block, as it comes out of a book's PDF. What is not understood is handed back."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from rules.refusal import Refusal, check_length
from rules.stat_block import MAX_LENGTH, Figure, figures_in, pieces, split_dice
from rules.text import fold

NAME, SKILLS, WEAPONS, ARMOUR = "name", "skills", "weapons", "armour"
_LABELS = {
    NAME: "nom|name",
    SKILLS: "comp[ée]tences?|skills?|aptitudes?",
    WEAPONS: "armes?|weapons?|attaques|attacks|d[ée]g[âa]ts|damage",
    ARMOUR: "armures?|armou?r",
    "scores": "caract[ée]ristiques|characteristics|qualit[ée]s|qualities|traits",
}
_LABEL = re.compile(
    "|".join(
        rf"(?P<{key}>^(?:{words}) ?(?::|$)|(?<=[\d%).,;] )(?:{words}) ?:)"
        for key, words in _LABELS.items()
    ),
    re.IGNORECASE,
)
_ARMOUR_POINTS = re.compile(rf"(?:{_LABELS[ARMOUR]}|protection)", re.IGNORECASE)
_HYPHENATED = re.compile(r"(?<=[^\W\d])[-‐\u00ad] ?\n ?(?=[^\W\d])|\u00ad")
# What adds nothing to a number: "12/12", "2 points".
_WORDY = re.compile(r"\b(\d+)(?: ?/ ?\1\b| ?(?:points?|pts?)\b(?! d))")
_AFTER_FIGURE = re.compile(r"(?<=[\d%).]) (?=[^\W\d_])")
_MAX_NAME_WORDS = 6


@dataclass
class Block:
    name: str = ""
    figures: list[Figure] = field(default_factory=list)  # Under the rulebook's names,
    strangers: list[Figure] = field(default_factory=list)  # and what looks like other skills.
    weapons: list[str] = field(default_factory=list)
    armour: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


def read_block(
    text: str, known: Iterable[tuple[str, str]], is_weapon: Callable[[str], bool]
) -> Block:
    """`known` pairs each way of writing a score with the name to give it."""
    check_length(text, MAX_LENGTH)
    reader = _Reader({_squashed(way): name for way, name in known}, is_weapon)
    text = _HYPHENATED.sub("", unicodedata.normalize("NFKC", "\n".join(text.splitlines())))
    lines = [" ".join(_WORDY.sub(r"\1", line).split()) for line in text.split("\n")]
    lines = ["".join(filter(str.isprintable, line)).strip() for line in lines]
    reader.read([line for line in lines if line])
    return reader.block


class _Reader:
    def __init__(self, known: dict[str, str], is_weapon: Callable[[str], bool]) -> None:
        self.known, self.is_weapon, self.block = known, is_weapon, Block()

    def read(self, lines: list[str]) -> None:
        lines = list(self._across(lines))
        if lines and not _LABEL.match(lines[0]):
            self.block.name, lines[0] = self._titled(lines[0], "".join(lines[1:2]))
        section = ""
        for line in self._rejoined(filter(None, lines)):
            start = 0
            for label in _LABEL.finditer(line):
                self._take(line[start : label.start()], section)
                start, section = label.end(), label.lastgroup or ""
            self._take(line[start:], section)
            if section in (NAME, ARMOUR) and line[start:].strip():
                section = ""

    def _across(self, lines: list[str]) -> Iterator[str]:
        """A row of names over a row of numbers becomes one line."""
        skip = False
        for line, below in zip(lines, [*lines[1:], ""], strict=False):
            heads, values = line.split(), below.split()
            is_table = len(heads) == len(values) > 1 and all(map(str.isdecimal, values))
            if not skip:
                yield " ".join(map(" ".join, zip(heads, values, strict=True))) if is_table else line
            skip = is_table and not skip

    def _titled(self, line: str, below: str) -> tuple[str, str]:
        """The name, and the figures that follow it on the first line."""
        for word in re.finditer(r"(?<![\w’'-])[^\W\d_][^\d%:,;(]*?(?=[ :=]*\d)", line):
            words = list(re.finditer(r"\S+", word[0]))[-_MAX_NAME_WORDS:]
            for start in (word.start() + one.start() for one in words):
                if self._name_of(line[start : word.end()]):
                    return line[:start].strip(" :,;-–—(."), line[start:]
        is_figure = "%" in line or (self._name_of(line) and below[:1].isdecimal())
        return ("", line) if is_figure else (line.strip(" :."), "")

    def _rejoined(self, lines: Iterable[str]) -> list[str]:
        joined: list[str] = []
        for line in lines:
            if joined and self._runs_on(joined[-1], line):
                joined[-1] += " " + line
            else:
                joined.append(line)
        return joined

    def _runs_on(self, above: str, line: str) -> bool:
        if above[-1] in "+(" or line[0] in "%(+)":
            return True
        tail = re.split(r"[\d%,;).]", above)[-1].rstrip(" :").rpartition(":")[2]
        head = _head(line)
        if not tail.strip() or _LABEL.match(line):
            return False
        if line[0].isdecimal() or self._name_of(tail + head) or self.is_weapon(f"{tail} {head}"):
            return True
        return line[0].islower() and tail != above and not self._name_of(head)

    def _take(self, text: str, section: str) -> None:
        if section == NAME and text.strip():
            self.block.name = text.strip(" ,;.")
            return
        # A decimal comma must not part "2,5" into a score of 2 and a stray 5.
        for piece in pieces(re.sub(r"(?<=\d),(?=\d)", ".", re.sub("[|•·]", ";", text))):
            parts, is_unread = list(self._parts(piece)), False
            if section == ARMOUR:
                scores = (n for n, part in enumerate(parts) if self._name_of(_head(part)) and n)
                end = next(scores, len(parts))
                self.block.armour.append(" ".join(parts[:end]).rstrip("."))
                parts = parts[end:]
            # After the list of skills, "He has 3 dogs" is no skill.
            is_prose = section == SKILLS and not re.search(r"[\d%)]\W*$", piece)
            for part in parts:
                if self._took(part.rstrip(" ."), "" if is_prose else section):
                    is_unread = False
                elif is_unread:
                    self.block.unread[-1] += " " + part
                else:
                    is_unread = True
                    self.block.unread.append(part)

    def _parts(self, piece: str) -> Iterator[str]:
        """Cut after each figure, but not within a name such as "Lore (World)" or "1H Sword"."""
        for part in _AFTER_FIGURE.split(piece):
            yield from filter(None, re.split(r"(?<=[\d%]) (?=\d[hH] )", part))

    def _took(self, part: str, section: str) -> bool:
        try:
            return self._took_figures(part, section) or self._took_weapon(part, section)
        except Refusal:
            return False

    def _took_figures(self, part: str, section: str) -> bool:
        digits = re.match(r"\d[hH] ", part)  # Part of the name, as in "1H Sword".
        found = figures_in(part[3:] if digits else part)
        taken = []
        for figure in found:
            name = self._name_of(digits[0] + figure.name if digits else figure.name)
            is_skill = figure.percent or figure.damage or section in (SKILLS, WEAPONS)
            is_armour = _ARMOUR_POINTS.fullmatch(figure.name)
            if not (name or is_skill or is_armour or self.is_weapon(figure.name)):
                return False
            taken.append((figure, name, is_armour))
        for figure, name, is_armour in taken:
            if is_armour:
                self.block.armour.append(str(figure.value))
            elif name:
                self.block.figures.append(figure._replace(name=name))
            else:
                self.block.strangers.append(figure)
        return bool(found)

    def _took_weapon(self, part: str, section: str) -> bool:
        name, damage = split_dice(part)
        is_named = section == WEAPONS or self.is_weapon(name) or (damage and self._name_of(name))
        if not is_named or re.search(r"[\d+]", name) or not (damage or self.is_weapon(name)):
            return False
        self.block.weapons.append(part)
        return True

    def _name_of(self, text: str) -> str:
        return self.known.get(_squashed(text), "")


def _head(text: str) -> str:
    return re.split(r"[\d,;:]", text)[0]


def _squashed(name: str) -> str:
    """A PDF loses or adds hyphens and spaces."""
    return re.sub(r"[\W_]", "", fold(name))
