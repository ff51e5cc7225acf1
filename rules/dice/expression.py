"""A dice expression: its limits, its throws and its exact distribution."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

lazy import icepool  # type: ignore[import-untyped]  # Slow to load, and no ordinary roll needs it.

from rules import arithmetic
from rules.arithmetic import Node, Operation, Pool
from rules.dice.sources import Dice
from rules.refusal import Refusal, _
from rules.sheet import MAX_VALUE

MAX_DICE = 100
MAX_SIDES = 1000
MAX_WORK = 250_000  # Steps of an exact distribution, as `_work` estimates them.


class Throw(NamedTuple):
    total: int
    faces: tuple[int, ...]  # In throw order, dropped dice included.


@dataclass(frozen=True, slots=True)
class Expression:
    tree: Node
    minimum: int
    maximum: int
    count: int  # How many dice it throws.

    def __str__(self) -> str:
        return arithmetic.write(self.tree)

    def roll(self, dice: Dice) -> Throw:
        """If this is an action's last throw, follow it with `dice.finish()`."""
        faces: list[int] = []

        def throw(pool: Pool) -> int:
            thrown = [dice.roll(pool.sides) for _die in range(pool.count)]
            faces.extend(thrown)
            return sum(sorted(thrown, reverse=not pool.lowest)[: pool.kept])

        total = arithmetic.evaluate(self.tree, throw)
        return Throw(total, tuple(faces))

    def distribution(self) -> dict[int, Fraction]:
        """The exact chance of each possible total, lowest first."""
        if _work(self.tree)[1] > MAX_WORK:
            raise Refusal(_("%(dice)s has too many outcomes to work out its odds."), dice=str(self))

        def die(pool: Pool) -> Any:
            one = icepool.d(pool.sides)
            if pool.kept == pool.count:
                return pool.count @ one
            return (one.lowest if pool.lowest else one.highest)(pool.count, pool.kept)

        totals = icepool.Die([arithmetic.evaluate(self.tree, die)])
        return {total: Fraction(ways, totals.denominator()) for total, ways in totals.items()}


@lru_cache(maxsize=512)
def parse(text: str) -> Expression:
    tree = arithmetic.read(text)
    count = 0
    for leaf in arithmetic.leaves(tree):
        if isinstance(leaf, str):
            raise Refusal(_("Cannot read “%(part)s” in “%(text)s”."), part=leaf, text=text.strip())
        if isinstance(leaf, Pool):
            _check(leaf)
            count += leaf.count
    if count > MAX_DICE:
        raise Refusal(
            _("%(count)s dice are too many: the limit is %(limit)s."), count=count, limit=MAX_DICE
        )
    minimum, maximum = _bounds(tree)
    if max(-minimum, maximum) > MAX_VALUE:
        raise Refusal(
            _("The total of “%(text)s” could pass the limit of %(limit)s."),
            text=text.strip(),
            limit=MAX_VALUE,
        )
    return Expression(tree, minimum, maximum, count)


def _check(pool: Pool) -> None:
    if not 1 <= pool.sides <= MAX_SIDES:
        raise Refusal(
            _("A die has 1 to %(limit)s sides, not %(sides)s."), sides=pool.sides, limit=MAX_SIDES
        )
    if not pool.count:
        raise Refusal(_("%(dice)s throws no dice."), dice=str(pool))
    if not 1 <= pool.kept <= pool.count:
        raise Refusal(
            _("%(dice)s can keep 1 to %(count)s of its dice, not %(kept)s."),
            dice=str(pool),
            count=pool.count,
            kept=pool.kept,
        )


def _bounds(node: Node) -> tuple[int, int]:
    if isinstance(node, Operation):
        apply, rights = arithmetic.OPERATORS[node.sign], _bounds(node.right)
        corners = [apply(left, right) for left in _bounds(node.left) for right in rights]
        return min(corners), max(corners)
    if isinstance(node, Pool):
        return node.kept, node.kept * node.sides
    return int(node), int(node)


def _work(node: Node) -> tuple[int, int]:
    """At most how many totals there are, and roughly how many steps it takes to weigh them."""
    low, high = _bounds(node)
    totals = high - low + 1
    if isinstance(node, Operation):
        (left, left_work), (right, right_work) = _work(node.left), _work(node.right)
        return min(totals, left * right), left_work + right_work + left * right
    if isinstance(node, Pool):
        # Keeping some dice means tracking how many are left at each face, as well as the total.
        tracked = node.count if node.kept < node.count else 1
        return totals, totals * node.sides * (node.count - 1) * tracked // 2 + totals
    return 1, 0
