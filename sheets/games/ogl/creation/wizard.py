from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rules.ogl import Rulebook
from sheets.creation import copying
from sheets.creation.wizard import Step, Way, Wizard, identity_in, taking
from sheets.games.ogl.creation import (
    bounds,
    gear,
    guided,
    identity,
    paper,
    paper_form,
    skills,
    summary,
    training,
)
from sheets.models import Method

STEPS = [
    Step("identity", _("Identity"), _("Who are you?"), identity.page, identity.save),
    Step(
        "background",
        _("Background"),
        _("Where you come from"),
        training.background_page,
        training.save,
    ),
    Step(
        "profession", _("Profession"), _("How you lived"), training.profession_page, training.save
    ),
    Step("skills", pgettext_lazy("step", "Skills"), _("What you can do"), skills.page, skills.save),
    Step("gear", pgettext_lazy("step", "Gear"), _("What you carry"), gear.page, gear.save),
]

GUIDED: Way[Rulebook] = Way(
    steps=STEPS,
    identity=identity_in(guided.IDENTITY),
    with_identity=taking(["name"]),  # The skills hang on the rest.
    assess=guided.assess,
    account=guided.account,
    complete=guided.complete,
)

PAPER = copying.way(paper_form.page, paper.save, paper.assess, guided.IDENTITY)

WIZARD: Wizard[Rulebook] = Wizard(
    ways={Method.GUIDED: GUIDED, Method.RANDOM: GUIDED, Method.PAPER: PAPER},
    figures=summary.figures,
    summary=summary.summary,
    skill_base=bounds.skill_base,
    settle=bounds.settle,
)
