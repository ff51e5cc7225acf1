"""One round of a fight: who rolls what, in which order, and what comes of it.

Everything follows from the fighters, the rolls made and the results that the GM has settled.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rules.dice import Throw
from rules.outcome import Grade
from rules.talamh import arms, combat
from rules.talamh.book import Rulebook
from rules.talamh.grades import Result
from rules.talamh.health import first_aid, is_down
from rules.talamh.intents import STRIKING, Action, Combatant, Intent, can_attack, can_tend
from rules.talamh.keys import CHARACTERISTIC

SHOT, BLOCK, EVADE, MELEE, AID = "shot", "block", "evade", "melee", "aid"
DEXTERITY = CHARACTERISTIC + "dexterity"


class Slot(NamedTuple):
    """A roll that a fighter makes at most once a round."""

    fighter: int
    purpose: str
    other: int


class Attack(NamedTuple):
    """Thrown with the roll, and used only if it hits."""

    edge: str  # The key of the blade or the arrow.
    dice: str
    throw: Throw
    dodged: bool = False  # Of a shot: its target was dodging when it was loosed.


class Made(NamedTuple):
    result: Result  # Its quality includes second rolls.
    attack: Attack | None = None


class Need(NamedTuple):
    slot: Slot
    skill: str
    modifier: int = 0
    weapon: str | None = None  # Set if the roll may do damage; "" is bare hands.


class Settled(NamedTuple):
    target: int
    was_down: bool


class Change(NamedTuple):
    """What a bout does to someone's hit points."""

    source: int
    target: int
    amount: int
    quality: int
    attack: Attack | None = None  # None for first aid.
    blow: combat.Blow | None = None
    ignores_armour: bool = False


class Bout(NamedTuple):
    key: Slot
    needs: tuple[Need, ...]
    ready: bool = True  # False while a shot that comes first is unresolved.
    verdict: str = ""  # "hit", "parried", "dodged", "missed", "healed" or "unhealed", once rolled.
    change: Change | None = None


@dataclass(frozen=True)
class Round:
    book: Rulebook
    fighters: Mapping[int, Combatant]
    made: Mapping[Slot, Made]
    settled: Mapping[Slot, Settled]

    def bouts(self) -> list[Bout]:
        """Missiles by falling Dexterity, then the melee, then first aid."""
        shots: list[Bout] = []
        for shooter, target in self._shots():
            earlier = [shot for shot in shots if self._holds_up(shot)]
            waits = any(
                shot.key.other == shooter or (shot.key.fighter == target and not shot.verdict)
                for shot in earlier
            )
            shots.append(self._shot(shooter, target)._replace(ready=not waits))
        pairs = self._pairs()
        foes = Counter(one for pair in pairs if self._is_seen(*pair) for one in pair)
        rest = [self._melee(first, second, foes) for first, second in pairs] + self._aid()
        ready = not any(map(self._holds_up, shots))
        return shots + [bout._replace(ready=ready) for bout in rest]

    def still_to_roll(self, bouts: list[Bout]) -> set[int]:
        """The melee is simultaneous, so nothing that it does may touch these fighters yet."""
        slots = (need.slot for bout in bouts for need in bout.needs)
        return {s.fighter for s in slots if s.purpose in (MELEE, AID) and s not in self.made}

    def _intent(self, who: int) -> Intent:
        return self.fighters[who].intent or Intent(Action.NOTHING)

    def _is_seen(self, *those: int) -> bool:
        return not any(self.fighters[who].hidden for who in those)

    def _holds_up(self, shot: Bout) -> bool:
        """Waiting for a hidden archer would give it away."""
        is_open = not shot.verdict or (shot.change is not None and shot.key not in self.settled)
        return is_open and self._is_seen(shot.key.fighter, shot.key.other)

    def _stands(self, who: int) -> bool:
        """Who falls in the melee still fights it out, and who is brought round waits."""
        if any(slot.fighter == who and slot.purpose in (MELEE, AID) for slot in self.made):
            return True
        mine = [
            (key.purpose, one.was_down) for key, one in self.settled.items() if one.target == who
        ]
        if (MELEE, False) in mine:
            return True
        return (AID, True) not in mine and not is_down(self.fighters[who].sheet)

    def _rolled(self, purpose: str) -> list[tuple[int, int]]:
        slots = (slot for slot in self.made if slot.purpose == purpose)
        return [(s.fighter, s.other) for s in slots if {s.fighter, s.other} <= self.fighters.keys()]

    def _has_acted(self, who: int, purpose: str) -> bool:
        return any(slot.fighter == who and slot.purpose == purpose for slot in self.made)

    def _shots(self) -> list[tuple[int, int]]:
        targets = dict(self._rolled(SHOT))
        for who, fighter in self.fighters.items():
            action, weapon, target, *_rest = self._intent(who)
            if action == Action.SHOOT and target and not self._has_acted(who, SHOT):
                armed = weapon in fighter.sheet.items
                loaded = armed and arms.next_missile(fighter.sheet, self.book, weapon)
                if loaded and self._stands(who) and can_attack(self.fighters, who, target):
                    targets[who] = target
        speed = {w: f.sheet.stat(DEXTERITY) for w, f in self.fighters.items() if w in targets}
        return [(who, targets[who]) for who in combat.missile_order(speed)]

    def _shot(self, shooter: int, target: int) -> Bout:
        key, block = Slot(shooter, SHOT, target), Slot(target, BLOCK, shooter)
        evade, shot, intent = (
            Slot(target, EVADE, shooter),
            self.made.get(key),
            self._intent(shooter),
        )
        aware = self._is_seen(shooter, target) and self._stands(target) and key not in self.settled
        defence = self._intent(target).action if aware else Action.NOTHING
        shield = arms.shield_of(self.fighters[target].sheet, self.book)
        blocks = block in self.made or (defence == Action.BLOCK and shield and not shot)
        in_time = shot is None or (shot.attack is not None and shot.attack.dodged)
        dodges = evade in self.made or (defence == Action.DODGE and in_time)
        modifier = combat.distance_modifier(self.book, intent.metres)
        if shield and block in self.made:
            modifier += combat.shield_modifier(shield, self.made[block].result)
        needs = [self._attack(key, modifier)]
        if blocks:
            needs.insert(0, Need(block, arms.SHIELD))
        if dodges:
            needs.append(Need(evade, arms.DODGE))
        return self._judged(Bout(key, tuple(needs)), key, evade)

    def _pairs(self) -> list[tuple[int, int]]:
        """Once either has rolled, two fighters are engaged until the round ends."""
        aimed = [
            (who, target)
            for who in self.fighters
            if (intent := self._intent(who)).action in STRIKING and (target := intent.target)
            if target != who and can_tend(self.fighters, who, target)
            if self._stands(who) and self._stands(target)
        ]
        place = {who: index for index, who in enumerate(self.fighters)}
        pairs = {frozenset(pair) for pair in [*aimed, *self._rolled(MELEE)]}
        ordered = sorted(sorted((place[who], who) for who in pair) for pair in pairs)
        return [(first, second) for (_i, first), (_j, second) in ordered]

    def _melee(self, first: int, second: int, foes: Mapping[int, int]) -> Bout:
        key, needs = Slot(first, MELEE, second), []
        for slot in (key, Slot(second, MELEE, first)):
            action = self._intent(slot.fighter).action
            able = self._stands(slot.fighter) and self._is_seen(slot.other)
            fights = able and key not in self.settled and action in (*STRIKING, Action.DODGE)
            modifier = combat.outnumbered_modifier(self.book, foes[slot.fighter])
            if slot in self.made or fights:
                dodges = action == Action.DODGE
                needs.append(
                    Need(slot, arms.DODGE, modifier) if dodges else self._attack(slot, modifier)
                )
        return self._judged(Bout(key, tuple(needs)), key, Slot(second, MELEE, first))

    def _attack(self, slot: Slot, modifier: int) -> Need:
        key = self._intent(slot.fighter).weapon
        held = key in self.fighters[slot.fighter].sheet.items
        weapon = arms.weapon_of(self.book, key) if held else None
        return Need(slot, weapon.skill if weapon else arms.BRAWLING, modifier, key if held else "")

    def _judged(self, bout: Bout, one: Slot, other: Slot) -> Bout:
        """By the melee grid, on which a fighter who makes no roll counts as failing."""
        if any(need.slot not in self.made for need in bout.needs):
            return bout
        rolls = [(slot, self.made.get(slot)) for slot in (one, other)]
        rolls.sort(key=lambda pair: not (pair[1] and pair[1].attack))  # An attacker comes first.
        grades = [made.result.grade if made else Grade.FAILURE for _slot, made in rolls]
        both_strike = all(made and made.attack for _slot, made in rolls)
        exchange = (combat.melee if both_strike else combat.dodge)(*grades)
        slot, made = rolls[exchange.hitter == "second"]
        if exchange.hitter and made and made.attack:
            change = self._hit(slot, made.result.quality, made.attack, exchange.ignores_armour)
            return bout._replace(verdict="hit", change=change)
        stopped = "parried" if both_strike else "dodged"
        return bout._replace(verdict=stopped if exchange.parried else "missed")

    def _hit(self, slot: Slot, quality: int, attack: Attack, ignores_armour: bool) -> Change:
        worn = combat.worn(self.fighters[slot.other].sheet, self.book)
        edge = arms.item_of(self.book, attack.edge)
        blow = combat.blow(self.book, attack.throw, edge, quality, worn, ignores_armour)
        return Change(slot.fighter, slot.other, blow.taken, quality, attack, blow, ignores_armour)

    def _aid(self) -> list[Bout]:
        patients = dict(self._rolled(AID))
        for who in self.fighters:
            action, _weapon, patient, *_rest = self._intent(who)
            willing = action == Action.AID and self._stands(who) and not self._has_acted(who, AID)
            if willing and patient and can_tend(self.fighters, who, patient):
                patients[who] = patient
        return [self._tended(Slot(w, AID, patients[w])) for w in self.fighters if w in patients]

    def _tended(self, key: Slot) -> Bout:
        bout = Bout(key, (Need(key, arms.FIRST_AID),))
        if key not in self.made:
            return bout
        result = self.made[key].result
        if healed := first_aid(self.book, result):
            change = Change(key.fighter, key.other, healed, result.quality)
            return bout._replace(verdict="healed", change=change)
        return bout._replace(verdict="unhealed")
