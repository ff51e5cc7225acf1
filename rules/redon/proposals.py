"""A defence in two halves, so that the GM decides what a blow does before it is suffered."""

from collections.abc import Mapping, Sequence

from rules.dice import Dice, ServerDice
from rules.outcome import Outcome
from rules.redon.blows import Blow
from rules.redon.book import Rulebook
from rules.redon.defence import Defence, avoids, defend, notable_grade
from rules.redon.health import wound
from rules.redon.keys import CONDITION, DAMAGE
from rules.redon.play import Ongoing, Play
from rules.sheet import Sheet

_SUFFERED = ("hurt", "condition")


def guard(
    sheet: Sheet, book: Rulebook, blows: Sequence[Blow], defence: Defence, dice: Dice
) -> Outcome:
    """All the target's rolls. Only what its own parries bring, such as a fall, is on the sheet.

    Kind "defence": landed, taken (0), grade, pending. `pending` is for `suffer`: amount, stats, and
    the working of the amount (dealt, absorbed).
    """
    play = Play(sheet, book, dice)
    landed = [blow._replace(can_parry=False) for blow in blows if not avoids(play, blow, defence)]
    rest = defend(play.sheet, book, landed, defence, Ongoing(dice))
    steps = rest.facts["steps"]
    play.steps += [step for step in steps if step["step"] not in _SUFFERED]
    play.rolls += rest.rolls
    dealt, absorbed, taken = (
        sum(step[part] for step in steps if step["step"] == "blow")
        for part in ("dealt", "absorbed", "taken")
    )
    changes = play.sheet.changes_to(rest.sheet)
    pending = {
        "amount": max(taken, rest.facts["taken"]),  # An unbalanced target may also hurt itself.
        "stats": {change["key"]: change["after"] for change in changes if change["key"] != DAMAGE},
        "dealt": dealt,
        "absorbed": absorbed,
    }
    grade = notable_grade(play)
    return play.done("defence", landed=len(landed), taken=0, grade=grade, pending=pending)


def suffer(sheet: Sheet, book: Rulebook, amount: int, stats: Mapping[str, int]) -> Outcome:
    """Kind "suffered"."""
    play = Play(sheet, book, ServerDice())
    wound(play, amount)
    for stat, value in stats.items():
        if stat.startswith(CONDITION):
            play.impose(stat.removeprefix(CONDITION), value)
        else:
            play.put(stat, value)
    return play.done("suffered")
