from collections.abc import Sequence

from django.utils.translation import gettext as _

from pages.wording import remembered_words, say
from play.fights.flow import SERVER_DICE
from play.fights.games import Health, Made, Proposal, Tactics, Typed
from play.fights.games.ogl import bouts, exchanges, intents, plans
from play.fights.npcs.rows import BEST
from rules import ogl
from rules.dice import Dice
from rules.ogl import Rulebook, Spot, combat, creation, keys, npcs
from rules.outcome import Outcome
from rules.sheet import Sheet
from sheets.games.ogl.results import REROLL
from sheets.games.ogl.wording import subject_name

CREATURE = "creature."  # Among the callings, which are otherwise professions.
NO_PROFILE = {"background": "", "profession": ""}


@remembered_words
def health(sheet: Sheet, book: Rulebook) -> Health:
    """There is no total, so the figures are those of the worst hurt location, or the sturdiest."""
    spot = min(ogl.body_of(sheet, book).values(), key=_soundness)
    states = [f"{say(book.wounds[spot.level].name)} ({say(spot.name)})"] if spot.level else []
    conditions = [say(book.conditions[key].name) for key in ogl.conditions_of(sheet, book)]
    if sheet.stat(keys.DEAD):
        states, conditions = [], [say(book.conditions[keys.DEAD].name)]
    state = ", ".join(states + conditions) or _("Unhurt")
    return Health(spot.left, spot.maximum, state, 0, ogl.is_helpless(sheet, book), bool(conditions))


def _soundness(spot: Spot) -> tuple[float, int]:
    return spot.left / spot.maximum, -spot.maximum


def suffer(sheet: Sheet, book: Rulebook, proposals: Sequence[Proposal]) -> Outcome:
    [proposal] = proposals  # A blow is not ready until the one before it has landed.
    blow = proposal.working | {"taken": proposal.amount}
    return combat.land_blow(sheet, book, blow, blow.pop("now"), SERVER_DICE)


def end_round(sheet: Sheet, book: Rulebook, dice: Dice) -> Outcome | None:
    return combat.end_round(sheet, book, dice) if combat.needs_upkeep(sheet, book) else None


def quick_npc(book: Rulebook, typed: Typed) -> Made:
    return Made(npcs.quick(book, *typed), dict(NO_PROFILE))


def random_npc(book: Rulebook, dice: Dice, calling: str) -> Made:
    if calling.startswith(CREATURE):
        key = calling.removeprefix(CREATURE)
        name = say(keys.find(book.creatures, key).name)
        return Made(ogl.creature_sheet(book, key), dict(NO_PROFILE), name)
    draft = npcs.generate(book, dice, calling)
    return Made(creation.build(draft, book), {k: getattr(draft, k) for k in NO_PROFILE}, draft.name)


@remembered_words
def kit(sheet: Sheet, book: Rulebook) -> str:
    arms = {arm.weapon: arm for arm in reversed(combat.arsenal(sheet, book))}
    parts = [f"{say(a.item.name)} {a.figures.damage}" for k, a in arms.items() if k in sheet.items]
    points = sorted({spot.armour for spot in ogl.body_of(sheet, book).values()})
    if points[-1]:
        span = "–".join(map(str, dict.fromkeys((points[0], points[-1]))))
        parts.insert(0, _("Armour %(armour)s") % {"armour": span})
    return " · ".join(reversed(parts))


@remembered_words
def scores(sheet: Sheet, book: Rulebook) -> list[tuple[str, str, int]]:
    """Everyone has dozens of skills, so these are the ones furthest above their base."""
    values, rated = ogl.characteristics_of(sheet, book), ogl.skill_scores(sheet, book)
    gains = {
        key: skill.value - ogl.base_of(book, key, values) for key, skill in sheet.skills.items()
    }
    best = sorted(gains, key=lambda key: (-gains[key], -rated[key].effective, key))[:BEST]
    return [
        (
            keys.SKILL + k,
            subject_name(book, keys.SKILL + k, sheet.skills[k].name),
            rated[k].effective,
        )
        for k in best
    ]


TACTICS = Tactics(
    health=health,
    rested=npcs.rested,
    open_plans=intents.open_plans,
    plan_fields=plans.fields,
    read_plan=plans.read,
    plan_facts=plans.facts_of,
    plan_words=plans.words,
    exchanges=exchanges.exchanges,
    working=bouts.working,
    suffer=suffer,
    end_round=end_round,
    replacing_rolls=(REROLL,),
    quick_npc=quick_npc,
    random_npc=random_npc,
    ready_npcs=lambda book: {CREATURE + key: say(one.name) for key, one in book.creatures.items()},
    callings=lambda book: {key: say(one.name) for key, one in book.professions.items()},
    kit=kit,
    scores=scores,
)
