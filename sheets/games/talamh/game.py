from django.utils.translation import gettext as _

from pages.wording import say
from rules import talamh
from rules.sheet import COIN
from rules.talamh import Rulebook
from rules.talamh.keys import TRAIT
from sheets.games import AwardColumn, Game, SceneChoice
from sheets.games.talamh import advancement, combat, results, rolling, skills, wording
from sheets.games.talamh.creation.lines import CREATION_LINES
from sheets.games.talamh.lines import LINES, outcome_line, outcome_only
from sheets.games.talamh.profile import ProfileForm
from sheets.games.talamh.roller import trait_of_skill
from sheets.games.talamh.table import ENVIRONMENT
from sheets.games.talamh.vitals import vitals


def award_columns(book: Rulebook) -> list[AwardColumn]:
    most = book.experience.max_award
    return [AwardColumn(key, say(trait.name), most) for key, trait in book.traits.items()]


def scene_choices(book: Rulebook) -> list[SceneChoice]:
    places = {key: say(place.name) for key, place in book.environments.items()}
    hint = _(
        "A mystic skill needs accord with Talamh Máthair, and its own environment if one is set. "
        "“Allow one roll” waives both, once."
    )
    return [SceneChoice(ENVIRONMENT, _("Environment"), hint, {"": _("Not set"), **places})]


def family(book: Rulebook, key: str) -> str:
    """A characteristic goes with its starting value, and hit points with their formula's inputs."""
    name = key.rpartition(".")[2]
    return talamh.HIT_POINTS if name in book.health.hit_points.names else name


GAME: Game[Rulebook] = Game(
    epithet=wording.epithet,
    profile_form=ProfileForm,
    stat_labels=wording.stat_labels,
    vitals=vitals,
    item_figures=wording.item_figures,
    panels={
        "skills": skills.skills_panel,
        "combat": combat.combat_panel,
        "advance": advancement.advance_panel,
    },
    lines=LINES | CREATION_LINES,
    subject_name=wording.subject_name,
    test=rolling.test,
    rolls=("test",),
    result=results.result,
    outcome_only=outcome_only,
    outcome_line=outcome_line,
    diceless={"hurt", "healed", "skill_named", "characteristic_raised"},
    spending=advancement.RAISES,
    is_counter=lambda key: key in (COIN, talamh.DAMAGE) or key.startswith(TRAIT),
    family=family,
    is_sound=lambda sheet, book: sheet.stat(talamh.DAMAGE) <= sheet.stat(talamh.HIT_POINTS),
    correct=talamh.correct,
    award_columns=award_columns,
    award=talamh.award,
    column_of_skill=trait_of_skill,
    scene_choices=scene_choices,
    usual_skill="notice",
)
