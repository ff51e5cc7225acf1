"""Whole-number arithmetic over named values, such as `(constitution + size + 1) / 2`."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules import arithmetic
from rules.refusal import Refusal, _


@dataclass(frozen=True, slots=True)
class Formula:
    """Call it with a value for each of its `names`. Division rounds down."""

    tree: arithmetic.Node
    names: frozenset[str]

    def __call__(self, values: Mapping[str, int]) -> int:
        return int(arithmetic.evaluate(self.tree, values.__getitem__))

    def __str__(self) -> str:
        return arithmetic.write(self.tree)


def parse(text: str) -> Formula:
    tree = arithmetic.read(text)
    leaves = list(arithmetic.leaves(tree))
    for leaf in leaves:
        if isinstance(leaf, arithmetic.Pool):
            raise Refusal(_("A formula cannot roll dice, such as %(dice)s."), dice=str(leaf))
    return Formula(tree, frozenset(leaf for leaf in leaves if isinstance(leaf, str)))
