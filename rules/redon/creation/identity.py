"""Name and race."""

from collections.abc import Iterator

from rules import names
from rules.dice import Dice
from rules.drafts import pick
from rules.redon.book import Rulebook
from rules.redon.creation.draft import Draft
from rules.refusal import Refusal, _


def set_identity(draft: Draft, book: Rulebook, name: str, race: str) -> Draft:
    """Either may be left blank for now."""
    if race and race not in book.races:
        raise Refusal(_("Choose a race."))
    return draft.but(name=names.clean(name) if name.strip() else "", race=race)


def suggest_name(draft: Draft, book: Rulebook, dice: Dice) -> Draft:
    """A new given name and, where there is none yet, a race that suits the métier."""
    race = draft.race
    if race not in book.races:
        job = book.professions.get(draft.profession)
        classic = [key for key, entry in book.races.items() if not entry.special]
        race = pick((job and job.races) or classic or list(book.races), dice)
    given = book.races[race].given_names
    return draft.but(name=pick([n for n in given if n != draft.name] or given, dice), race=race)


def problems(draft: Draft, book: Rulebook) -> Iterator[Refusal]:
    if not draft.name:
        yield Refusal(_("Give the character a name."))
    if draft.race not in book.races:
        yield Refusal(_("Choose a race."))
