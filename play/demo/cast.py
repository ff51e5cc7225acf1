"""The heroes and the scenarios of the sample campaign."""

from django.utils.translation import gettext_lazy as _

HEROES = [
    (
        "Niamh",
        _(
            "Niamh was found in a coracle on the lake of Druad Galach, the morning after a mist "
            "that lasted **nine days**. Now the mist is back, and it seems to know her name."
        ),
    ),
    (
        "Conn",
        _("Conn owes a herd of cattle to a man he cannot stand, and means to repay it in glory."),
    ),
    (
        "Étaín",
        _("Étaín knows every song of her clan but one: the one her mother refused to teach her."),
    ),
    ("Fergus", _("Fergus crossed the Sléibhte Fuar in winter. He never says who went with him.")),
    (
        "Sorcha",
        _("Sorcha leaves milk for the spiorads every night. Lately they leave things for her."),
    ),
    ("Tadhg", _("Tadhg has been sent away from three halls, and is still missed in two of them.")),
]

SCENARIOS = [_("The stolen herd"), _("A torc for the dead"), _("The island that was not there")]
