"""Every procedure, in the order of the page."""

from django.utils.translation import gettext_lazy as _

from sheets.games.ogl.adventure.ailments import GM_TOOLS
from sheets.games.ogl.adventure.crafts import CRAFTS
from sheets.games.ogl.adventure.feats import FEATS
from sheets.games.ogl.adventure.hardships import HAZARDS, STRAINS
from sheets.games.ogl.adventure.healing import HEALING
from sheets.games.ogl.adventure.objects import OBJECTS

GROUPS = [
    (_("Care"), HEALING),
    (_("Getting about"), FEATS),
    (_("Wits and woodcraft"), CRAFTS),
    (_("Doors and objects"), OBJECTS),
    (_("Hazards"), HAZARDS),
    (_("Fatigue and want"), STRAINS),
    (_("For the GM"), GM_TOOLS),
]
PROCEDURES = {procedure.key: procedure for _title, group in GROUPS for procedure in group}
