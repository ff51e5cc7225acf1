"""The three uses of a hero point. Each costs one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules.dice import Dice
from rules.ogl.body import body_of
from rules.ogl.book import Rulebook
from rules.ogl.combat.attacks import with_martial_arts
from rules.ogl.grades import Rating
from rules.ogl.hazards import land
from rules.ogl.keys import DEAD, HERO_POINTS, find, put
from rules.ogl.rolls import Check, Roller, passed, roll, roll_against
from rules.ogl.wounds import with_damage
from rules.outcome import Outcome
from rules.refusal import Refusal, _, check_length
from rules.rewind import backwards, shifted
from rules.sheet import Change, Sheet

MAX_NOTE = 200
# Tests that did more than give a grade, and so must be played again whole.
_WITH_EFFECTS = ("care", "collapse", "effort", "spell", "survival", "taming")


def can_reroll(facts: Mapping[str, Any]) -> bool:
    """Whether `reroll` takes the facts of this "test". For the others there is `replay`."""
    return facts.get("procedure") not in _WITH_EFFECTS


def reroll(sheet: Sheet, book: Rulebook, facts: Mapping[str, Any], dice: Dice) -> Outcome:
    """The same test at the same score. Kind "test", with the earlier die as `rerolled`."""
    if not can_reroll(facts):
        raise Refusal(_("This roll has had effects, so it cannot be rolled again by itself."))
    rating = Rating(facts["base"], facts["score"] - facts["base"])
    kept = {key: value for key, value in facts.items() if key != "revealed"}
    check = Check(facts["subject"], rating, kept | {"rerolled": facts["roll"]})
    if "against" in facts:
        return roll_against(_paid(sheet), book, check, facts["against"]["score"], dice)
    outcome = roll(_paid(sheet), check, dice)
    return replace(outcome, facts=with_martial_arts(sheet, book, outcome.facts))


def replay(sheet: Sheet, changes: Sequence[Change], action: Callable[[Sheet], Outcome]) -> Outcome:
    """Take back the `changes` of any action, and run it again. Adds the fact `replayed`.

    For a second replay, give the changes of the action and then those of the first replay.
    """
    changes = [change for change in changes if change["key"] != HERO_POINTS]
    before = shifted(sheet, backwards(reversed(changes)))
    if before is None or sheet.changes_to(sheet.after(changes)):
        raise Refusal(_("The sheet has changed since that roll, so it cannot be rolled again."))
    outcome = action(_paid(before))
    return replace(outcome, facts=outcome.facts | {"replayed": True})


def can_tumble_again(fell: Mapping[str, Any]) -> bool:
    return bool(fell["tumble"] and fell["hits"]) and not passed(fell["tumble"])


def tumble_again(
    sheet: Sheet,
    book: Rulebook,
    fell: Mapping[str, Any],
    changes: Sequence[Change],
    now: int,
    dice: Dice,
) -> Outcome:
    """A fall's failed Acrobatics test. A success halves the same damage, on the same locations."""
    roller, failed = Roller(dice), fell["tumble"]
    rating = Rating(failed["base"], failed["score"] - failed["base"])
    test = roller.test(Check(failed["subject"], rating, failed))
    facts = {**fell, "tumble": test, "typed": dice.typed}
    if not passed(test):
        return roller.outcome("fell", _paid(sheet), facts)
    hits = {hit["location"]: hit["amount"] for hit in fell["hits"]}
    return replay(sheet, changes, lambda before: land(before, book, hits, facts, now, roller))


def soften(sheet: Sheet, book: Rulebook, location: str) -> Outcome:
    """Make a major wound a serious one. It lifts a death that no other major wound explains."""
    spot = find(body_of(sheet, book), location)
    if spot.level != "major":
        raise Refusal(_("Only a major wound can be softened."))
    after = with_damage(_paid(sheet), book, location, 2 * spot.maximum)
    others = (one for one in body_of(after, book).values() if one.level == "major")
    if not any(one.part == "vital" or not (one.bleeding or one.stable) for one in others):
        after = put(after, {DEAD: 0})
    return Outcome("softened", after, {"location": location, "left": -spot.maximum})


def lucky_turn(sheet: Sheet, book: Rulebook, note: str = "") -> Outcome:
    """`note` is the player's own account of the small stroke of luck that the GM agreed to."""
    check_length(note.strip(), MAX_NOTE)
    return Outcome("lucky_turn", _paid(sheet), {"note": note.strip()})


def _paid(sheet: Sheet) -> Sheet:
    if not sheet.stat(HERO_POINTS):
        raise Refusal(_("There are no hero points left."))
    return sheet.adding({HERO_POINTS: -1})
