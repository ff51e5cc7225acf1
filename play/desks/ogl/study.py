"""The time that the party's studies still need, for the GM to let it pass."""

from campaign.models import Campaign
from rules.clock import DAY
from sheets.models import Entry, State


def minutes_left(campaign: Campaign) -> int:
    """A character's studies follow one another, and the characters study side by side."""
    if campaign.spending_id is None:
        return 0
    studies = Entry.objects.filter(
        campaign=campaign.pk, scenario=campaign.spending_id, kind="skill_raised"
    ).exclude(state=State.UNDONE)
    ends: dict[int | None, int] = {}
    for pupil, facts in studies.order_by("pk").values_list("character", "facts"):
        if "began" in facts:
            ends[pupil] = max(ends.get(pupil, 0), facts["began"]) + facts["days"] * DAY
    return max(0, max(ends.values(), default=0) - campaign.clock)
