from django.conf import settings
from django.db import models

from campaign.models import new_token
from sheets.models import Character


class ShareLink(models.Model):
    """Whoever has its address can read the sheet, for as long as its maker runs that sheet."""

    character = models.OneToOneField(Character, models.CASCADE, primary_key=True, related_name="+")
    maker = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    token = models.CharField(max_length=32, unique=True, default=new_token)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Link to character {self.pk}"

    def get_absolute_url(self) -> str:
        return f"/shared/{self.token}/"
