from django.db import models

from campaign.models import Campaign
from sheets.models import Entry


class Kind(models.TextChoices):
    ROUND = "round"  # Holds every fighter as the round opens, so that no earlier step is read.
    JOINED = "joined"
    LEFT = "left"
    DECLARED = "declared"
    CONDITION = "condition"
    ROLLED = "rolled"
    SETTLED = "settled"
    ENDED = "ended"


class Step(models.Model):
    """What an entry means to a fight. It never changes, and counts until its entry is undone.

    Whatever players may not know is here, and not in the entry.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, db_index=False, related_name="+")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind)
    data = models.JSONField(default=dict)
    needs = models.ManyToManyField(Entry, related_name="+")  # Undoing one of these undoes it.

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "id"]),
            models.Index(fields=["campaign", "kind", "id"]),
        ]

    def __str__(self) -> str:
        return self.kind
