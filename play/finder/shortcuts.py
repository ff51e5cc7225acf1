"""The keys that static/js/shortcuts.js obeys, and that `?` lists."""

import json
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Shortcut(NamedTuple):
    key: str  # A capital is typed with Shift.
    label: StrOrPromise
    control: str = ""  # A selector. The control is pressed or, if it is a field, focused.
    page: str | None = None  # Where to go without the control, under the campaign's address.


# What changes the game takes Shift and acts only on its own page, so a stray key costs nothing.
SHORTCUTS = [
    Shortcut("a", _("Ask for a roll"), "#ask-button", ""),
    Shortcut("d", _("Roll anything"), "#expression", ""),
    Shortcut("s", _("Filter the list on this page"), "main :is([data-filter], [type=search])"),
    Shortcut("p", _("Party"), page=""),
    Shortcut("f", _("Fight"), page="fight/"),
    Shortcut("n", _("NPCs"), page="npcs/"),
    Shortcut("j", _("Journal"), page="journal/"),
    Shortcut("l", _("Log"), page="log/"),
    Shortcut("r", _("Rules"), page="rules/"),
    Shortcut("R", _("Roll for the NPCs"), "#roll-npcs"),
    Shortcut("A", _("Apply all"), "#apply-all"),
    Shortcut("N", _("Next round"), "#next-round"),
]

FOR_SCRIPT = json.dumps({each.key: [each.control, each.page] for each in SHORTCUTS})
