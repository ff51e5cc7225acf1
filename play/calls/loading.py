"""Calls as boards, in the same few queries however many there are."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby

from campaign.models import Campaign
from campaign.rulebooks import rulebook_of
from play.calls.board import Board, Side, Try, is_hidden
from play.calls.games import rules_of
from play.calls.models import Attempt, Call, Kind, Part
from rules.refusal import Refusal, _
from rules.sheet import Sheet
from sheets import store, trials
from sheets.models import AT_TABLE, Character, Secrecy, Status


def open_boards(campaign: Campaign) -> list[Board]:
    """Oldest first."""
    parts = Part.objects.filter(call__campaign=campaign.pk, call__is_open=True)
    calls = [
        list(of_call)
        for _pk, of_call in groupby(
            parts.select_related("call", "character").order_by("call", "pk"), lambda p: p.call_id
        )
    ]
    return _boards(campaign, calls)


def board_of(campaign: Campaign, call: Call) -> Board:
    [board] = _boards(campaign, [list(call.parts.select_related("character").order_by("pk"))])
    return board


def draft_board(campaign: Campaign, parts: Sequence[Part]) -> Board:
    """For a call that is not saved yet."""
    return _board(campaign, parts, {}, _sheets(campaign, parts))


def _boards(campaign: Campaign, calls: Sequence[Sequence[Part]]) -> list[Board]:
    if not calls:
        return []
    parts = [part for call in calls for part in call]
    tries = _tries(campaign, parts)
    to_roll = [part for part in parts if _rolls_again(part, tries)]
    sheets = _sheets(campaign, to_roll)
    return [_board(campaign, call, tries, sheets) for call in calls]


def _tries(campaign: Campaign, parts: Sequence[Part]) -> dict[int, list[Try]]:
    attempts = Attempt.objects.filter(part__in=[part.pk for part in parts]).order_by("entry")
    rows = list(attempts.values_list("part", "entry", "entry__created_at", "facts"))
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
    if rules_of(campaign.game).reads_whole_sheet:
        return store.load_sheets(list(here))
    tested = {part.subject.partition(".")[2] for part in parts}
    return store.load_sheets(list(here), ["stats", "skills"], list(tested))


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
