"""Copying a paper sheet from a campaign under way. It warns, and never blocks."""

from collections.abc import Mapping

from rules import names
from rules.dice import parse
from rules.drafts import Frozen
from rules.ogl import edits, keys
from rules.ogl.attributes import MAX_CHARACTERISTIC, magic_points
from rules.ogl.body import hit_points
from rules.ogl.book import Rulebook
from rules.ogl.creation.shop import equipped
from rules.ogl.creatures import bare_sheet
from rules.ogl.improvement import AWARDS
from rules.ogl.skills import (
    MAX_SCORE,
    base_of,
    characteristics_of,
    skill_name,
    speciality,
    with_new_skill,
)
from rules.ogl.wounds import MAX_DAMAGE
from rules.paper import Copyist
from rules.paper import Paper as AnyPaper
from rules.refusal import Refusal, _
from rules.sheet import COIN, Sheet


class PaperSkill(Frozen):
    name: str  # A stock name in either language, or a speciality of `family`.
    value: int | None = None  # Its base, if it was left blank.
    family: str = ""


class Paper(AnyPaper):
    skills: Mapping[str, int] = {}
    own_skills: tuple[PaperSkill, ...] = ()
    hit_points_left: Mapping[str, int] = {}  # By location; they may be negative.
    magic_left: int | None = None
    hero_points: int | None = None
    improvement_rolls: int = 0
    spells: tuple[str, ...] = ()


class _Copy(Copyist[Paper, Rulebook]):
    def sheet(self) -> Sheet:
        paper, book, values = self.paper, self.book, self.characteristics()
        sheet = self.skills(bare_sheet(book, values), values)
        usual = next(iter(book.ranks.values())).hero_points
        points = {
            keys.HERO_POINTS: usual if paper.hero_points is None else paper.hero_points,
            keys.IMPROVEMENT_ROLLS: paper.improvement_rolls,
        }
        stats = {
            k: self.held(n, 0, edits.MAX_POINTS, [Refusal(AWARDS[k])]) for k, n in points.items()
        }
        stats[COIN] = self.coin()
        sheet = keys.put(sheet.with_stats(stats), self.losses(sheet, values))
        for key in paper.spells:
            if key in book.spells:
                sheet = sheet.with_stats({keys.SPELL + key: 1})
            else:
                self.left_out(key, keys.unknown(key))
        return equipped(self.with_items(sheet), book)

    def characteristics(self) -> dict[str, int]:
        values, highest = {}, self.book.improvement.highest_characteristic
        for key, entry in self.book.characteristics.items():
            name, lowest = entry.name, parse(entry.dice).minimum
            typed = self.paper.characteristics.get(key, entry.ordinary)
            if key not in self.paper.characteristics:
                self.blank(name, typed)
            values[key] = self.held(typed, 1, MAX_CHARACTERISTIC, name)
            if not lowest <= values[key] <= highest:
                self.warn(
                    _("%(name)s is %(value)s, outside the usual %(lowest)s to %(highest)s."),
                    name=name,
                    value=values[key],
                    lowest=lowest,
                    highest=highest,
                )
        return values

    def losses(self, sheet: Sheet, values: Mapping[str, int]) -> dict[str, int]:
        paper, book, lost = self.paper, self.book, {}
        for key, full in hit_points(book, values).items():
            left, name = paper.hit_points_left.get(key, full), book.locations[key].name
            lost[keys.DAMAGE + key] = full - self.held(left, full - MAX_DAMAGE, full, name)
        if paper.magic_left is not None:
            full, label = magic_points(sheet, book), [Refusal(_("Magic points"))]
            lost[keys.MAGIC_SPENT] = full - self.held(paper.magic_left, 0, full, label)
        return lost

    def skills(self, sheet: Sheet, values: Mapping[str, int]) -> Sheet:
        book, typed = self.book, dict(self.paper.skills)
        for own in self.paper.own_skills:
            try:
                sheet = self.named(sheet, own, typed)
            except Refusal as refusal:
                self.left_out(own.name, refusal)
        for key, value in typed.items():
            name, base = skill_name(book, key, sheet.own_name(key)), base_of(book, key, values)
            try:
                value = self.held(value, 0, MAX_SCORE, name)
                sheet = edits.correct(sheet, book, "skills", key, value).sheet
            except Refusal as refusal:
                self.left_out(name, refusal)
                continue
            if value < base:
                self.below_base(name, value, base)
        return sheet

    def named(self, sheet: Sheet, own: PaperSkill, typed: dict[str, int]) -> Sheet:
        """Make room for a skill given by name, and add its value to `typed`."""
        book, family = self.book, own.family
        key = names.key_for(names.clean(own.name), book.skills)
        if family in book.families and (key not in book.skills or not book.skills[key].family):
            key = speciality(book, family, own.name)[0]
        elif key not in book.skills:
            family = next(iter(book.families))
            key = speciality(book, family, own.name)[0]
            self.warn(
                _("%(name)s is not in the rulebook, and is filed under %(family)s."),
                name=own.name,
                family=book.families[family].name,
            )
        if key in typed:
            self.given_twice(own.name)
        elif key not in book.skills:
            sheet = with_new_skill(sheet, book, family, own.name)[0]
        base = base_of(book, key, characteristics_of(sheet, book))
        value = base if own.value is None else own.value
        typed[key] = max(value, typed.get(key, value))
        return sheet


copy_paper = _Copy.copy
