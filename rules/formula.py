"""Whole-number arithmetic over named values, such as `(constitution + size + 1) / 2`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rules import arithmetic
from rules.refusal import Refusal, _, check_length
from rules.text import fold


@dataclass(unsafe_hash=True)
class Formula:
    """Call it with a value for each of its `names`. Division rounds down.

    Its rulebook sets the bounds that hold its result, and the other formulas that it names.
    """

    tree: arithmetic.Node
    terms: frozenset[str]  # The names as written.
    others: dict[str, Formula] = field(default_factory=dict, compare=False)
    lowest: int = field(default=-arithmetic.MAX_NUMBER, compare=False)
    highest: int = field(default=arithmetic.MAX_NUMBER, compare=False)

    @cached_property
    def names(self) -> frozenset[str]:
        inner = (other.names for other in self.others.values())
        return self.terms.difference(self.others).union(*inner)

    def __call__(self, values: Mapping[str, int]) -> int:
        if self.others:
            values = {**values, **{name: other(values) for name, other in self.others.items()}}
        total = int(arithmetic.evaluate(self.tree, lambda name: values.get(name, 0)))
        return max(self.lowest, min(total, self.highest))

    def __str__(self) -> str:
        return arithmetic.write(self.tree)

    def spelled(self, words: Mapping[str, str]) -> str:
        """As a book prints it, such as `2 × FOR + TAI`."""
        spaced = re.sub(r"(?<=[\w)])([-+×/])", r" \1 ", str(self)).replace("-", "−")
        return re.sub(r"[a-z_]+", lambda name: words.get(name[0], name[0]), spaced)


def parse(text: str) -> Formula:
    tree = arithmetic.read(text)
    leaves = list(arithmetic.leaves(tree))
    for leaf in leaves:
        if isinstance(leaf, arithmetic.Pool):
            raise Refusal(_("A formula cannot roll dice, such as %(dice)s."), dice=str(leaf))
    return Formula(tree, frozenset(leaf for leaf in leaves if isinstance(leaf, str)))


def read(text: str, names: Mapping[str, str]) -> Formula:
    """As a person types it. `names` goes from each folded word that they may use to its name."""
    check_length(text, arithmetic.MAX_LENGTH)
    folded = fold(text).removeprefix("=")
    words = sorted((word for word in names if word in folded), key=len, reverse=True)
    if words:
        known = "|".join(map(re.escape, words))
        # An x that touches a number and a name is a multiplication, as in `2xFOR`.
        folded = re.sub(rf"(?<=[\d)])\s*x(?={known})|(?<=[a-z])x(?=\d)", " × ", folded)
        folded = re.sub(rf"(?<![a-z_])({known})(?![a-z_])", lambda word: names[word[0]], folded)
    return parse(re.sub(r"(?<=\d)\s*(?=[a-z(])(?!x\b|x[\d(]|d\s*[\d%])", " × ", folded))
