"""What the GM can choose from when making a call."""

from functools import cached_property

from campaign.models import Campaign
from campaign.rulebooks import rulebook_of
from play.calls.games import rules_of
from play.calls.models import Kind, Part
from rules.text import fold
from sheets.games import game_of
from sheets.models import AT_TABLE, Character, Skill, Status

SKILL = "skill."
LATELY = 6
LOOKED_BACK = 200  # Parts, of which a request has one for each character.


class Choices:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.book = campaign, rulebook_of(campaign)
        self.rules = rules_of(campaign.game)
        able = campaign.characters.filter(status__in=(*AT_TABLE, Status.NPC), retired=False)
        # The party, then the NPCs in the scene, then the library.
        ranked = sorted(
            able, key=lambda c: (c.status == Status.NPC and 2 - c.in_scene, fold(c.name))
        )
        self.characters: dict[str, Character] = {str(c.pk): c for c in ranked}
        self.party = {pk: c for pk, c in self.characters.items() if c.status != Status.NPC}

    def eligible(self, kind: str) -> dict[str, Character]:
        """For a group. Outside a competition, an NPC's score would show in the others'."""
        rivals = {pk: c for pk, c in self.characters.items() if c.in_scene}
        return self.party | rivals if kind == Kind.COMPETITION else self.party

    @cached_property
    def own_names(self) -> dict[str, str]:
        """By subject, the skills that were named at this table."""
        skills = Skill.objects.filter(character__in=self.characters.values()).exclude(name="")
        return {SKILL + key: name for key, name in skills.values_list("key", "name")}

    @cached_property
    def subjects(self) -> dict[str, str]:
        """All that can be tested, by name."""
        name, rules = game_of(self.campaign.game).subject_name, self.rules
        stock = [*(SKILL + key for key in self.book.skills), *rules.characteristics(self.book)]
        names = {subject: name(self.book, subject, "") for subject in stock}
        names |= {subject: name(self.book, subject, own) for subject, own in self.own_names.items()}
        return dict(sorted(names.items(), key=lambda pair: fold(pair[1])))

    @cached_property
    def lately(self) -> list[str]:
        """The subjects last asked for, newest first."""
        parts = Part.objects.filter(call__campaign=self.campaign).order_by("-call")
        usual = SKILL + game_of(self.campaign.game).usual_skill
        asked = dict.fromkeys([*parts.values_list("subject", flat=True)[:LOOKED_BACK], usual])
        return [subject for subject in asked if subject in self.subjects][:LATELY]
