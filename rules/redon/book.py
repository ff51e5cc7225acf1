"""R.E.D.O.N.'s rulebook: the stock content, with a campaign's overrides laid over it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Self, TypeVar

from pydantic import model_validator

from rules import rulebook
from rules.dice import parse
from rules.redon import entries, figures
from rules.refusal import Refusal, _
from rules.rulebook import Named

T = TypeVar("T")


class Rulebook(rulebook.Rulebook):
    characteristics: Mapping[str, entries.Characteristic]
    difficulties: Mapping[str, entries.Difficulty]
    skills: Mapping[str, entries.Skill]
    saves: Mapping[str, entries.Save]
    derived: Mapping[str, Named]
    groups: Mapping[str, entries.Group]
    races: Mapping[str, entries.Race]
    professions: Mapping[str, entries.Profession]
    items: Mapping[str, entries.Item]
    materials: Mapping[str, entries.Material]
    threats: Mapping[str, entries.Described]
    ranges: Mapping[str, Named]
    sizes: Mapping[str, Named]
    movements: Mapping[str, entries.Movement]
    missile_tables: Mapping[str, entries.MissileTable]
    fumbles: Mapping[str, entries.Fumble]
    burdens: Mapping[str, entries.Burden]
    conditions: Mapping[str, entries.Condition]
    techniques: Mapping[str, entries.Technique]
    strikes: Mapping[str, entries.Strike]
    combinations: Mapping[str, entries.Combination]
    hardships: Mapping[str, entries.Hardship]
    events: Mapping[str, Named]
    creatures: Mapping[str, entries.Creature]

    switches: figures.Switches = figures.Switches()
    rerolls: figures.Rerolls
    ranks: figures.Ranks
    aptitudes: figures.Aptitudes
    outdoors: figures.Outdoors
    creation: figures.Creation
    experience: figures.Experience
    health: figures.Health
    great_healing: figures.GreatHealing
    breath: figures.Breath
    fumes: figures.Fumes
    sight: figures.Sight
    objects: figures.Objects
    repairs: figures.Repairs
    missiles: figures.Missiles
    melee: figures.Melee
    melee_defaults: figures.MeleeDefaults
    specialists: figures.Specialists

    __hash__ = object.__hash__  # Pydantic gives each frozen subclass a hash of its fields.

    @model_validator(mode="after")
    def _check_characters(self) -> Self:
        for key, skill in self.skills.items():
            self._expect(key, characteristics=[skill.quality])
        for key, group in self.groups.items():
            used = group.attack.names | group.parry.names | group.hit_points.names
            self._expect(key, characteristics=used, items=group.kit)
            self._expect_all(key, "saves", group.saves)
        for key, race in self.races.items():
            self._expect(key, characteristics=race.modifiers, saves=race.saves)
        for key, job in self.professions.items():
            self._expect(key, groups=[job.group], characteristics=job.needs, races=job.races)
            self._expect(key, skills=job.skills, techniques=job.techniques, saves=job.saves)
            self._expect(key, items=job.weapons)
        for key, npc in self.creatures.items():
            self._expect(key, groups=[npc.group], races=[npc.race], professions=[npc.profession])
            self._expect(key, characteristics=npc.characteristics, techniques=npc.techniques)
            self._expect(key, items=npc.items)
        start = self.creation
        self._expect("creation", coins=[start.coin], items=[start.clothes, *start.kit])
        if max(start.favoured_rank, start.highest_rank) > len(self.ranks.penalties):
            raise ValueError("Creation gives a rank that is not among the ranks.")
        return self

    @model_validator(mode="after")
    def _check_play(self) -> Self:
        for key, item in self.items.items():
            self._expect(
                key,
                categories=[item.category],
                materials=[item.material],
                techniques=[item.weapon.technique if item.weapon else None],
                missile_tables=[item.missile.table if item.missile else None],
                burdens=[item.armour.burden if item.armour else None],
            )
        for key, material in self.materials.items():
            self._expect_all(key, "threats", material.saves)
        for key, table in self.missile_tables.items():
            self._expect(key, ranges=table.penalties)
            for row in table.penalties.values():
                self._expect_all(key, "sizes", row)
        for key, technique in self.techniques.items():
            self._expect(key, items=[technique.weapon])
        for key, series in self.combinations.items():
            used = series.mastery.names - {"level"}
            self._expect(key, strikes=series.strikes, characteristics=used)
        for key, hardship in self.hardships.items():
            self._expect(key, characteristics=hardship.safe.names)
        self._expect("health", characteristics=self.health.healed_per_night.names)
        self._expect("breath", characteristics=self.breath.safe.names)
        initiative = parse(self.melee.initiative)
        if initiative.minimum == initiative.maximum:
            raise ValueError("Initiative needs a die, or no tie could be broken.")
        return self

    def _expect_all(self, owner: str, table: str, row: Mapping[str, object]) -> None:
        self._expect(owner, **{table: row})
        for key in getattr(self, table):
            if key not in row:
                raise ValueError(f"{owner} has no figure for “{key}”, one of the {table}.")


def entry(table: Mapping[str, T], key: str) -> T:
    """The entry that a person chose."""
    if key not in table:
        raise Refusal(_("“%(name)s” is not among the choices."), name=key)
    return table[key]


load = rulebook.Loader(Rulebook, Path(__file__).parent / "data")
