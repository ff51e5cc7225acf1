"""Calls as boards, in the same few queries however many there are."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from django.db.models import QuerySet

from campaign.models import Campaign
from campaign.rulebooks import rulebook_of
from pages.prepared import padded, prepared
from play.calls.board import Board, Side, Try, is_hidden
from play.calls.games import rules_of
from play.calls.models import Attempt, Call, Kind, Part
from rules.refusal import Refusal, _
from rules.sheet import Sheet
from sheets import store, trials
from sheets.models import AT_TABLE, Character, Secrecy, Status


def open_boards(campaign: Campaign) -> list[Board]:
    """Oldest first."""
    calls = groupby(_open_parts(campaign.pk), lambda part: part.call_id)
    return _boards(campaign, [list(parts) for _pk, parts in calls])


def board_of(campaign: Campaign, call: Call) -> Board:
    parts = _parts(call.pk)
    for part in parts:
        part.call = call
    [board] = _boards(campaign, [parts])
    return board


def draft_board(campaign: Campaign, parts: Sequence[Part]) -> Board:
    """For a call that is not saved yet."""
    return _board(campaign, parts, {}, _sheets(campaign, parts))


@prepared
def _open_parts(campaign_id: int) -> QuerySet[Part]:
    parts = Part.objects.filter(call__campaign=campaign_id, call__is_open=True)
    return parts.select_related("call", "character").order_by("call", "pk")


@prepared
def _parts(call_id: int) -> QuerySet[Part]:
    return Part.objects.filter(call=call_id).select_related("character").order_by("pk")


@prepared
def _attempts(*part_ids: int) -> QuerySet[Attempt, Any]:
    attempts = Attempt.objects.filter(part__in=part_ids).order_by("entry")
    return attempts.values_list("part", "entry", "entry__created_at", "facts")


def _boards(campaign: Campaign, calls: Sequence[Sequence[Part]]) -> list[Board]:
    if not calls:
        return []
    parts = [part for call in calls for part in call]
    tries = _tries(campaign, parts)
    to_roll = [part for part in parts if _rolls_again(part, tries)]
    sheets = _sheets(campaign, to_roll)
    return [_board(campaign, call, tries, sheets) for call in calls]


def _tries(campaign: Campaign, parts: Sequence[Part]) -> dict[int, list[Try]]:
    rows = _attempts(*padded([part.pk for part in parts]))
    standing, rules = trials.tried([row[1] for row in rows]), rules_of(campaign.game)
    found = defaultdict(list)
    for part_id, entry_id, at, facts in rows:
        if tried := standing.get(entry_id):
            went = rules.went(tried._replace(facts=facts or tried.facts))
            found[part_id].append(Try(entry_id, at, tried.held_for, went))
    return found


def _rolls_again(part: Part, tries: Mapping[int, Sequence[Try]]) -> bool:
    return part.call.kind == Kind.LONG or part.pk not in tries


def _is_here(campaign: Campaign, character: Character) -> bool:
    plays = character.status in (*AT_TABLE, Status.NPC) and not character.retired
    return plays and character.campaign_id == campaign.pk


def _sheets(campaign: Campaign, parts: Sequence[Part]) -> dict[int, Sheet]:
    here = {p.character.pk for p in parts if p.character and _is_here(campaign, p.character)}
    return store.current_sheets(list(here))


def _board(
    campaign: Campaign,
    parts: Sequence[Part],
    tries: Mapping[int, Sequence[Try]],
    sheets: Mapping[int, Sheet],
) -> Board:
    call, book, rules = parts[0].call, rulebook_of(campaign), rules_of(campaign.game)
    call.campaign = campaign  # Spares a query.

    def score(part: Part) -> int:
        if part.character_id is None:
            return rules.bare_score(book, part.percentage, part.asked())
        if part.character_id not in sheets:
            raise Refusal(_("No longer in play."))
        try:
            return rules.score(sheets[part.character_id], book, part.asked(), campaign.scene)
        except Refusal:
            if part.subject_name:  # The rules know a skill's own name only from a sheet.
                raise Refusal(
                    _("“%(name)s” is not on this sheet."), name=part.subject_name
                ) from None
            raise

    def side(part: Part) -> Side:
        secrecy, own = _secrecy(part, parts), tuple(tries.get(part.pk, ()))
        try:
            return Side(part, secrecy, own, score(part) if _rolls_again(part, tries) else None)
        except Refusal as obstacle:
            return Side(part, secrecy, own, obstacle=obstacle)

    return Board(call, book, rules, call.kind, call.secrecy, tuple(map(side, parts)))


def _secrecy(part: Part, parts: Sequence[Part]) -> str:
    call = part.call
    if part.character and part.character.status == Status.NPC and not part.character.shown:
        return Secrecy.OPEN  # Only the GM sees it anyway, and revealing it would name the NPC.
    faces_penalty = call.kind == Kind.PASSIVE and part is parts[0]
    if faces_penalty and (call.secrecy or is_hidden(parts[1])):
        return Secrecy.BLIND
    return call.secrecy
