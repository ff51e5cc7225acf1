"""A plausible basket: the arms of a métier, and the kit of its class group."""

from rules.basket import price_of
from rules.redon.book import Rulebook
from rules.redon.creation.calling import group
from rules.redon.creation.draft import Draft
from rules.redon.creation.shop import purse, till
from rules.refusal import Refusal, _


def suggest_gear(draft: Draft, book: Rulebook) -> Draft:
    """A new basket: the métier's weapons, the group's kit, then travel gear, while coin lasts."""
    if purse(draft, book) is None:
        raise Refusal(_("Roll the purse."))
    job, picked = book.professions[draft.profession], book.techniques.get(draft.speciality)
    arms = [*job.weapons, *([picked.weapon] if picked and picked.weapon else [])]
    wishes = dict.fromkeys([*arms, *book.groups[group(draft, book)].kit], 1)
    if {"bow", "crossbow"} & set(arms):
        wishes["arrows"] = 20
    if "trap_setting" in job.skills:
        wishes["trap_kit"] = 1
    basket, left, shop = {}, purse(draft, book) or 0, till(draft, book)
    for key, count in (wishes | dict(book.creation.kit)).items():
        if not shop.obstacle(key, count, left):
            basket[key], left = count, left - count * (price_of(book, key) or 0)
    return draft.but(basket=basket)
