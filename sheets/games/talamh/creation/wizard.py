from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rules.talamh import Rulebook
from sheets.creation import copying
from sheets.creation.wizard import Step, Way, Wizard
from sheets.games.talamh.creation import (
    bounds,
    characteristics,
    gear,
    guided,
    identity,
    paper,
    paper_form,
    skills,
    standing,
    summary,
)

# The keys are those that the engine files its problems under.
STEPS = [
    Step("identity", _("Identity"), _("Who are you?"), identity.page, identity.save),
    Step(
        "characteristics",
        _("Characteristics"),
        _("Body and spirit"),
        characteristics.page,
        characteristics.save,
    ),
    Step("class", _("Social class"), _("Birth and fortune"), standing.page, standing.save),
    Step("skills", pgettext_lazy("step", "Skills"), _("What you can do"), skills.page, skills.save),
    Step("gear", pgettext_lazy("step", "Gear"), _("What you carry"), gear.page, gear.save),
]

WIZARD: Wizard[Rulebook] = Wizard(
    guided=Way(
        steps=STEPS,
        identity_parts=guided.IDENTITY,
        taken_back=["name", "people", "clan"],  # A roll may bind the class.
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
