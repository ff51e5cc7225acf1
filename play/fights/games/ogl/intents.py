"""What a fighter means to do on each turn, and how it meets an attack."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import NamedTuple

from play.fights.games.ogl import tally
from play.fights.games.ogl.tally import book_of
from play.fights.state import Data, Fight
from rules.dice import Dice
from rules.ogl import Check, Rulebook, Terms, combat, is_helpless, keys
from rules.ogl.combat import Attack, Defence, Wielded
from rules.ogl.combat.attacks import BYPASS
from rules.ogl.rolls import situations_for
from rules.ogl.scores import Burdens
from rules.refusal import Refusal
from rules.sheet import Sheet
from sheets.games.ogl.table import LIGHT

ATTACK, DELAY = "attack", "delay"  # Any other action is one of the rulebook's too.
CHARGE, FLURRY, FREE = "charge", "flurry", "free"
BEST, NONE = "best", "none"


class Intent(NamedTuple):
    rank: int
    dexterity: int
    counts: Data  # As the round opened.
    action: str = ATTACK
    weapon: str = ""
    use: str = ""
    target: int = 0
    finishes: bool = False  # The target was already helpless when it was chosen.
    metres: int = 5
    manner: str = ""  # A charge, a flurry, a free attack, or where a precise attack goes.
    since: int = 0  # The fighter's rolls so far, as it was declared.
    reaction: str = BEST  # Or NONE, "dodge", "dive" or "parry/<weapon>/<use>".
    situations: Collection[str] = ()
    modifier: int = 0
    surprised: bool = False


def intent_of(fight: Fight, who: int) -> Intent:
    return Intent(**fight.fighters[who].plan)


def rank_of(book: Rulebook, intent: Intent) -> int:
    return intent.rank + book.combat.surprised * intent.surprised


def open_plans(fight: Fight, those: Collection[int], dice: Dice) -> dict[int, Data]:
    """Strike ranks are rolled anew. The rest carries over, but for what happens only once."""
    book, plans = book_of(fight), {}
    for pk in those:
        opened = combat.start_round(tally.counted(fight, pk), book, dice)
        fresh = {key: opened.facts[key] for key in ("rank", "dexterity")}
        fresh["counts"] = tally.read(opened.sheet, tally.COUNTS)
        intent = Intent(**fight.fighters[pk].plan | fresh)
        arm = weapon_of(fight.fighters[pk].sheet, book, intent)
        intent = intent._replace(weapon=arm.weapon, use=arm.use, target=aim(fight, pk, intent))
        plans[pk] = intent._replace(manner="", since=0, surprised=False)._asdict()
    return plans


def arms(sheet: Sheet, book: Rulebook) -> list[Wielded]:
    return [arm for arm in combat.arsenal(sheet, book) if arm.hit_points != 0]


def weapon_of(sheet: Sheet, book: Rulebook, intent: Intent) -> Wielded:
    """The one declared or, if it is gone, the best in hand."""
    with suppress(Refusal):
        return combat.wield(sheet, book, intent.weapon, intent.use)
    burdens = Burdens(sheet, book)

    def merit(arm: Wielded) -> tuple[bool, bool, int]:
        held = sheet.items.get(arm.weapon)
        is_weapon = held is not None and not arm.item.parries_missiles
        score = burdens.skill(arm.skill, untrained=True).effective + arm.unwieldy
        return is_weapon, held.equipped if held else arm.weapon == "unarmed", score

    return max(arms(sheet, book), key=merit)


def aim(fight: Fight, who: int, intent: Intent) -> int:
    """The target declared or, once it falls, another foe: each side spreads its blows. Else 0."""
    book, side = book_of(fight), fight.fighters[who].side
    seen = fight.public().fighters
    if target := seen.get(intent.target):
        still_there = intent.finishes and not target.sheet.stat(keys.DEAD)
        if still_there or not is_helpless(target.sheet, book):
            return intent.target
    foes = [pk for pk, one in seen.items() if one.side != side and not is_helpless(one.sheet, book)]
    friends = [pk for pk, one in seen.items() if one.side == side]
    return foes[(friends.index(who) if who in friends else 0) % len(foes)] if foes else 0


def manner_of(fight: Fight, who: int, intent: Intent) -> str:
    """A charge and a free attack are made once for each time that they are declared."""
    later = list(tally.rolls_of(fight, who).values())[intent.since :]
    is_spent = intent.manner in (CHARGE, FREE) and any("target" in roll.kept for roll in later)
    return "" if is_spent else intent.manner


def attack_of(
    fight: Fight, intent: Intent, arm: Wielded, target: int, manner: str
) -> tuple[Attack, Terms]:
    book, reach, foe = book_of(fight), arm.figures.range, fight.fighters[target].sheet
    attack = Attack(
        arm.weapon,
        arm.use,
        metres=intent.metres if reach else 0,
        charge=manner == CHARGE,
        flurry=manner == FLURRY,
        free=manner == FREE,
        precise=manner if manner in (BYPASS, *book.locations) else "",
        helpless=is_helpless(foe, book),
    )
    ticked = {*intent.situations, *["target_prone"] * foe.stat(keys.PRONE)}
    return attack, _terms(fight, intent, ticked, "ranged" if reach else "close")


def defence_of(
    fight: Fight, sheet: Sheet, intent: Intent, ranged: bool
) -> tuple[Defence, Terms, Check] | None:
    """The reaction declared or, if it is no use against this attack, the best that is."""
    if intent.reaction == NONE:
        return None
    book = book_of(fight)

    def possible(plans: list[Defence]) -> Iterator[tuple[Defence, Terms, Check]]:
        for plan in plans:
            skill = "parry" if plan.reaction == "parry" else "dodge"
            terms = _terms(fight, intent, intent.situations, skill)
            with suppress(Refusal):
                yield plan, terms, combat.defence_check(sheet, book, plan, ranged, terms)

    held = (arm for arm in arms(sheet, book) if arm.weapon in sheet.items)
    parries = [Defence("parry", a.weapon, a.use) for a in held if sheet.items[a.weapon].equipped]
    declared = list(possible([Defence(*intent.reaction.split("/"))]))
    return max(declared or possible([Defence(), *parries]), key=lambda one: one[2].score)


def _terms(fight: Fight, intent: Intent, ticked: Collection[str], applying_to: str) -> Terms:
    fitting = tuple(key for key in situations_for(book_of(fight), applying_to) if key in ticked)
    light = fight.campaign.scene.get(LIGHT, "")
    return Terms(modifier=intent.modifier, situations=fitting, light=light)
