"""A roll and what followed it, as the panel that shows them.

Two kinds of entry follow a roll. A "reroll" has all the facts of the roll made again for a hero
point, and replaces it: read a roll through `standing`. A "damage" follows an attack.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from rules import ogl
from rules.ogl import combat
from rules.ogl.heroics import can_reroll, can_tumble_again
from rules.ogl.keys import HERO_POINTS
from rules.outcome import Grade
from rules.sheet import Sheet
from sheets.games import Trial
from sheets.games.ogl.lines import HERO
from sheets.games.ogl.table import KEY, book_of
from sheets.log.describe import describe
from sheets.log.line import Facts
from sheets.rolling import PRACTICE, SECRET
from sheets.seat import Seat

REROLL = "reroll"
DAMAGE = "damage"
FELL = "fell"
PLAIN = "plain"  # A fact of an attack made from the sheet. The tracker rolls damage for its own.
TESTS = ("test", "attack", "defence")
# The procedures with effects that a hero point can play again. Care changes two sheets.
REPLAYED = ("spell", "effort", "collapse", "survival", "taming")


class Offer(NamedTuple):
    value: str
    mark: str
    text: str
    leading: bool = False


def standing(first: Facts, sequels: Mapping[str, Facts]) -> Facts:
    """The facts that count: those of the last re-roll, if there was one."""
    return sequels.get(REROLL, first)


def decisive_test(trial: Trial) -> Facts:
    """The one that a hero point would roll again."""
    facts = standing(trial.first, trial.sequels)
    return facts["tumble"] if trial.kind == FELL else facts


def may_reroll(trial: Trial) -> bool:
    facts = trial.first
    if trial.kind == FELL:
        return can_tumble_again(standing(facts, trial.sequels))
    if trial.kind not in TESTS or facts["roll"] is None or DAMAGE in trial.sequels:
        return False
    return can_reroll(facts) or facts["procedure"] in REPLAYED


def forces(trial: Trial) -> dict[str, str]:
    """The damage that is still to be rolled for an attack, by whether it was dodged."""
    if not trial.first.get(PLAIN) or DAMAGE in trial.sequels or trial.first.get("tracked"):
        return {}
    grade = Grade(standing(trial.first, trial.sequels)["grade"])
    met = {"hit": combat.exchange(grade), "dodged": combat.exchange(grade, "dodge", Grade.SUCCESS)}
    return {how: one.force for how, one in met.items() if one.force != "miss"}


def _odds_url(seat: Seat, facts: Mapping[str, Any]) -> str:
    if not {"base", "score"} <= facts.keys():
        return ""
    modifier = facts["score"] - facts["base"]
    return f"{seat.rules_url}odds/test/?score={facts['base']}&modifier={modifier}"


def result(seat: Seat, sheet: Sheet, trial: Trial) -> str:
    book, facts = book_of(seat), standing(trial.first, trial.sequels)
    line = describe(KEY, book, REROLL if REROLL in trial.sequels else trial.kind, facts)
    wrappers = {PRACTICE: (_("practice"),), SECRET: (_("secret"),)}
    damage = trial.sequels.get(DAMAGE)
    is_open = seat.can_play and trial.is_open and not (seat.campaign and seat.campaign.paused)
    shown = {
        "id": str(trial.entry_id),
        "dice": line.dice,
        "tone": f"grade-{line.grade}" if line.grade else line.mark or "good",
        "title": line.grade_name if line.grade else line.text,
        "sum": line.text if line.grade else "",
        "odds": _odds_url(seat, facts),
        "flags": line.flags + wrappers.get(trial.wrapper, ()),
        "notes": " · ".join(line.notes + (() if trial.wrapper else line.effects)),
        "damage": describe(KEY, book, DAMAGE, damage) if damage else None,
        "offers": _offers(sheet, trial) if is_open else [],
        "asks_dice": facts.get("typed") and seat.can_type_dice,
    }
    context = {"result": shown, "url": seat.character.get_absolute_url()}
    return render_to_string("sheets/ogl/result.html", context)


def _offers(sheet: Sheet, trial: Trial) -> list[Offer]:
    words = (
        {"hit": _("Location and damage"), "dodged": _("If dodged")}
        if trial.kind == "attack"
        else {}
    )
    offers = [Offer(how, "fury", words[how], how == "hit") for how in forces(trial)]
    facts = decisive_test(trial)
    if sheet.stat(HERO_POINTS) and may_reroll(trial) and facts["grade"] != Grade.CRITICAL:
        chance = ogl.odds(facts["base"], facts["score"] - facts["base"]).success
        text = _("Roll again for a hero point: %(chance)s%%") % {"chance": chance}
        offers.append(Offer(REROLL, HERO, text, not Grade(facts["grade"]).succeeded))
    return offers
