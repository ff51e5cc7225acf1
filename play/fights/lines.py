"""The entries of fights and NPCs in words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from play.fights import conditions, rounds
from play.fights.games import tactics_of
from rules.rulebook import Rulebook
from sheets.log.line import Describer, Facts, Line
from sheets.log.shared_lines import plain

MOST_NAMED = 40  # An import can add thousands of NPCs in one entry.


def _about_fighter(message: str) -> Describer:
    return lambda facts, book: Line(_(message), speaker=facts["fighter"])


def _round_words(facts: Facts) -> rounds.RoundWords:
    return tactics_of(facts["game"]).round_words if "game" in facts else rounds.USUAL


def _condition(facts: Facts, book: Rulebook) -> Line:
    text = _("Condition: %(name)s") if facts["on"] else _("Condition over: %(name)s")
    line = Line(text % {"name": conditions.label(facts["name"])}, speaker=facts["fighter"])
    if facts["rounds"]:
        return line._replace(notes=(_round_words(facts).count % dict(facts),))
    return line


def _declared(facts: Facts, book: Rulebook) -> Line:
    return Line(tactics_of(facts["game"]).plan_words(facts["plan"], book, True))


def _outcome(facts: Facts, book: Rulebook) -> Line:
    text = _("Heals %(target)s") if facts["heals"] else _("Hits %(target)s")
    line = Line(text % facts, speaker=facts["source"])
    return line.flagged(_("skipped")) if facts["skipped"] else line


def _result(facts: Facts, book: Rulebook) -> Line:
    working = tactics_of(facts["game"]).working(facts["working"], book)
    line = _outcome(facts, book)._replace(notes=(f"{working} = {facts['proposed']}",))
    if facts["amount"] in (None, facts["proposed"]):
        return line
    return line.flagged(_("changed to %(amount)s") % facts)


def _placed(facts: Facts, book: Rulebook) -> Line:
    words = {
        ("in_scene", True): _("Enters the scene"),
        ("in_scene", False): _("Leaves the scene"),
        ("shown", True): _("Is shown to the players"),
        ("shown", False): _("Is hidden from the players"),
    }
    return Line(" · ".join(words[change] for change in sorted(facts["now"].items())))


def _made(facts: Facts, book: Rulebook) -> Line:
    names = facts["names"]
    text = ngettext("New NPC: %(names)s", "New NPCs: %(names)s", len(names))
    rest = f"… ({len(names)})" if len(names) > MOST_NAMED else ""
    return Line(text % {"names": ", ".join(names[:MOST_NAMED]) + rest})


LINES: dict[str, Describer] = {
    "fight_started": plain(gettext_noop("A fight begins")),
    "fight_round": lambda facts, book: Line(_round_words(facts).title % facts),
    "fight_ended": lambda facts, book: Line(_round_words(facts).ended % dict(facts)),
    "fight_joined": _about_fighter(gettext_noop("Joins the fight")),
    "fight_left": _about_fighter(gettext_noop("Leaves the fight")),
    "fight_condition": _condition,
    "fight_declared": _declared,
    "fight_outcome": _outcome,
    "fight_result": _result,
    "npc_placed": _placed,
    "npcs_made": _made,
}
