"""What a change of rules would do to the characters of a campaign."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from campaign.models import Campaign
from campaign.rulebooks import rulebook_of
from pages.wording import say
from play.houserules.changes import Change, Shift, changes
from rules.rulebook import Rulebook
from rules.sheet import Sheet
from rules.tables import is_offered
from sheets.creation.wizard import way_of
from sheets.fitting import fitted
from sheets.memory.numbers import sections
from sheets.models import Character, Draft, Status
from sheets.store import current_sheets

MOST_SHOWN = 60  # Changes to the rules, and changes to one sheet.
MOST_NPCS = 30  # A library may hold thousands.
# Fields that change nothing on a finished sheet: most count at creation alone.
NOT_FELT = {
    *("description", "source", "figures", "price", "category", "nobles_only", "dice", "ordinary"),
    *("base", "start", "grant", "purse", "coin", "keeps", "clothes", "kit", "given_names", "clans"),
    *("bonuses", "advanced", "picks", "backgrounds", "needs", "races", "modifiers", "height"),
}


class Effect(NamedTuple):
    character: Character
    shifts: list[Shift]


def preview(campaign: Campaign, new_book: Rulebook) -> dict[str, Any]:
    """For templates/play/houserules/preview.html."""
    found = list(changes(campaign.game, rulebook_of(campaign), new_book))
    return {
        "changes": found[:MOST_SHOWN],
        "more": max(0, len(found) - MOST_SHOWN),
    } | effects(campaign, new_book)


def effects(campaign: Campaign, new_book: Rulebook) -> dict[str, Any]:
    """For templates/play/houserules/effects.html. A character that stays the same is left out."""
    book = rulebook_of(campaign)
    present = campaign.characters.filter(retired=False)
    npcs = present.filter(status=Status.NPC).order_by("-in_scene", "name")
    characters = [*present.exclude(status=Status.NPC).order_by("status", "name"), *npcs[:MOST_NPCS]]
    sheets = current_sheets([character.pk for character in characters])
    drafts = Draft.objects.filter(character__campaign=campaign, character__status=Status.DRAFT)
    choices = {pk: data["choices"] for pk, data in drafts.values_list("pk", "data")}
    changed = [one for one in changes(campaign.game, book, new_book) if one.key in one.old.entries]
    found = []
    for character in characters:
        sheet = sheets[character.pk]
        if character.pk in choices:
            shifts = list(_on_draft(character, choices[character.pk], book, new_book))
        else:
            numbers = _numbers(
                character.game, sheet, book, fitted(character, book, new_book, sheet), new_book
            )
            shifts = [*numbers, *_on_holdings(character, sheet, changed)]
        if shifts:
            found.append(Effect(character, shifts[:MOST_SHOWN]))
    return {"effects": found, "more_npcs": max(0, npcs.count() - MOST_NPCS)}


def _numbers(game: str, old: Sheet, before: Rulebook, new: Sheet, after: Rulebook) -> list[Shift]:
    was, becomes = _written(game, before, old), _written(game, after, new)
    return [
        Shift(label, was[row][1] if row in was else "", value)
        for row, (label, value) in becomes.items()
        if row not in was or was[row][1] != value
    ]


def _written(game: str, book: Rulebook, sheet: Sheet) -> dict[tuple[str, str], tuple[str, str]]:
    return {
        (number.part, number.key): (number.label, number.written(book, number.on(sheet)))
        for section in sections(game, book, sheet)
        for number in section.numbers
    }


def _on_holdings(character: Character, sheet: Sheet, changed: list[Change]) -> Iterator[Shift]:
    """The entries that the character has: as a row, as part of a stat's key, or in its profile."""
    others = {word for key, value in sheet.stats.items() if value for word in key.split(".")[1:]}
    others |= set(character.profile.values())
    rows = {"skills": sheet.skills, "items": sheet.items}
    for change in changed:
        if not change.key or change.key not in rows.get(change.old.name, others):
            continue
        name = change.old.title(change.key)
        if not is_offered(change.new.offered, change.key):
            yield Shift(name, "", _("stays on the sheet"))
        for shift in change.shifts:
            if shift.field not in NOT_FELT:
                yield shift._replace(label=f"{name} › {shift.label}")


def _on_draft(
    character: Character, choices: dict[str, Any], before: Rulebook, after: Rulebook
) -> Iterator[Shift]:
    old, new = (way_of(character).assess(choices, book) for book in (before, after))
    known = {say(refusal) for _step, refusal in old.problems}
    if problems := [say(refusal) for _step, refusal in new.problems if say(refusal) not in known]:
        yield from (Shift(_("Left for the player to settle"), "", text) for text in problems)
    elif old.sheet and new.sheet and not new.problems:
        yield from _numbers(character.game, old.sheet, before, new.sheet, after)
