"""The menus of a profile form: a people, a class, a profession."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from pages.wording import say
from rules.rulebook import Named
from rules.tables import held


def origin_choices(table: Mapping[str, Named], own: str) -> list[tuple[str, str]]:
    """The character's own is always there, or saving a new name would replace it."""
    choices = [(key, say(entry.name)) for key, entry in held(table, [own]).items()]
    if own and own not in table:
        choices.append((own, _("Kept from other house rules")))
    return choices
