"""Sums of money, held in the smallest coin, as people read and type them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from rules.refusal import Refusal, _, check_length
from rules.rulebook import Coin
from rules.sheet import MAX_VALUE
from rules.text import fold

MAX_LENGTH = 100

_PART = re.compile(
    r"(?P<whole>[0-9]{1,3}(?: [0-9]{3})+|[0-9]+)(?:[.,](?P<decimals>[0-9]+))? ?"
    r"(?P<coin>[^0-9]*?)(?:[ ,;+.]|\bet\b|\band\b)*(?=[0-9]|$)"
)


@dataclass(frozen=True, slots=True)
class Price:
    amount: int
    coins: Mapping[str, Coin]

    def __call__(self, language: str) -> str:
        coins = sorted(self.coins.values(), key=lambda coin: -coin.worth)
        parts, left = [], abs(self.amount)
        for coin in coins:
            count, left = divmod(left, coin.worth)
            if count:
                parts.append(f"{count} {coin.short(language)}")
        sign = "−" if self.amount < 0 else ""
        return sign + (" ".join(parts) or f"0 {coins[-1].short(language)}")

    def __str__(self) -> str:
        return self("en")


def parse(text: str, coins: Mapping[str, Coin]) -> int:
    """Read `3 PO 5 PA`, `3po5pa`, `2,5 PO` or `3 gold pieces`."""
    check_length(text, MAX_LENGTH)
    folded, position, total = fold(text), 0, Fraction(0)
    while not position or position < len(folded):
        part = _PART.match(folded, position)
        if not part:
            raise Refusal(
                _("Cannot read “%(text)s” as a sum of money. Type something like %(example)s."),
                text=text.strip(),
                example=Price(sum(coin.worth for coin in coins.values()) * 3, coins),
            )
        total += _worth(part, coins)
        position = part.end()
    if total.denominator != 1:
        raise Refusal(
            _("“%(text)s” cannot be paid: nothing is smaller than %(smallest)s."),
            text=text.strip(),
            smallest=Price(1, coins),
        )
    if total > MAX_VALUE:
        raise Refusal(
            _("%(number)s is too large: the limit is %(limit)s."),
            number=text.strip(),
            limit=Price(MAX_VALUE, coins),
        )
    return int(total)


def _worth(part: re.Match[str], coins: Mapping[str, Coin]) -> Fraction:
    decimals = part["decimals"] or "0"
    if len(decimals) == 3:
        raise Refusal(
            _("“%(text)s” could be thousands or decimals. Type it with no separator."),
            text=part[0].strip(),
        )
    number = Fraction(f"{part['whole'].replace(' ', '')}.{decimals}")
    shorts = [coin.short for coin in coins.values()]
    if not part["coin"]:
        if not number:
            return number
        raise Refusal(
            _("%(number)s of which coin? Add one of these: %(coins)s."),
            number=part[0].strip(),
            coins=shorts,
        )
    for coin in coins.values():
        names = (coin.short.fr, coin.short.en, coin.name.fr, coin.name.en)
        if _singular(part["coin"]) in map(_singular, names):
            return number * coin.worth
    raise Refusal(
        _("“%(text)s” is not a coin. Use one of these: %(coins)s."), text=part["coin"], coins=shorts
    )


def _singular(name: str) -> str:
    return re.sub(r"s\b|\.", "", fold(name))
