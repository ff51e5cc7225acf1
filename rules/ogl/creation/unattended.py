"""Finishing a draft with no more questions."""

from rules.dice import Dice
from rules.drafts import Progress, pick, progress
from rules.ogl.book import Rulebook
from rules.ogl.creation import attributes, identity, shop, training
from rules.ogl.creation.draft import Draft
from rules.ogl.creation.suggested_gear import suggest_gear
from rules.ogl.creation.suggested_skills import suggest_picks, suggest_skills
from rules.refusal import Refusal, _


def complete(draft: Draft, book: Rulebook, dice: Dice) -> Progress[Draft]:
    """Fill whatever is missing at random, to a draft that `build` accepts.

    Recorded rolls and legal choices are kept. What breaks a rule is chosen afresh.
    """
    if dice.typed:
        raise Refusal(_("A random character uses the server's dice."))
    after = draft if draft.name else identity.suggest_name(draft, book, dice)
    after = attributes.roll_characteristics(after, book, dice).draft
    if any(attributes.problems(after, book)):
        after = after.but(raises={})
    after = attributes.suggest_raises(after, book, dice)
    if after.background not in book.backgrounds:
        wished = book.professions.get(after.profession)
        after = after.but(
            background=pick(list((wished and wished.backgrounds) or book.backgrounds), dice)
        )
    if after.profession not in (trades := training.open_professions(after, book)):
        after = after.but(profession=pick(trades, dice))
    after = suggest_skills(suggest_picks(after, book, dice), book, dice)
    after = shop.roll_purse(after, book, dice).draft
    if not after.basket or any(shop.problems(after, book)):
        after = suggest_gear(after, book)
    return progress(draft, after)
