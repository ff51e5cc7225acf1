"""What a change of rules would do to the characters of a campaign."""

from typing import NamedTuple

from campaign.models import Campaign
from campaign.rulebooks import rulebook_of
from pages.wording import say
from rules.money import Price
from rules.rulebook import Rulebook
from rules.sheet import COIN
from sheets.models import Character
from sheets.store import load_sheets


class Shift(NamedTuple):
    """In words. `before` is empty for something new."""

    label: str
    before: str
    after: str


class Effect(NamedTuple):
    character: Character
    shifts: list[Shift]


def effects(campaign: Campaign, new_book: Rulebook) -> list[Effect]:
    """For templates/play/houserules/effects.html. A character that stays the same is left out."""
    characters = list(campaign.characters.all())
    sheets = load_sheets([character.pk for character in characters])
    found = []
    for character in characters:
        coin = sheets[character.pk].stat(COIN)
        old, new = (say(Price(coin, book.coins)) for book in (rulebook_of(campaign), new_book))
        if old != new:
            found.append(Effect(character, [Shift("", old, new)]))
    return found
