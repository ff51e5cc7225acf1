"""Checking a whole draft, and turning it into a sheet."""

from dataclasses import replace
from typing import Literal

from rules.drafts import Problem, unrolled
from rules.redon.book import Rulebook
from rules.redon.creation import aptitudes, attributes, calling, identity, shop
from rules.redon.creation.draft import Draft
from rules.redon.creatures import new_sheet
from rules.redon.equipment import outfitted
from rules.redon.keys import HEIGHT, RANK_POINTS
from rules.refusal import Refusal, _
from rules.sheet import COIN, Item, Sheet, Skill

Roll = Literal["qualities", "purse"]

_CHECKS = {
    "identity": identity.problems,
    "qualities": attributes.problems,
    "profession": calling.problems,
    "aptitudes": aptitudes.problems,
    "gear": shop.problems,
}


def problems(draft: Draft, book: Rulebook) -> list[Problem]:
    """All that is missing or illegal, in the order of the steps. Empty when `build` will work."""
    return [Problem(step, found) for step, check in _CHECKS.items() for found in check(draft, book)]


def reminders(draft: Draft, book: Rulebook) -> list[Problem]:
    """What is legal, but worth a look from the player and the GM."""
    found, race = [], book.races.get(draft.race)
    if race and race.special:
        rare = Refusal(_("%(name)s is a special race: the GM must agree."), name=race.name)
        found.append(Problem("identity", rare))
    if (job := book.professions.get(draft.profession)) and calling.group(draft, book) != job.group:
        moved = Refusal(
            _("%(name)s is usually in another class group: %(group)s."),
            name=job.name,
            group=book.groups[job.group].name,
        )
        found.append(Problem("profession", moved))
    if (left := aptitudes.rank_budget(draft, book).left) > 0:
        spare = Refusal(_("Aptitude points kept for later: %(left)s."), left=left)
        found.append(Problem("aptitudes", spare))
    return found


def dice_due(draft: Draft, book: Rulebook, roll: Roll) -> dict[str, str]:
    """The dice that `roll_<roll>` would throw now, by subject, in the order to type them."""
    return unrolled(draft, (shop.wanted if roll == "purse" else attributes.wanted)(draft, book))


def build(draft: Draft, book: Rulebook) -> Sheet:
    """The finished sheet, or the first of `problems` raised. The name is the draft's."""
    if found := problems(draft, book):
        raise found[0].refusal
    return preview(draft, book)


def preview(draft: Draft, book: Rulebook) -> Sheet:
    """The sheet as the draft stands, legal or not. With no métier, it is of the first group."""
    group = calling.group(draft, book) or next(iter(book.groups))
    picked = [draft.speciality] if draft.speciality in book.techniques else []
    values = attributes.qualities(draft, book)
    sheet = new_sheet(book, values, draft.race, draft.profession, group, techniques=picked)
    stats = {
        HEIGHT: attributes.height(draft, book),
        RANK_POINTS: max(0, aptitudes.rank_budget(draft, book).left),
        COIN: max(0, shop.accounts(draft, book).left),
    }
    skills = {key: Skill(line.rank) for key, line in aptitudes.aptitude_lines(draft, book).items()}
    items = {key: Item(count) for key, count in shop.belongings(draft, book).items()}
    return outfitted(replace(sheet.with_stats(stats), skills=skills, items=items), book)
