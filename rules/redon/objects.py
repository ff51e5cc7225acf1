"""Object saves, which roll high, and the marks that items bear."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.dice import Dice
from rules.gear import item_name, mark_key
from rules.outcome import Outcome
from rules.redon import equipment
from rules.redon.book import Rulebook, entry
from rules.redon.equipment import LIKE, MAGIC, MATERIAL, MUNDANE, RUINED
from rules.redon.play import Play
from rules.redon.scores import MAX_MODIFIER
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet

IMPACTS = ("fall", "critical_blow", "blow")  # The threats that chilled metal fears.


class ObjectSave(NamedTuple):
    needed: int  # As the table prints it.
    modifier: int = 0  # A bonus always helps.
    low: bool = False  # Rolled under, as a blade is at some tables.

    def holds(self, roll: int) -> bool:
        if self.low:
            return roll <= self.needed + self.modifier
        return roll + self.modifier >= self.needed

    @property
    def chance(self) -> int:
        """Out of 100."""
        return 5 * sum(self.holds(roll) for roll in range(1, 21))


def object_save(
    book: Rulebook,
    material: str,
    threat: str,
    magic: bool = False,
    chilled: bool = False,
    modifier: int = 0,
) -> ObjectSave:
    """For any object, on a sheet or not."""
    stuff = entry(book.materials, material)
    needed = entry(stuff.saves, threat)
    check_range(modifier, -MAX_MODIFIER, MAX_MODIFIER)
    if magic:
        modifier += book.objects.magic_bonus
    if chilled and stuff.brittle and threat in IMPACTS:
        modifier -= book.objects.chilled_penalty
    return ObjectSave(needed, modifier)


def pack_saves(
    sheet: Sheet, book: Rulebook, threat: str, chilled: bool = False, modifier: int = 0
) -> dict[str, ObjectSave]:
    """By item, for all that is intact and has a material, in the order of the keys."""
    entry(book.threats, threat)
    return {
        key: object_save(
            book, material, threat, equipment.is_magic(sheet, book, key), chilled, modifier
        )
        for key in sorted(sheet.items)
        if equipment.intact(sheet, key) and (material := equipment.material_of(sheet, book, key))
    }


def save_objects(
    sheet: Sheet,
    book: Rulebook,
    threat: str,
    items: Sequence[str] | None,
    dice: Dice,
    chilled: bool = False,
    modifier: int = 0,
) -> Outcome:
    """One D20 for each row of `items`, or of the whole pack if None. A row that fails is ruined.

    Kind "objects": threat, chilled, ruined (keys), skipped (how many rows have no material).
    """
    saves, play = pack_saves(sheet, book, threat, chilled, modifier), Play(sheet, book, dice)
    for key in items or ():
        equipment.require_intact(sheet, book, key)
        if key not in saves:
            name = item_name(book, key, sheet.items[key])
            raise Refusal(_("%(item)s: say first what it is made of."), item=name)
    exposed = list(saves if items is None else dict.fromkeys(items))
    if not exposed:
        raise Refusal(_("There is no item here that could be damaged."))
    failed = [key for key in exposed if not put_at_risk(play, key, saves[key], whole_row=True)]
    unknown = [key for key in sheet.items if key not in saves and equipment.intact(sheet, key)]
    skipped = len(unknown) if items is None else 0
    return play.done("objects", threat=threat, chilled=chilled, ruined=failed, skipped=skipped)


def put_at_risk(play: Play, key: str, save: ObjectSave, whole_row: bool = False) -> bool:
    roll, row = play.dice.roll(20), play.sheet.items[key]
    saved = save.holds(roll)
    play.note("object", item=key, name=row.name, **save._asdict(), roll=roll, saved=saved)
    if not saved:
        count = row.quantity if whole_row else equipment.ruined(play.sheet, key) + 1
        play.put(mark_key(key, RUINED), count)
    return saved


def mark_item(
    sheet: Sheet, book: Rulebook, key: str, material: str, magic: bool, like: str = ""
) -> Outcome:
    """Say what a row is. "" for `material` keeps the stock one; `like` is for a named item.

    Kind "item_marked": item, name, material, magic, like.
    """
    equipment.require_held(sheet, key)
    like = "" if key in book.items else like
    stock = entry(book.items, like) if like else book.items.get(key)
    marks = [LIKE + like] if like else []
    if material and not (stock and material == stock.material):
        entry(book.materials, material)
        marks.append(MATERIAL + material)
    if magic != bool(stock and stock.magic):
        marks.append(MAGIC if magic else MUNDANE)
    row, after = sheet.items[key], sheet
    for stat in sheet.stats:
        if stat.startswith(mark_key(key, "")) and stat != mark_key(key, RUINED):
            after = after.with_stat(stat, None)
    after = after.with_stats({mark_key(key, mark): row.quantity for mark in marks})
    made_of = equipment.material_of(after, book, key)
    facts = {"item": key, "name": row.name, "material": made_of, "magic": magic, "like": like}
    return Outcome("item_marked", after, facts)


def repair(sheet: Sheet, book: Rulebook, key: str, dice: Dice) -> Outcome:
    """Mend a row. Kind "repaired": item, name, magic_lost. Only a magic item needs a die."""
    equipment.require_held(sheet, key)
    row, play = sheet.items[key], Play(sheet, book, dice)
    if not equipment.ruined(sheet, key):
        raise Refusal(_("%(item)s: there is nothing to repair."), item=item_name(book, key, row))
    play.put(mark_key(key, RUINED), 0)
    magic = equipment.is_magic(sheet, book, key)
    faded = magic and play.throw("repair", "1D100") > book.repairs.keeps_magic
    if faded:
        play.put(mark_key(key, MAGIC), 0)
        if equipment.is_magic(play.sheet, book, key):
            play.put(mark_key(key, MUNDANE), row.quantity)
    return play.done("repaired", item=key, name=row.name, magic_lost=faded)
