from datetime import timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone

from campaign.models import Campaign

KEPT_FOR = timedelta(days=1)
KEPT_EACH = 10


class Upload(models.Model):
    """A list between its preview and its import, in the database so that any process has it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=20)
    filename = models.CharField(max_length=255, blank=True)  # Empty for pasted text.
    data = models.BinaryField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.filename

    @property
    def source(self) -> bytes | str:
        return bytes(self.data) if self.filename else bytes(self.data).decode()

    def clear_older(self) -> None:
        theirs = (
            Upload.objects.filter(user=self.user_id).order_by("-pk").values_list("pk", flat=True)
        )
        stale = models.Q(created_at__lt=timezone.now() - KEPT_FOR)
        Upload.objects.filter(stale | models.Q(pk__in=list(theirs[KEPT_EACH:]))).delete()
