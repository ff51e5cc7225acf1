"""A scenario's recap, built from what the whole table saw. It is Markdown, for the GM to edit."""

import re
from collections import defaultdict

from django.db.models import Q
from django.utils.translation import gettext as _

from campaign.models import Campaign, Scenario
from campaign.rulebooks import rulebook_of
from campaign.viewer import Viewer
from play.journal.games import Deed, chronicle_of
from play.journal.sorts import NOTABLE
from rules.text import fold
from sheets.access import campaign_entries
from sheets.models import State, Status


def built(campaign: Campaign, scenario: Scenario) -> str:
    public = campaign_entries(Viewer(campaign)).filter(scenario=scenario, state=State.DONE)
    notable = public.filter(~Q(changes=[]) | Q(facts__grade__in=NOTABLE), character__isnull=False)
    rows = notable.exclude(kind="undo").exclude(character__status=Status.NPC).order_by("pk")
    deeds: dict[tuple[str, int], list[Deed]] = defaultdict(list)
    for name, pk, *deed in rows.values_list("character__name", "character", *Deed._fields):
        deeds[name, pk].append(Deed(*deed))
    party, book = sorted(deeds, key=lambda who: fold(who[0])), rulebook_of(campaign)
    sections = []
    for heading, tell in chronicle_of(campaign.game).recap():
        told = [(who[0], tell(deeds[who], book)) for who in party]
        lines = [
            "- " + _("%(name)s: %(deeds)s") % {"name": f"**{_plain(name)}**", "deeds": _plain(text)}
            for name, text in told
            if text
        ]
        if lines:
            sections.append("\n".join([f"### {heading}", "", *lines]))
    return "\n\n".join(sections)


def _plain(text: str) -> str:
    """Names that players chose stay text."""
    return re.sub(r"([\\`*_\[\]<>~&])", r"\\\1", " ".join(text.splitlines()))
