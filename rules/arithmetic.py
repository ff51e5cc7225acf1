"""The one grammar behind dice expressions and formulas. Text is parsed, never run as code."""

import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NoReturn

from rules.refusal import Refusal, _, check_length

MAX_LENGTH = 200
MAX_NESTING = 10
MAX_NUMBER = 1_000_000

OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "×": operator.mul,
    "/": operator.floordiv,
}

_SAME_AS = str.maketrans(
    dict.fromkeys("−–—‐‑‒﹣－", "-")
    | dict.fromkeys("*·⋅✕", "×")
    | dict.fromkeys("\u200b\ufeff", " ")
    | {"＋": "+", "÷": "/", "[": "(", "]": ")"}
)
_TOKEN = re.compile(
    r"""(?P<pool>
          (?P<count>[0-9]+)? \s* d \s* (?P<sides>%|[0-9]+)
          (?: \s* (?P<keep>k[hl]?) \s* (?P<kept>[0-9]+)? )?
        )
      | (?P<number>[0-9]+)
      | (?P<sign>[-+×/()] | x(?![a-z_]) | x(?=d[0-9%]))
      | (?P<name>[a-z_]+)
      | \S""",
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Pool:
    count: int
    sides: int
    kept: int
    lowest: bool = False

    def __str__(self) -> str:
        keep = f"k{'l' if self.lowest else 'h'}{self.kept}" if self.kept != self.count else ""
        return f"{self.count}D{self.sides}{keep}"


@dataclass(frozen=True, slots=True)
class Operation:
    sign: str
    left: Node
    right: Node


Node = int | str | Pool | Operation  # A str is a name.


def read(text: str) -> Node:
    check_length(text, MAX_LENGTH)
    return _Reader(text.translate(_SAME_AS).strip()).whole()


def evaluate(node: Node, value_of: Callable[[Any], Any]) -> Any:
    """Compute from left to right, asking `value_of` for each name and pool."""
    if isinstance(node, Operation):
        return OPERATORS[node.sign](evaluate(node.left, value_of), evaluate(node.right, value_of))
    return node if isinstance(node, int) else value_of(node)


def leaves(node: Node) -> Iterator[int | str | Pool]:
    if isinstance(node, Operation):
        yield from leaves(node.left)
        yield from leaves(node.right)
    else:
        yield node


def write(node: Node, above: int = 0) -> str:
    """The canonical text, bracketed only where it binds less tightly than `above`."""
    if not isinstance(node, Operation):
        return str(node)
    rank = 1 if node.sign in "+-" else 2
    if (node.sign, node.left) == ("-", 0):
        text = f"-{write(node.right, 3)}"  # A leading minus takes only the next term.
    else:
        text = f"{write(node.left, rank)}{node.sign}{write(node.right, rank + 1)}"
    return f"({text})" if rank < above else text


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = list(_TOKEN.finditer(text))[::-1]

    def whole(self) -> Node:
        if not self.tokens:
            raise Refusal(_("There is nothing to read. Type something like 2D6+1."))
        node = self.sum(0)
        if self.tokens:
            self.refuse()
        return node

    def sum(self, depth: int) -> Node:
        node = self.product(depth)
        while sign := self.take("+-"):
            node = Operation(sign, node, self.product(depth))
        return node

    def product(self, depth: int) -> Node:
        node = self.term(depth)
        while sign := self.take("×/"):
            right = self.term(depth)
            if sign == "/" and not (isinstance(right, int) and right):
                raise Refusal(
                    _("Divide by a plain number above zero, not by “%(text)s”."), text=write(right)
                )
            node = Operation(sign, node, right)
        return node

    def term(self, depth: int) -> Node:
        if depth > MAX_NESTING:
            raise Refusal(
                _("Brackets and signs are nested more than %(limit)s deep."), limit=MAX_NESTING
            )
        if sign := self.take("+-"):
            node = self.term(depth + 1)
            return Operation("-", 0, node) if sign == "-" else node
        if self.take("("):
            node = self.sum(depth + 1)
            if not self.take(")"):
                self.refuse()
            return node
        if not self.tokens or self.tokens[-1].lastgroup in ("sign", None):
            self.refuse()
        token = self.tokens.pop()
        if token["pool"]:
            return _pool(token)
        return token["name"].lower() if token["name"] else _number(token["number"])

    def take(self, signs: str) -> str:
        sign = (self.tokens[-1]["sign"] or "").lower().replace("x", "×") if self.tokens else ""
        if not sign or sign not in signs:
            return ""
        self.tokens.pop()
        return sign

    def refuse(self) -> NoReturn:
        if not self.tokens:
            raise Refusal(_("“%(text)s” is unfinished."), text=self.text)
        raise Refusal(
            _("Cannot read “%(part)s” in “%(text)s”."),
            part=self.text[self.tokens[-1].start() :].strip(),
            text=self.text,
        )


def _number(digits: str) -> int:
    if int(digits) > MAX_NUMBER:
        raise Refusal(
            _("%(number)s is too large: the limit is %(limit)s."), number=digits, limit=MAX_NUMBER
        )
    return int(digits)


def _pool(token: re.Match[str]) -> Pool:
    count = int(token["count"] or 1)
    sides = 100 if token["sides"] in ("%", "00") else int(token["sides"])
    kept = int(token["kept"] or 1) if token["keep"] else count
    return Pool(count, sides, kept, lowest=kept != count and token["keep"].lower() == "kl")
