"""The OGL rulebook: the stock content, with a campaign's overrides laid over it."""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from pydantic import model_validator

from rules import rulebook
from rules.ogl import entries, figures
from rules.rulebook import Named
from rules.text import Text

OWN = "-own-"  # In the key of a speciality that the player named, after its family.


class Rulebook(rulebook.Rulebook):
    characteristics: Mapping[str, entries.Characteristic]
    skills: Mapping[str, entries.Skill]  # With each family's stock specialities.
    families: Mapping[str, entries.Family]
    spells: Mapping[str, entries.Spell]
    backgrounds: Mapping[str, entries.Background]
    professions: Mapping[str, entries.Profession]
    ranks: Mapping[str, entries.Rank]
    items: Mapping[str, entries.Item]
    locations: Mapping[str, entries.Location]
    wounds: Mapping[str, entries.Described]
    conditions: Mapping[str, Named]
    hastes: Mapping[str, entries.Haste]
    situations: Mapping[str, entries.Situation]
    actions: Mapping[str, entries.Action]
    tamings: Mapping[str, entries.Taming]
    lights: Mapping[str, entries.Light]
    lamps: Mapping[str, entries.Lamp]
    terrains: Mapping[str, entries.Terrain]
    fatigues: Mapping[str, entries.Fatigue]
    activities: Mapping[str, entries.Activity]
    needs: Mapping[str, entries.Need]
    fires: Mapping[str, entries.Harm]
    airs: Mapping[str, entries.Harm]
    objects: Mapping[str, entries.Object]
    afflictions: Mapping[str, entries.Affliction]
    creatures: Mapping[str, entries.Creature]
    events: Mapping[str, Named]

    switches: figures.Switches = figures.Switches()
    attributes: figures.Attributes
    load: figures.Load
    procedures: figures.Procedures
    care: figures.Care
    injuries: figures.Injuries
    combat: figures.Combat
    hazards: figures.Hazards
    magic: figures.Magic
    improvement: figures.Improvement
    creation: figures.Creation

    __hash__ = object.__hash__  # Pydantic gives each frozen subclass a hash of its fields.

    @cached_property
    def common_skills(self) -> tuple[str, ...]:
        """Those that every sheet has a row for."""
        return tuple(k for k, s in self.skills.items() if s.kind in ("basic", "close", "ranged"))

    @cached_property
    def specialities(self) -> Mapping[str, tuple[str, ...]]:
        """The keys of each family's stock skills."""
        skills = self.skills.items()
        return {key: tuple(k for k, s in skills if s.family == key) for key in self.families}

    @cached_property
    def variants(self) -> Mapping[str, str]:
        return {key: skill.variant_of for key, skill in self.skills.items() if skill.variant_of}

    @cached_property
    def fatigue_levels(self) -> tuple[entries.Fatigue, ...]:
        return tuple(self.fatigues.values())

    def own_skill_name(self, key: str, name: str) -> Text | str:
        family = self.families.get(key.partition(OWN)[0])
        return speciality_name(family, name, name) if family else name

    @model_validator(mode="before")
    @classmethod
    def _add_specialities(cls, content: dict[str, Any]) -> dict[str, Any]:
        specialities = {}
        for key, fields in content["families"].items():
            family = entries.Family.model_validate(fields)
            shared = family.model_dump(exclude={"specialities"}) | {"family": key}
            for speciality, name in family.specialities.items():
                full = speciality_name(family, name.fr, name.en).model_dump()
                specialities[f"{key}_{speciality}"] = shared | {"name": full}
        merged = rulebook.overlay(specialities, content["skills"])
        return content | {"skills": {key: merged[key] for key in (*content["skills"], *merged)}}

    @model_validator(mode="after")
    def _check_references(self) -> Self:
        for key, skill in {**self.skills, **self.families}.items():
            skills = [skill.variant_of, skill.opposed_by]
            self._expect(key, characteristics=skill.base.names, skills=skills)
        for key, training in (*self.backgrounds.items(), *self.professions.items()):
            options = {option for pick in training.picks for option in pick.options}
            named = [*training.bonuses, *training.advanced, *(options - self.families.keys())]
            self._expect(key, skills=named)
        for key, profession in self.professions.items():
            self._expect(key, backgrounds=profession.backgrounds)
        for key, item in self.items.items():
            skills = [use.skill for use in item.uses.values()]
            self._expect(key, categories=[item.category], skills=skills, locations=item.covers)
        for key, spell in self.spells.items():
            self._expect(key, skills=[spell.skill])
        for key, affliction in self.afflictions.items():
            self._expect(key, characteristics=affliction.drain, locations=[affliction.location])
        for key, creature in self.creatures.items():
            self._expect(
                key,
                characteristics=creature.characteristics,
                skills=creature.skills,
                items=creature.items,
                spells=creature.spells,
                afflictions=[creature.carries],
            )
        rules = self.creation
        self._expect("creation", coins=[rules.purse_coin], skills=rules.everyone, items=rules.kit)
        for key in (*self.afflictions, *self.spells, *self.items):
            if not re.fullmatch(r"[\w-]{1,40}", key):  # It becomes part of a stat's key.
                raise ValueError(f"“{key}” must be 1 to 40 letters, digits, dashes or underscores.")
        return self


def speciality_name(family: entries.Family, french: str, english: str) -> Text:
    return Text(fr=f"{family.name.fr} ({french})", en=f"{family.name.en} ({english})")


load = rulebook.Loader(Rulebook, Path(__file__).parent / "data")
