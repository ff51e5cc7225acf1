"""Each game's rule switches as a form. Its fields are those of `rulebook.switches`."""

from django import forms
from django.utils.translation import gettext_lazy as _

from campaign.forms import EditsForm
from pages.fields import NumberField
from pages.wording import say
from rules import ogl


class TalamhSwitches(EditsForm):
    equal_succeeds = forms.BooleanField(
        label=_("A roll equal to the score succeeds"),
        help_text=_("Book: the roll must be strictly below the score."),
        required=False,
    )
    double_zero_fumbles = forms.BooleanField(
        label=_("00 is always a fumble"),
        help_text=_("Ruling: there is no fumble at a score of 100 or more."),
        required=False,
    )
    own_trait_only = forms.BooleanField(
        label=_("A heroic roll must use the skill’s own trait"),
        help_text=_("Ruling: that trait is offered first, but the player may pick another."),
        required=False,
    )
    slave_gets_items = forms.BooleanField(
        label=_("A slave gets the items that skills grant"),
        help_text=_("Ruling: the book gives a slave only rags, so skills grant nothing."),
        required=False,
    )
    characteristic_multiplier = NumberField(
        label=_("Multiplier for characteristic tests"),
        help_text=_("Ruling: a characteristic is tested at its value × 5."),
        min_value=1,
        max_value=10,
    )
    characteristics_method = forms.ChoiceField(
        label=_("Characteristics at creation"),
        help_text=_("House default: the player chooses between dice and points."),
        choices=[
            ("either", _("The player chooses")),
            ("roll", _("Rolled")),
            ("points", _("Bought with points")),
        ],
    )
    class_method = forms.ChoiceField(
        label=_("Social class at creation"),
        help_text=_("House default: the player chooses between rolling and picking."),
        choices=[("either", _("The player chooses")), ("roll", _("Rolled")), ("pick", _("Picked"))],
    )


class OglSwitches(EditsForm):
    criticals_win_contests = forms.BooleanField(
        label=_("A critical beats a success in an opposed test"),
        help_text=_("Book: it does in the French text, and not in the English one of 2006."),
        required=False,
    )
    armour_hinders = forms.BooleanField(
        label=_("Armour hinders physical skills"),
        help_text=_("Book: the penalty is the sum of the armour points worn on each location."),
        required=False,
    )
    may_rearrange = forms.BooleanField(
        label=_("Rolled characteristics may be swapped"),
        help_text=_("House default: two rolls of the same dice may change places."),
        required=False,
    )
    characteristic_multiplier = NumberField(
        label=_("Multiplier for characteristic tests"),
        help_text=_("House default: a characteristic is tested at its value × 5."),
        min_value=1,
        max_value=10,
    )
    starting_rank = forms.ChoiceField(
        label=_("Experience of a new character"),
        help_text=_("House default: the player chooses."),
        choices=lambda: [
            ("any", _("The player chooses")),
            *((key, say(rank.name)) for key, rank in ogl.load().ranks.items()),
        ],
    )


class RedonSwitches(EditsForm):
    automatic_on_minors_only = forms.BooleanField(
        label=_("1, 19 and 20 are automatic for minor qualities only"),
        help_text=_("Ruling: 1 succeeds, and 19 and 20 fail, for every quality and aptitude."),
        required=False,
    )
    penalty_from_first_roll = forms.BooleanField(
        label=_("A hardship’s first roll already has its penalty"),
        help_text=_("Ruling: the growing penalty starts at the second roll."),
        required=False,
    )
    blades_save_low = forms.BooleanField(
        label=_("A stamped blade survives on a low roll"),
        help_text=_("Ruling: it survives at or above its number, like any object."),
        required=False,
    )


FORMS: dict[str, type[EditsForm]] = {
    "talamh": TalamhSwitches,
    "ogl": OglSwitches,
    "redon": RedonSwitches,
}
