"""Calls in the log. Their facts hold no score and no dice, as players may read them."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pages.wording import say, signed
from play.calls.board import Board, Side
from play.calls.games import rules_of
from play.calls.models import Kind
from rules.outcome import Grade
from rules.rulebook import Rulebook
from sheets.games import game_of
from sheets.log.line import GRADES, Describer, Facts, Line

MADE, CLOSED = "call_made", "call_closed"
TOLD = "call_told"  # The outcome of a call that was closed before its rolls were revealed.


def facts_of(board: Board) -> dict[str, Any]:
    call, part = board.call, board.sides[0].part
    facts = {"call": call.pk, "game": call.campaign.game, "kind": board.kind}
    facts["sides"] = [_side_facts(side, board.places.get(side)) for side in board.sides]
    if not board.is_contest:
        facts |= {"difficulty": part.difficulty, "haste": part.haste, "modifier": part.modifier}
    return facts | {"title": call.title, "target": call.target}


def terms(game: str, book: Rulebook, difficulty: str, haste: str, modifier: int) -> list[str]:
    """What makes a test other than ordinary."""
    step = book.difficulties.get(difficulty)
    words = [f"{say(step.name)} {signed(step.modifier)}"] if step and step.modifier else []
    if step and step.fraction:
        words.append(f"{say(step.name)} {step.fraction}")
    if (pace := rules_of(game).hastes(book).get(haste)) and pace.modifier:
        words.append(_("haste %(value)s") % {"value": signed(pace.modifier)})
    return words + ([_("modifier %(value)s") % {"value": signed(modifier)}] if modifier else [])


def verdict(outcome: Facts) -> str:
    if "winner" in outcome:
        return _("%(winner)s wins") % outcome if outcome["winner"] else _("No winner")
    if "succeeded" in outcome:
        return _("They succeed together") if outcome["succeeded"] else _("They fail together")
    if "people" in outcome:
        count = ngettext(
            "%(succeed)s of %(people)s succeeds",
            "%(succeed)s of %(people)s succeed",
            outcome["succeed"],
        )
        return count % outcome
    if outcome["done"]:
        done = ngettext("Done in %(tries)s try", "Done in %(tries)s tries", outcome["tries"])
        return done % outcome
    left = ngettext(
        "Unfinished after %(tries)s try", "Unfinished after %(tries)s tries", outcome["tries"]
    )
    return left % outcome


def place_words(place: int) -> str:
    return _("place %(place)s") % {"place": place}


def _side_facts(side: Side, place: int | None) -> dict[str, Any]:
    part = side.part
    facts: dict[str, Any] = {"name": str(part), "place": place}
    facts |= {"subject": part.subject, "subject_name": part.subject_name}
    return facts | ({"grade": side.went.grade, "quality": side.went.quality} if side.went else {})


def _tests(facts: Facts, book: Rulebook) -> list[str]:
    name = game_of(facts["game"]).subject_name
    return [name(book, side["subject"], side["subject_name"]) for side in facts["sides"]]


def _made(facts: Facts, book: Rulebook) -> Line:
    tests, names = _tests(facts, book), [side["name"] for side in facts["sides"]]
    speaker = str(Kind(facts["kind"]).label)
    if facts["kind"] in (Kind.OPPOSED, Kind.PASSIVE):
        first, second = (f"{name} ({test})" for name, test in zip(names, tests, strict=True))
        text = _("%(first)s against %(second)s") % {"first": first, "second": second}
        return Line(text, speaker=speaker)
    steps = terms(facts["game"], book, facts["difficulty"], facts["haste"], facts["modifier"])
    notes = (*steps, ", ".join(names))
    if facts["kind"] == Kind.LONG:
        goal = _("%(target)s to exceed") % facts
        title, *test = filter(None, [facts["title"], tests[0]])
        return Line(title, notes=(*test, goal, *notes), speaker=speaker)
    return Line(tests[0], notes=notes, speaker=speaker)


def _closed(facts: Facts, book: Rulebook) -> Line:
    made, outcome = _made(facts, book), facts["outcome"]
    if outcome is None:
        return Line(_("Closed: %(call)s") % {"call": made.text}, speaker=made.speaker)
    if facts["kind"] == Kind.LONG:
        reached = _("a total of %(total)s, with %(target)s to exceed") % outcome
        return Line(made.text, notes=(verdict(outcome), reached), speaker=made.speaker)
    notes = tuple(
        f"{side['name']} ({test}) {_how(facts, side)}".strip()
        for side, test in zip(facts["sides"], _tests(facts, book), strict=True)
    )
    return Line(verdict(outcome), notes=notes, speaker=made.speaker)


def _how(facts: Facts, side: Facts) -> str:
    if "grade" not in side:
        return ""
    words = [
        str(GRADES[Grade(side["grade"])]),
        rules_of(facts["game"]).quality_words(side["quality"]),
    ]
    if facts["kind"] == Kind.COMPETITION:
        words.append(place_words(side["place"]))
    return ", ".join(filter(None, words))


LINES: dict[str, Describer] = {MADE: _made, CLOSED: _closed, TOLD: _closed}
