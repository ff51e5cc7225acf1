"""An attack that was rolled: the reaction to it, the blow, and what follows."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from pages.wording import say, signed
from play.fights.games import Exchange, Proposal
from play.fights.games.ogl import dues, tally
from play.fights.games.ogl.tally import book_of
from play.fights.state import Data, Fight
from rules.dice import SeededDice
from rules.ogl import Rulebook, body_of, combat
from rules.outcome import Grade
from sheets.games.ogl.wording import number
from sheets.log.line import Facts


class Bout(NamedTuple):
    exchange: Exchange
    is_open: bool  # It waits for a reaction or for the GM.
    riposte: Facts | None = None  # The parry that earned one.


def bout(fight: Fight, key: str, is_latest: bool) -> Bout:
    """A reaction to a miss can only be made while nobody has acted since."""
    roll, answer = fight.rolls[key], f"{key}-reaction"
    who, target, attack = roll.fighter, roll.kept["target"], tally.facts_of(roll)
    attacker, defender = fight.fighters[who], fight.fighters[target]
    names = {"source": attacker.name, "target": defender.name}
    shown = Exchange(
        key, "", attack_title(fight, who, target), (who, target), (dues.made(fight, key),), ""
    )
    defence = tally.facts_of(fight.rolls[answer]) if answer in fight.rolls else None
    in_time = key not in fight.settled and (is_latest or Grade(attack["grade"]).succeeded)
    if defence:
        shown = shown._replace(rolls=(*shown.rolls, dues.made(fight, answer)))
    elif in_time and not attacker.is_hidden and (due := dues.reaction(fight, answer, target, key)):
        return Bout(shown._replace(rolls=(*shown.rolls, due)), is_open=True)
    met = combat.exchange_of(attack, defence)
    if met.force == "miss":
        words = [_("Dodged") if Grade(attack["grade"]).succeeded else _("No hit")]
        words += [_("%(source)s is overextended") % names] * met.overextended
        words += [_("%(target)s may riposte") % names] * (met.riposte and not attack["ranged"])
        riposte = defence if met.riposte and not attack["ranged"] else None
        return Bout(shown._replace(verdict=" · ".join(words)), False, riposte)
    book, settled = book_of(fight), fight.settled.get(key)
    blow = settled["working"] if settled else _aimed(fight, key, attack, defence)
    body = body_of(defender.sheet, book)
    place = say(body[blow["location"]].name)
    words = [_("%(source)s hits %(target)s: %(location)s") % (names | {"location": place})]
    words += [_("%(target)s gives ground") % names] * met.gives_ground
    if settled:
        words += _aftermath(book, settled["suffered"])
    others = [] if settled else [spot for spot in body.values() if spot.key != blow["location"]]
    moved = ((spot, _aimed(fight, key, attack, defence, spot.key)) for spot in reversed(others))
    elsewhere = [(spot.key, say(spot.name), there["taken"], there) for spot, there in moved]
    proposal = Proposal(who, target, blow["taken"], False, blow, True, elsewhere)
    return Bout(shown._replace(verdict=" · ".join(words), proposal=proposal), not settled)


def attack_title(fight: Fight, who: int, target: int) -> str:
    names = {"first": fight.fighters[who].name, "second": fight.fighters[target].name}
    return _("%(first)s attacks %(second)s") % names


def working(facts: Facts, book: Rulebook) -> str:
    """It ends where the damage is to be written."""
    forces = {"minimum": _("minimum damage"), "maximum": _("maximum damage")}
    notes = [forces[facts["force"]]] if facts["force"] in forces else []
    notes += [_("impaled")] * facts["impaled"]
    if facts["knockback"]:
        notes.append(_("knocked back %(amount)s m") % {"amount": facts["knockback"]})
    steps = [f"{facts['damage']} → {number(facts['rolled'])}"]
    if facts["bonus"]:
        steps.append(_("bonus %(amount)s") % {"amount": signed(facts["bonus"])})
    if facts["parried"]:
        steps.append(_("− %(parried)s parried") % facts)
    steps.append(_("− %(absorbed)s armour") % facts)
    return " · ".join((*notes, ", ".join(steps)))


def _aimed(
    fight: Fight, key: str, attack: Facts, defence: Facts | None, moved_to: str = ""
) -> Data:
    kept = fight.rolls[key].kept
    sheet, dice = fight.fighters[kept["target"]].sheet, SeededDice(kept["seed"])
    blow = combat.aim_blow(sheet, book_of(fight), attack, defence, dice, moved_to)
    return blow | {"damage": attack["damage"], "now": fight.campaign.clock}


def _aftermath(book: Rulebook, blow: Facts) -> list[str]:
    """What anyone watching would see."""
    levels = [hit["level"] for hit in blow.get("hits", ()) if hit["level"] != "hurt"]
    words = [say(book.wounds[level].name) for level in levels]
    words += [_("knocked back")] * bool(blow.get("knockback"))
    return words + [say(book.conditions[key].name) for key in blow.get("became", ())]
