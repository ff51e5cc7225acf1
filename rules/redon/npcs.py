"""An NPC's sheet, from a few typed figures or at random. What is not typed is a house default."""

from collections.abc import Iterable
from functools import lru_cache

from rules import gear, names
from rules.dice import Dice
from rules.drafts import pick
from rules.redon import creation, equipment, keys
from rules.redon.book import Rulebook, entry
from rules.redon.creatures import simple_npc
from rules.redon.derived import subject_name
from rules.redon.edits import MAX_CHARACTERISTIC, override_bounds
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet
from rules.stat_block import (
    Figure,
    Figures,
    pieces,
    read_figures,
    spellings,
    split_dice,
    stock_item,
)
from rules.text import Text, fold

_OTHER_NAMES = {
    keys.ATTACK: ("att", "at"),
    keys.PARRY: ("prd",),
    keys.HIT_POINTS: ("pv", "hp"),
    keys.ARMOUR: ("armure", "armour", "armor", "protection"),
    keys.LEVEL: ("niveau", "niv", "level"),
}
BODILY = "fangs"  # What a weapon that the rulebook lacks is like: it is never dropped.


def quick(
    book: Rulebook,
    figures: Figures,
    hit_points: int | None = None,
    weapon: str = "",
    armour: str = "",
) -> Sheet:
    """`figures` are such as "Attaque 12, Parade 9, FOR 14, niveau 3"."""
    scores, worn = _by_subject(book, read_figures(figures)), []
    level = scores.pop(keys.LEVEL, 1)
    if hit_points is not None:
        scores[keys.HIT_POINTS] = hit_points
    for piece in pieces(armour):
        if piece.isdecimal():
            scores[keys.ARMOUR] = int(piece)
        else:
            worn.append(_armour(book, piece))
    for subject, value in scores.items():
        is_quality = subject.startswith(keys.CHARACTERISTIC)
        bounds = (1, MAX_CHARACTERISTIC) if is_quality else override_bounds(subject)
        check_range(value, *bounds, subject_name(book, subject))
    sheet = simple_npc(book, scores, level=level, items=worn)
    for piece in pieces(weapon):
        sheet = _with_weapon(sheet, book, piece)
    return sheet


def generate(book: Rulebook, dice: Dice, group: str = "") -> creation.Draft:
    """A whole character, as a player could have made it, of that class group if one is given."""
    draft = creation.roll_qualities(
        creation.suggest_name(creation.Draft(), book, dice), book, dice
    )[0]
    if group:
        entry(book.groups, group)
        able = [key for key, closed in creation.professions(draft, book).items() if not closed]
        usual = [key for key in able if book.professions[key].group == group]
        if able:
            draft = creation.choose_profession(draft, book, pick(usual or able, dice), group)
    return creation.complete(draft, book, dice).draft


@lru_cache(maxsize=64)
def _known(book: Rulebook) -> dict[str, str]:
    known = {name: key for key, others in _OTHER_NAMES.items() for name in others}
    named: dict[str, tuple[Text, ...]] = {key: (one.name,) for key, one in book.derived.items()}
    named |= {keys.SKILL + key: (one.name,) for key, one in book.skills.items()}
    named |= {keys.SAVE + key: (one.name,) for key, one in book.saves.items()}
    for key, quality in book.characteristics.items():
        named[keys.CHARACTERISTIC + key] = (quality.name, quality.short)
    return known | {name: subject for subject, texts in named.items() for name in spellings(*texts)}


def _by_subject(book: Rulebook, figures: Iterable[Figure]) -> dict[str, int]:
    found: dict[str, int] = {}
    for figure in figures:
        subject = _known(book).get(fold(figure.name))
        if subject is None or figure.damage:
            raise Refusal(
                _("“%(name)s” is not a score of this game. A weapon goes in its own field."),
                name=f"{figure.name} {figure.damage}".strip(),
            )
        if subject in found:
            raise Refusal(_("“%(name)s” is given twice."), name=figure.name)
        found[subject] = figure.value
    return found


def _armour(book: Rulebook, name: str) -> str:
    if stock := stock_item(book, name, "armour"):
        return stock
    raise Refusal(
        _("There is no armour called “%(name)s”. Give its points instead, as in “2”."),
        name=name[:80],
    )


def _with_weapon(sheet: Sheet, book: Rulebook, text: str) -> Sheet:
    """The first melee weapon is in hand."""
    name, damage = split_dice(text)
    stock = stock_item(book, name, "weapon")
    if damage:
        key = names.key_for(names.clean(text), book.items)
        marks = (equipment.LIKE + (stock or BODILY), equipment.DAMAGE + damage)
        sheet = gear.add(sheet, book, "", text, 1).sheet
        sheet = sheet.with_stats({gear.mark_key(key, mark): 1 for mark in marks})
    elif stock:
        key, sheet = stock, gear.add(sheet, book, stock, "", 1).sheet
    else:
        raise Refusal(
            _("There is no weapon called “%(name)s”. Add its damage, as in “%(name)s 1D6”."),
            name=name[:80],
        )
    armed = sheet.with_item(key, sheet.items[key]._replace(equipped=True))
    return armed if list(equipment.wielded(armed, book)) == [key] else sheet
