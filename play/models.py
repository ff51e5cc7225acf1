from django.db import models

from campaign.models import Scenario
from sheets.models import Character


class Award(models.Model):
    """What a character was given in one column of a scenario's grid, after any correction."""

    scenario = models.ForeignKey(Scenario, models.CASCADE, db_index=False, related_name="awards")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    key = models.CharField(max_length=80)
    points = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["scenario", "character", "key"], name="one_award")
        ]

    def __str__(self) -> str:
        return f"{self.key} {self.points}"
