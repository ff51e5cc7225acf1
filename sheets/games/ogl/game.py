from django.utils.translation import gettext as _

from pages.wording import say
from rules import ogl
from rules.ogl import Rulebook, keys
from rules.ogl.attributes import magic_points
from rules.ogl.improvement import AWARDS
from rules.sheet import Sheet
from sheets.games import AwardColumn, Clock, Game, SceneChoice
from sheets.games.ogl import advancement, combat, results, skills, terms, wording
from sheets.games.ogl.adventure.lines import ADVENTURE_DICELESS, ADVENTURE_LINES, ADVENTURE_ROLLS
from sheets.games.ogl.combat_lines import COMBAT_LINES
from sheets.games.ogl.creation.lines import CREATION_LINES
from sheets.games.ogl.gear import gear_panel
from sheets.games.ogl.labels import other_label
from sheets.games.ogl.lines import LINES, outcome_line, outcome_only
from sheets.games.ogl.profile import ProfileForm
from sheets.games.ogl.table import LIGHT
from sheets.games.ogl.vitals import vitals


def award_columns(book: Rulebook) -> list[AwardColumn]:
    most, usual = book.improvement.highest_award, book.improvement.usual_award
    return [AwardColumn(key, _(label), most[key], usual[key]) for key, label in AWARDS.items()]


def scene_choices(book: Rulebook) -> list[SceneChoice]:
    lights = {key: say(light.name) for key, light in book.lights.items()}
    hint = _("Darkness hinders Perception, attacks and movement by itself.")
    return [SceneChoice(LIGHT, _("Light"), hint, {"": _("Not set"), **lights})]


def family(book: Rulebook, key: str) -> str:
    """What marks a wound goes with its location's damage, and an ailment's stats go together."""
    if key.startswith(keys.AFFLICTION):
        return key.rpartition(".")[0]
    location = next((part for part in key.split(".") if part in book.locations), None)
    return keys.DAMAGE + location if location else key


def accumulates(key: str) -> bool:
    counts = (keys.FATIGUE, keys.BREATH_HELD, keys.ACTIONS_USED, keys.REACTIONS_USED)
    return ogl.is_counter(key) or key in (*counts, keys.LOST_ACTIONS) or keys.WEAR in key


def within_bounds(sheet: Sheet, book: Rulebook) -> Sheet:
    most = {keys.MAGIC_SPENT: magic_points(sheet, book), keys.FATIGUE: len(book.fatigues) - 1}
    return keys.put(sheet, {key: min(sheet.stat(key), limit) for key, limit in most.items()})


GAME: Game[Rulebook] = Game(
    epithet=wording.epithet,
    profile_form=ProfileForm,
    stat_labels=wording.stat_labels,
    vitals=vitals,
    item_figures=wording.item_figures,
    panels={
        "skills": skills.skills_panel,
        "combat": combat.combat_panel,
        "gear": gear_panel,
        "advance": advancement.advance_panel,
    },
    lines=LINES | COMBAT_LINES | CREATION_LINES | ADVENTURE_LINES,
    subject_name=wording.subject_name,
    test=terms.test,
    roll_options=terms.OPTIONS,
    rolls=(
        *results.TESTS,
        *ADVENTURE_ROLLS,
        "strike_rank",
        "blow",
        "hurt",
        "slammed",
        "wrenched",
        "endured",
    ),
    result=results.result,
    outcome_only=outcome_only,
    outcome_line=outcome_line,
    diceless={
        *ADVENTURE_DICELESS,
        *("healed", "softened", "lucky_turn", "condition_set", "acted", "left_fight"),
        *("magic_spent", "magic_regained", "weighed", "repaired", "skill_learnt"),
    },
    spending=advancement.SPENDING,
    is_counter=ogl.is_counter,
    family=family,
    is_sound=ogl.is_sound,
    correct=ogl.correct,
    award_columns=award_columns,
    award=ogl.award,
    column_of_skill=lambda book, key, link: "",
    scene_choices=scene_choices,
    usual_skill="perception",
    clock=Clock(ogl.falling_due, ogl.settle),
    held_figures=wording.held_figures,
    ability=skills.ability,
    skills_behind=lambda book, key: [book.variants.get(key, key)],
    other_label=other_label,
    gear_template="sheets/ogl/gear.html",
    stylesheet="css/ogl.css",
    within_bounds=within_bounds,
    accumulates=accumulates,
)
