"""What undoing an entry must put back besides the sheet, and which later entries lean on it."""

from collections.abc import Callable
from typing import NamedTuple

from django.db.models import Q

from campaign.models import Membership
from rules.refusal import Refusal, _
from sheets.models import Character, Entry


class Effect(NamedTuple):
    revert: Callable[[Entry], None]
    followers: Callable[[Entry], Q]  # Among the later entries of the same campaign.


# By kind. Higher apps add their own when they are ready.
EFFECTS: dict[str, Effect] = {}

# For what no kind of entry tells: from entries to be undone, the keys of actions that used them.
DEPENDENTS: list[Callable[[list[Entry]], set[str]]] = []

# Creation's dice are never rolled again, and a character that came or went has another GM.
PERMANENT = {
    *("created", "creation_started", "creation_roll", "creation_reopened", "asked", "left"),
    *("sent_back", "undo", "refitted"),
}


def _restore_fields(entry: Entry) -> None:
    was = entry.facts["was"]
    members = Membership.objects.filter(campaign=entry.campaign_id or 0)
    if was.get("owner_id") and not members.filter(user=was["owner_id"]).exists():
        raise Refusal(_("That person is no longer in this campaign."))
    Character.objects.filter(pk=entry.character_id or 0).update(**was)


def field_changes(*kinds: str, followed_by: tuple[str, ...] = ()) -> dict[str, Effect]:
    """For entries written by `lifecycle.change`, which are undone from the newest back."""

    def followers(entry: Entry) -> Q:
        return Q(character=entry.character_id, kind__in=(*kinds, *followed_by))

    return dict.fromkeys(kinds, Effect(_restore_fields, followers))


EFFECTS |= field_changes(
    "approved", "handed", followed_by=("left", "asked", "sent_back", "imported")
)
EFFECTS |= field_changes("retired", "restored")
EFFECTS |= field_changes("renamed")
EFFECTS |= field_changes("profile")
EFFECTS |= field_changes("done_spending", "still_spending")
