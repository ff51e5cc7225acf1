"""The party at a glance."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from campaign.models import Campaign
from campaign.rulebooks import rulebook_of
from pages import fragments
from pages.wording import language
from rules.rulebook import Rulebook
from rules.sheet import COIN
from rules.text import fold
from sheets import store
from sheets.games import game_of
from sheets.models import Character, Skill, Status
from sheets.names import money, skill_name


class PartyRow(NamedTuple):
    id: str
    url: str
    name: str
    portrait: str
    player: str
    standing: str
    purse: str
    vitals: Hashable
    can_run: bool
    template: str


def player_of(character: Character) -> str:
    return character.owner.username if character.owner else character.player_name


def party_rows(campaign: Campaign, party: Sequence[Character], can_run: bool) -> str:
    game, book = game_of(campaign.game), rulebook_of(campaign)
    sheets = store.load_sheets([character.pk for character in party], ["stats"])
    rows = [
        PartyRow(
            id=str(character.pk),
            url=character.get_absolute_url(),
            name=character.name,
            portrait=character.portrait,
            player=player_of(character),
            standing=""
            if character.status == Status.ACTIVE
            else str(Status(character.status).label),
            purse=money(book, sheets[character.pk].stat(COIN)),
            vitals=game.vitals(sheets[character.pk], book),
            can_run=can_run,
            template=f"sheets/{campaign.game}/party.html",
        )
        for character in party
    ]
    return fragments.rows("play/party_row.html", rows)


def best_at(campaign: Campaign, party: Sequence[Character], asked: str) -> dict[str, Any]:
    """The context of best.html: the party ranked by one skill, and the skills to choose from."""
    book, names = rulebook_of(campaign), {character.pk: character.name for character in party}
    skills = Skill.objects.filter(character_id__in=names)
    own = dict(skills.exclude(name="").values_list("key", "name").distinct())
    key = asked if asked in book.skills or asked in own else game_of(campaign.game).usual_skill
    if ability := game_of(campaign.game).ability:
        behind = game_of(campaign.game).skills_behind(book, key)
        sheets = store.load_sheets(list(names), only_skills=behind)
        scores = [(names[pk], *able) for pk in names if (able := ability(sheets[pk], book, key))]
    else:
        values = skills.filter(key=key).values_list("character", "value")
        scores = [(names[pk], value, str(value)) for pk, value in values]
    ranking = sorted(scores, key=lambda row: -row[1])
    return {
        "ranking": fragments.rows("play/ranking_row.html", ranking),
        "options": _options(book, language(), tuple(own.items()), key),
    }


@lru_cache(maxsize=256)
def _options(book: Rulebook, language: str, own: tuple[tuple[str, str], ...], chosen: str) -> str:
    names = dict.fromkeys(book.skills, "") | dict(own)
    options = [(key, skill_name(book, key, name), key == chosen) for key, name in names.items()]
    return fragments.rows("play/option.html", sorted(options, key=lambda o: fold(o[1])))
