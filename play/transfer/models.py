from django.conf import settings
from django.db import models
from django.utils import timezone

from campaign.models import Campaign
from sheets.models import Character

# The kind of an entry that stands for others that its reader may not see, with their net changes.
UNSEEN = "unseen"


class StandIn(models.Model):
    """An account that nobody can sign in to. It gives history a name from another server."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="stand_in"
    )
    name = models.CharField(max_length=80, unique=True)

    def __str__(self) -> str:
        return self.name


class Stage(models.TextChoices):
    CHECKED = "checked"  # Its preview waits for an answer.
    RUNNING = "running"
    DONE = "done"


class Arrival(models.Model):
    """One person's import of one file. Until it is done, nobody can reach what it has written."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    digest = models.CharField(max_length=32)  # Of the content, so that it is imported once.
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.CHECKED)
    file = models.CharField(max_length=80, blank=True)  # A name in the default storage.
    summary = models.JSONField(default=dict)  # What the preview shows.
    rows_done = models.PositiveIntegerField(default=0)
    touched_at = models.DateTimeField(default=timezone.now)
    failure = models.TextField(blank=True)  # Why the last try came to nothing.
    campaign = models.ForeignKey(Campaign, models.SET_NULL, null=True, related_name="+")
    characters = models.ManyToManyField(Character, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "digest"], name="one_arrival")]

    def __str__(self) -> str:
        return self.digest

    def get_absolute_url(self) -> str:
        return f"/import/{self.digest}/"
