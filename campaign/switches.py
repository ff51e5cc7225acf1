"""The words for each game's rule switches, by their field in `rulebook.switches`."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _


class Switch(NamedTuple):
    label: str | Promise
    note: str | Promise  # What the book, or our ruling, says.
    choices: Mapping[str, str | Promise] = {}


SWITCHES: dict[str, dict[str, Switch]] = {
    "talamh": {
        "equal_succeeds": Switch(
            _("A roll equal to the score succeeds"),
            _("Book: the roll must be strictly below the score."),
        ),
        "double_zero_fumbles": Switch(
            _("00 is always a fumble"),
            _("Ruling: there is no fumble at a score of 100 or more."),
        ),
        "own_trait_only": Switch(
            _("A heroic roll must use the skill’s own trait"),
            _("Ruling: that trait is offered first, but the player may pick another."),
        ),
        "slave_gets_items": Switch(
            _("A slave gets the items that skills grant"),
            _("Ruling: the book gives a slave only rags, so skills grant nothing."),
        ),
        "characteristic_multiplier": Switch(
            _("Multiplier for characteristic tests"),
            _("Ruling: a characteristic is tested at its value × 5."),
        ),
        "characteristics_method": Switch(
            _("Characteristics at creation"),
            _("House default: the player chooses between dice and points."),
            {
                "either": _("The player chooses"),
                "roll": _("Rolled"),
                "points": _("Bought with points"),
            },
        ),
        "class_method": Switch(
            _("Social class at creation"),
            _("House default: the player chooses between rolling and picking."),
            {"either": _("The player chooses"), "roll": _("Rolled"), "pick": _("Picked")},
        ),
    },
    "ogl": {
        "criticals_win_contests": Switch(
            _("A critical beats a success in an opposed test"),
            _("Book: it does in the French text, and not in the English one of 2006."),
        ),
        "armour_hinders": Switch(
            _("Armour hinders physical skills"),
            _("Book: the penalty is the sum of the armour points worn on each location."),
        ),
        "may_rearrange": Switch(
            _("Rolled characteristics may be swapped"),
            _("House default: two rolls of the same dice may change places."),
        ),
        "characteristic_multiplier": Switch(
            _("Multiplier for characteristic tests"),
            _("House default: a characteristic is tested at its value × 5."),
        ),
        "starting_rank": Switch(
            _("Experience of a new character"),
            _("House default: the player chooses."),
            {"any": _("The player chooses")},
        ),
    },
    "redon": {
        "automatic_on_minors_only": Switch(
            _("1, 19 and 20 are automatic for minor qualities only"),
            _("Ruling: 1 succeeds, and 19 and 20 fail, for every quality and aptitude."),
        ),
        "penalty_from_first_roll": Switch(
            _("A hardship’s first roll already has its penalty"),
            _("Ruling: the growing penalty starts at the second roll."),
        ),
        "blades_save_low": Switch(
            _("A stamped blade survives on a low roll"),
            _("Ruling: it survives at or above its number, like any object."),
        ),
    },
}
