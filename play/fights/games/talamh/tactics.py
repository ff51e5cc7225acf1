from collections.abc import Sequence

from django.utils.translation import gettext as _

from pages.wording import remembered_words, say
from play.fights.games import Health, Made, Proposal, Tactics, Typed
from play.fights.games.talamh import exchanges, plans
from play.fights.models import Kind
from rules import talamh
from rules.dice import Dice
from rules.outcome import Outcome
from rules.sheet import Sheet
from rules.talamh import DAMAGE, HIT_POINTS, Rulebook, arms, combat, creation, npcs
from rules.talamh.health import is_down, suffer
from sheets.names import item_name

PROFILE = ("people", "clan", "social_class")


@remembered_words
def health(sheet: Sheet, book: Rulebook) -> Health:
    wound, most = talamh.wound(sheet, book), sheet.stat(HIT_POINTS)
    state = say(book.wounds[wound].name) if wound else _("Unhurt")
    penalty = talamh.wound_penalty(sheet, book)
    return Health(most - sheet.stat(DAMAGE), most, state, penalty, is_down(sheet))


def suffer_all(sheet: Sheet, book: Rulebook, proposals: Sequence[Proposal]) -> Outcome | None:
    healed = sum(proposal.amount for proposal in proposals if proposal.heals)
    return suffer(sheet, book, sum(proposal.amount for proposal in proposals) - healed, healed)


def quick_npc(book: Rulebook, typed: Typed) -> Made:
    return Made(npcs.quick(book, *typed, armour_name=_("Armour")), dict.fromkeys(PROFILE, ""))


def random_npc(book: Rulebook, dice: Dice, calling: str) -> Made:
    draft = npcs.generate(book, dice, calling)
    return Made(creation.build(draft, book), {k: getattr(draft, k) for k in PROFILE}, draft.name)


@remembered_words
def kit(sheet: Sheet, book: Rulebook) -> str:
    parts = [
        f"{item_name(book, key, sheet.items[key].name).removesuffix(weapon.damage)} {weapon.damage}"
        for key, weapon in arms.weapons(sheet, book).items()
    ]
    if armour := combat.armour(combat.worn(sheet, book)):
        parts.append(_("Armour %(armour)s") % {"armour": armour})
    if shield := arms.shield_of(sheet, book):
        parts.append(_("Shield %(shield)s") % {"shield": shield.shield})
    return " · ".join(parts)


TACTICS = Tactics(
    health=health,
    rested=lambda sheet: sheet.with_stats({DAMAGE: 0}),
    open_plans=plans.open_plans,
    plan_fields=plans.fields,
    read_plan=plans.read,
    plan_facts=plans.facts_of,
    plan_words=plans.words,
    exchanges=exchanges.exchanges,
    working=exchanges.working,
    suffer=suffer_all,
    quick_npc=quick_npc,
    random_npc=random_npc,
    callings=lambda book: {key: say(calling.name) for key, calling in book.archetypes.items()},
    kit=kit,
    replacing_rolls=("heroic", "mystic"),
    fixing_steps=(Kind.SETTLED, Kind.ROLLED),  # A shot takes a block as its penalty.
)
