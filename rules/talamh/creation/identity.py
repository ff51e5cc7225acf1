"""Name, people and clan."""

from collections.abc import Iterator

from rules import names
from rules.dice import Dice
from rules.drafts import pick
from rules.refusal import Refusal, _
from rules.talamh.book import Rulebook
from rules.talamh.creation.draft import Draft


def set_identity(draft: Draft, book: Rulebook, name: str, people: str, clan: str) -> Draft:
    """Any of them may be left blank for now. The clan is free text, and optional."""
    if people and people not in book.peoples:
        raise Refusal(_("Choose a people."))
    name, clan = (names.clean(text) if text.strip() else "" for text in (name, clan))
    return draft.but(name=name, people=people, clan=clan)


def suggest_name(draft: Draft, book: Rulebook, dice: Dice) -> Draft:
    """A new given name, and a people and a clan where there is none yet."""
    key = draft.people if draft.people in book.peoples else pick(list(book.peoples), dice)
    people = book.peoples[key]
    others = [name for name in people.given_names if name != draft.name]
    name = pick(others or people.given_names, dice)
    return draft.but(name=name, people=key, clan=draft.clan or pick(people.clans, dice))


def problems(draft: Draft, book: Rulebook) -> Iterator[Refusal]:
    if not draft.name:
        yield Refusal(_("Give the character a name."))
    if draft.people not in book.peoples:
        yield Refusal(_("Choose a people."))
