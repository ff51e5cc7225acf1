"""What each game brings to the reference, besides its articles."""

from collections.abc import Mapping
from typing import NamedTuple

from play.reference.games import ogl, redon, redon_moves, talamh
from play.reference.odds import Calculator


class Game(NamedTuple):
    calculators: Mapping[str, Calculator]
    gm_tables: tuple[str, ...]  # In a campaign, players are not to know what these hold.


GAMES = {
    "talamh": Game(talamh.CALCULATORS, ("npcs",)),
    "ogl": Game(ogl.CALCULATORS, ("afflictions", "creatures")),
    "redon": Game({**redon.CALCULATORS, **redon_moves.CALCULATORS}, ("creatures",)),
}
