from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rules.redon import Rulebook, keys, within_bounds
from sheets.creation import copying
from sheets.creation.wizard import Step, Way, Wizard, identity_in, taking
from sheets.games.redon.creation import (
    aptitudes,
    gear,
    guided,
    identity,
    paper,
    paper_form,
    profession,
    qualities,
    summary,
)
from sheets.models import Method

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
SETTINGS = (keys.OVERRIDE, keys.RACE, keys.PROFESSION, keys.GROUP, keys.TECHNIQUE)

GUIDED: Way[Rulebook] = Way(
    steps=STEPS,
    identity=identity_in(guided.IDENTITY),
    with_identity=taking(guided.IDENTITY),
    assess=guided.assess,
    account=guided.account,
    complete=guided.complete,
)

PAPER = copying.way(paper_form.page, paper.save, paper.assess, guided.IDENTITY)

WIZARD: Wizard[Rulebook] = Wizard(
    ways={Method.GUIDED: GUIDED, Method.RANDOM: GUIDED, Method.PAPER: PAPER},
    figures=summary.figures,
    summary=summary.summary,
    skill_base=lambda sheet, book, key: 1,
    settle=within_bounds,
    is_setting=lambda key: key.startswith(SETTINGS),
)
