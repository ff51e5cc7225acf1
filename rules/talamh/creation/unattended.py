"""Finishing a draft with no more questions."""

from rules.dice import Dice
from rules.drafts import Progress, pick
from rules.refusal import Refusal, _
from rules.talamh.book import Rulebook
from rules.talamh.creation import attributes, granted, identity, shop, skills, standing
from rules.talamh.creation.draft import Draft, progress
from rules.talamh.creation.suggested_gear import suggest_gear
from rules.talamh.creation.suggested_skills import suggest_skills, top_up


def complete(draft: Draft, book: Rulebook, dice: Dice) -> Progress[Draft]:
    """Fill whatever is missing at random, to a draft that `build` accepts.

    Recorded rolls and legal choices are kept. Bought characteristics or skills that break a rule
    are spread afresh, and what cannot be had leaves the basket.
    """
    if dice.typed:
        raise Refusal(_("A random character uses the server's dice."))
    after = draft
    if any(identity.problems(draft, book)):
        named = identity.suggest_name(draft, book, dice)
        after = named.but(name=draft.name or named.name)
    after = _with_class(_with_characteristics(after, book, dice), book, dice)
    after = standing.roll_purse(after, book, dice).draft
    spend = suggest_skills if any(skills.problems(after, book)) else top_up
    after = granted.roll_grants(spend(after, book, dice), book, dice).draft
    if not after.basket or any(shop.problems(after, book)):
        after = suggest_gear(after, book, dice)
    return progress(draft, after)


def _with_characteristics(draft: Draft, book: Rulebook, dice: Dice) -> Draft:
    if not any(attributes.problems(draft, book)):
        return draft
    allowed = book.switches.characteristics_method
    if allowed == "roll" or (allowed == "either" and draft.method != "points"):
        return attributes.roll_characteristics(draft, book, dice).draft
    rules = book.creation
    values = dict.fromkeys(book.characteristics, rules.lowest_bought)
    for _point in range(rules.characteristic_points - sum(values.values())):
        if below := [key for key, value in values.items() if value < rules.highest_bought]:
            values[pick(below, dice)] += 1
    return attributes.buy_characteristics(draft, book, values)


def _with_class(draft: Draft, book: Rulebook, dice: Dice) -> Draft:
    allowed, chosen = book.switches.class_method, draft.social_class in book.classes
    if allowed == "pick":
        key = draft.social_class if chosen else pick(standing.class_table(book), dice)
        return standing.choose_class(draft, book, key)
    if chosen and allowed == "either" and not standing.class_is_bound(draft, book):
        return draft
    return standing.roll_class(draft, book, dice).draft
