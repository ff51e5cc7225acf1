"""What copying a paper sheet takes in any game: it warns, and never blocks."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from rules import gear
from rules.drafts import Frozen
from rules.refusal import Refusal, _
from rules.rulebook import Rulebook
from rules.sheet import MAX_VALUE, Sheet


class PaperItem(Frozen):
    name: str  # A stock name in either language is that stock item.
    quantity: int = 1
    note: str = ""


class Paper(Frozen):
    """What was typed, by key. Leave out what was left blank: the rules then supply it."""

    characteristics: Mapping[str, int] = {}
    items: tuple[PaperItem, ...] = ()
    coin: int = 0  # In the smallest coin.


class Copyist[Typed: Paper, Book: Rulebook](ABC):
    def __init__(self, paper: Typed, book: Book) -> None:
        self.paper, self.book = paper, book
        self.warnings: list[Refusal] = []

    @classmethod
    def copy(cls, paper: Typed, book: Book) -> tuple[Sheet, list[Refusal]]:
        """The sheet as typed, and warnings for the player and the GM.

        Odd values are kept. Those that no sheet can hold are brought into range, with a warning.
        """
        copyist = cls(paper, book)
        return copyist.sheet(), copyist.warnings

    @abstractmethod
    def sheet(self) -> Sheet: ...

    def coin(self) -> int:
        return self.held(self.paper.coin, 0, MAX_VALUE, [Refusal(_("Coin"))])

    def with_items(self, sheet: Sheet) -> Sheet:
        for item in self.paper.items:
            try:
                quantity = self.held(item.quantity, 1, gear.MAX_QUANTITY, item.name)
                sheet = gear.add(sheet, self.book, "", item.name, quantity, item.note).sheet
            except Refusal as refusal:
                self.left_out(item.name, refusal)
        return sheet

    def held(self, value: int, lowest: int, highest: int, name: object) -> int:
        kept = min(max(value, lowest), highest)
        if kept != value:
            self.warn(
                _("%(name)s: %(value)s is not possible, so %(kept)s is used."),
                name=name,
                value=value,
                kept=kept,
            )
        return kept

    def blank(self, name: object, value: object) -> None:
        self.warn(_("%(name)s was left blank, and is set to %(value)s."), name=name, value=value)

    def below_base(self, name: object, value: int, base: int) -> None:
        message = _("%(name)s is %(value)s, below its base of %(base)s.")
        self.warn(message, name=name, value=value, base=base)

    def given_twice(self, name: str) -> None:
        self.warn(_("%(name)s is given twice: the higher value is kept."), name=name)

    def left_out(self, name: object, reason: Refusal) -> None:
        self.warn(_("“%(name)s” is left out. %(reason)s"), name=name, reason=[reason])

    def warn(self, message: str, **values: object) -> None:
        self.warnings.append(Refusal(message, **values))
