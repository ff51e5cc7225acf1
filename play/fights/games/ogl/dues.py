"""An action or a reaction as a roll that the tracker calls for."""

from collections.abc import Callable
from typing import NoReturn

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from pages.wording import say, signed
from play.fights.games import Due
from play.fights.games.ogl import intents, tally
from play.fights.games.ogl.tally import book_of
from play.fights.state import Data, Fight
from rules.dice import Dice, SeededDice
from rules.ogl import Rulebook, combat
from rules.ogl.combat import Wielded
from rules.outcome import Outcome
from rules.refusal import Refusal
from rules.sheet import Sheet
from sheets.games.ogl.wording import faces, number
from sheets.log.line import Facts
from sheets.names import item_name

SEEDS = 2**53  # A blow's location and damage follow from a seed that is drawn with the attack.


def attack(
    fight: Fight, key: str, who: int, arm: Wielded, target: int, manner: str, turn: object = None
) -> Due:
    book, sheet = book_of(fight), tally.counted(fight, who)
    plan, terms = intents.attack_of(fight, intents.intent_of(fight, who), arm, target, manner)
    if arm.figures.range:  # It may stand in for a weapon that was lost.
        plan = plan._replace(charge=False, flurry=False, free=False)
        plan = plan._replace(metres=min(plan.metres, 2 * arm.figures.range))
    facts = combat.attack_check(sheet, book, plan, terms).facts
    return _due(
        fight,
        key,
        who,
        _named(book, facts),
        lambda dice: combat.attack(sheet, book, plan, terms, dice),
        lambda dice: {"target": target, "turn": turn, "seed": dice.roll(SEEDS)},
    )


def reaction(fight: Fight, key: str, who: int, attack_key: str) -> Due | None:
    """None for a fighter who cannot react, or chooses not to."""
    book, sheet = book_of(fight), tally.counted(fight, who)
    against = tally.facts_of(fight.rolls[attack_key])
    chosen = intents.defence_of(fight, sheet, intents.intent_of(fight, who), against["ranged"])
    if chosen is None or not combat.pools(sheet, book).reactions:
        return None
    plan, terms, check = chosen
    due = _due(
        fight,
        key,
        who,
        _named(book, check.facts),
        lambda dice: combat.defend(sheet, book, plan, against, terms, dice),
        lambda dice: {"answers": attack_key},
    )
    return due._replace(after=(*due.after, attack_key))


def deed(fight: Fight, key: str, who: int, action: str, turn: object) -> Due:
    book, sheet = book_of(fight), tally.counted(fight, who)
    name = say(book.actions[action].name)
    due = _due(
        fight,
        key,
        who,
        (name, name),
        lambda dice: combat.act(sheet, book, action),
        lambda dice: {"turn": turn},
    )
    return due._replace(is_test=False)


def made(fight: Fight, key: str) -> Due:
    """An attack or a reaction, as it stands after any hero point."""
    roll = fight.rolls[key]
    facts = tally.facts_of(roll)
    due = _due(fight, key, roll.fighter, _named(book_of(fight), facts), _again, _again)
    face = "" if facts["roll"] is None else faces(facts["roll"])
    note = _("hero point") if "rerolled" in facts else ""
    return due._replace(ready=False, face=face, grade=facts["grade"], note=note)


def _again(dice: Dice) -> NoReturn:
    raise Refusal(gettext_noop("This roll has already been made."))


def _named(book: Rulebook, facts: Facts) -> tuple[str, str]:
    """Without its score, then with it."""
    weapon = {"weapon": item_name(book, facts["weapon"]) if facts["weapon"] else ""}
    names = {
        None: _("Attack: %(weapon)s") % weapon,
        "parry": _("Parry: %(weapon)s") % weapon,
        "dodge": say(book.skills["dodge"].name),
        "dive": _("Dive for cover"),
    }
    name, base, score = names[facts.get("reaction")], facts["base"], facts["score"]
    working = f"{base}\u00a0{signed(score - base)}\u00a0=\u00a0" if score != base else ""
    return name, f"{name} {working}{number(score)}"


def _due(
    fight: Fight,
    key: str,
    who: int,
    names: tuple[str, str],
    act: Callable[[Dice], Outcome],
    keep: Callable[[Dice], Data],
) -> Due:
    def write(sheet: Sheet, dice: Dice) -> Outcome:
        return tally.uncounted(act(dice), sheet)

    def kept(dice: Dice) -> Data:
        rehearsed = act(SeededDice(0)).sheet  # What an action spends does not depend on its dice.
        return keep(dice) | {"spent": tally.read(rehearsed)}

    earlier = tuple(tally.rolls_of(fight, who))[-1:]
    return Due(key, who, *names, ready=True, act=write, keep=kept, after=earlier)
