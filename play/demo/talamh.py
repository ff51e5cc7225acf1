"""A sample Talamh campaign, played through the real rules and the ledger with seeded dice."""

import random
from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import partial
from typing import cast

from django.db.models import F
from django.utils.translation import gettext as _

from accounts.models import User
from campaign.founding import found_campaign
from campaign.models import Campaign, Membership, Role
from campaign.rulebooks import rulebook_of
from pages.keys import new_key
from play import scenarios
from play.demo.cast import HEROES, SCENARIOS
from rules import gear, talamh
from rules.dice import SeededDice
from rules.outcome import Grade, Outcome
from rules.sheet import Sheet
from sheets import ledger, lifecycle, store, writings
from sheets.creation.quick import random_character
from sheets.models import Character, Status

Act = Callable[[Sheet], Outcome]

LARGE_PARTY = 12
LARGE_SKILLS = 150
LARGE_SCENARIOS = 120  # One a month for ten years.
LARGE_TESTS = 70  # By each character in each of them: a little over 100,000 entries in all.


class Sample:
    """With no players, the GM runs every sheet."""

    def __init__(self, gm: User, players: Sequence[User], seed: int = 7) -> None:
        self.gm, self.players = gm, players
        self.chance, self.dice = random.Random(seed), SeededDice(seed)
        self.campaign = found_campaign(gm, _("The mists of Navel"), "talamh")
        self.book = cast(talamh.Rulebook, rulebook_of(self.campaign))
        self.party: list[Character] = []
        for player in players:
            Membership.objects.create(campaign=self.campaign, user=player, role=Role.PLAYER)

    def play(self, large: bool = False) -> Campaign:
        for index in range(LARGE_PARTY if large else len(HEROES)):
            self._recruit(index)
        if large:
            self._play_ten_years()
        for title in SCENARIOS[:-1]:
            self._play_evening(str(title))
            self._end_scenario()
        random_character(self.gm, self.campaign, self.dice)  # A ready one, to hand out.
        self._play_evening(str(SCENARIOS[-1]))
        self._end_on_a_cliff()
        return self.campaign

    def _recruit(self, index: int) -> None:
        name, story = HEROES[index] if index < len(HEROES) else ("", "")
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

    def _write(self, character: Character, act: Act, scenario_id: int | None = None) -> Outcome:
        actor = character.owner or self.gm
        entry, sheet, _repeated = ledger.write(
            actor, character, new_key(), act, scenario_id=scenario_id
        )
        return Outcome(entry.kind, sheet, entry.facts)

    def _favourite(self, sheet: Sheet) -> str:
        keys = sorted(key for key in sheet.skills if key not in self.book.mystic_skills)
        return self.chance.choices(keys, [sheet.skills[key].value ** 4 + 1 for key in keys])[0]

    def _test(self, sheet: Sheet, skill: str = "") -> Outcome:
        difficulty = self.chance.choice(["ordinary"] * 4 + ["easy", "hard"])
        subject = f"skill.{skill or self._favourite(sheet)}"
        return talamh.test(sheet, self.book, subject, difficulty, 0, self.dice)

    def _play_evening(self, title: str) -> None:
        self.campaign.scenarios.filter(ended_at=None).update(title=title)
        for character in self.party:
            self._write(
                character, partial(gear.earn, book=self.book, amount=self.chance.randint(1, 9) * 10)
            )
        for character in self.chance.choices(self.party, k=30):
            facts = self._write(character, self._test).facts
            test = talamh.Test(facts["subject"], Grade(facts["grade"]), facts["quality"])
            if test.grade.succeeded and self.chance.random() < 0.2:
                self._write(character, self._heroic(test, facts["trait"]))

    def _heroic(self, test: talamh.Test, trait: str) -> Act:
        return lambda sheet: talamh.heroic_roll(sheet, self.book, test, trait, self.dice)

    def _raise_one(self, sheet: Sheet) -> Outcome:
        richest = max(self.book.traits, key=lambda trait: sheet.stat(f"trait.{trait}"))
        theirs = {
            k: s for k, s in sheet.skills.items() if talamh.trait_of(sheet, self.book, k) == richest
        }
        return talamh.raise_skill(
            sheet, self.book, self._favourite(Sheet(skills=theirs)), self.dice
        )

    def _end_scenario(self, raises: int = 4) -> None:
        scenario = self.campaign.scenarios.get(ended_at=None)
        points = {trait: self.chance.randint(2, 7) for trait in self.book.traits}
        scenarios.end(self.gm, self.campaign, scenario)
        scenarios.award(
            self.gm, self.campaign, scenario, dict.fromkeys(self.party, points), new_key()
        )
        for character in self.party:
            for _try in range(raises):
                self._write(character, self._raise_one, scenario.pk)
        scenarios.close_spending(self.gm, self.campaign)

    def _end_on_a_cliff(self) -> None:
        """Leave the table in mid-evening, and spread what came before over the past weeks."""
        first, second, *_others = self.party
        self._write(first, partial(talamh.hurt, book=self.book, amount=2))
        half = -(-store.load_sheet(second.pk).stat(talamh.HIT_POINTS) // 2)
        self._write(second, partial(talamh.hurt, book=self.book, amount=half))
        for character in self.chance.sample(self.party, k=4):
            self._write(character, self._test)
        ended = self.campaign.scenarios.exclude(ended_at=None).order_by("-number")
        for weeks, scenario in enumerate(ended[: len(SCENARIOS)], start=1):
            ago = timedelta(weeks=2 * weeks)
            self.campaign.entries.filter(scenario=scenario).update(created_at=F("created_at") - ago)
            self.campaign.scenarios.filter(pk=scenario.pk).update(ended_at=F("ended_at") - ago)

    def _play_ten_years(self) -> None:
        traits = list(self.book.traits)
        for character in self.party:
            missing = LARGE_SKILLS - len(store.load_sheet(character.pk).skills)
            names = [_("Lore %(number)s") % {"number": n + 1} for n in range(missing)]
            acts = (
                partial(talamh.name_skill, book=self.book, name=name, trait=traits[n % len(traits)])
                for n, name in enumerate(names)
            )
            ledger.write_series(character.owner or self.gm, character, acts)
        ordinary = [key for key in self.book.skills if key not in self.book.mystic_skills]
        for _month in range(LARGE_SCENARIOS):
            for character in self.party:
                skills = self.chance.choices(ordinary, k=LARGE_TESTS)
                tests = (partial(self._test, skill=skill) for skill in skills)
                ledger.write_series(character.owner or self.gm, character, tests)
            self._end_scenario(raises=0)
