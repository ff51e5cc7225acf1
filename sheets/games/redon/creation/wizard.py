from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rules.redon import Rulebook, within_bounds
from sheets.creation import copying
from sheets.creation.wizard import Step, Way, Wizard
from sheets.games.redon.creation import (
    aptitudes,
    bounds,
    gear,
    guided,
    identity,
    paper,
    paper_form,
    profession,
    qualities,
    summary,
)

# The keys are those that the engine files its problems under.
STEPS = [
    Step("identity", _("Identity"), _("Who are you?"), identity.page, identity.save),
    Step("qualities", _("Qualities"), _("Body and spirit"), qualities.page, qualities.save),
    Step(
        "profession",
        pgettext_lazy("redon", "Profession"),
        _("Your calling"),
        profession.page,
        profession.save,
    ),
    Step("aptitudes", _("Aptitudes"), _("What you can do"), aptitudes.page, aptitudes.save),
    Step("gear", pgettext_lazy("step", "Gear"), _("What you carry"), gear.page, gear.save),
]

WIZARD: Wizard[Rulebook] = Wizard(
    guided=Way(
        steps=STEPS,
        identity_parts=guided.IDENTITY,
        taken_back=guided.IDENTITY,
        assess=guided.assess,
        account=guided.account,
        complete=guided.complete,
    ),
    paper=copying.way(paper_form.page, paper.save, paper.assess, guided.IDENTITY),
    figures=summary.figures,
    summary=summary.summary,
    skill_base=bounds.skill_base,
    settle=within_bounds,
    is_setting=bounds.is_setting,
)
