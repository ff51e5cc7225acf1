from collections.abc import Mapping

from rules import redon
from rules.dice import Dice
from rules.outcome import Outcome
from rules.redon import Rulebook, keys
from rules.redon.rounds import accumulates, overlaps
from rules.sheet import Sheet
from sheets.games import Asked, Clock, Game
from sheets.games.redon import advancement, labels, results, wording
from sheets.games.redon.combat import combat_panel
from sheets.games.redon.creation.lines import CREATION_LINES
from sheets.games.redon.lines import LINES, outcome_line, outcome_only
from sheets.games.redon.profile import ProfileForm
from sheets.games.redon.skills import ability, skills_panel
from sheets.games.redon.vitals import vitals


def test(
    sheet: Sheet, book: Rulebook, asked: Asked, dice: Dice, scene: Mapping[str, str]
) -> Outcome:
    subject, difficulty, modifier, _options = asked
    return redon.test(sheet, book, subject, difficulty or "ordinary", modifier, dice)


def family(book: Rulebook, key: str) -> str:
    """A character has one of each origin, and an item's marks go together."""
    if key.startswith((keys.RACE, keys.PROFESSION, keys.GROUP)):
        return "origin"
    return ".".join(key.split(".")[:2]) if key.startswith("item.") else key


GAME: Game[Rulebook] = Game(
    epithet=wording.epithet,
    profile_of=wording.profile_of,
    profile_form=ProfileForm,
    stat_labels=labels.stat_labels,
    other_label=labels.other_label,
    vitals=vitals,
    item_figures=wording.item_figures,
    held_figures=wording.held_figures,
    gear_template="sheets/redon/gear.html",
    panels={"skills": skills_panel, "combat": combat_panel, "advance": advancement.advance_panel},
    lines=LINES | CREATION_LINES,
    subject_name=wording.subject_name,
    test=test,
    rolls=results.KINDS,
    result=results.result,
    outcome_only=outcome_only,
    outcome_line=outcome_line,
    diceless={
        *("hurt", "healed", "overridden", "skill_named", "aptitude_raised", "item_marked"),
        *("condition", "fight_over", "hazard_started", "hazard_stopped"),
    },
    spending=advancement.RAISES,
    is_counter=redon.is_counter,
    family=family,
    is_sound=redon.is_sound,
    within_bounds=redon.within_bounds,
    accumulates=accumulates,
    overlaps=overlaps,
    correct=redon.correct,
    award_columns=advancement.award_columns,
    award=redon.award,
    column_of_skill=lambda book, key, link: keys.EXPERIENCE,
    scene_choices=lambda book: (),
    ability=ability,
    usual_skill="hunting",
    clock=Clock(redon.falling_due, redon.settle),
)
