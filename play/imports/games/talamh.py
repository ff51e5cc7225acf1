from play.imports import cells, games
from play.imports.games import Box, Data, Field, Layout, Shelf
from play.imports.reading.table import Column, column
from rules import names
from rules.talamh import Rulebook, entries, keys
from rules.text import Text
from sheets.games.talamh.creation.paper import OWN


def _skill_fields(book: Rulebook) -> list[Field]:
    return [
        Field(
            column("trait", "Trait", "Trait", "trait héroïque, heroic trait"),
            ("trait",),
            cells.choice(book.traits),
        ),
        Field(games.BASE, ("base",), cells.arithmetic(book)),
        Field(column("combat", "Combat", "Combat"), ("combat",), cells.FLAG),
        Field(
            column("environment", "Milieu", "Environment", "environnement"),
            ("environment",),
            cells.optional(cells.choice(book.environments)),
        ),
    ]


def _skill_defaults(skill: Data, book: Rulebook) -> Data:
    return {"trait": book.npcs.own_skill_trait, "base": str(book.creation.own_skill_base)}


def _item_fields(book: Rulebook) -> list[Field]:
    skill, points = cells.choice(book.skills), cells.optional(games.POINTS)
    return [
        Field(games.WEAPON_SKILL, ("weapon", "skill"), skill),
        Field(games.DAMAGE, ("weapon", "damage"), cells.DICE),
        Field(games.RANGE, ("weapon", "range"), cells.METRES),
        Field(
            column("two_handed", "À deux mains", "Two-handed", "deux mains, 2 mains"),
            ("weapon", "two_handed"),
            cells.FLAG,
        ),
        Field(games.ARMOUR, ("armour",), points),
        Field(
            games.COVERS, ("covers",), games.words(body=("Corps", "Body"), head=("Tête", "Head"))
        ),
        Field(column("shield", "Bouclier", "Shield"), ("shield",), points),
        Field(
            column("ammunition_for", "Munition pour", "Ammunition for"),
            ("ammunition_for",),
            cells.optional(skill),
        ),
        Field(
            column("metal", "Métal", "Metal"),
            ("metal",),
            cells.optional(games.words(bronze=("Bronze", "Bronze"), steel=("Acier", "Steel"))),
        ),
        Field(
            column("nobles_only", "Réservé aux nobles", "Nobles only"), ("nobles_only",), cells.FLAG
        ),
    ]


def _item_defaults(item: Data, book: Rulebook) -> Data:
    weapon = item.get("weapon") or {}
    if weapon.get("range") or item.get("ammunition_for"):
        return games.filed(book, "missile")
    is_worn = item.get("armour") or item.get("shield")
    return games.filed(book, "melee" if weapon else "armour" if is_worn else "")


def _boxes(book: Rulebook) -> list[Box]:
    starting = [
        Column(
            keys.START + key, Text(fr=f"{one.short.fr} de départ", en=f"Starting {one.short.en}")
        )
        for key, one in book.characteristics.items()
    ]
    return [
        Box(column("people", "Peuple", "People"), cells.choice(book.peoples)),
        Box(column("clan", "Clan", "Clan"), cells.Form(names.clean)),
        Box(
            column("social_class", "Classe sociale", "Social class", "classe, class"),
            cells.choice(book.classes),
        ),
        *map(Box, games.named(keys.CHARACTERISTIC, book.characteristics)),
        *map(Box, starting),
        *map(Box, games.named(keys.TRAIT, book.traits)),
        Box(games.HIT_POINTS),
        Box(games.HIT_POINTS_LEFT),
    ]


LAYOUT = Layout(
    skills=Shelf(entries.Skill, _skill_fields, _skill_defaults),
    items=Shelf(entries.Item, _item_fields, _item_defaults),
    weapon_field="weapon",
    scores=lambda book: games.named("", book.traits),
    hit_points=games.HIT_POINTS,
    sample_skills={"sword": 55, "dodge": 40},
    boxes=_boxes,
    own_skills=OWN,
    skill_box=keys.SKILL,
)
