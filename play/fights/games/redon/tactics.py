from collections.abc import Sequence

from django.utils.translation import gettext as _

from pages.wording import remembered_words, say
from play.fights.games import Health, Made, Proposal, Tactics, Typed
from play.fights.games.redon import declaring, exchanges, plans, rounds, words
from rules import redon
from rules.dice import Dice
from rules.outcome import Outcome
from rules.redon import Rulebook, creation, keys, npcs, proposals
from rules.sheet import Sheet
from sheets.games.redon.wording import profile_of
from sheets.names import item_name

READY = "creature."
PASSING = (keys.TEMPORARY, keys.CONDITION, keys.LOSS, keys.DUE, keys.CHECKS, keys.IRRITANT)
ROW = (keys.ATTACK, keys.PARRY, keys.DEXTERITY, keys.CHARACTERISTIC + "perception")


@remembered_words
def health(sheet: Sheet, book: Rulebook) -> Health:
    left, most = redon.hit_points_left(sheet, book), redon.base_of(sheet, book, keys.HIT_POINTS)
    conditions = [say(book.conditions[key].name) for key in redon.conditions_of(sheet, book)]
    wounds = [] if left == most else [_("Wounded") if 2 * left > most else _("Badly wounded")]
    state = " · ".join([*wounds, *conditions]) or _("Unhurt") if left else _("Out of the fight")
    return Health(left, most, state, 0, redon.is_down(sheet, book), bool(conditions))


def rested(sheet: Sheet) -> Sheet:
    stats = {key: value for key, value in sheet.stats.items() if not key.startswith(PASSING)}
    return Sheet(stats | {keys.DAMAGE: 0}, sheet.skills, sheet.items)


def suffer(sheet: Sheet, book: Rulebook, reaching: Sequence[Proposal]) -> Outcome | None:
    stats = {key: value for one in reaching for key, value in one.working["stats"].items()}
    return _if_any(sheet, proposals.suffer(sheet, book, sum(p.amount for p in reaching), stats))


def quick_npc(book: Rulebook, typed: Typed) -> Made:
    return _made(npcs.quick(book, *typed), book)


def random_npc(book: Rulebook, dice: Dice, calling: str) -> Made:
    if calling.startswith(READY):
        key = calling.removeprefix(READY)
        return _made(redon.creature(book, key), book, say(book.creatures[key].name))
    draft = npcs.generate(book, dice, calling)
    return _made(creation.build(draft, book), book, draft.name)


@remembered_words
def scores(sheet: Sheet, book: Rulebook) -> list[tuple[str, str, int]]:
    return [
        (
            subject,
            say(redon.subject_name(book, subject)),
            redon.score_of(sheet, book, subject).value,
        )
        for subject in (*ROW, *(keys.SAVE + key for key in book.saves))
    ]


@remembered_words
def kit(sheet: Sheet, book: Rulebook) -> str:
    parts = []
    for key, item in sheet.items.items():
        if (figures := redon.figures_of(sheet, book, key)) and figures.weapon:
            name = item_name(book, key, item.name)
            parts.append(name if item.name else f"{name} {figures.weapon.damage}")
    if protection := redon.protection_against(sheet, book, redon.Blow()):
        parts.append(_("Armour %(armour)s") % {"armour": protection})
    known = (say(book.techniques[key].name) for key in redon.techniques_of(sheet, book))
    return " · ".join([*parts, *known])


def _made(sheet: Sheet, book: Rulebook, name: str = "") -> Made:
    return Made(sheet, profile_of(sheet, book), name)


def _if_any(sheet: Sheet, outcome: Outcome) -> Outcome | None:
    return outcome if outcome.sheet != sheet else None


TACTICS = Tactics(
    health=health,
    rested=rested,
    open_plans=plans.open_plans,
    plan_fields=declaring.fields,
    read_plan=declaring.read,
    plan_facts=words.facts_of,
    plan_words=words.words,
    exchanges=exchanges.exchanges,
    working=words.working,
    suffer=suffer,
    quick_npc=quick_npc,
    random_npc=random_npc,
    callings=lambda book: {key: say(group.name) for key, group in book.groups.items()},
    kit=kit,
    scores=scores,
    round_words=rounds.ROUNDS,
    ready_npcs=lambda book: {READY + key: say(one.name) for key, one in book.creatures.items()},
    end_round=lambda sheet, book, dice: _if_any(sheet, redon.end_rounds(sheet, book, 1, dice)),
    end_fight=lambda sheet, book: _if_any(sheet, redon.end_fight(sheet, book)),
)
