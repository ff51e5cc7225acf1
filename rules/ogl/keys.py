"""The keys of an OGL sheet's stats. An absent stat and a zero mean the same."""

from collections import Counter
from collections.abc import Mapping

from rules.gear import mark_key
from rules.refusal import Refusal, _
from rules.sheet import SKILL as SKILL
from rules.sheet import Sheet

HERO_POINTS = "hero_points"
IMPROVEMENT_ROLLS = "improvement_rolls"
MAGIC_SPENT = "magic_spent"
MOVEMENT = "movement"  # In metres, before anything slows it.
NATURAL_ARMOUR = "natural_armour"
FOUR_LEGGED = "four_legged"
SIGHT = "sight"  # 1 for night sight, 2 for dark sight.
FATIGUE = "fatigue"  # An index into the rulebook's fatigues.

PRONE = "prone"
UNCONSCIOUS = "unconscious"
DEAD = "dead"
OVEREXTENDED = "overextended"
CONDITIONS = (PRONE, UNCONSCIOUS, DEAD, OVEREXTENDED)  # Each is 1 while it holds.

FIGHTING = "fighting"  # 1 while actions and reactions are counted.
ACTIONS_USED = "actions_used"
REACTIONS_USED = "reactions_used"
LOST_ACTIONS = "lost_actions"
AIM = "aim"
DEFENDING = "defending"
BREATH_HELD = "breath_held"  # In rounds.
CHOKING = "choking"

# Minutes on the game clock.
HEALING_DUE = "due.healing"
FATIGUE_DUE = "due.fatigue"
MAGIC_DUE = "due.magic"
WAKING_DUE = "due.waking"
SURVIVAL_DUE = "due.survival"
REFRESHED_UNTIL = "refreshed_until"

CHARACTERISTIC = "characteristic."
SPELL = "spell."  # 1 if known.
ACTIVITY = "activity."  # 1 for the one under way; with none, it is light.
TAMING = "taming."  # The minute of the next test.
AFFLICTION = "affliction."  # Then `<key>.<field>`: see `ailments.Ailment`.

# Followed by a location.
DAMAGE = "damage."
AIDED = "aided."  # 1 once first aid has given back hit points.
STABLE = "stable."  # STAUNCHED or MENDED, after a major wound.
BLEEDING = "bleeding."  # Rounds left to live.
BLEEDING_DUE = "due.bleeding."
IMPALED = "impaled."  # Then `<location>.<weapon>.<use>`.
STAUNCHED, MENDED = 1, 2

# Followed by a need.
LACK = "lack."  # 1 plus the land's harshness.
LACK_DUE = "due.lack."
WASTED = "wasted."  # The damage that it has done to each location.

# Marks of `rules.gear`, so that they leave with their item. Each is followed by its number.
WEAR = "wear-"  # The hit points that a weapon has lost.
ENC = "enc-"  # Of an item that is not in the rulebook.


def put(sheet: Sheet, values: Mapping[str, int]) -> Sheet:
    """Set passing stats. A zero removes the row, so that a sheet at rest stays small."""
    stats = {**sheet.stats, **values}
    for key, value in values.items():
        if not value:
            del stats[key]
    return Sheet(stats, sheet.skills, sheet.items)


def under(sheet: Sheet, prefix: str) -> dict[str, int]:
    """The stats with this prefix that are not zero, by the rest of their key."""
    return {
        key.removeprefix(prefix): value
        for key, value in sheet.stats.items()
        if value and key.startswith(prefix)
    }


def marked(sheet: Sheet, item: str, mark: str) -> int:
    """The number of a mark, or the highest if several of the row bear one."""
    return max(map(int, under(sheet, mark_key(item, mark))), default=0)


def with_mark(sheet: Sheet, item: str, mark: str, number: int, count: int = 1) -> Sheet:
    """Renumber the mark of `count` of the row, the highest first. The number 0 removes it."""
    prefix = mark_key(item, mark)
    held = under(sheet, prefix)
    numbers = sorted((int(n) for n, many in held.items() for _one in range(many)), reverse=True)
    kept = Counter(numbers[count:] + [number] * count * bool(number))
    return put(sheet, {f"{prefix}{n}": kept[n] for n in (*numbers, *kept)})


def find[T](table: Mapping[str, T], key: str) -> T:
    if key not in table:
        raise unknown(key)
    return table[key]


def unknown(key: str) -> Refusal:
    return Refusal(_("“%(key)s” is not one of the choices."), key=key)
