"""A blow on its way: what an attacker's action leaves for its target to answer."""

from typing import Any, Literal, NamedTuple

from rules.outcome import Outcome

Effect = Literal["", "hold", "double", "unbalance", "stun", "knockout", "net", "break_blade"]


class Blow(NamedTuple):
    """The GM may also make one up, for an attacker that has no sheet."""

    damage: int = 0  # Before any protection.
    master: bool = False  # A coup de maître.
    under_protection: bool = False
    can_parry: bool = True
    parry_modifier: int = 0
    effect: Effect = ""


def blows_of(outcome: Outcome) -> list[Blow]:
    return [Blow(**blow) for blow in outcome.facts["blows"]]


def blow_facts(blows: list[Blow]) -> dict[str, Any]:
    return {"success": bool(blows), "blows": [blow._asdict() for blow in blows]}
