"""The third step: métier, class group and speciality."""

from functools import lru_cache
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from pages.wording import language, say
from rules.redon import Rulebook, creation
from rules.text import fold
from sheets.creation.fields import text
from sheets.creation.wizard import Choices, Edit, edit
from sheets.games.redon.creation.guided import read
from sheets.games.redon.creation.identity import Option, drawn, gifts
from sheets.games.redon.table import book_of
from sheets.seat import Seat


def page(seat: Seat, choices: Choices) -> dict[str, Any]:
    book, draft = book_of(seat), read(choices)
    if not creation.qualities(draft, book):
        return {}
    obstacles = creation.professions(draft, book)
    filed: dict[str, list[Option]] = {key: [] for key in book.groups}
    closed = []
    for job in _professions(book, language()):
        if obstacle := obstacles[job.key]:
            closed.append(job._replace(details=(), obstacle=say(obstacle)))
        else:
            filed[book.professions[job.key].group].append(job)
    specialities = [
        Option("speciality", key, say(one.name), (say(one.description),))
        for key, one in creation.specialities(book).items()
    ]
    none = Option("speciality", "", _("No speciality"), ())
    return {
        "groups": [
            (key, say(group.name), group.hit_die, drawn(filed[key], draft.profession))
            for key, group in book.groups.items()
        ],
        "closed": drawn(closed, draft.profession),
        "closed_count": len(closed),
        "group": creation.group(draft, book),
        "specialities": drawn([none, *specialities], draft.speciality),
    }


def save(seat: Seat, choices: Choices, form: QueryDict) -> Edit:
    book, draft = book_of(seat), read(choices)
    job, group = text(form, "profession", draft.profession), text(form, "group")
    if job != draft.profession or group:
        draft = creation.choose_profession(draft, book, job, group)
    if "speciality" in form:
        draft = creation.choose_speciality(draft, book, text(form, "speciality"))
    return edit(draft)


@lru_cache(maxsize=64)
def _professions(book: Rulebook, language: str) -> list[Option]:
    options = []
    for key, job in book.professions.items():
        skills = ", ".join(say(book.skills[skill].name) for skill in job.skills)
        more = [*(say(book.techniques[one].name) for one in job.techniques), *gifts(job, book)]
        details = tuple(filter(None, (skills, " · ".join(more))))
        name = say(job.name)
        options.append(Option("profession", key, name, details, search=fold(name)))
    return sorted(options, key=lambda option: option.search)
