from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaign.models import Campaign
from sheets.games import Asked
from sheets.models import Character, Entry, Secrecy


class Kind(models.TextChoices):
    REQUEST = "request", _("Roll asked for")
    OPPOSED = "opposed", _("Opposed test")
    PASSIVE = "passive", _("Test against a passive side")  # Its second part is the passive one.
    LONG = "long", _("Long action")
    ASSISTED = "assisted", _("Assisted test")  # Its first part rolls, and the others help.
    TEAM = "team", _("Team test")
    COMPETITION = "race", _("Competition")
    CROWD = "crowd", _("Large group")  # Nobody rolls. Its target is the number of people.


class Call(models.Model):
    """The GM's call for rolls. How it stands follows from the entries that answer it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, db_index=False, related_name="calls")
    kind = models.CharField(max_length=10, choices=Kind)
    secrecy = models.CharField(max_length=10, choices=Secrecy, blank=True)
    title = models.CharField(max_length=120, blank=True)  # Of a long action, as is the target.
    target = models.PositiveIntegerField(default=0)
    on_weakest = models.BooleanField(default=False)  # Of a team, which else rolls on its best.
    is_open = models.BooleanField(default=True)
    closing_key = models.CharField(max_length=32, blank=True)  # The action that told its outcome.

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "id"], name="calls_in_order"),
            models.Index(fields=["campaign"], condition=Q(is_open=True), name="open_calls"),
        ]

    def __str__(self) -> str:
        return self.title or self.kind


class Part(models.Model):
    """Who is to roll what. With no character, it is a name and a percentage typed on the spot."""

    call = models.ForeignKey(Call, models.CASCADE, related_name="parts")
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    name = models.CharField(max_length=80, blank=True)
    percentage = models.PositiveIntegerField(default=0)
    subject = models.CharField(max_length=100)
    subject_name = models.CharField(max_length=80, blank=True)  # Of a skill that a player named.
    difficulty = models.CharField(max_length=80, blank=True)
    haste = models.CharField(max_length=80, blank=True)
    modifier = models.IntegerField(default=0)
    rolled_unseen = models.BooleanField(default=False)  # An NPC that rolled while it was hidden.

    def __str__(self) -> str:
        return str(self.character or self.name)

    def asked(self, penalty: int = 0) -> Asked:
        asked = Asked(self.subject, self.difficulty, self.modifier - penalty)
        return asked._replace(options=(("haste", self.haste),)) if self.haste else asked


class Attempt(models.Model):
    """A roll that answers a call, for as long as its entry is not undone."""

    part = models.ForeignKey(Part, models.CASCADE, related_name="attempts")
    entry = models.OneToOneField(Entry, models.CASCADE, related_name="+")
    # Of a roll with no character: its entry becomes public, so its score and dice are kept here.
    facts = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"Attempt {self.pk}"
