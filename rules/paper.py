"""What copying a paper sheet takes in any game: it warns, and never blocks."""

from collections.abc import Iterable

from rules import gear
from rules.drafts import Frozen
from rules.refusal import Refusal, _
from rules.rulebook import Rulebook
from rules.sheet import Sheet


class PaperItem(Frozen):
    name: str  # A stock name in either language is that stock item.
    quantity: int = 1
    note: str = ""


class Copyist:
    def __init__(self) -> None:
        self.warnings: list[Refusal] = []

    def with_items(self, sheet: Sheet, book: Rulebook, items: Iterable[PaperItem]) -> Sheet:
        for item in items:
            try:
                quantity = self.held(item.quantity, 1, gear.MAX_QUANTITY, item.name)
                sheet = gear.add(sheet, book, "", item.name, quantity, item.note).sheet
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

    def left_out(self, name: object, reason: Refusal) -> None:
        self.warn(_("“%(name)s” is left out. %(reason)s"), name=name, reason=[reason])

    def warn(self, message: str, **values: object) -> None:
        self.warnings.append(Refusal(message, **values))
