from play.imports import cells, games
from play.imports.games import FIRST, Box, Data, Field, Layout, Shelf
from play.imports.reading.table import column
from rules.ogl import Rulebook, entries, keys
from rules.refusal import Refusal, _
from sheets.games.ogl.creation.paper import LEFT, MAGIC_LEFT, OWN

_KIND = games.words(
    basic=("De base", "Basic"),
    advanced=("Avancée", "Advanced"),
    close=("Combat rapproché", "Close combat"),
    ranged=("Combat à distance", "Ranged combat"),
    variant=("Variante", "Variant"),
)
_HINDRANCE = games.words(
    armour=("Armure", "Armour"), load=("Charge", "Load"), leg=("Jambe", "Leg"), arm=("Bras", "Arm")
)
_NUMBER = cells.count(0, 999)


def _skill_fields(book: Rulebook) -> list[Field]:
    return [
        Field(column("kind", "Type", "Kind", "catégorie, category"), ("kind",), _KIND),
        Field(games.BASE, ("base",), cells.arithmetic(book)),
        Field(
            column("hindered_by", "Gênée par", "Hindered by"),
            ("hindered_by",),
            cells.several(_HINDRANCE),
        ),
        Field(column("magical", "Magique", "Magical"), ("magical",), cells.FLAG),
    ]


def _skill_defaults(skill: Data, book: Rulebook) -> Data:
    if skill.get("kind") == "variant" and not skill.get("variant_of"):
        raise Refusal(_("A variant of another skill can only be added in the house rules."))
    return {}


def _item_fields(book: Rulebook) -> list[Field]:
    """Of a weapon with several uses, the columns are about the first."""
    return [
        Field(column("enc", "ENC", "ENC", "encombrement, encumbrance"), ("enc",), _NUMBER),
        Field(games.WEAPON_SKILL, ("uses", FIRST, "skill"), cells.choice(book.skills)),
        Field(games.DAMAGE, ("uses", FIRST, "damage"), cells.DICE),
        Field(
            column("strength", "FOR", "STR", "force, strength"),
            ("uses", FIRST, "strength"),
            _NUMBER,
        ),
        Field(
            column("dexterity", "DEX", "DEX", "dextérité, dexterity"),
            ("uses", FIRST, "dexterity"),
            _NUMBER,
        ),
        Field(games.RANGE, ("uses", FIRST, "range"), cells.METRES),
        Field(column("load", "Rechargement", "Load"), ("uses", FIRST, "load"), _NUMBER),
        Field(column("thrown", "De jet", "Thrown"), ("uses", FIRST, "thrown"), cells.FLAG),
        Field(column("impales", "Empale", "Impales"), ("uses", FIRST, "impales"), cells.FLAG),
        Field(games.ARMOUR, ("armour_points",), games.POINTS),
        Field(games.HIT_POINTS, ("hit_points",), _NUMBER),
        Field(games.COVERS, ("covers",), cells.several(cells.choice(book.locations))),
    ]


def _item_defaults(item: Data, book: Rulebook) -> Data:
    if uses := item.get("uses"):
        return games.filed(book, "ranged" if next(iter(uses.values())).get("range") else "close")
    if item.get("armour_points") and not item.get("covers"):
        raise Refusal(_("Say which locations this armour covers, under “Covers”."))
    return games.filed(book, "armour" if item.get("covers") else "")


def _boxes(book: Rulebook) -> list[Box]:
    return [
        Box(
            column("background", "Origine", "Background", "culture, historique"),
            cells.choice(book.backgrounds),
        ),
        Box(
            column("profession", "Profession", "Profession", "métier"),
            cells.choice(book.professions),
        ),
        *map(Box, games.named(keys.CHARACTERISTIC, book.characteristics)),
        Box(column(keys.HERO_POINTS, "Points d’héroïsme", "Hero points")),
        Box(column(keys.IMPROVEMENT_ROLLS, "Jets de progression", "Improvement rolls")),
        Box(column(MAGIC_LEFT, "Points de magie restants", "Magic points left")),
        Box(
            column("spells", "Sorts", "Spells"),
            cells.several(cells.choice(book.spells)),
            ticks=keys.SPELL,
        ),
        *(Box(spot, in_template=False) for spot in games.named(LEFT, book.locations)),
    ]


LAYOUT = Layout(
    skills=Shelf(entries.Skill, _skill_fields, _skill_defaults),
    items=Shelf(entries.Item, _item_fields, _item_defaults),
    weapon_field="uses",
    scores=lambda book: [],
    hit_points=column("hit_points", "PV d’une jambe", "HP of a leg"),
    sample_skills={"spear": 55, "dodge": 40},
    boxes=_boxes,
    own_skills=OWN,
    skill_box=keys.SKILL,
)
