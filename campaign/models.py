import secrets

from django.conf import settings
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rules.clock import HOUR


class Role(models.TextChoices):
    GM = "gm", _("Game master")
    PLAYER = "player", _("Player")


class Revision(models.Model):
    """Overrides to a game's stock rulebook. It is named by its content and never changes."""

    digest = models.CharField(primary_key=True, max_length=32)
    overrides = models.JSONField()

    def __str__(self) -> str:
        return self.digest


class Campaign(models.Model):
    name = models.CharField(_("Name"), max_length=80)
    game = models.CharField(_("Game"), max_length=20)
    archived = models.BooleanField(default=False)
    revision = models.ForeignKey(Revision, models.PROTECT, null=True, related_name="+")
    typed_dice = models.BooleanField(default=True)
    typed_growth_dice = models.BooleanField(default=False)  # For creation and advancement.
    paused = models.BooleanField(default=False)  # Tests are then practice, and change nothing.
    calling = models.BooleanField(default=False)  # A call for rolls is open. Spares pages a query.
    fighting = models.BooleanField(default=False)  # Likewise, a fight is under way.
    version = models.PositiveIntegerField(default=0)  # Counts the changes that leave no entry.
    clock = models.PositiveBigIntegerField(default=8 * HOUR)  # Game time; see rules/clock.py.
    passing = models.JSONField(default=dict)  # See play/clock/passing.py.
    scene = models.JSONField(default=dict)  # The game's own party-wide state.
    # Pointers, so that only one scenario is being played and one is open for spending.
    scenario = models.ForeignKey("Scenario", models.SET_NULL, null=True, related_name="+")
    spending = models.ForeignKey("Scenario", models.SET_NULL, null=True, related_name="+")
    # The fingerprint of the request that created it, so that a double submit makes one campaign.
    founding_key = models.CharField(max_length=32, null=True, blank=True, unique=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/campaigns/{self.pk}/"


class Membership(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="one_membership")]

    def __str__(self) -> str:
        return self.role

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Invitation(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invitations")
    token = models.CharField(max_length=32, unique=True, default=new_token)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Invitation {self.pk}"


class Scenario(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="scenarios")
    number = models.PositiveIntegerField()
    title = models.CharField(_("Title"), max_length=120, blank=True)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="one_number")]

    def __str__(self) -> str:
        label = gettext("Scenario %(number)s") % {"number": self.number}
        return f"{label} · {self.title}" if self.title else label
