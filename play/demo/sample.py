"""A sample campaign, played through the real rules and the ledger with seeded dice."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from datetime import timedelta
from functools import partial
from typing import Any, cast

from django.db.models import F
from django.utils.functional import Promise
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from accounts.models import User
from campaign.founding import found_campaign
from campaign.models import Campaign, Membership, Role
from campaign.rulebooks import rulebook_of
from pages.keys import new_key
from play import scenarios
from play.fights.games import Made, tactics_of
from play.fights.npcs import library
from play.fights.steps import Hand
from play.journal import writing
from rules import gear
from rules.dice import SeededDice
from rules.outcome import Outcome
from rules.rulebook import Rulebook
from rules.sheet import Sheet
from sheets import ledger, lifecycle, store, writings
from sheets.creation.quick import random_character
from sheets.games import Asked, Points, game_of
from sheets.models import Character, Status

Words = str | Promise  # Translated when the campaign is made.

SEED = 7
LARGE_PARTY = 12
LARGE_SKILLS = 150
LARGE_LIBRARY = 300
LARGE_SCENARIOS = 120  # One a month for ten years.
LARGE_TESTS = 70  # By each character in each of them: a little over 100,000 entries in all.


class SampleCampaign[Book: Rulebook](ABC):
    """A game's is `Sample` in play/demo/<game>.py. With no players, the GM runs every sheet."""

    game: str
    title: Words
    heroes: Sequence[tuple[str, Words]]  # Six names, each with a story.
    scenario_titles: Sequence[Words]

    def __init__(self, gm: User, players: Sequence[User], seed: int = SEED) -> None:
        self.gm, self.players = gm, players
        self.chance, self.dice = random.Random(seed), SeededDice(seed)
        self.campaign = found_campaign(gm, str(self.title), self.game)
        self.book = cast(Book, rulebook_of(self.campaign))
        self.party: list[Character] = []
        for player in players:
            Membership.objects.create(campaign=self.campaign, user=player, role=Role.PLAYER)

    @abstractmethod
    def pick_subject(self, sheet: Sheet) -> str:
        """Something that this character would test."""

    @abstractmethod
    def points(self) -> Points:
        """An award."""

    @abstractmethod
    def spend(self, character: Character, scenario_id: int) -> None:
        """Use some of that award."""

    @abstractmethod
    def set_the_scene(self) -> None:
        """Leave the table in mid-evening: wounds, NPCs, a page of the journal."""

    def more_skills(self, sheet: Sheet, wanted: int) -> Iterable[ledger.Act]:
        """For the large campaign, actions that bring a sheet up to this many skills."""
        return ()

    def follow_up(self, character: Character, receipt: ledger.Receipt) -> None:  # noqa: B027
        """What a player might do after a test."""

    def play(self, large: bool = False) -> Campaign:
        for index in range(LARGE_PARTY if large else len(self.heroes)):
            self.recruit(index)
        if large:
            self._fill_library()
            self._play_ten_years()
        *earlier, current = self.scenario_titles
        for title in earlier:
            self._play_evening(str(title))
            self._end_scenario()
        random_character(self.gm, self.campaign, self.dice)  # A ready one, to hand out.
        self._play_evening(str(current))
        self.set_the_scene()
        for character in self.chance.sample(self.party, k=4):
            self.write(character, self.test)
        self._spread_over_weeks()
        return self.campaign

    def write(self, character: Character, act: ledger.Act, **filing: Any) -> ledger.Receipt:
        return ledger.write(character.owner or self.gm, character, new_key(), act, **filing)

    def add_npc(self, name: str, made: Made, copies: int = 0, in_scene: bool = True) -> None:
        hand = Hand(self.gm, self.campaign, new_key())
        library.create(hand, name, made, in_scene=in_scene, copies=copies)

    def add_page(self, title: str, text: str, *, shared: bool) -> None:
        """The GM's own is pinned to the dashboard."""
        page = writing.start_page(self.gm, self.campaign, title, text, shared=shared)
        self.campaign.pages.filter(pk=page.pk).update(pinned=not shared)

    def test(self, sheet: Sheet, subject: str = "") -> Outcome:
        mild = sorted(self.book.difficulties, key=lambda d: abs(self.book.difficulties[d].modifier))
        difficulty = self.chance.choice(["", "", "", *mild[:3]])
        asked = Asked(subject or self.pick_subject(sheet), difficulty)
        return game_of(self.game).test(sheet, self.book, asked, self.dice, {})

    def recruit(self, index: int) -> None:
        name, story = self.heroes[index] if index < len(self.heroes) else ("", "")
        player = self.players[index % len(self.players)] if self.players else self.gm
        character = random_character(player, self.campaign, self.dice, name)
        character.campaign = self.campaign  # One object, so that all see the scenario change.
        if character.status == Status.READY:
            label = _("Player %(number)s") % {"number": index + 1}
            lifecycle.hand_over(self.gm, character, None, label)
        else:
            lifecycle.approve(self.gm, character)
        writings.save(character, None, str(story), 0)
        self.party.append(character)

    def _play_evening(self, title: str) -> None:
        self.campaign.scenarios.filter(ended_at=None).update(title=title)
        for character in self.party:
            amount = self.chance.randint(1, 9) * 10
            self.write(character, partial(gear.earn, book=self.book, amount=amount))
        for character in self.chance.choices(self.party, k=30):
            self.follow_up(character, self.write(character, self.test))

    def _end_scenario(self, spending: bool = True) -> None:
        scenario = self.campaign.scenarios.get(ended_at=None)
        scenarios.end(self.gm, self.campaign, scenario)
        grid = dict.fromkeys(self.party, self.points())
        scenarios.award(self.gm, self.campaign, scenario, grid, new_key())
        for character in self.party if spending else ():
            self.spend(character, scenario.pk)
        scenarios.close_spending(self.gm, self.campaign)

    def _spread_over_weeks(self) -> None:
        ended = self.campaign.scenarios.exclude(ended_at=None).order_by("-number")
        for fortnights, scenario in enumerate(ended[: len(self.scenario_titles)], start=1):
            ago = timedelta(weeks=2 * fortnights)
            self.campaign.entries.filter(scenario=scenario).update(created_at=F("created_at") - ago)
            self.campaign.scenarios.filter(pk=scenario.pk).update(ended_at=F("ended_at") - ago)

    def _fill_library(self) -> None:
        for _npc in range(LARGE_LIBRARY):
            made = tactics_of(self.game).random_npc(self.book, self.dice, "")
            self.add_npc("", made, in_scene=False)

    def _play_ten_years(self) -> None:
        subjects = {}
        for character in self.party:
            sheet = store.load_sheet(character.pk)
            subjects[character] = [self.pick_subject(sheet) for _pick in range(LARGE_TESTS)]
            more = self.more_skills(sheet, LARGE_SKILLS)
            ledger.write_series(character.owner or self.gm, character, more)
        for _month in range(LARGE_SCENARIOS):
            for character, usual in subjects.items():
                tests = (partial(self.test, subject=subject) for subject in usual)
                ledger.write_series(character.owner or self.gm, character, tests)
            self._end_scenario(spending=False)


def sample_of(game: str) -> type[SampleCampaign[Any]]:
    sample: type[SampleCampaign[Any]] = import_string(f"play.demo.{game}.Sample")
    return sample
