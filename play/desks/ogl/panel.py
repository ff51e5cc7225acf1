"""Who is ill, and how long studies take, on the GM's dashboard."""

from typing import cast

from django.db.models import Q

from campaign.models import Campaign
from campaign.rulebooks import rulebook_of
from campaign.viewer import Viewer
from pages import fragments
from pages.wording import say
from play.desks.ogl import study
from play.panels import Panels
from rules.ogl import Rulebook
from rules.ogl.ailments import Stage
from rules.ogl.keys import AFFLICTION
from rules.tables import whole
from sheets.games.ogl.adventure.ailments import STAGES
from sheets.gametime import duration
from sheets.models import AT_TABLE, Stat


def book_of(campaign: Campaign) -> Rulebook:
    return cast(Rulebook, rulebook_of(campaign))


def draw(viewer: Viewer) -> Panels:
    return Panels(top=_studies(viewer.campaign), bottom=_ailments(viewer))


def _studies(campaign: Campaign) -> str:
    minutes = 0 if "until" in campaign.passing else study.minutes_left(campaign)
    offers = [(campaign.get_absolute_url(), str(minutes), duration(minutes))] if minutes else []
    return fragments.rows("play/desks/ogl/studies.html", offers)


def _ailments(viewer: Viewer) -> str:
    campaign, book = viewer.campaign, book_of(viewer.campaign)
    present = Q(character__status__in=AT_TABLE) | Q(character__in_scene=True)
    stages = Stat.objects.filter(
        present,
        character__campaign=campaign.pk,
        character__retired=False,
        key__in=[f"{AFFLICTION}{key}.stage" for key in whole(book.afflictions)],
        value__gt=0,
    )
    cases = tuple(
        (str(pk), name, say(book.afflictions[key.split(".")[1]].name), str(STAGES[Stage(stage)]))
        for pk, name, key, stage in sorted(
            stages.values_list("character", "character__name", "key", "value")
        )
    )
    return fragments.rows("play/desks/ogl/panel.html", [(campaign.get_absolute_url(), cases)])
