"""Talamh's rulebook: the stock content, with a campaign's overrides laid over it."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Self

from pydantic import model_validator

from rules import rulebook
from rules.talamh import entries, figures


class Rulebook(rulebook.Rulebook):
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
        return tuple(key for key, skill in self.skills.items() if skill.environment)

    @model_validator(mode="after")
    def _check_references(self) -> Self:
        for key, trait in self.traits.items():
            self._expect(key, characteristics=trait.start.names)
        for key, skill in self.skills.items():
            self._expect(
                key,
                traits=[skill.trait],
                characteristics=skill.base.names,
                environments=[skill.environment],
                items=[*skill.grant.items, *skill.grant.choices] if skill.grant else [],
            )
        for key, item in self.items.items():
            skills = [item.weapon.skill if item.weapon else None, item.ammunition_for]
            self._expect(key, categories=[item.category], skills=skills)
        for key, rank in self.classes.items():
            self._expect(key, coins=[rank.coin], items=[rank.clothes])
        for key, calling in self.archetypes.items():
            self._expect(
                key,
                characteristics=calling.characteristics,
                skills=calling.skills,
                items=calling.gear,
                classes=calling.classes,
            )
        health = self.health
        self._expect(
            "health", characteristics=health.hit_points.names | health.healed_per_day.names
        )
        self._expect("creation", classes=self.creation.class_table, items=self.creation.valuables)
        kit = self.npcs.kit
        self._expect("npcs", traits=[self.npcs.own_skill_trait], skills=kit, items=kit.values())
        if sum(self.creation.class_table.values()) != 100:
            raise ValueError("The chances in class_table must add up to 100.")
        return self


load = rulebook.Loader(Rulebook, Path(__file__).parent / "data")
