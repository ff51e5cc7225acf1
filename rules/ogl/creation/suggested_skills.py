"""Plausible skills: the points and the picks that a player leaves unmade."""

from rules.dice import Dice
from rules.drafts import pick
from rules.ogl.book import Rulebook
from rules.ogl.creation import skills, training
from rules.ogl.creation.draft import Draft
from rules.ogl.creation.identity import rank_of
from rules.ogl.skills import family_of
from rules.refusal import Refusal, _

STEP = 5
STAPLES = ("dodge", "perception", "resilience", "athletics")


def suggest_picks(draft: Draft, book: Rulebook, dice: Dice) -> Draft:
    """Bring each list of the background and the profession to its count."""
    picks = dict(draft.picks)
    for choice in training.choices(draft, book):
        chosen = list(choice.chosen[: choice.needed])
        for _gap in range(choice.needed - len(chosen)):
            # A family counts as one option, or its many specialities would crowd out the rest.
            groups: dict[str, list[str]] = {}
            for key in choice.options:
                if key not in chosen and key not in book.creation.everyone:
                    groups.setdefault(family_of(book, key) or key, []).append(key)
            chosen.append(pick(pick(list(groups.values()), dice), dice))
        picks[choice.key] = tuple(chosen)
    return draft.but(picks=picks)


def suggest_skills(draft: Draft, book: Rulebook, dice: Dice) -> Draft:
    """Spend the points that are left, or all of them afresh if they break a rule."""
    if any(skills.problems(draft, book)):
        draft = draft.but(points={}, bought=())
    lines = skills.skill_lines(draft, book)
    if not lines:
        raise Refusal(_("The characteristics are not set yet."))
    trained = [key for key in training.bonuses(draft, book) if key not in book.creation.everyone]
    weapon = max((k for k in lines if lines[k].kind == "close"), key=lambda k: lines[k].value)
    best = sorted(trained, key=lambda key: -lines[key].value)[:4]
    learnt = [key for key in trained if lines[key].kind == "advanced"]
    wanted = [*trained, *learnt, *best * 3, *[weapon] * 4, *STAPLES]
    cap, points = book.ranks[rank_of(draft, book)].cap, dict(draft.points)
    left = skills.skill_budget(draft, book).left
    for pool in (wanted, list(lines)):
        while left > 0 and (room := [key for key in pool if points.get(key, 0) < cap]):
            key = pick(room, dice)
            more = min(STEP, left, cap - points.get(key, 0))
            points[key], left = points.get(key, 0) + more, left - more
    return draft.but(points=points)
