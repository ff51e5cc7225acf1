"""What the GM can choose from when making a call."""

from functools import cached_property

from django.db.models import Q

from campaign.models import Campaign
from campaign.rulebooks import rulebook_of
from play.calls.games import rules_of
from play.calls.models import Kind, Part
from rules.sheet import SKILL
from rules.text import fold
from sheets.games import game_of
from sheets.models import AT_TABLE, Character, Skill, Status

LATELY = 6
LOOKED_BACK = 200  # Parts, of which a request has one for each character.


class Choices:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.book = campaign, rulebook_of(campaign)
        self.rules = rules_of(campaign.game)
        self._able = campaign.characters.filter(status__in=(*AT_TABLE, Status.NPC), retired=False)
        at_hand = self._able.filter(Q(status__in=AT_TABLE) | Q(in_scene=True))
        ranked = sorted(at_hand, key=lambda character: fold(character.name))
        self.party = {str(c.pk): c for c in ranked if c.status != Status.NPC}
        self.scene = {str(c.pk): c for c in ranked if c.status == Status.NPC}

    def eligible(self, kind: str) -> dict[str, Character]:
        """For a group. Outside a competition, an NPC's score would show in the others'."""
        return self.party | self.scene if kind == Kind.COMPETITION else self.party

    def contender(self, who: str) -> Character | None:
        """For a contest, which may also draw on the library."""
        found = self.party.get(who) or self.scene.get(who)
        return found or (self._able.filter(pk=who).first() if who in self.npcs else None)

    @cached_property
    def npcs(self) -> dict[str, str]:
        """Their names: those in the scene, then the library."""
        rows = self._able.filter(status=Status.NPC).values_list("pk", "name", "in_scene")
        ranked = sorted(rows, key=lambda row: (not row[2], fold(row[1])))
        return {str(pk): name for pk, name, _in_scene in ranked}

    @cached_property
    def own_names(self) -> dict[str, str]:
        """By subject, the skills that were named at this table."""
        skills = Skill.objects.filter(character__in=self._able).exclude(name="")
        return {SKILL + key: name for key, name in skills.values_list("key", "name").distinct()}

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
        usual = self.rules.usual or [SKILL + game_of(self.campaign.game).usual_skill]
        asked = dict.fromkeys([*parts.values_list("subject", flat=True)[:LOOKED_BACK], *usual])
        return [subject for subject in asked if subject in self.subjects][:LATELY]
