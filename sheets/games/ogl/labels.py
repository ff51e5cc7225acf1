"""Names for the passing stats that a sheet's history lists."""

from django.utils.translation import gettext as _

from pages.wording import say
from rules.ogl import Rulebook, keys


def other_label(book: Rulebook, key: str) -> str:
    """What the stat counts, then whatever its key names: "Bleeding (Head)"."""
    if key.startswith(keys.AFFLICTION):  # An undo may bring back an incubation, which is secret.
        return ""
    parts = key.split(".")
    if keys.WEAR in key or keys.ENC in key:
        what = _("Weapon damage") if keys.WEAR in key else _("ENC")
    else:
        what = _kinds().get(parts[0], "")
    tables = (
        *(book.conditions, book.locations, book.spells, book.afflictions, book.needs),
        *(book.activities, book.tamings, book.events, book.items),
    )
    named = (next((table[part] for table in tables if part in table), None) for part in parts)
    names = ", ".join(say(entry.name) for entry in named if entry)
    return f"{what} ({names})" if what and names else what or names or key


def _kinds() -> dict[str, str]:
    labels = {
        keys.FIGHTING: _("In a fight"),
        keys.ACTIONS_USED: _("Actions used"),
        keys.REACTIONS_USED: _("Reactions used"),
        keys.LOST_ACTIONS: _("Actions lost"),
        keys.AIM: _("Actions spent aiming"),
        keys.DEFENDING: _("On the defensive"),
        keys.BREATH_HELD: _("Rounds without air"),
        keys.CHOKING: _("Choking"),
        keys.REFRESHED_UNTIL: _("Refreshed until the minute"),
        keys.SPELL: _("Spell"),
        keys.ACTIVITY: _("Activity"),
        keys.TAMING: _("Minute of the next test"),
        keys.AIDED: _("First aid given"),
        keys.STABLE: _("Wound tended"),
        keys.BLEEDING: _("Rounds left to live"),
        keys.IMPALED: _("Impaled"),
        keys.LACK: _("Want"),
        keys.WASTED: _("Harm done by want"),
        "due": _("Minute due"),
    }
    return {key.removesuffix("."): label for key, label in labels.items()}
