"""Attacks, blows and wounds in words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pages.wording import say, signed
from rules.ogl import Rulebook
from rules.ogl.combat.attacks import BYPASS
from sheets.games.ogl.lines import brief, test_line
from sheets.games.ogl.wording import blocking, location_name, named_sum, number, weapon_name
from sheets.log.line import Describer, Facts, Line
from sheets.names import item_name


def state_of(book: Rulebook, spot: Facts) -> str:
    """From a location's `left` and `level`: "now at −2, Serious wound"."""
    left = _("now at %(left)s") % {"left": number(spot["left"])}
    if spot["level"] in ("", "hurt"):
        return left
    return f"{left}, {say(book.wounds[spot['level']].name)}"


def wound_notes(facts: Facts, book: Rulebook) -> tuple[str, ...]:
    """The facts of any wound: its hits, lost actions, Resilience tests and conditions."""
    notes = [
        f"{location_name(book, hit['location'])} {signed(-hit['amount'])}, {state_of(book, hit)}"
        for hit in facts.get("hits", ())
    ]
    if lost := facts.get("lost_actions"):
        words = ngettext("loses %(count)s action", "loses %(count)s actions", lost)
        notes.append(words % {"count": lost})
    notes += [brief(book, test) for test in facts.get("tests", ())]
    return (*notes, *(say(book.conditions[key].name) for key in facts.get("became", ())))


def _attack(facts: Facts, book: Rulebook) -> Line:
    line = test_line(facts, book)
    marks = {
        _("charge"): facts["charge"],
        _("free attack"): facts["free"],
        _("helpless target"): facts["helpless"],
        _("past the armour"): facts["precise"] == BYPASS,
    }
    notes = [note for note, applies in marks.items() if applies]
    if facts["precise"] in book.locations:
        notes.append(location_name(book, facts["precise"]))
    text = _("Attack: %(weapon)s") % {"weapon": weapon_name(book, facts["weapon"])}
    return line._replace(text=named_sum(text, facts), notes=(*line.notes, *notes))


def _defence(facts: Facts, book: Rulebook) -> Line:
    line = test_line(facts, book)
    if facts["reaction"] == "dodge":
        return line
    if facts["reaction"] == "dive":
        return line._replace(text=f"{_('Dive for cover')} · {line.text}")
    text = _("Parry: %(weapon)s") % {"weapon": weapon_name(book, facts["weapon"])}
    points = blocking(facts["blocks"])
    return line._replace(text=named_sum(text, facts), notes=(*line.notes, points))


def _damage(facts: Facts, book: Rulebook) -> Line:
    text = _("%(total)s damage: %(location)s")
    notes = [_("weapon %(rolled)s") % facts]
    if facts["bonus"]:
        notes.append(_("bonus %(amount)s") % {"amount": signed(facts["bonus"])})
    forces = {"minimum": _("minimum damage"), "maximum": _("maximum damage")}
    if facts["force"] in forces:
        notes.append(forces[facts["force"]])
    values = {"total": facts["total"], "location": location_name(book, facts["location"])}
    flags = (_("typed dice"),) if facts["typed"] else ()
    return Line(text % values, notes=tuple(notes), flags=flags, mark="fury")


def _blow(facts: Facts, book: Rulebook) -> Line:
    results = {
        _("may riposte"): facts["riposte"],
        _("gives ground"): facts["gives_ground"],
        _("the attacker is overextended"): facts["overextended"],
        _("impaled"): facts.get("impaled"),
    }
    aftermath = [note for note, applies in results.items() if applies]
    if facts["force"] == "miss":
        return Line(_("Is not hit"), notes=tuple(aftermath))
    total, place = max(0, facts["rolled"] + facts["bonus"]), location_name(book, facts["location"])
    as_rolled = facts["taken"] == total - facts["parried"] - facts["absorbed"]
    amounts = {
        _("%(amount)s parried"): facts["parried"] * as_rolled,
        _("%(amount)s stopped by armour"): facts["absorbed"] * as_rolled,
        _("knocked back %(amount)s m"): facts["knockback"],
    }
    notes = [words % {"amount": amount} for words, amount in amounts.items() if amount]
    if facts["footing"]:
        notes.append(brief(book, facts["footing"]))
    if as_rolled:
        text = _("Takes a blow of %(total)s: %(location)s") % {"total": total, "location": place}
    else:  # The GM changed the figure, so the dice no longer explain the wound.
        text = _("Takes a blow: %(location)s") % {"location": place}
    return Line(text, notes=(*notes, *aftermath), mark="heart", effects=wound_notes(facts, book))


def _hurt(facts: Facts, book: Rulebook) -> Line:
    return Line(_("Is wounded"), mark="heart", effects=wound_notes(facts, book))


def _healed(facts: Facts, book: Rulebook) -> Line:
    count = facts["amount"]
    text = ngettext("Regains %(amount)s hit point", "Regains %(amount)s hit points", count)
    notes = (f"{location_name(book, facts['location'])}, {state_of(book, facts)}",)
    return Line(text % facts, notes=notes + (_("by magic"),) * facts["magic"], mark="heart")


def _slammed(facts: Facts, book: Rulebook) -> Line:
    text, notes = _("Is thrown against an obstacle"), (brief(book, facts["dodge"]),)
    return Line(text, notes=notes, mark="heart", effects=wound_notes(facts, book))


def _wrenched(facts: Facts, book: Rulebook) -> Line:
    text = _("The weapon is torn out") if facts["pulled"] else _("The weapon stays in the wound")
    return Line(text, mark="heart", effects=wound_notes(facts, book))


def _endured(facts: Facts, book: Rulebook) -> Line:
    notes = tuple(
        ngettext(
            "%(location)s: bleeding, %(count)s round left",
            "%(location)s: bleeding, %(count)s rounds left",
            rounds,
        )
        % {"location": location_name(book, key), "count": rounds}
        for key, rounds in sorted(facts["bleeding"].items())
    )
    text = _("Endures another round of wounds")
    return Line(text, mark="heart", effects=(*notes, *wound_notes(facts, book)))


def _strike_rank(facts: Facts, book: Rulebook) -> Line:
    notes = (f"{facts['roll']} {signed(facts['modifier'])}",) if facts["modifier"] else ()
    flags = (_("typed dice"),) * facts["typed"] + (_("surprised"),) * facts["surprised"]
    text = _("Strike rank %(rank)s") % {"rank": number(facts["rank"])}
    return Line(text, notes=notes, flags=flags)


def _acted(facts: Facts, book: Rulebook) -> Line:
    notes = (_("a foe within reach may attack freely"),) * facts["provokes"]
    action = say(book.actions[facts["action"]].name)
    return Line(_("Action: %(action)s") % {"action": action}, notes=notes)


def _condition_set(facts: Facts, book: Rulebook) -> Line:
    text = _("Now: %(condition)s") if facts["holds"] else _("No longer: %(condition)s")
    return Line(text % {"condition": say(book.conditions[facts["condition"]].name)})


def _repaired(facts: Facts, book: Rulebook) -> Line:
    return Line(_("Repairs: %(item)s") % {"item": item_name(book, facts["item"])})


COMBAT_LINES: dict[str, Describer] = {
    "attack": _attack,
    "defence": _defence,
    "damage": _damage,
    "blow": _blow,
    "hurt": _hurt,
    "healed": _healed,
    "slammed": _slammed,
    "wrenched": _wrenched,
    "endured": _endured,
    "strike_rank": _strike_rank,
    "acted": _acted,
    "condition_set": _condition_set,
    "repaired": _repaired,
}
