"""Finishing a draft with no more questions."""

from rules.dice import Dice
from rules.drafts import Progress, pick, progress
from rules.redon.book import Rulebook
from rules.redon.creation import aptitudes, attributes, calling, identity, shop
from rules.redon.creation.draft import Draft
from rules.redon.creation.suggested_gear import suggest_gear
from rules.refusal import Refusal, _


def complete(draft: Draft, book: Rulebook, dice: Dice) -> Progress[Draft]:
    """Fill whatever is missing at random, to a draft that `build` accepts.

    Recorded rolls and legal choices are kept, and no quality is thrown again.
    """
    if dice.typed:
        raise Refusal(_("A random character uses the server's dice."))
    after = draft
    if any(identity.problems(draft, book)):
        named = identity.suggest_name(draft, book, dice)
        after = named.but(name=draft.name or named.name)
    after = attributes.roll_qualities(after, book, dice).draft
    if any(calling.problems(after, book)):
        after = calling.choose_profession(after, book, _any_profession(after, book, dice))
    after = shop.roll_purse(aptitudes.suggest_ranks(after, book, dice), book, dice).draft
    if not after.basket or any(shop.problems(after, book)):
        after = suggest_gear(after, book)
    return progress(draft, after)


def _any_profession(draft: Draft, book: Rulebook, dice: Dice) -> str:
    """A group first, so that fighters, who have the most métiers, do not crowd out the rest."""
    jobs = [key for key, closed in calling.professions(draft, book).items() if not closed]
    if not jobs:
        raise Refusal(_("No profession is open to these qualities."))
    group = pick(sorted({book.professions[key].group for key in jobs}), dice)
    return pick([key for key in jobs if book.professions[key].group == group], dice)
