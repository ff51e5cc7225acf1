"""Checking a whole draft, and turning it into a sheet."""

from typing import Literal

from rules.drafts import Problem, unrolled
from rules.ogl.attributes import load_of
from rules.ogl.book import Rulebook
from rules.ogl.creation import attributes, identity, shop, skills, training
from rules.ogl.creation.draft import Draft
from rules.ogl.creatures import bare_sheet
from rules.ogl.keys import HERO_POINTS, SPELL
from rules.ogl.skills import row
from rules.refusal import Refusal, _
from rules.sheet import COIN, Item, Sheet

Roll = Literal["characteristics", "purse"]

_CHECKS = {
    "identity": identity.problems,
    "characteristics": attributes.problems,
    "background": training.background_problems,
    "profession": training.profession_problems,
    "skills": skills.problems,
    "gear": shop.problems,
}


def problems(draft: Draft, book: Rulebook) -> list[Problem]:
    """All that is missing or illegal, in the order of the steps. Empty when `build` will work."""
    return [Problem(step, one) for step, check in _CHECKS.items() for one in check(draft, book)]


def reminders(draft: Draft, book: Rulebook) -> list[Problem]:
    """What is legal but unwise: show these before the player confirms."""
    found = []
    if (left := attributes.raise_budget(draft, book).left) > 0:
        waste = Refusal(_("Characteristic points left unspent: %(left)s."), left=left)
        found.append(Problem("characteristics", waste))
    if (left := skills.skill_budget(draft, book).left) > 0:
        waste = Refusal(_("Skill points left unspent: %(left)s."), left=left)
        found.append(Problem("skills", waste))
    if (sheet := preview(draft, book)) and (load := load_of(sheet, book)).overloaded:
        heavy = Refusal(
            _("Overloaded: %(enc)s ENC, where the limit is %(limit)s."),
            enc=load.enc,
            limit=load.capacity,
        )
        found.append(Problem("gear", heavy))
    return found


def dice_due(draft: Draft, book: Rulebook, roll: Roll) -> dict[str, str]:
    """The dice that `roll_<roll>` would throw now, by subject, in the order to type them."""
    return unrolled(draft, (shop.wanted if roll == "purse" else attributes.wanted)(draft, book))


def build(draft: Draft, book: Rulebook) -> Sheet:
    """The finished sheet, or the first of `problems` raised.

    Name, rank, background and profession are not on a sheet: take them from the draft.
    """
    if found := problems(draft, book):
        raise found[0].refusal
    sheet = preview(draft, book)
    assert sheet is not None
    return sheet


def preview(draft: Draft, book: Rulebook) -> Sheet | None:
    """The sheet as the draft stands, legal or not. None until there are characteristics."""
    if not (values := attributes.characteristics(draft, book)):
        return None
    held = {
        key: row(book, key, line.value, draft.specialities.get(key, ""))
        for key, line in skills.skill_lines(draft, book).items()
    }
    first_spells = {spell.skill: key for key, spell in reversed(list(book.spells.items()))}
    stats = {
        **bare_sheet(book, values).stats,
        HERO_POINTS: book.ranks[identity.rank_of(draft, book)].hero_points,
        COIN: max(0, shop.accounts(draft, book).left),
        **{
            SPELL + first_spells[k]: 1 for k in held if k in first_spells and book.skills[k].magical
        },
    }
    items = {key: Item(count) for key, count in draft.basket.items() if key in book.items}
    return shop.equipped(Sheet(stats, held, items), book)
