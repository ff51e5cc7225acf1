"""From the database to printable sheets. Private notes and rolls are never read here."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from campaign.viewer import Viewer
from play.printing.games import by_name, printer_of
from play.printing.printable import Printable, Score, Table
from rules.rulebook import Rulebook
from rules.sheet import COIN, Sheet
from rules.text import fold
from sheets import access, store
from sheets.games import game_of
from sheets.keepsakes import Keepsake, keepsakes
from sheets.models import Character, Status, Writing
from sheets.names import item_name, money


def party_of(viewer: Viewer) -> list[Character]:
    playing = access.characters_in(viewer).filter(status=Status.ACTIVE, retired=False)
    return sorted(playing.select_related("owner"), key=lambda character: fold(character.name))


def printables(
    characters: Sequence[Character], book: Rulebook, *, stories: bool = True
) -> list[Printable]:
    """With no player's name: a shared sheet has none."""
    ids = [character.pk for character in characters]
    sheets = store.load_sheets(ids)
    public = Writing.objects.filter(character__in=ids if stories else [], author=None)
    texts = dict(public.values_list("character", "text"))
    kept = keepsakes(characters, sheets, book)
    return [
        _printable(one, sheets[one.pk], book, texts.get(one.pk, ""), kept[one.pk])
        for one in characters
    ]


def _printable(
    character: Character, sheet: Sheet, book: Rulebook, story: str, kept: list[Keepsake]
) -> Printable:
    game = game_of(character.game)
    profile = {**character.profile, **game.profile_of(sheet, book)}
    gear = []
    for key, item in sheet.items.items():
        marked = game.held_figures
        figures = marked(sheet, book, key) if marked else game.item_figures(book, key)
        note = " · ".join(filter(None, [figures, item.note]))
        name, mark = item_name(book, key, item.name), "success" if item.equipped else ""
        gear.append(Score(name, str(item.quantity), note, mark=mark))
    own = printer_of(character.game).figures(sheet, book, profile)
    if kept:
        rows = [[name, value or "—"] for name, value in kept]
        table = Table(_("Kept from other house rules"), [_("Name"), _("Value")], rows)
        own = replace(own, tables=[*own.tables, table])
    return Printable(
        name=str(character),
        epithet=game.epithet(profile, book),
        figures=own,
        gear=by_name(gear),
        purse=money(book, sheet.stat(COIN)),
        story=story,
        portrait=character.portrait,
    )
