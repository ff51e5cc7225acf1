"""The words for the entries that every game has."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from rules.rulebook import Rulebook
from sheets.log.line import Describer, Facts, Line
from sheets.names import item_name, money


def plain(message: str) -> Describer:
    return lambda facts, book: Line(_(message) % facts)


def _trade(message: str) -> Describer:
    def describe(facts: Facts, book: Rulebook) -> Line:
        coin = money(book, facts.get("coin", 0))
        item = item_name(book, facts.get("item", ""), facts.get("name", ""))
        if facts.get("quantity", 1) > 1:
            item = f"{item} × {facts['quantity']}"
        goods = " + ".join(filter(None, [item, coin if facts.get("coin") else ""]))
        return Line(_(message) % {**facts, "item": item, "coin": coin, "goods": goods})

    return describe


def _equipped(facts: Facts, book: Rulebook) -> Line:
    message = _("Equips: %(item)s") if facts["equipped"] else _("Puts away: %(item)s")
    return Line(message % {"item": item_name(book, facts["item"], facts["name"])})


def _handed(facts: Facts, book: Rulebook) -> Line:
    if facts["player"]:
        return Line(_("Is now played by %(player)s") % facts)
    return Line(_("Goes back to the GM's ready characters"))


# By kind. Higher apps add their own when they are ready.
SHARED_LINES: dict[str, Describer] = {
    "bought": _trade(gettext_noop("Buys %(item)s for %(coin)s")),
    "sold": _trade(gettext_noop("Sells %(item)s for %(coin)s")),
    "added": _trade(gettext_noop("Gains: %(item)s")),
    "dropped": _trade(gettext_noop("Uses up or loses: %(item)s")),
    "earned": _trade(gettext_noop("Earns %(coin)s")),
    "paid": _trade(gettext_noop("Pays %(coin)s")),
    "gave": _trade(gettext_noop("Gives %(goods)s to %(other)s")),
    "received": _trade(gettext_noop("Receives %(goods)s from %(other)s")),
    "equipped": _equipped,
    "handed": _handed,
    "created": plain(gettext_noop("The sheet is written")),
    "approved": plain(gettext_noop("The GM approves the sheet")),
    "sent_back": plain(gettext_noop("The GM sends the sheet back: %(note)s")),
    "asked": plain(gettext_noop("Asks for the GM's approval")),
    "left": plain(gettext_noop("Leaves the campaign")),
    "retired": lambda facts, book: Line(_("Draft abandoned") if facts["draft"] else _("Retires")),
    "restored": lambda facts, book: Line(
        _("Draft taken up again") if facts["draft"] else _("Comes out of retirement")
    ),
    "renamed": plain(gettext_noop("%(before)s is now called %(after)s")),
    "done_spending": plain(gettext_noop("Has finished spending")),
    "still_spending": plain(gettext_noop("Goes back to spending")),
    "rolled_blind": lambda facts, book: Line(_("Rolls blind"), speaker=facts["name"]),
    "paused": plain(gettext_noop("The table is paused: tests are practice")),
    "resumed": plain(gettext_noop("Play resumes")),
    "scenario_ended": plain(gettext_noop("Scenario %(number)s ends")),
    "spending_closed": plain(gettext_noop("Spending for scenario %(number)s is closed")),
    "spending_reopened": plain(gettext_noop("Spending for scenario %(number)s is open again")),
}
