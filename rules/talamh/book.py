"""Talamh's rulebook: the stock content, with a campaign's overrides laid over it."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from rules import rulebook
from rules.loading import Loader
from rules.refusal import Refusal, _
from rules.soundness import Place, Unsound
from rules.tables import whole
from rules.talamh import entries, figures


class Rulebook(rulebook.Rulebook):
    ESSENTIAL: ClassVar = {
        "characteristics": ("dexterity",),
        "difficulties": ("ordinary",),
        "skills": ("notice", "first_aid", "dodge", "shield", "brawling"),
    }
    FORMULAS: ClassVar = {"traits": "start", "skills": "base"}

    characteristics: Mapping[str, entries.Characteristic]
    traits: Mapping[str, entries.Trait]
    skills: Mapping[str, entries.Skill]
    environments: Mapping[str, entries.Described]
    peoples: Mapping[str, entries.People]
    classes: Mapping[str, entries.SocialClass]
    items: Mapping[str, entries.Item]
    wounds: Mapping[str, entries.Wound]
    archetypes: Mapping[str, entries.Archetype]

    switches: figures.Switches = figures.Switches()
    experience: figures.Experience
    grants: figures.Grants
    creation: figures.Creation
    health: figures.Health
    missiles: figures.Missiles
    combat: figures.Combat
    npcs: figures.Npcs

    __hash__ = object.__hash__  # Pydantic gives each frozen subclass a hash of its fields.

    @cached_property
    def mystic_skills(self) -> tuple[str, ...]:
        return tuple(key for key, skill in whole(self.skills).items() if skill.environment)

    def check(self) -> None:
        super().check()
        rules = self.creation
        if (total := sum(rules.class_table.values())) != 100:
            refusal = Refusal(_("The chances must add up to 100, not %(total)s."), total=total)
            raise Unsound(Place("creation", field="class_table"), refusal)
        if rules.lowest_bought > rules.highest_bought:
            refusal = Refusal(_("The lowest value cannot be above the highest."))
            raise Unsound(Place("creation", field="lowest_bought"), refusal)
        if (least := rules.lowest_bought * len(self.characteristics)) > rules.characteristic_points:
            message = _("Buying every characteristic at its lowest takes %(least)s points.")
            place = Place("creation", field="characteristic_points")
            raise Unsound(place, Refusal(message, least=least))


load = Loader(Rulebook, Path(__file__).parent / "data")
