"""Copying a paper sheet from a campaign under way. It warns, and never blocks."""

from collections.abc import Mapping

from rules import names
from rules.dice import parse
from rules.drafts import Frozen
from rules.paper import Copyist
from rules.paper import Paper as AnyPaper
from rules.refusal import Refusal, _
from rules.sheet import COIN, Sheet, Skill
from rules.talamh import edits
from rules.talamh.book import Rulebook
from rules.talamh.creation.outfit import equipped
from rules.talamh.creation.review import new_stats
from rules.talamh.health import MAX_HIT_POINTS, full_hit_points
from rules.talamh.keys import DAMAGE, HIT_POINTS
from rules.talamh.scores import skill_name


class PaperSkill(Frozen):
    name: str  # A stock name in either language is that stock skill.
    value: int
    trait: str = ""


class Paper(AnyPaper):
    starting: Mapping[str, int] = {}
    traits: Mapping[str, int] = {}
    skills: Mapping[str, int] = {}
    own_skills: tuple[PaperSkill, ...] = ()
    hit_points: int | None = None  # The maximum.
    hit_points_left: int | None = None


class _Copy(Copyist[Paper, Rulebook]):
    def sheet(self) -> Sheet:
        paper, book = self.paper, self.book
        current, starting = self.characteristics()
        traits = {
            key: self.held(
                paper.traits.get(key, trait.start(starting)), 0, edits.MAX_SCORE, trait.name
            )
            for key, trait in book.traits.items()
        }
        stats = new_stats(current, starting, traits) | self.health(current)
        stats[COIN] = self.coin()
        sheet = self.skills(Sheet(stats), starting)
        return equipped(self.with_items(sheet), book)

    def characteristics(self) -> tuple[dict[str, int], dict[str, int]]:
        paper, current, starting, unstarted = self.paper, {}, {}, []
        for key, entry in self.book.characteristics.items():
            dice, name = parse(entry.dice), entry.name
            typed = paper.characteristics.get(key, paper.starting.get(key))
            if typed is None:
                typed = (dice.minimum + dice.maximum) // 2
                self.blank(name, typed)
            elif key not in paper.starting:
                unstarted.append(name)
            now = current[key] = self.held(typed, 1, edits.MAX_CHARACTERISTIC, name)
            start = starting[key] = self.held(
                paper.starting.get(key, now), 1, edits.MAX_CHARACTERISTIC, name
            )
            if not dice.minimum <= start <= dice.maximum:
                self.warn(
                    _("%(name)s starts at %(start)s, outside the usual %(lowest)s to %(highest)s."),
                    name=name,
                    start=start,
                    lowest=dice.minimum,
                    highest=dice.maximum,
                )
            if not start <= now <= start + self.book.experience.cap:
                self.warn(
                    _("%(name)s went from %(start)s to %(value)s, but can only rise by %(cap)s."),
                    name=name,
                    start=start,
                    value=now,
                    cap=self.book.experience.cap,
                )
        if unstarted:
            self.warn(
                _("With no starting value, the cap counts from today's for: %(names)s."),
                names=unstarted,
            )
        return current, starting

    def health(self, current: Mapping[str, int]) -> dict[str, int]:
        paper, usual = self.paper, full_hit_points(self.book, current)
        label = [Refusal(_("Hit points"))]
        typed = usual if paper.hit_points is None else paper.hit_points
        maximum = self.held(typed, 1, MAX_HIT_POINTS, label)
        if maximum != usual:
            self.warn(
                _("Hit points are %(value)s, where the characteristics give %(usual)s."),
                value=maximum,
                usual=usual,
            )
        left = maximum if paper.hit_points_left is None else paper.hit_points_left
        return {HIT_POINTS: maximum, DAMAGE: maximum - self.held(left, 0, maximum, label)}

    def skills(self, sheet: Sheet, starting: Mapping[str, int]) -> Sheet:
        book, typed = self.book, dict(self.paper.skills)
        bases = {key: max(0, skill.base(starting)) for key, skill in book.skills.items()}
        sheet = Sheet(
            sheet.stats, {k: Skill(n) for k, n in bases.items() if k not in book.mystic_skills}
        )
        for own in self.paper.own_skills:
            try:
                sheet = self.named(sheet, own, typed)
            except Refusal as refusal:
                self.left_out(own.name, refusal)
        for key, value in typed.items():
            name = skill_name(book, key, sheet.skills.get(key))
            try:
                value = self.held(value, 0, edits.MAX_SCORE, name)
                sheet = edits.correct(sheet, book, "skills", key, value).sheet
            except Refusal as refusal:
                self.left_out(name, refusal)
            if key in bases and value < bases[key]:
                self.below_base(name, value, bases[key])
        return sheet

    def named(self, sheet: Sheet, own: PaperSkill, typed: dict[str, int]) -> Sheet:
        """Make room for a skill given by name, and add its value to `typed`."""
        book = self.book
        key = names.key_for(names.clean(own.name), book.skills)
        if key in typed:
            self.given_twice(own.name)
        elif key not in book.skills:
            trait = own.trait if own.trait in book.traits else next(iter(book.traits))
            sheet = edits.name_skill(sheet, book, own.name, trait).sheet
            if trait != own.trait:
                self.warn(
                    _("%(name)s had no trait, and is linked to %(trait)s."),
                    name=own.name,
                    trait=book.traits[trait].name,
                )
        typed[key] = max(own.value, typed.get(key, own.value))
        return sheet


copy_paper = _Copy.copy
