from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaign.models import Campaign, Revision, Scenario


class Status(models.TextChoices):
    DRAFT = "draft", _("Draft")
    PENDING = "pending", _("Awaiting approval")
    RETURNED = "returned", _("Sent back")
    READY = "ready", _("Ready to hand out")  # Made by the GM, and not yet in the party.
    ACTIVE = "active", _("In play")
    NPC = "npc", _("NPC")


# The statuses that fellow players know of.
AT_TABLE = (Status.PENDING, Status.RETURNED, Status.ACTIVE)


class Method(models.TextChoices):
    GUIDED = "guided", _("Step by step")
    RANDOM = "random", _("At random")
    PAPER = "paper", _("Copied from paper")


class Character(models.Model):
    game = models.CharField(max_length=20)
    name = models.CharField(_("Name"), max_length=80, blank=True)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="characters"
    )
    campaign = models.ForeignKey(Campaign, models.PROTECT, null=True, related_name="characters")
    status = models.CharField(max_length=10, choices=Status, default=Status.DRAFT)
    retired = models.BooleanField(default=False)  # A retired draft is an abandoned one.
    method = models.CharField(max_length=10, choices=Method)
    played = models.BooleanField(default=False)  # Once in play, creation cannot be reopened.
    from_gm = models.BooleanField(default=False)  # The GM made it, and can hand it to another.
    shown = models.BooleanField(default=False)  # Of an NPC: the players know that it is there.
    in_scene = models.BooleanField(default=False)  # Of an NPC: it is out of the library.
    player_name = models.CharField(max_length=80, blank=True)  # Of a player with no account.
    gm_note = models.TextField(blank=True)  # Why it was sent back.
    profile = models.JSONField(default=dict)  # The game's own words about it: people, clan…
    portrait = models.CharField(max_length=80, blank=True)  # A name in the default storage.
    done_spending = models.ForeignKey(Scenario, models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(owner__isnull=False) | Q(campaign__isnull=False), name="never_orphaned"
            )
        ]
        indexes = [models.Index(fields=["campaign", "status"])]

    def __str__(self) -> str:
        return self.name or str(_("Unnamed character"))

    def get_absolute_url(self) -> str:
        return f"/characters/{self.pk}/"


class Draft(models.Model):
    """Creation's choices and rolls, in the game's own shape."""

    character = models.OneToOneField(Character, models.CASCADE, primary_key=True)
    data = models.JSONField(default=dict)
    built = models.JSONField(
        default=list
    )  # The sheet last confirmed, as changes from an empty one.

    def __str__(self) -> str:
        return f"Draft {self.pk}"


class Row(models.Model):
    """A keyed line of a sheet. Only the ledger writes these."""

    character = models.ForeignKey(Character, models.CASCADE, db_index=False, related_name="+")
    key = models.CharField(max_length=80)

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["character", "key"], name="one_%(class)s")]

    def __str__(self) -> str:
        return self.key


class Stat(Row):
    value = models.PositiveIntegerField()


class Skill(Row):
    value = models.PositiveIntegerField()
    name = models.CharField(max_length=80, blank=True)
    link = models.CharField(max_length=80, blank=True)

    class Meta(Row.Meta):
        indexes = [
            models.Index(
                fields=["character", "key", "name"], condition=~Q(name=""), name="own_skills"
            )
        ]


class Item(Row):
    quantity = models.PositiveIntegerField()
    name = models.CharField(max_length=80, blank=True)
    equipped = models.BooleanField(default=False)
    note = models.CharField(max_length=200, blank=True)


class Visibility(models.TextChoices):
    TABLE = "table"
    PLAYERS = "players"  # The public side of something that the GM sees whole in another entry.
    PRIVATE = "private"  # The GM and the character's owner or, with no character, the actor.
    GM = "gm"


class Secrecy(models.TextChoices):
    OPEN = "", _("Public")
    GM = "gm", _("GM only")
    BLIND = "blind", _("Blind")


class State(models.TextChoices):
    """The one thing about an entry that changes. A later entry `about` it says who and when."""

    DONE = ""
    HELD = "held"  # A secret roll that is still to be revealed.
    UNDONE = "undone"


class Entry(models.Model):
    """One line of the ledger. With no character, it is an event of the campaign."""

    character = models.ForeignKey(
        Character, models.CASCADE, null=True, db_index=False, related_name="entries"
    )
    campaign = models.ForeignKey(
        Campaign, models.PROTECT, null=True, db_index=False, related_name="entries"
    )
    scenario = models.ForeignKey(
        Scenario, models.PROTECT, null=True, db_index=False, related_name="+"
    )
    actor = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, db_index=False, related_name="+"
    )
    revision = models.ForeignKey(
        Revision, models.PROTECT, null=True, db_index=False, related_name="+"
    )
    key = models.CharField(max_length=32)  # Shared by all the entries of one action.
    kind = models.CharField(max_length=30)
    facts = models.JSONField(default=dict)
    changes = models.JSONField(default=list)
    visibility = models.CharField(max_length=10, choices=Visibility, default=Visibility.TABLE)
    state = models.CharField(max_length=10, choices=State, default=State.DONE, blank=True)
    # The test that a second roll improves, the secret that is revealed, the entry that is undone.
    about = models.ForeignKey("self", models.CASCADE, null=True, db_index=False, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["key", "character"], name="one_effect")]
        indexes = [
            models.Index(fields=["character", "id"]),
            models.Index(fields=["campaign", "id"]),
            models.Index(fields=["character", "kind", "id"]),
            models.Index(fields=["campaign", "kind", "id"], name="entries_by_kind"),
            models.Index(fields=["campaign", "scenario", "id"], name="entries_by_scenario"),
            models.Index(fields=["character", "id"], condition=~Q(changes=[]), name="changing"),
            models.Index(fields=["campaign"], condition=Q(state="held"), name="held_entries"),
            models.Index(fields=["campaign"], condition=Q(state="undone"), name="undone_entries"),
            models.Index(fields=["about"], condition=Q(about__isnull=False), name="sequels"),
        ]

    def __str__(self) -> str:
        return self.kind


class Roll(models.Model):
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="rolls")
    character = models.ForeignKey(Character, models.CASCADE, db_index=False, related_name="+")
    scenario = models.ForeignKey(
        Scenario, models.PROTECT, null=True, db_index=False, related_name="+"
    )
    purpose = models.CharField(max_length=20)
    subject = models.CharField(max_length=100)
    value = models.IntegerField()
    typed = models.BooleanField()
    score = models.IntegerField(null=True)
    grade = models.CharField(max_length=10, blank=True)
    quality = models.PositiveIntegerField(null=True)

    class Meta:
        indexes = [models.Index(fields=["character", "scenario"])]

    def __str__(self) -> str:
        return f"{self.subject} {self.value}"


class Writing(models.Model):
    """A character's story or, when it has an author, that person's private notes."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="writings")
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+"
    )
    text = models.TextField(blank=True)
    version = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["character", "author"], name="one_note_each"),
            models.UniqueConstraint(
                fields=["character"], condition=Q(author__isnull=True), name="one_story"
            ),
        ]

    def __str__(self) -> str:
        return self.text[:40]
