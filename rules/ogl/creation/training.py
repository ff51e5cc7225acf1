"""Background and profession, and the skills that they give."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.ogl import entries
from rules.ogl.book import Rulebook
from rules.ogl.creation.draft import Draft
from rules.ogl.keys import find, unknown
from rules.ogl.skills import family_of, speciality
from rules.refusal import Refusal, _
from rules.text import Text

MAX_SPECIALITIES = 50


class Choice(NamedTuple):
    """One "pick so many of these" of a background or a profession."""

    key: str
    step: str  # "background" or "profession".
    needed: int
    bonus: int  # 0 for skills that are gained at their base.
    options: tuple[str, ...]  # Skills, with each family's stock and typed specialities.
    families: tuple[str, ...]  # Those in which the player may type another speciality.
    chosen: tuple[str, ...]


def choose_background(draft: Draft, book: Rulebook, key: str) -> Draft:
    find(book.backgrounds, key)
    return draft.but(background=key)


def open_professions(draft: Draft, book: Rulebook) -> list[str]:
    """A profession that names no background is open to all, as is a background that none names."""
    if draft.background not in book.backgrounds:
        return []
    jobs = book.professions.items()
    if not any(draft.background in one.backgrounds for _key, one in jobs):
        return list(book.professions)
    return [key for key, one in jobs if draft.background in one.backgrounds or not one.backgrounds]


def choose_profession(draft: Draft, book: Rulebook, key: str) -> Draft:
    find(book.professions, key)
    if refusal := _closed(draft, book, key):
        raise refusal
    return draft.but(profession=key)


def name_speciality(draft: Draft, book: Rulebook, family: str, name: str) -> tuple[Draft, str]:
    """Make a typed speciality available to `set_picks` and `buy_skill`, and give its key."""
    key, name = speciality(book, family, name)
    if not name or key in draft.specialities:
        return draft, key
    if len(draft.specialities) >= MAX_SPECIALITIES:
        raise Refusal(
            _("A new character can name only so many skills: the limit is %(limit)s."),
            limit=MAX_SPECIALITIES,
        )
    return draft.but(specialities={**draft.specialities, key: name}), key


def choices(draft: Draft, book: Rulebook) -> list[Choice]:
    found = []
    for step, key, training in _trainings(draft, book):
        for index, pick in enumerate(training.picks):
            slot, options = f"{step}.{key}.{index}", _options(draft, book, pick)
            families = tuple(option for option in pick.options if option in book.families)
            chosen = tuple(skill for skill in draft.picks.get(slot, ()) if skill in options)
            if not families and len(options) == pick.count:
                chosen = options  # There is nothing to choose.
            found.append(Choice(slot, step, pick.count, pick.bonus, options, families, chosen))
    return found


def set_picks(draft: Draft, book: Rulebook, choice: str, skills: Sequence[str]) -> Draft:
    """Too few or too many are saved, and show in `problems`."""
    options = find({one.key: one.options for one in choices(draft, book)}, choice)
    for skill in skills:
        if skill not in options:
            raise unknown(skill)
    return draft.but(picks={**draft.picks, choice: tuple(dict.fromkeys(skills))})


def bonuses(draft: Draft, book: Rulebook) -> dict[str, int]:
    """Each skill that training gives or improves, with what it adds to the base."""
    given, gained = list(book.creation.everyone.items()), list[str]()
    for _step, _key, training in _trainings(draft, book):
        given += training.bonuses.items()
        gained += training.advanced
    for choice in choices(draft, book):
        if choice.bonus:
            given += [(skill, choice.bonus) for skill in choice.chosen]
        else:
            gained += choice.chosen
    totals: dict[str, int] = {}
    for skill, bonus in given:
        totals[skill] = totals.get(skill, 0) + bonus
    for skill in gained:
        held = skill in totals or skill in book.common_skills
        totals[skill] = totals.get(skill, 0) + book.creation.repeat_bonus * held
    return totals


def background_problems(draft: Draft, book: Rulebook) -> Iterator[Refusal]:
    if draft.background not in book.backgrounds:
        yield Refusal(_("Choose a background."))
    else:
        yield from _miscounted(draft, book, "background", book.backgrounds[draft.background].name)


def profession_problems(draft: Draft, book: Rulebook) -> Iterator[Refusal]:
    if draft.profession not in book.professions:
        yield Refusal(_("Choose a profession."))
    elif refusal := _closed(draft, book, draft.profession):
        yield refusal
    else:
        yield from _miscounted(draft, book, "profession", book.professions[draft.profession].name)


def _miscounted(draft: Draft, book: Rulebook, step: str, name: Text) -> Iterator[Refusal]:
    for choice in choices(draft, book):
        if choice.step == step and len(choice.chosen) != choice.needed:
            yield Refusal(
                _("%(name)s: one list needs %(needed)s chosen, and has %(count)s."),
                name=name,
                needed=choice.needed,
                count=len(choice.chosen),
            )


def _closed(draft: Draft, book: Rulebook, key: str) -> Refusal | None:
    if draft.background not in book.backgrounds:
        return Refusal(_("Choose a background."))
    if key in open_professions(draft, book):
        return None
    return Refusal(
        _("%(name)s is not open to this background: %(background)s."),
        name=book.professions[key].name,
        background=book.backgrounds[draft.background].name,
    )


def _trainings(draft: Draft, book: Rulebook) -> Iterator[tuple[str, str, entries.Training]]:
    if draft.background in book.backgrounds:
        yield "background", draft.background, book.backgrounds[draft.background]
    if draft.profession in book.professions:
        yield "profession", draft.profession, book.professions[draft.profession]


def _options(draft: Draft, book: Rulebook, pick: entries.Pick) -> tuple[str, ...]:
    options: list[str] = []
    for option in pick.options:
        if option in book.families:
            options += book.specialities[option]
            options += [key for key in draft.specialities if family_of(book, key) == option]
        else:
            options.append(option)
    return tuple(dict.fromkeys(options))
