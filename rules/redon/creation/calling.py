"""Métier, class group and speciality. The qualities and the race decide which métiers are open."""

from collections.abc import Iterator

from rules.redon.book import Rulebook, entry
from rules.redon.creation.attributes import qualities
from rules.redon.creation.draft import Draft
from rules.redon.entries import Profession, Technique
from rules.refusal import Refusal, _


def professions(draft: Draft, book: Rulebook) -> dict[str, Refusal | None]:
    """Every métier, with what closes it to this character."""
    values = qualities(draft, book)
    return {key: _closed(job, draft.race, values, book) for key, job in book.professions.items()}


def choose_profession(draft: Draft, book: Rulebook, key: str, group: str = "") -> Draft:
    """`group` is for a player whose book puts the métier in another one."""
    job = entry(book.professions, key)
    if group:
        entry(book.groups, group)
    if refusal := _closed(job, draft.race, qualities(draft, book), book):
        raise refusal
    return draft.but(profession=key, group="" if group == job.group else group)


def group(draft: Draft, book: Rulebook) -> str:
    """The class group, or "" until there is a métier."""
    if draft.profession not in book.professions:
        return ""
    return draft.group if draft.group in book.groups else book.professions[draft.profession].group


def specialities(book: Rulebook) -> dict[str, Technique]:
    return {key: technique for key, technique in book.techniques.items() if technique.speciality}


def choose_speciality(draft: Draft, book: Rulebook, key: str) -> Draft:
    """A key of `specialities`, or "" for none."""
    if key:
        entry(specialities(book), key)
    return draft.but(speciality=key)


def problems(draft: Draft, book: Rulebook) -> Iterator[Refusal]:
    job = book.professions.get(draft.profession)
    if job is None:
        yield Refusal(_("Choose a profession."))
    elif refusal := _closed(job, draft.race, qualities(draft, book), book):
        yield refusal


def _closed(job: Profession, race: str, values: dict[str, int], book: Rulebook) -> Refusal | None:
    if race and job.races and race not in job.races:
        return Refusal(
            _("%(name)s is open only to these races: %(races)s."),
            name=job.name,
            races=[book.races[key].name for key in job.races],
        )
    for key, least in job.needs.items():
        if values and values[key] < least:
            return Refusal(
                _("%(name)s needs %(least)s or more in %(quality)s."),
                name=job.name,
                least=least,
                quality=book.characteristics[key].name,
            )
    return None
