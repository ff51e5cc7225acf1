"""A person in front of a character, and what they may do with it."""

from dataclasses import dataclass
from typing import Unpack

from django.http import HttpRequest

from accounts.models import User
from campaign.access import require_unarchived
from campaign.models import Campaign, Role
from campaign.rulebooks import rulebook_in
from campaign.viewer import Viewer
from pages.keys import fingerprint
from rules import dice
from rules.refusal import Refusal, _
from rules.rulebook import Rulebook
from sheets import ledger
from sheets.models import Character, Status


@dataclass(frozen=True)
class Seat:
    user: User
    character: Character
    role: str | None  # In the character's campaign.
    borrowed: bool = False  # A GM is looking through this player's eyes.

    @property
    def viewer(self) -> Viewer | None:
        if self.campaign is None:
            return None
        return Viewer(self.campaign, self.user.pk, self.is_gm, self.borrowed)

    @property
    def campaign(self) -> Campaign | None:
        return self.character.campaign

    @property
    def book(self) -> Rulebook:
        return rulebook_in(self.character.game, self.campaign)

    @property
    def now(self) -> int:
        """The game clock's minute."""
        return self.campaign.clock if self.campaign else 0

    @property
    def rules_url(self) -> str:
        """Of the reference to the rules that this character plays by."""
        if self.campaign and self.role:
            return f"{self.campaign.get_absolute_url()}rules/"
        return f"/rules/{self.character.game}/"

    @property
    def is_owner(self) -> bool:
        return self.character.owner_id == self.user.pk

    @property
    def is_gm(self) -> bool:
        """Outside a campaign, the owner is the character's GM."""
        return self.role == Role.GM if self.campaign else self.is_owner

    @property
    def runs_sheet(self) -> bool:
        return self.is_owner or self.is_gm

    @property
    def can_play(self) -> bool:
        archived = self.campaign is not None and self.campaign.archived
        return self.runs_sheet and not (archived or self.character.retired)

    @property
    def is_approved(self) -> bool:
        return self.character.status in (Status.ACTIVE, Status.READY, Status.NPC)

    @property
    def can_trade(self) -> bool:
        return self.can_play and (self.is_approved or self.is_gm)

    @property
    def can_type_dice(self) -> bool:
        return self.is_gm or (self.campaign is not None and self.campaign.typed_dice)

    @property
    def can_type_growth_dice(self) -> bool:
        """For creation and advancement."""
        return self.is_gm or (self.campaign is not None and self.campaign.typed_growth_dice)

    def dice(self, typed: str, *, growth: bool = False, blind: bool = False) -> dice.Dice:
        source = dice.source(typed)
        if source.typed and blind and not self.is_gm:
            raise Refusal(_("You may not see a blind roll's dice. Leave your own result empty."))
        if source.typed and not (self.can_type_growth_dice if growth else self.can_type_dice):
            raise Refusal(_("The GM has the server roll these dice. Leave your own result empty."))
        return source

    def require_unarchived(self) -> None:
        if self.campaign:
            require_unarchived(self.campaign)

    def require_in_play(self) -> None:
        self.require_unarchived()
        if self.character.retired:
            raise Refusal(_("%(name)s is retired."), name=str(self.character))

    def require_trade(self) -> None:
        if not self.can_trade:
            raise Refusal(
                _("%(name)s can roll, but cannot trade until the GM approves the sheet."),
                name=str(self.character),
            )

    def write(
        self, request: HttpRequest, act: ledger.Act, **filing: Unpack[ledger.Filing]
    ) -> ledger.Receipt:
        return ledger.write(self.user, self.character, fingerprint(request), act, **filing)
