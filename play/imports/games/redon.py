from play.imports import cells, games
from play.imports.games import Box, Data, Field, Layout, Shelf
from play.imports.reading.table import Column, column
from rules.redon import Rulebook, entries, keys
from rules.refusal import Refusal, _
from sheets.games.redon.creation.paper import COMBAT, OWN, SCORE

_DIE = cells.among(
    {f"{prefix}{sides}": sides for sides in (20, 100) for prefix in ("", "d", "1d")}, "D{}".format
)
_PART = games.words(body=("Corps", "Body"), head=("Tête", "Head"), arm=("Bras", "Arm"))
_LEVEL = column(keys.LEVEL, "Niveau", "Level", "niv")
_OTHER_HEADINGS = {
    keys.ATTACK: "att, at",
    keys.PARRY: "prd",
    keys.HIT_POINTS: games.HIT_POINTS.others,
}


def _skill_fields(book: Rulebook) -> list[Field]:
    return [
        Field(
            column("quality", "Qualité", "Quality", "caractéristique, characteristic"),
            ("quality",),
            cells.choice(book.characteristics),
        ),
        Field(column("die", "Dé", "Die", "dice"), ("die",), _DIE),
    ]


def _item_fields(book: Rulebook) -> list[Field]:
    return [
        Field(
            column("material", "Matière", "Material", "matériau"),
            ("material",),
            cells.choice(book.materials),
        ),
        Field(games.DAMAGE, ("weapon", "damage"), cells.DICE),
        Field(column("parry", "Parade", "Parry"), ("weapon", "parry"), cells.count(-20, 20)),
        Field(column("melee", "Au contact", "Melee", "mêlée"), ("weapon", "melee"), cells.FLAG),
        Field(
            column("table", "Table de tir", "Missile table"),
            ("missile", "table"),
            cells.choice(book.missile_tables),
        ),
        Field(games.RANGE, ("missile", "metres"), cells.several(cells.count(1, 9999, "m"))),
        Field(column("thrown", "De jet", "Thrown"), ("missile", "thrown"), cells.FLAG),
        Field(games.ARMOUR, ("armour", "protection"), games.POINTS),
        Field(games.COVERS, ("armour", "covers"), _PART),
        Field(column("handicap", "Handicap", "Handicap"), ("armour", "handicap"), games.POINTS),
        Field(column("magic", "Magique", "Magic"), ("magic",), cells.FLAG),
    ]


def _item_defaults(item: Data, book: Rulebook) -> Data:
    weapon, missile, armour = (item.get(part) for part in ("weapon", "missile", "armour"))
    category = "missile" if missile else "melee" if weapon else "armour" if armour else ""
    material = "hard_metal" if category else "thin_wood"
    usual = games.filed(book, category)
    usual["material"] = material if material in book.materials else next(iter(book.materials))
    if not missile:
        return usual
    if (metres := missile.get("metres", [])) != sorted(set(metres)):
        raise Refusal(_("Give the ranges from nearest to farthest, as in “4, 8, 15”."))
    return usual | {"missile": {"thrown": False}, "weapon": {"melee": False}}


def _scores(book: Rulebook) -> list[Column]:
    fighting = [
        Column(key, book.derived[key].name, _OTHER_HEADINGS[key])
        for key in (keys.ATTACK, keys.PARRY)
    ]
    return [_LEVEL, *fighting, *games.named("", book.saves)]


def _boxes(book: Rulebook) -> list[Box]:
    combat = [Column(SCORE + k, book.derived[k].name, _OTHER_HEADINGS.get(k, "")) for k in COMBAT]
    return [
        Box(column("race", "Race", "Race"), cells.choice(book.races)),
        Box(column("profession", "Métier", "Profession"), cells.choice(book.professions)),
        Box(
            column("group", "Groupe de classe", "Class group", "groupe"), cells.choice(book.groups)
        ),
        Box(_LEVEL),
        Box(column("experience", "Expérience", "Experience", "xp")),
        Box(column("height", "Taille", "Height"), cells.count(0, 999, "cm")),
        *map(Box, games.named(keys.CHARACTERISTIC, book.characteristics)),
        *map(Box, combat),
        Box(games.HIT_POINTS_LEFT),
        *map(Box, games.named(SCORE + keys.SAVE, book.saves)),
        Box(
            column("techniques", "Techniques", "Techniques"),
            cells.several(cells.choice(book.techniques)),
            ticks=keys.TECHNIQUE,
        ),
    ]


LAYOUT = Layout(
    skills=Shelf(entries.Skill, _skill_fields, lambda skill, book: {"die": 20}),
    items=Shelf(entries.Item, _item_fields, _item_defaults),
    weapon_field="weapon",
    scores=_scores,
    hit_points=games.HIT_POINTS,
    sample_skills={"stealth": 12, "climbing": 11},
    boxes=_boxes,
    own_skills=OWN,
    skill_box=SCORE + keys.SKILL,
)
