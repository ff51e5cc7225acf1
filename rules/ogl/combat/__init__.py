"""A fight. Each action changes one sheet, and later ones read the facts of earlier ones.

Each round    start_round for everyone, who then act by falling `rank`, then `dexterity`
An action     act, attack, strike_object or magic.cast; pools says what is left
An attack     1. attack on the attacker (attack_check for its odds; arsenal for the weapons)
              2. defend on the target, if it reacts (defence_check, exchange_odds)
              3. take_blow on the target, with the facts of both; even a miss has results
                 (or its halves, aim_blow then land_blow, so that the GM can look between them)
              4. if its facts say `overextended`, wounds.set_condition on the attacker;
                 if `riposte`, the target may attack with `free`;
                 after `knockback` into a wall, slam; for an impaled weapon, wrench or care.treat
Round's end   end_round for each who needs_upkeep
Fight's end   leave_fight

Actions and reactions are counted only between start_round and leave_fight, so a sheet can attack
and defend with no tracker, and roll_damage.
For objects: force_check, strike_object, then repair for the weapon.
"""

from rules.ogl.combat.attacks import Attack, Defence, attack, attack_check, defence_check, defend
from rules.ogl.combat.blows import (
    aim_blow,
    exchange_of,
    knockback,
    land_blow,
    roll_damage,
    slam,
    take_blow,
    wrench,
)
from rules.ogl.combat.matrix import Exchange, exchange, exchange_odds
from rules.ogl.combat.objects import force_check, strike_object
from rules.ogl.combat.rounds import (
    Pools,
    act,
    end_round,
    leave_fight,
    needs_upkeep,
    pools,
    start_round,
)
from rules.ogl.combat.weapons import Wielded, arsenal, repair, wield

__all__ = [
    "Attack",
    "Defence",
    "Exchange",
    "Pools",
    "Wielded",
    "act",
    "aim_blow",
    "arsenal",
    "attack",
    "attack_check",
    "defence_check",
    "defend",
    "end_round",
    "exchange",
    "exchange_odds",
    "exchange_of",
    "force_check",
    "knockback",
    "land_blow",
    "leave_fight",
    "needs_upkeep",
    "pools",
    "repair",
    "roll_damage",
    "slam",
    "start_round",
    "strike_object",
    "take_blow",
    "wield",
    "wrench",
]
