from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone

from campaign.models import Campaign, Scenario
from play.journal.words import folded
from sheets.models import Entry


class Page(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pages")
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    # The fingerprint of the request that created it, so that a double submit makes one page.
    key = models.CharField(max_length=32, unique=True)
    title = models.CharField(max_length=120)
    shared = models.BooleanField(default=False)
    archived = models.BooleanField(default=False)
    pinned = models.BooleanField(default=False)  # To the GM's dashboard.
    version = models.PositiveIntegerField(default=0)
    written_at = models.DateTimeField(default=timezone.now)
    text = models.TextField(blank=True)
    folded = models.TextField()  # What a search reads.

    def __str__(self) -> str:
        return self.title

    def save(self, *args: Any, **options: Any) -> None:
        self.folded, self.written_at = folded(f"{self.title} {self.text}"), timezone.now()
        super().save(*args, **options)

    def get_absolute_url(self) -> str:
        return f"/campaigns/{self.campaign_id}/journal/{self.pk}/"


class Handout(models.Model):
    page = models.ForeignKey(Page, models.CASCADE, db_index=False, related_name="handouts")
    digest = models.CharField(max_length=32)  # Of the picture, so that it is added once.
    caption = models.CharField(max_length=200, blank=True)
    # Names in the default storage.
    full = models.CharField(max_length=80)
    preview = models.CharField(max_length=80)
    width = models.PositiveIntegerField()  # Of the preview.
    height = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["page", "digest"], name="one_handout")]

    def __str__(self) -> str:
        return self.caption


class Recap(models.Model):
    """The GM's own account of a scenario."""

    scenario = models.OneToOneField(Scenario, models.CASCADE, primary_key=True)
    in_use = models.BooleanField(default=True)  # Otherwise it is kept, and the built one shows.
    version = models.PositiveIntegerField(default=0)
    text = models.TextField()
    folded = models.TextField()

    def __str__(self) -> str:
        return self.text[:40]

    def save(self, *args: Any, **options: Any) -> None:
        self.folded = folded(self.text)
        super().save(*args, **options)


class Gloss(models.Model):
    """An entry's line in one language, folded. Any of these can be deleted and made again."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, db_index=False, related_name="+")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    speaker = models.BigIntegerField(null=True)  # The entry's character, whose name may change.
    edition = models.CharField(max_length=12)  # The language, then a digest of its wording.
    folded = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "edition", "entry"], name="one_gloss")
        ]

    def __str__(self) -> str:
        return self.folded
