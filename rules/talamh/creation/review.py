"""Checking a whole draft, and turning it into a sheet."""

from collections.abc import Mapping
from typing import Literal

from rules.drafts import Problem, unrolled
from rules.money import Price
from rules.refusal import Refusal, _
from rules.sheet import COIN, Item, Sheet, Skill
from rules.talamh.book import Rulebook
from rules.talamh.creation import attributes, granted, identity, shop, skills, standing
from rules.talamh.creation.draft import Draft
from rules.talamh.creation.outfit import equipped
from rules.talamh.keys import ACCORD, CHARACTERISTIC, DAMAGE, HIT_POINTS, MYSTIC_LEAVE, START, TRAIT

Roll = Literal["characteristics", "class", "purse", "grants"]

_CHECKS = (
    ("identity", identity.problems),
    ("characteristics", attributes.problems),
    ("class", standing.problems),
    ("skills", skills.problems),
    ("gear", granted.problems),
    ("gear", shop.problems),
)


def problems(draft: Draft, book: Rulebook) -> list[Problem]:
    """All that is missing or illegal, in the order of the steps. Empty when `build` will work."""
    return [Problem(step, refusal) for step, check in _CHECKS for refusal in check(draft, book)]


def reminders(draft: Draft, book: Rulebook) -> list[Problem]:
    """What is legal but would be wasted: show these before the player confirms."""
    found = []
    if draft.method == "points" and (left := attributes.points_budget(draft, book).left) > 0:
        waste = Refusal(_("Characteristic points left unspent: %(left)s."), left=left)
        found.append(Problem("characteristics", waste))
    if (left := skills.skill_budget(draft, book).left) > 0:
        waste = Refusal(_("Skill points left unspent: %(left)s."), left=left)
        found.append(Problem("skills", waste))
    if lost := shop.accounts(draft, book).lost:
        waste = Refusal(
            _("Unspent coin that will be lost: %(lost)s."), lost=Price(lost, book.coins)
        )
        found.append(Problem("gear", waste))
    return found


def dice_due(draft: Draft, book: Rulebook, roll: Roll) -> dict[str, str]:
    """The dice that `roll_<roll>` would throw now, by subject, in the order to type them."""
    if roll == "class":
        return unrolled(draft, standing.CLASS_DICE)
    step = {
        "characteristics": attributes.wanted,
        "purse": standing.wanted,
        "grants": granted.wanted,
    }
    return unrolled(draft, step[roll](draft, book))


def build(draft: Draft, book: Rulebook) -> Sheet:
    """The finished sheet, or the first of `problems` raised.

    Name, people, clan and class are not on a sheet: take them from the draft.
    """
    if found := problems(draft, book):
        raise found[0].refusal
    return preview(draft, book)


def preview(draft: Draft, book: Rulebook) -> Sheet:
    """The sheet as the draft stands, legal or not."""
    values = attributes.characteristics(draft, book)
    stats = new_stats(values, values, attributes.traits(draft, book))
    stats |= {HIT_POINTS: attributes.hit_points(draft, book), COIN: shop.accounts(draft, book).kept}
    learnt = {
        key: Skill(line.value, line.name, line.trait)
        if isinstance(line.name, str)
        else Skill(line.value)
        for key, line in skills.skill_lines(draft, book).items()
        if line.points or not line.mystic
    }
    items = {key: Item(count) for key, count in shop.belongings(draft, book).items()}
    return equipped(Sheet(stats, learnt, items), book)


def new_stats(
    current: Mapping[str, int], starting: Mapping[str, int], traits: Mapping[str, int]
) -> dict[str, int]:
    groups = {CHARACTERISTIC: current, START: starting, TRAIT: traits}
    stats = {prefix + key: n for prefix, values in groups.items() for key, n in values.items()}
    return stats | {DAMAGE: 0, ACCORD: 1, MYSTIC_LEAVE: 0}
