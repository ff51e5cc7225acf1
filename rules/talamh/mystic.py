"""When a mystic skill may be used."""

from rules.outcome import Outcome
from rules.refusal import Refusal, _
from rules.sheet import Sheet
from rules.talamh.book import Rulebook
from rules.talamh.keys import ACCORD, MYSTIC_LEAVE


def set_accord(sheet: Sheet, on: bool) -> Outcome:
    return Outcome("accord", sheet.with_stats({ACCORD: int(on)}), {"on": on})


def allow_mystic(sheet: Sheet) -> Outcome:
    return Outcome("mystic_allowed", sheet.with_stats({MYSTIC_LEAVE: 1}))


def obstacle(sheet: Sheet, book: Rulebook, key: str, environment: str) -> Refusal | None:
    return None if sheet.stat(MYSTIC_LEAVE) else _unmet(sheet, book, key, environment)


def invoke(sheet: Sheet, book: Rulebook, key: str, environment: str) -> Sheet:
    """Refuse the skill, or return the sheet less the GM's leave if it took that."""
    if refusal := obstacle(sheet, book, key, environment):
        raise refusal
    return sheet.with_stats({MYSTIC_LEAVE: 0}) if _unmet(sheet, book, key, environment) else sheet


def _unmet(sheet: Sheet, book: Rulebook, key: str, environment: str) -> Refusal | None:
    skill = book.skills[key]
    if not sheet.stat(ACCORD):
        return Refusal(_("%(skill)s needs accord with Talamh Máthair."), skill=skill.name)
    if environment and skill.environment and environment != skill.environment:
        return Refusal(
            _("%(skill)s works only in its own environment: %(environment)s."),
            skill=skill.name,
            environment=book.environments[skill.environment].name,
        )
    return None
