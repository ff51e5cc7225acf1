"""From an entry's kind and facts to its line."""

from django.utils.translation import gettext as _

from rules.rulebook import Rulebook
from sheets.games import game_of
from sheets.log.line import Facts, Line
from sheets.log.shared_lines import SHARED_LINES
from sheets.names import changes_in_words


def describe(game_key: str, book: Rulebook, kind: str, facts: Facts) -> Line:
    game = game_of(game_key)
    match kind:
        case "secret":
            return describe(game_key, book, facts["kind"], facts["facts"])
        case "practice":
            line = describe(game_key, book, facts["kind"], facts["facts"])
            return line._replace(effects=()).flagged(_("practice"))
        case "npc_roll":
            return game.outcome_line(facts["facts"], book)._replace(speaker=facts["npc"])
        case "undo":
            line = describe(game_key, book, facts["kind"], facts["facts"])
            return Line(_("Undone: %(action)s") % {"action": line.text}, speaker=line.speaker)
        case "corrected" | "refitted":
            changes = changes_in_words(game_key, book, facts["changes"])
            notes = tuple(f"{label} {before} → {after}" for label, before, after in changes)
            if kind == "refitted":
                return Line(_("The sheet follows a change of rules"), effects=notes)
            return Line(_("Correction: %(reason)s") % facts, effects=notes)
        case "profile":
            before, after = (game.epithet(facts[when], book) for when in ("before", "after"))
            return Line(f"{before} → {after}")
        case "scene":
            [choice] = (c for c in game.scene_choices(book) if c.key == facts["choice"])
            return Line(f"{choice.label} → {choice.options[facts['option']]}")
    line = (game.lines.get(kind) or SHARED_LINES[kind])(facts, book)
    return line.flagged(_("revealed")) if facts.get("revealed") else line
