"""Social class and purse."""

from collections.abc import Iterator

from rules.dice import Dice
from rules.drafts import Progress, record, total
from rules.refusal import Refusal, _
from rules.talamh.book import Rulebook
from rules.talamh.creation.draft import Draft, progress

CLASS = "class"
CLASS_DICE = {CLASS: "1D100"}


def roll_class(draft: Draft, book: Rulebook, dice: Dice) -> Progress[Draft]:
    """One d100, once, and binding. The purse is a roll of its own."""
    if book.switches.class_method == "pick":
        raise Refusal(_("At this table, the social class is chosen, not rolled."))
    rolled = record(draft, CLASS_DICE, dice)
    return progress(draft, rolled.but(social_class=_rolled_class(rolled, book)))


def choose_class(draft: Draft, book: Rulebook, key: str) -> Draft:
    if refusal := _barred(draft, book, key):
        raise refusal
    return draft.but(social_class=key)


def class_table(book: Rulebook) -> list[str]:
    """The class for each face of the d100."""
    return [key for key, share in book.creation.class_table.items() for _face in range(share)]


def class_is_bound(draft: Draft, book: Rulebook) -> bool:
    """Whether a roll has settled the class."""
    return CLASS in draft.rolls and book.switches.class_method != "pick"


def roll_purse(draft: Draft, book: Rulebook, dice: Dice) -> Progress[Draft]:
    """Once for each class: coming back to a class finds its purse as it was."""
    if draft.social_class not in book.classes:
        raise Refusal(_("The social class is not set yet."))
    return progress(draft, record(draft, wanted(draft, book), dice))


def purse(draft: Draft, book: Rulebook) -> int | None:
    """In the smallest coin, or None until it is rolled. An empty purse needs no roll."""
    rank = book.classes.get(draft.social_class)
    if rank is None or (count := total(draft, f"purse.{draft.social_class}", rank.purse)) is None:
        return None
    return max(0, count) * book.coins[rank.coin].worth


def wanted(draft: Draft, book: Rulebook) -> dict[str, str]:
    rank = book.classes.get(draft.social_class)
    return {f"purse.{draft.social_class}": rank.purse} if rank else {}


def problems(draft: Draft, book: Rulebook) -> Iterator[Refusal]:
    if refusal := _barred(draft, book, draft.social_class):
        yield refusal
    elif purse(draft, book) is None:
        yield Refusal(_("Roll the purse."))


def _barred(draft: Draft, book: Rulebook, key: str) -> Refusal | None:
    if key not in book.classes:
        return Refusal(_("The social class is not set yet."))
    if class_is_bound(draft, book):
        rolled = _rolled_class(draft, book)
        if key != rolled:
            return Refusal(
                _("The social class was rolled, and that roll stands: %(name)s."),
                name=book.classes[rolled].name,
            )
    elif book.switches.class_method == "roll":
        return Refusal(_("At this table, the social class is rolled."))
    return None


def _rolled_class(draft: Draft, book: Rulebook) -> str:
    return class_table(book)[draft.rolls[CLASS].total - 1]
