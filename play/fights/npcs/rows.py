"""NPCs as rows of the library and of the dashboard."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign.models import Campaign
from campaign.rulebooks import rulebook_of
from pages.wording import remembered_words
from play.fights.games import Health, tactics_of
from rules.rulebook import Rulebook
from rules.sheet import Sheet
from sheets import store
from sheets.games import game_of
from sheets.models import Character
from sheets.names import skill_name

BEST = 6  # How many skills a row shows. The sheet has the rest.


class NpcRow(NamedTuple):
    id: str
    game: str
    home: str
    url: str
    name: str
    epithet: str
    shown: bool
    in_scene: bool
    retired: bool
    health: Health
    skills: tuple[tuple[str, str, int], ...]
    kit: str
    can_run: bool


def npc_rows(campaign: Campaign, npcs: Sequence[Character]) -> list[NpcRow]:
    """For the GM."""
    book, tactics = rulebook_of(campaign), tactics_of(campaign.game)
    sheets = store.current_sheets([npc.pk for npc in npcs])
    return [
        NpcRow(
            id=str(npc.pk),
            game=campaign.game,
            home=campaign.get_absolute_url(),
            url=npc.get_absolute_url(),
            name=npc.name,
            epithet=game_of(campaign.game).epithet(npc.profile, book),
            shown=npc.shown,
            in_scene=npc.in_scene,
            retired=npc.retired,
            health=tactics.health(sheets[npc.pk], book),
            skills=tuple((tactics.scores or _best_skills)(sheets[npc.pk], book)),
            kit=tactics.kit(sheets[npc.pk], book),
            can_run=not campaign.archived,
        )
        for npc in npcs
    ]


def public_rows(campaign: Campaign, npcs: Sequence[Character]) -> list[tuple[str, str, str]]:
    """An id, a name and a word for its state: all that players learn of an NPC."""
    book, health = rulebook_of(campaign), tactics_of(campaign.game).health
    sheets = store.current_sheets([npc.pk for npc in npcs])
    return [(str(npc.pk), npc.name, health(sheets[npc.pk], book).state) for npc in npcs]


@remembered_words
def _best_skills(sheet: Sheet, book: Rulebook) -> tuple[tuple[str, str, int], ...]:
    best = sorted(sheet.skills.items(), key=lambda pair: (-pair[1].value, pair[0]))[:BEST]
    return tuple(
        (f"skill.{key}", skill_name(book, key, skill.name), skill.value) for key, skill in best
    )
