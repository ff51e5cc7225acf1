"""A plausible spread of skills, after one of the rulebook's callings."""

from rules.dice import Dice
from rules.drafts import pick
from rules.refusal import Refusal, _
from rules.talamh.book import Rulebook
from rules.talamh.creation.attributes import characteristics
from rules.talamh.creation.draft import Draft
from rules.talamh.creation.skills import required_lines, skill_budget
from rules.talamh.entries import Archetype

MASTERED = (4, 5, 5, 6)  # How many skills a suggestion aims to bring to the threshold.
STEP = 5


def suggest_skills(draft: Draft, book: Rulebook, dice: Dice, archetype: str = "") -> Draft:
    """Spend the whole budget afresh, after a key of `book.archetypes` or one that suits."""
    if archetype and archetype not in book.archetypes:
        raise Refusal(_("There is no calling called “%(key)s”."), key=archetype)
    return top_up(draft.but(points={}), book, dice, book.archetypes.get(archetype))


def top_up(draft: Draft, book: Rulebook, dice: Dice, calling: Archetype | None = None) -> Draft:
    """Spend what is left of the budget, keeping what is spent."""
    lines, threshold = required_lines(draft, book), book.grants.threshold
    calling = calling or calling_of(draft, book, dice)
    values = {key: line.value for key, line in lines.items()}
    left = skill_budget(draft, book).left

    # A little noise on the calling's order keeps two hunters from being the same hunter.
    rank = {key: place + dice.roll(4) for place, key in enumerate(calling.skills)}
    room = book.creation.max_mystic_skills - sum(key in draft.points for key in book.mystic_skills)
    new_mystic = [key for key in rank if lines[key].mystic and key not in draft.points]
    wanted = [key for key in sorted(rank, key=rank.__getitem__) if key not in new_mystic[room:]]

    aim = pick(MASTERED, dice)
    for key in wanted:
        cost = min(threshold, lines[key].highest) - values[key]
        if sum(value >= threshold for value in values.values()) < aim and 0 < cost <= left:
            values[key] += cost
            left -= cost

    ceiling = {
        key: line.highest if values[key] >= threshold else min(line.highest, threshold - 1)
        for key, line in lines.items()
    }
    for pool in (wanted, [key for key, line in lines.items() if not line.mystic]):
        while left > 0 and (short := [key for key in pool if values[key] < ceiling[key]]):
            key = pick(short, dice)
            gain = min(left, STEP, ceiling[key] - values[key])
            values[key] += gain
            left -= gain
    points = {key: values[key] - line.base for key, line in lines.items()}
    return draft.but(points={key: spent for key, spent in points.items() if spent})


def calling_of(draft: Draft, book: Rulebook, dice: Dice) -> Archetype:
    """The calling nearest to the points spent, or else one that suits class and characteristics."""
    callings = list(book.archetypes.values())
    if draft.points:
        return max(callings, key=lambda c: sum(draft.points.get(key, 0) for key in c.skills))
    values = characteristics(draft, book)
    suited = [calling for calling in callings if draft.social_class in calling.classes]
    return max(
        suited or callings,
        key=lambda c: sum(values.get(key, 0) for key in c.characteristics[:2]) + dice.roll(8),
    )
