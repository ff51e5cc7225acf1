"""Ending a scenario, awarding its points, and opening and closing the spending of them.

The caller holds the campaign's lock.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from campaign.models import Campaign, Scenario
from campaign.rulebooks import rulebook_of
from pages.keys import new_key
from play.calls.closing import close_all
from play.events import change_campaign
from play.models import Award
from rules.outcome import Outcome
from rules.refusal import Refusal, _
from rules.sheet import Sheet
from sheets import ledger
from sheets.games import Points, game_of
from sheets.models import Character, Roll, Skill, State


def end(gm: User, campaign: Campaign, scenario: Scenario, key: str = "") -> None:
    """The next scenario opens at once, so that the table never waits for a late spender."""
    if scenario.pk != campaign.scenario_id:
        return
    key = key or new_key()
    scenario.ended_at = timezone.now()
    scenario.save(update_fields=["ended_at"])
    # It exists already if this end was undone once.
    following, _created = campaign.scenarios.get_or_create(number=scenario.number + 1)
    pointers = {"scenario_id": following.pk, "spending_id": scenario.pk}
    change_campaign(gm, campaign, "scenario_ended", {"number": scenario.number}, key, **pointers)
    close_all(gm, campaign, scenario, key)


def close_spending(gm: User, campaign: Campaign) -> None:
    if campaign.spending:
        facts = {"number": campaign.spending.number}
        change_campaign(gm, campaign, "spending_closed", facts, spending_id=None)


def reopen_spending(gm: User, campaign: Campaign, scenario: Scenario) -> None:
    if campaign.scenario is None or scenario.number != campaign.scenario.number - 1:
        raise Refusal(_("Only the last scenario that ended can be reopened for spending."))
    if campaign.spending_id != scenario.pk:
        facts = {"number": scenario.number}
        change_campaign(gm, campaign, "spending_reopened", facts, spending_id=scenario.pk)


def played(campaign: Campaign) -> QuerySet[Scenario]:
    """Those that have ended and the one being played."""
    return campaign.scenarios.filter(Q(ended_at__isnull=False) | Q(pk=campaign.scenario_id))


def awarded(scenario: Scenario) -> dict[int, dict[str, int]]:
    """By character id, then by column."""
    found: dict[int, dict[str, int]] = defaultdict(dict)
    for character_id, key, points in scenario.awards.values_list("character", "key", "points"):
        found[character_id][key] = points
    return found


def award(
    gm: User, campaign: Campaign, scenario: Scenario, grid: Mapping[Character, Points], key: str
) -> None:
    """Bring each award to the grid's figures: all of them, or none if one would overdraw."""
    game, book, before = game_of(campaign.game), rulebook_of(campaign), awarded(scenario)
    changed = {
        character: points
        for character, points in grid.items()
        if any(value != before[character.pk].get(column, 0) for column, value in points.items())
    }

    def act(*sheets: Sheet) -> list[Outcome]:
        outcomes, refusals = [], []
        for (character, points), sheet in zip(changed.items(), sheets, strict=True):
            try:
                outcomes.append(game.award(sheet, book, points, before[character.pk]))
            except Refusal as why:
                refusals.append(Refusal("%(name)s — %(why)s", name=character.name, why=why))
        if refusals:
            raise Refusal("%(all)s", all=refusals)
        return outcomes

    if not changed:
        return
    ledger.write_together(gm, list(changed), key, act, scenario_id=scenario.pk)
    Award.objects.bulk_create(
        [
            Award(scenario=scenario, character=character, key=column, points=value)
            for character, points in changed.items()
            for column, value in points.items()
        ],
        update_conflicts=True,
        unique_fields=["scenario", "character", "key"],
        update_fields=["points"],
    )


def rolls_by_column(campaign: Campaign, scenario: Scenario, party: list[Character]) -> Counter[str]:
    """How often the skills behind each column of the grid were rolled."""
    game, book = game_of(campaign.game), rulebook_of(campaign)
    own = Skill.objects.filter(character__in=party).exclude(link="")
    links = {(pk, key): link for pk, key, link in own.values_list("character", "key", "link")}
    rolls = Roll.objects.filter(character__in=party, scenario=scenario).exclude(grade="")
    rolls = rolls.exclude(entry__state=State.UNDONE)
    counts: Counter[str] = Counter()
    for pk, subject, count in rolls.values_list("character", "subject").annotate(Count("pk")):
        part, _dot, key = subject.partition(".")
        if part == "skill":
            counts[game.column_of_skill(book, key, links.get((pk, key), ""))] += count
    return counts
