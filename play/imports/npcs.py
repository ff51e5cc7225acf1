"""A list of NPCs, made by the library's own builders."""

from collections.abc import Mapping, Sequence
from functools import partial

from django.db.models import QuerySet

from campaign.models import Campaign
from campaign.rulebooks import rulebook_of
from pages.wording import say
from play.fights.games import Made, Typed, tactics_of
from play.fights.npcs import library
from play.fights.steps import Hand
from play.imports import cells
from play.imports.games import ARMOUR, layout_of, named
from play.imports.plan import Line, Plan, Seen, Verdict, lines_of
from play.imports.reading.table import NAME, Column, Table, column
from rules.refusal import Refusal, _
from rules.rulebook import Rulebook
from rules.stat_block import Figure, read_figures
from rules.text import Text, fold
from sheets.models import Character, Writing

SCORE = "score."  # In a column's key, before the name that the builder knows.
NAMES = column(NAME, "Nom", "Name", "pnj, npc, personnage, character, créature, creature")
SKILLS = column("skills", "Compétences", "Skills", "aptitudes, autres compétences, other skills")
WEAPON = column("weapon", "Arme", "Weapon")
WORN = column("armour", "Armure", "Armour", f"protection, {ARMOUR.others}")
NOTES = column("notes", "Notes", "Notes", "description, remarques, commentaire")


def columns(game: str, book: Rulebook) -> list[Column]:
    skills = [Column(SCORE + skill.name.fr, skill.name) for skill in book.skills.values()]
    return [*_usual_columns(game, book), *skills]


def sample(game: str, book: Rulebook) -> list[list[str]]:
    row = {NAME: say(Text(fr="Brigand", en="Brigand")), WORN.key: "1"}
    row[SKILLS.key] = sample_skills(game, book)
    shown = _usual_columns(game, book)
    row |= {one.key: "12" for one in _characteristics(book)}
    return [[say(one.heading) for one in shown], [row.get(one.key, "") for one in shown]]


def sample_skills(game: str, book: Rulebook) -> str:
    scores = layout_of(game).sample_skills.items()
    return ", ".join(f"{say(book.skills[key].name)} {n}" for key, n in scores if key in book.skills)


def plan(campaign: Campaign, given: Table) -> Plan:
    batch = Batch(campaign)
    lines = list(lines_of(given))
    for line in lines:
        typed = _typed(line, layout_of(campaign.game).hit_points.key)
        batch.add(line, typed, line.read(NOTES.key, str) or "")
    return batch.plan(lines)


class Batch:
    """NPCs on their way to the library. One of the same name that is there is left as it is."""

    def __init__(self, campaign: Campaign) -> None:
        self.book, self.tactics = rulebook_of(campaign), tactics_of(campaign.game)
        self.campaign, self.seen = campaign, Seen()
        self.present = present(library.npcs_of(campaign))
        self.mades: list[Made] = []
        self.notes: list[str] = []

    def add(self, line: Line, typed: Typed, notes: str) -> None:
        if line.problems or self.seen.repeats(line, (typed, notes)):
            return
        try:
            made = self.tactics.quick_npc(self.book, typed)
        except Refusal as refusal:
            line.problems.append(refusal)
            return
        if not is_present(line, self.present):
            self.mades.append(made._replace(name=line.name))
            self.notes.append(notes)
            line.details = partial(self._details, typed, made)

    def plan(self, lines: list[Line]) -> Plan:
        if library.npcs_of(self.campaign).count() + len(self.mades) > library.MOST_NPCS:
            raise Refusal(_("A campaign holds at most %(limit)s NPCs."), limit=library.MOST_NPCS)
        return Plan(lines, self._save)

    def _save(self, hand: Hand) -> None:
        npcs = library.create_all(hand, self.mades)
        Writing.objects.bulk_create(
            Writing(character=npc, author=hand.user, text=text, version=1)
            for npc, text in zip(npcs, self.notes, strict=True)
            if text
        )

    def _details(self, typed: Typed, made: Made) -> list[tuple[str, str, str]]:
        spoken = {one.key: say(one.heading) for one in columns(self.campaign.game, self.book)}
        figures = [
            (spoken.get(SCORE + one.name, one.name), "", f"{one.value}{' %' * one.percent}")
            for one in read_figures(typed.skills)
        ]
        if typed.hit_points is not None:
            heading = layout_of(self.campaign.game).hit_points.heading
            figures.append((say(heading), "", str(typed.hit_points)))
        kit = self.tactics.kit(made.sheet, self.book)
        return [*figures, ("", "", kit)] if kit else figures


def present(characters: QuerySet[Character]) -> set[str]:
    return set(map(fold, characters.filter(retired=False).values_list("name", flat=True)))


def is_present(line: Line, taken: set[str]) -> bool:
    if fold(line.name) in taken:
        line.outcome = Verdict.SAME
        line.warnings.append(
            Refusal(_("The campaign has one of that name, which is left as it is."))
        )
    return line.outcome == Verdict.SAME


def filled(line: Line) -> Mapping[str, str]:
    """In a table of scores, a dash is a blank."""
    return {key: cell for key, cell in line.row.cells.items() if fold(cell) not in cells.NOTHING}


def _typed(line: Line, hit_points: str) -> Typed:
    figures, given = list[Figure](), filled(line)
    for key, cell in given.items():
        if key.startswith(SCORE) and (value := line.read(key, cells.whole)) is not None:
            figures.append(Figure(key.removeprefix(SCORE), value, "%" in cell))
    if SKILLS.key in given:
        figures += line.read(SKILLS.key, read_figures) or []
    weapon, armour = (line.read(one.key, str) if one.key in given else "" for one in (WEAPON, WORN))
    if armour and not any(map(str.isalpha, armour)):
        armour = str(line.read(WORN.key, cells.whole))
    points = line.read(hit_points, cells.whole) if hit_points in given else None
    return Typed(tuple(figures), points, weapon or "", armour or "")


def _usual_columns(game: str, book: Rulebook) -> list[Column]:
    layout = layout_of(game)
    scores = [one._replace(key=SCORE + one.heading.fr) for one in layout.scores(book)]
    return [NAMES, *_characteristics(book), *scores, layout.hit_points, SKILLS, WEAPON, WORN, NOTES]


def _characteristics(book: Rulebook) -> Sequence[Column]:
    return [one._replace(key=SCORE + one.heading.fr) for one in named("", book.characteristics)]
