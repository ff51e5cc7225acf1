"""Name and experience."""

from collections.abc import Iterator

from rules import names
from rules.dice import Dice
from rules.drafts import pick
from rules.ogl.book import Rulebook
from rules.ogl.creation.draft import Draft
from rules.ogl.keys import unknown
from rules.refusal import Refusal, _


def set_name(draft: Draft, book: Rulebook, name: str) -> Draft:
    """It may be left blank for now."""
    return draft.but(name=names.clean(name) if name.strip() else "")


def suggest_name(draft: Draft, book: Rulebook, dice: Dice) -> Draft:
    others = [name for name in book.creation.names if name != draft.name]
    return draft.but(name=pick(others or book.creation.names, dice))


def open_ranks(book: Rulebook) -> list[str]:
    fixed = book.switches.starting_rank
    return list(book.ranks) if fixed == "any" else [fixed]


def rank_of(draft: Draft, book: Rulebook) -> str:
    allowed = open_ranks(book)
    return draft.rank if draft.rank in allowed else allowed[0]


def choose_rank(draft: Draft, book: Rulebook, rank: str) -> Draft:
    if rank not in open_ranks(book):
        raise unknown(rank)
    return draft.but(rank=rank)


def problems(draft: Draft, book: Rulebook) -> Iterator[Refusal]:
    if not draft.name:
        yield Refusal(_("Give the character a name."))
