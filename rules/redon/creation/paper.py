"""Copying a paper sheet from a campaign under way. It warns, and never blocks."""

from collections.abc import Mapping

from rules import names
from rules.dice import parse
from rules.drafts import Frozen
from rules.paper import Copyist
from rules.paper import Paper as AnyPaper
from rules.redon import edits, keys
from rules.redon.book import Rulebook, entry
from rules.redon.creatures import new_sheet
from rules.redon.derived import base_of, derive, subject_name, threshold
from rules.redon.equipment import outfitted
from rules.redon.saves import MAX_LEVEL
from rules.refusal import Refusal, _
from rules.sheet import COIN, Sheet


class PaperSkill(Frozen):
    name: str  # A stock name in either language is that stock aptitude.
    quality: str = ""
    die: int = 20
    rank: int = 1
    score: int | None = None  # Typed over what the rank gives.


class Paper(AnyPaper):
    race: str = ""
    profession: str = ""
    group: str = ""
    level: int = 1
    experience: int | None = None  # In all.
    height: int = 0
    ranks: Mapping[str, int] = {}
    own_skills: tuple[PaperSkill, ...] = ()
    scores: Mapping[str, int] = {}  # By subject: "attack", "hit_points", "save.spells"…
    hit_points_left: int | None = None
    techniques: tuple[str, ...] = ()  # Besides the métier's.


class _Copy(Copyist[Paper, Rulebook]):
    """A typed score overrides with no warning: the paper knows the book better than Tablée."""

    def sheet(self) -> Sheet:
        paper, book = self.paper, self.book
        level = self.held(paper.level, 1, MAX_LEVEL, [Refusal(_("Level"))])
        known = [key for key in paper.techniques if self.known(book.techniques, key)]
        sheet = new_sheet(book, self.qualities(), *self.origin(), level, known)
        sheet = outfitted(self.with_items(self.aptitudes(sheet)), book)
        for subject, value in paper.scores.items():
            sheet = self.overridden(sheet, subject, value)
        maximum = base_of(sheet, book, keys.HIT_POINTS)
        left = maximum if paper.hit_points_left is None else paper.hit_points_left
        stats = {
            keys.DAMAGE: maximum - self.held(left, 0, maximum, book.derived[keys.HIT_POINTS].name),
            keys.HEIGHT: self.held(paper.height, 0, edits.MAX_SCORE, [Refusal(_("Height"))]),
            COIN: self.coin(),
        }
        return sheet.with_stats(stats | self.experience(level))

    def origin(self) -> tuple[str, str, str]:
        paper, book = self.paper, self.book
        race = paper.race if self.known(book.races, paper.race) else ""
        job = paper.profession if self.known(book.professions, paper.profession) else ""
        if self.known(book.groups, paper.group):
            return race, job, paper.group
        if job:
            return race, job, book.professions[job].group
        first = next(iter(book.groups))
        self.blank([Refusal(_("Class group"))], book.groups[first].name)
        return race, job, first

    def qualities(self) -> dict[str, int]:
        values, race = {}, self.book.races.get(self.paper.race)
        for key, quality in self.book.characteristics.items():
            dice, typed = parse(quality.dice), self.paper.characteristics.get(key)
            if typed is None:
                typed = (dice.minimum + dice.maximum) // 2
                self.blank(quality.name, typed)
            values[key] = self.held(typed, 1, edits.MAX_CHARACTERISTIC, quality.name)
            highest = dice.maximum + (race.modifiers.get(key, 0) if race else 0)
            if values[key] > highest:
                self.warn(
                    _("%(name)s is %(value)s, where the dice give at most %(highest)s."),
                    name=quality.name,
                    value=values[key],
                    highest=highest,
                )
        return values

    def experience(self, level: int) -> dict[str, int]:
        """What the level has not used up is left, even if it is enough for the next."""
        usual, typed = threshold(self.book, level), self.paper.experience
        label = [Refusal(_("Experience"))]
        total = self.held(usual if typed is None else typed, 0, edits.MAX_EXPERIENCE, label)
        return {keys.BANKED: min(total, usual), keys.EXPERIENCE: max(0, total - usual)}

    def aptitudes(self, sheet: Sheet) -> Sheet:
        book = self.book
        for key, rank in self.paper.ranks.items():
            if self.known(book.skills, key):
                sheet = self.ranked(sheet, key, rank)
        for own in self.paper.own_skills:
            try:
                key = names.key_for(names.clean(own.name), book.skills)
                if key not in sheet.skills:
                    quality = own.quality
                    if quality not in book.characteristics:
                        quality = next(iter(book.characteristics))
                        self.warn(
                            _("%(name)s had no quality, and is linked to %(quality)s."),
                            name=own.name,
                            quality=book.characteristics[quality].name,
                        )
                    sheet = edits.name_skill(sheet, book, own.name, quality, own.die).sheet
                elif key not in book.skills or key in self.paper.ranks:
                    self.given_twice(own.name)
            except Refusal as refusal:
                self.left_out(own.name, refusal)
                continue
            sheet = self.ranked(sheet, key, max(own.rank, sheet.skills[key].value))
            if own.score is not None:
                best = max(own.score, sheet.stat(keys.OVERRIDE + keys.SKILL + key))
                sheet = self.overridden(sheet, keys.SKILL + key, best)
        return sheet

    def ranked(self, sheet: Sheet, key: str, rank: int) -> Sheet:
        name = subject_name(self.book, keys.SKILL + key, sheet.own_name(key))
        rank = self.held(rank, 1, len(self.book.ranks.penalties), name)
        return edits.correct(sheet, self.book, "skills", key, rank).sheet

    def overridden(self, sheet: Sheet, subject: str, value: int) -> Sheet:
        name = subject_name(self.book, subject, sheet.own_name(subject))
        try:
            derive(sheet, self.book, subject)
            value = self.held(value, *edits.override_bounds(subject), name)
            return edits.override(sheet, self.book, subject, value).sheet
        except Refusal as refusal:
            self.left_out(name, refusal)
            return sheet

    def known(self, table: Mapping[str, object], key: str) -> bool:
        try:
            return bool(key and entry(table, key))
        except Refusal as refusal:
            self.left_out(key, refusal)
            return False


copy_paper = _Copy.copy
