"""The items that mastered skills give. They are derived, so they go when the skill drops."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.dice import Dice
from rules.drafts import Progress, record, total
from rules.refusal import Refusal, _
from rules.talamh.book import Rulebook
from rules.talamh.creation.draft import Draft, progress
from rules.talamh.creation.skills import skill_lines


class GrantLine(NamedTuple):
    skill: str
    item: str
    dice: str  # The quantity, such as "1" or "3D6".
    quantity: int | None  # None until it is rolled.
    options: tuple[str, ...]  # If there is a choice, the items that this character may take.
    obstacle: Refusal | None  # Why this character does not receive it.


def grants(draft: Draft, book: Rulebook, all_skills: bool = False) -> list[GrantLine]:
    """What the mastered skills give, or with `all_skills`, what each would give if mastered.

    Where there is a choice, the first option stands until `choose_grant` picks another.
    """
    rank, found = book.classes.get(draft.social_class), []
    destitute = None
    if rank and rank.owns_nothing and not book.switches.slave_gets_items:
        destitute = Refusal(_("%(rank)s: skills give this class no items."), rank=rank.name)
    for key, line in skill_lines(draft, book).items():
        grant = book.skills[key].grant if key in book.skills else None
        if not grant or (line.value < book.grants.threshold and not all_skills):
            continue
        given: list[tuple[str, str, tuple[str, ...]]] = [(*row, ()) for row in grant.items.items()]
        if grant.choices:
            options = tuple(item for item in grant.choices if not banned(draft, book, item))
            chosen = draft.choices.get(key, "")
            given.append(
                (chosen if chosen in options else (options or grant.choices)[0], "1", options)
            )
        for item, dice, options in given:
            quantity = total(draft, _subject(key, item), dice)
            obstacle = destitute or banned(draft, book, item)
            found.append(GrantLine(key, item, dice, quantity, options, obstacle))
    return found


def choose_grant(draft: Draft, book: Rulebook, skill: str, item: str) -> Draft:
    grant = book.skills[skill].grant if skill in book.skills else None
    if not grant or item not in grant.choices:
        raise Refusal(_("That item is not one of this skill's choices."))
    if refusal := banned(draft, book, item):
        raise refusal
    return draft.but(choices={**draft.choices, skill: item})


def roll_grants(draft: Draft, book: Rulebook, dice: Dice) -> Progress[Draft]:
    """Roll quantities such as the bow's 3D6 arrows, once each, in the order of `grants`."""
    return progress(draft, record(draft, wanted(draft, book), dice))


def banned(draft: Draft, book: Rulebook, key: str) -> Refusal | None:
    """Why this character cannot start with an item, bought or granted."""
    item, people = book.items[key], book.peoples.get(draft.people)
    if item.metal == "steel" and item.martial and people and not people.starts_with_steel:
        return Refusal(
            _("%(item)s: a %(people)s cannot start with steel weapons or armour."),
            item=item.name,
            people=people.name,
        )
    rank = book.classes.get(draft.social_class)
    if item.nobles_only and not (rank and rank.noble):
        return Refusal(_("%(item)s: for nobles only."), item=item.name)
    return None


def wanted(draft: Draft, book: Rulebook) -> dict[str, str]:
    lines = grants(draft, book)
    return {_subject(line.skill, line.item): line.dice for line in lines if not line.obstacle}


def problems(draft: Draft, book: Rulebook) -> Iterator[Refusal]:
    for line in grants(draft, book):
        if line.quantity is None and not line.obstacle:
            yield Refusal(
                _("%(item)s: roll %(dice)s to see how many."),
                item=book.items[line.item].name,
                dice=line.dice,
            )


def _subject(skill: str, item: str) -> str:
    return f"grant.{skill}.{item}"
