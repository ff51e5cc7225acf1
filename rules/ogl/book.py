"""The OGL rulebook: the stock content, with a campaign's overrides laid over it."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from pydantic import model_validator

from rules import rulebook
from rules.loading import Loader
from rules.ogl import entries, figures
from rules.overrides import overlay
from rules.refusal import Refusal, _
from rules.rulebook import Named
from rules.soundness import Place, Unsound
from rules.text import Text

OWN = "-own-"  # In the key of a speciality that the player named, after its family.


class Rulebook(rulebook.Rulebook):
    CLOSED = ("locations", "wounds", "conditions", "actions", "fatigues", "events")
    ESSENTIAL: ClassVar = {
        "characteristics": ("strength", "constitution", "dexterity", "size"),
        "difficulties": ("normal",),
        "skills": (
            "acrobatics", "athletics", "boating", "bow", "brute_force", "crossbow", "disguise",
            "dodge", "driving", "first_aid", "healing", "lore_animal", "martial_arts",
            "mechanisms", "perception", "persistence", "resilience", "riding", "shield", "sleight",
            "sling", "stealth", "survival", "throwing", "tracking", "unarmed",
        ),
        "items": ("unarmed", "lockpicks"),
        "ranks": ("novice",),
        "hastes": ("normal",),
        "situations": ("target_prone",),
        "terrains": ("open",),
        "activities": ("light", "rest"),
    }  # fmt: skip
    FORMULAS: ClassVar = {"skills": "base"}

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
        merged = overlay(specialities, content["skills"])
        return content | {"skills": {key: merged[key] for key in (*content["skills"], *merged)}}

    def check(self) -> None:
        super().check()
        faces = [location.up_to for location in self.locations.values()]
        if faces != sorted(set(faces)) or faces[-1] != 20:
            refusal = Refusal(_("Each location must end on a higher face, and the last on 20."))
            raise Unsound(Place("locations", field="up_to"), refusal)
        for key, skill in self.skills.items():
            shared = self.skills[skill.variant_of] if skill.variant_of else None
            if (skill.kind == "variant") != bool(shared) or (shared and shared.variant_of):
                message = _("A variant, and no other kind, shares the gains of an ordinary skill.")
                raise Unsound(Place("skills", key, "variant_of", skill.name), Refusal(message))
        for table in ("backgrounds", "professions"):
            for key, training in getattr(self, table).items():
                if any(pick.count > len(self._pickable(pick)) for pick in training.picks):
                    refusal = Refusal(_("A choice asks for more skills than it offers."))
                    raise Unsound(Place(table, key, "picks", training.name), refusal)

    def _pickable(self, pick: entries.Pick) -> set[str]:
        keys = {key for one in pick.options for key in self.specialities.get(one, (one,))}
        return keys - self.creation.everyone.keys()


def speciality_name(family: entries.Family, french: str, english: str) -> Text:
    return Text(fr=f"{family.name.fr} ({french})", en=f"{family.name.en} ({english})")


load = Loader(Rulebook, Path(__file__).parent / "data")
