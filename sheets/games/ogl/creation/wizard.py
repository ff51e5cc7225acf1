from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rules.ogl import Rulebook
from sheets.creation import copying
from sheets.creation.wizard import Step, Way, Wizard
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

WIZARD: Wizard[Rulebook] = Wizard(
    guided=Way(
        steps=STEPS,
        identity_parts=guided.IDENTITY,
        taken_back=["name"],  # The skills hang on the rest.
        assess=guided.assess,
        account=guided.account,
        complete=guided.complete,
    ),
    paper=copying.way(paper_form.page, paper.save, paper.assess, guided.IDENTITY),
    figures=summary.figures,
    summary=summary.summary,
    skill_base=bounds.skill_base,
    settle=bounds.settle,
)
