"""An action under way: the sheet as it changes, and an account of each thing that happens.

An action's `facts["steps"]` lists them in order, which is also the order of typed dice. By "step":

test       subject, name, base, penalty, divisor, modifier, score, sides, roll, grade, ace
throw      what, dice, faces, total. `what` is one of: damage, ace, fumble, stun, initiative,
           healing, great_healing, catch, averted, loss, irritation, recovery, repair, hit_die
hurt       amount, temporary, left        healed     amount, left
condition  key, value (0: it ended)       fumble     key, of the rulebook's `fumbles`
blow       dealt, absorbed, taken         avoided    dodged (else parried)
loss       quality, amount, until         regained   quality, amount
object     item, name, needed, modifier, low, roll, saved
"""

from typing import Any

from rules.dice import Dice, parse
from rules.outcome import Grade, Outcome, Rolled
from rules.redon.book import Rulebook
from rules.redon.grades import Result, resolve
from rules.redon.keys import CONDITION, PARRY
from rules.redon.scores import Score, condition, score_of
from rules.sheet import Sheet


class Play:
    def __init__(self, sheet: Sheet, book: Rulebook, dice: Dice) -> None:
        self.sheet, self.book, self.dice = sheet, book, dice
        self.steps: list[dict[str, Any]] = []
        self.rolls: list[Rolled] = []
        self.upfront: list[str] = []

    def passes(self, subject: str, modifier: int = 0, divisor: int = 1) -> bool:
        score = score_of(self.sheet, self.book, subject, modifier, divisor)
        return self.roll(score).grade.succeeded

    def roll(self, score: Score) -> Result:
        roll, subject = self.dice.roll(score.sides), score.subject
        result = resolve(score.value, roll, 0, score.rule, score.critical_up_to)
        self.note(
            "test",
            subject=subject,
            name=self.sheet.own_name(subject),
            base=score.base,
            penalty=score.penalty,
            divisor=score.divisor,
            modifier=score.modifier,
            score=result.score,
            sides=score.sides,
            roll=roll,
            grade=result.grade.value,
            ace=is_ace(result),
        )
        # Apart, so that a D100 stays out of the D20's statistics.
        purpose, typed = "test" if score.sides == 20 else "percent_test", self.dice.typed
        self.rolls.append(Rolled(purpose, subject, roll, typed, result.score, result.grade))
        if score.rule == "combat":
            self.put(CONDITION + ("off_guard" if subject == PARRY else "riposte"), 0)
        return result

    def throw(self, what: str, text: str) -> int:
        """Never below 0."""
        throw = parse(text).roll(self.dice)
        if throw.faces:
            self.note("throw", what=what, dice=text, faces=list(throw.faces), total=throw.total)
        return max(0, throw.total)

    def put(self, stat: str, value: int) -> None:
        if value != self.sheet.stat(stat):
            self.sheet = self.sheet.with_stat(stat, value or None)

    def set_condition(self, key: str, value: int) -> None:
        if value != condition(self.sheet, key):
            self.put(CONDITION + key, value)
            self.note("condition", key=key, value=value)

    def impose(self, key: str, value: int = 1) -> None:
        """A condition that is already there does not add up: the greater number stands."""
        self.set_condition(key, max(value, condition(self.sheet, key)))

    def note(self, step: str, **facts: object) -> None:
        self.steps.append({"step": step, **facts})

    def put_upfront(self, stat: str, value: int) -> None:
        """For a change that no die bears on, which a secret roll then makes at once."""
        self.put(stat, value)
        self.upfront.append(stat)

    def done(self, kind: str, **facts: object) -> Outcome:
        self.dice.finish()
        account = {**facts, "steps": self.steps, "typed": self.dice.typed}
        return Outcome(kind, self.sheet, account, tuple(self.rolls), tuple(self.upfront))


class Ongoing(Dice):
    """Lends dice to one of several actions. The lender calls `finish` after the last."""

    def __init__(self, dice: Dice) -> None:
        self._dice, self.typed = dice, dice.typed

    def roll(self, sides: int) -> int:
        return self._dice.roll(sides)

    def finish(self) -> None:
        pass


def is_ace(result: Result) -> bool:
    """A coup de maître à l'as."""
    return result.grade is Grade.CRITICAL and result.roll == 1
