"""R.E.D.O.N.'s rulebook: the stock content, with a campaign's overrides laid over it."""

from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar

from rules import rulebook
from rules.dice import parse
from rules.loading import Loader
from rules.redon import entries, figures
from rules.refusal import Refusal, _
from rules.rulebook import Named
from rules.soundness import Place, Unsound


class Rulebook(rulebook.Rulebook):
    CLOSED = ("derived", "ranges", "conditions", "events")
    ESSENTIAL: ClassVar = {
        "characteristics": (
            "constitution", "dexterity", "intelligence", "perception", "strength", "wisdom",
        ),
        "difficulties": ("ordinary",),
        "skills": ("animal_lore", "hunting", "trap_setting"),
        "saves": ("spells", "breath", "poisons"),
        "groups": ("fighter",),
        "items": ("fangs", "whip", "boomerang", "net", "talisman", "trap_kit"),
        "threats": ("fall", "critical_blow", "blow"),
        "sizes": ("medium",),
        "movements": ("steady",),
        "techniques": (
            "whip", "net", "boomerang", "kun_to", "sweep", "blade_breaker", "jester",
            "quick_hunter",
        ),
    }  # fmt: skip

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

    def check(self) -> None:
        super().check()
        for field in ("favoured_rank", "highest_rank"):
            if getattr(self.creation, field) > (count := len(self.ranks.penalties)):
                message = _("Creation gives a rank above the highest, which is %(count)s.")
                raise Unsound(Place("creation", field=field), Refusal(message, count=count))
        if (initiative := parse(self.melee.initiative)).minimum == initiative.maximum:
            refusal = Refusal(_("Initiative needs a die, or no tie could be broken."))
            raise Unsound(Place("melee", field="initiative"), refusal)
        if list(self.experience.thresholds) != sorted(set(self.experience.thresholds)):
            refusal = Refusal(_("Each level must need more experience than the one before."))
            raise Unsound(Place("experience", field="thresholds"), refusal)


def entry[T](table: Mapping[str, T], key: str) -> T:
    """The entry that a person chose."""
    if key not in table:
        raise Refusal(_("“%(name)s” is not among the choices."), name=key)
    return table[key]


load = Loader(Rulebook, Path(__file__).parent / "data")
