"""Making NPCs, and moving them between the library and the scene."""

import re
from collections.abc import Sequence

from django.db.models import QuerySet

from campaign.changes import touch
from campaign.models import Campaign
from play.fights.games import Made, tactics_of
from play.fights.steps import Hand
from rules import names
from rules.outcome import Outcome
from rules.refusal import Refusal, _, check_range
from rules.text import fold
from sheets import ledger, lifecycle, store
from sheets.models import Character, Method, Status, Visibility

MOST_NPCS = 5000
MOST_COPIES = 30
_NUMBERED = re.compile(r"(.+?) ([0-9]{1,6})")


def npcs_of(campaign: Campaign) -> QuerySet[Character]:
    return campaign.characters.filter(status=Status.NPC)


def npcs_in_scene(campaign: Campaign) -> QuerySet[Character]:
    return npcs_of(campaign).filter(in_scene=True, retired=False)


def in_order(name: str) -> tuple[str, int]:
    """By name, with Brigand 2 before Brigand 10."""
    stem, number = split_number(name)
    return fold(stem), number


def split_number(name: str) -> tuple[str, int]:
    numbered = _NUMBERED.fullmatch(name)
    return (numbered[1], int(numbered[2])) if numbered else (name, 0)


def create(
    hand: Hand, name: str, made: Made, in_scene: bool = False, copies: int = 0
) -> list[Character]:
    """The NPC, then its copies. With copies, it is they that go in the scene."""
    check_range(copies, 0, MOST_COPIES)
    method = Method.RANDOM if made.name else Method.PAPER
    made = made._replace(name=names.clean(name or _free_name(hand, made.name)))
    [model] = _add(hand, [made], method, in_scene and not copies)
    return _announced(hand, [model, *_copies(hand, model, made, copies, in_scene)])


def create_all(hand: Hand, mades: Sequence[Made]) -> list[Character]:
    """Named NPCs, in the library, as one action."""
    return _announced(hand, _add(hand, mades, Method.PAPER, in_scene=False))


def copy(hand: Hand, model: Character, count: int) -> list[Character]:
    """Unhurt, hidden, and in the scene."""
    check_range(count, 1, MOST_COPIES)
    sheet = tactics_of(model.game).rested(store.load_sheet(model.pk))
    return _announced(hand, _copies(hand, model, Made(sheet, model.profile), count, True))


def place(hand: Hand, npc: Character, **wanted: bool) -> None:
    """Set `in_scene`, `shown` or both."""
    if now := {field: value for field, value in wanted.items() if getattr(npc, field) != value}:
        lifecycle.change(hand.user, npc, "npc_placed", {"now": now}, hand.key, **now)
        if now.get("shown") is False:
            touch(hand.campaign)


def _numbered(hand: Hand, name: str) -> tuple[str, list[int]]:
    """The name without its number, and the numbers of the NPCs who share it: 0 for none."""
    stem = split_number(name)[0][: names.MAX_NAME - 8].rstrip()
    taken = map(split_number, npcs_of(hand.campaign).values_list("name", flat=True))
    return stem, [number for other, number in taken if fold(other) == fold(stem)]


def _free_name(hand: Hand, name: str) -> str:
    """A second Goblin is Goblin 2, so that players can tell which one they attack."""
    stem, taken = _numbered(hand, name)
    return f"{stem} {max(1, *taken) + 1}" if taken else name


def _copies(
    hand: Hand, model: Character, made: Made, count: int, in_scene: bool
) -> list[Character]:
    stem, taken = _numbered(hand, model.name)
    last = max(taken, default=0)
    numbers = range(last + 1, last + count + 1)
    mades = [made._replace(name=f"{stem} {number}") for number in numbers]
    return _add(hand, mades, model.method, in_scene)


def _add(hand: Hand, mades: Sequence[Made], method: str, in_scene: bool) -> list[Character]:
    npcs = Character.objects.bulk_create(
        Character(
            game=hand.campaign.game,
            name=made.name,
            campaign=hand.campaign,
            status=Status.NPC,
            method=method,
            played=True,
            in_scene=in_scene,
            profile=made.profile,
        )
        for made in mades
    )
    outcomes = (Outcome("created", made.sheet) for made in mades)
    ledger.write_firsts(hand.user, list(zip(npcs, outcomes, strict=True)))
    return npcs


def _announced(hand: Hand, npcs: Sequence[Character]) -> list[Character]:
    if npcs_of(hand.campaign).count() > MOST_NPCS:
        raise Refusal(_("A campaign holds at most %(limit)s NPCs."), limit=MOST_NPCS)
    facts = {"ids": [npc.pk for npc in npcs], "names": [npc.name for npc in npcs]}
    hand.announce("npcs_made", facts, Visibility.GM)
    return list(npcs)
