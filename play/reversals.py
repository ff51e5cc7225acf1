"""How awards and the campaign's own events are undone."""

from django.db.models import Q

from campaign.models import Campaign, Scenario
from play.models import Award
from sheets.games import game_of
from sheets.models import Entry, Roll
from sheets.undo.effects import Effect

_TURNS = (
    "scenario_ended",
    "spending_closed",
    "spending_reopened",
    "done_spending",
    "still_spending",
)


def _restore_award(entry: Entry) -> None:
    for key, points in entry.facts["previous"].items():
        awards = Award.objects.filter(scenario=entry.scenario_id, character=entry.character_id)
        awards.filter(key=key).update(points=points)


def _corrections(entry: Entry) -> Q:
    if entry.campaign_id is None:  # Alone, each award stands by itself.
        return Q(pk=None)
    return Q(kind="award", character=entry.character_id, scenario=entry.scenario_id)


def restore_campaign(entry: Entry) -> None:
    Campaign.objects.filter(pk=entry.campaign_id or 0).update(**entry.facts["was"])


def _resume_scenario(entry: Entry) -> None:
    """What was played since the end becomes part of the scenario again."""
    campaign = Campaign.objects.get(pk=entry.campaign_id or 0)
    since = campaign.entries.filter(pk__gt=entry.pk, scenario=campaign.scenario_id)
    Roll.objects.filter(entry__in=since).update(scenario=entry.scenario_id)
    since.update(scenario=entry.scenario_id)
    Scenario.objects.filter(pk=entry.scenario_id or 0).update(ended_at=None)
    restore_campaign(entry)


def _after_the_end(entry: Entry) -> Q:
    """Awards, spending and last reveals are all filed under the scenario that ended."""
    return Q(kind__in=_TURNS) | Q(scenario=entry.scenario_id)


def _spending_turns(entry: Entry) -> Q:
    assert entry.campaign is not None
    return Q(kind__in=(*_TURNS, *game_of(entry.campaign.game).spending))


EFFECTS = {
    "award": Effect(_restore_award, _corrections),
    "scenario_ended": Effect(_resume_scenario, _after_the_end),
    "spending_closed": Effect(restore_campaign, _spending_turns),
    "spending_reopened": Effect(restore_campaign, _spending_turns),
    "scene": Effect(restore_campaign, lambda entry: Q(kind="scene")),
    **dict.fromkeys(
        ("paused", "resumed"),
        Effect(restore_campaign, lambda _: Q(kind__in=("paused", "resumed"))),
    ),
}
