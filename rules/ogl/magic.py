"""Spells: each is a rulebook entry with a casting skill and a cost. The GM rules on its effect."""

from rules.clock import Due
from rules.dice import Dice
from rules.ogl.attributes import attributes_of
from rules.ogl.book import Rulebook
from rules.ogl.combat.rounds import spend_action
from rules.ogl.keys import MAGIC_DUE, MAGIC_SPENT, SKILL, SPELL, find, put
from rules.ogl.rolls import PLAIN, Check, Roller, Terms, passed, prepare
from rules.ogl.timers import Series
from rules.outcome import Outcome
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet
from rules.tables import whole


def spells_of(sheet: Sheet, book: Rulebook) -> list[str]:
    return [key for key in whole(book.spells) if sheet.stat(SPELL + key)]


def set_spell(sheet: Sheet, book: Rulebook, key: str, known: bool) -> Outcome:
    find(book.spells, key)
    return Outcome(
        "spell_set", put(sheet, {SPELL + key: int(known)}), {"spell": key, "known": known}
    )


def casting_check(sheet: Sheet, book: Rulebook, key: str, terms: Terms = PLAIN) -> Check:
    spell = find(book.spells, key)
    if not sheet.stat(SPELL + key):
        raise Refusal(_("“%(name)s” is not on this sheet."), name=spell.name)
    return prepare(sheet, book, SKILL + spell.skill, terms).noting(procedure="spell", spell=key)


def cast(sheet: Sheet, book: Rulebook, key: str, terms: Terms, now: int, dice: Dice) -> Outcome:
    """Kind "test", with the magic points `spent`. It takes a combat action."""
    check, cost, roller = (
        casting_check(sheet, book, key, terms),
        book.spells[key].cost,
        Roller(dice),
    )
    _check_affordable(sheet, book, cost)
    sheet, facts = spend_action(sheet, book), roller.test(check)
    spent = cost if passed(facts) else min(cost, book.magic.failure_cost)
    return roller.outcome("test", _spending(sheet, book, spent, now), facts | {"spent": spent})


def spend_magic(sheet: Sheet, book: Rulebook, amount: int, now: int) -> Outcome:
    check_range(amount, 1, 999)
    _check_affordable(sheet, book, amount)
    return Outcome("magic_spent", _spending(sheet, book, amount, now), {"amount": amount})


def regain_magic(sheet: Sheet, book: Rulebook, amount: int | None = None) -> Outcome:
    """With no amount, all of it."""
    spent = sheet.stat(MAGIC_SPENT)
    if not spent:
        raise Refusal(_("Magic points are already full."))
    if amount is not None:
        check_range(amount, 1, 999)
    left = max(0, spent - (amount or spent))
    after = put(sheet, {MAGIC_SPENT: left, MAGIC_DUE: sheet.stat(MAGIC_DUE) if left else 0})
    return Outcome("magic_regained", after, {"amount": spent - left})


def series(sheet: Sheet, book: Rulebook) -> list[Series]:
    due = Due(sheet.stat(MAGIC_DUE), "magic", book.events["magic"].name)
    return [Series(due, book.magic.returns_after, 1)] if sheet.stat(MAGIC_SPENT) else []


def _check_affordable(sheet: Sheet, book: Rulebook, cost: int) -> None:
    if cost > (left := attributes_of(sheet, book).magic_left):
        raise Refusal(_("Magic points needed: %(cost)s. Left: %(left)s."), cost=cost, left=left)


def _spending(sheet: Sheet, book: Rulebook, amount: int, now: int) -> Sheet:
    if amount and not sheet.stat(MAGIC_SPENT):
        sheet = put(sheet, {MAGIC_DUE: now + book.magic.returns_after})
    return put(sheet, {MAGIC_SPENT: sheet.stat(MAGIC_SPENT) + amount})
