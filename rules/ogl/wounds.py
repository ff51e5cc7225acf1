"""Taking damage and losing it again.

Whatever wounds someone has these facts: `hits` (each a location, amount, left and level),
`lost_actions`, `tests` (of Resilience, each with its `stake`: "life" or "consciousness") and
`became` (the conditions that it brought on). Its dice come in that order.
"""

from collections.abc import Iterable, Mapping

from rules.clock import DAY
from rules.dice import Dice
from rules.ogl import keys
from rules.ogl.ailments import current_characteristics
from rules.ogl.body import CRIPPLING, Spot, body_of, location_at, unhealable
from rules.ogl.book import Rulebook
from rules.ogl.keys import find, put, under
from rules.ogl.movement import ROUNDS_PER_MINUTE
from rules.ogl.rolls import Facts, Roller, passed, prepare
from rules.outcome import Outcome
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet

MAX_DAMAGE = 9_999
RESILIENCE = keys.SKILL + "resilience"
EVERYWHERE = "all"


def hurt(sheet: Sheet, book: Rulebook, location: str, amount: int, now: int, dice: Dice) -> Outcome:
    """Damage that armour has already been taken from. `location` may be "all", or "" to roll."""
    check_range(amount, 1, MAX_DAMAGE)
    roller = Roller(dice)
    hits = dict.fromkeys(locations_struck(book, location, roller), amount)
    return roller.outcome("hurt", *injure(sheet, book, hits, now, roller))


def heal(sheet: Sheet, book: Rulebook, location: str, amount: int, magic: bool = False) -> Outcome:
    """Any magic also stops a major wound's bleeding, lets it heal, and wakes the patient."""
    check_range(amount, 1, MAX_DAMAGE)
    before = find(body_of(sheet, book), location)
    if not healable(sheet, book, location):
        raise nothing_to_heal(before)
    after, facts = restore(sheet, book, location, amount)
    if magic and before.level == "major":
        after = stabilised(after, location, keys.MENDED)
    if magic and before.level in CRIPPLING:
        after = woken(after)
    return Outcome("healed", after, facts | {"magic": magic})


def set_condition(sheet: Sheet, book: Rulebook, condition: str, holds: bool) -> Outcome:
    if condition not in keys.CONDITIONS:
        raise keys.unknown(condition)
    after = woken(sheet) if condition == keys.UNCONSCIOUS else sheet
    facts = {"condition": condition, "holds": holds}
    return Outcome("condition_set", put(after, {condition: int(holds)}), facts)


def locations_struck(book: Rulebook, location: str, roller: Roller) -> list[str]:
    if location == EVERYWHERE:
        return list(book.locations)
    if location:
        find(book.locations, location)
    return [location or location_at(book, roller.dice.roll(20))]


def injure(
    sheet: Sheet,
    book: Rulebook,
    hits: Mapping[str, int],
    now: int,
    roller: Roller,
    violent: bool = True,
) -> tuple[Sheet, Facts]:
    """Illness, want and choking are not `violent`: they cost no action and draw no blood."""
    hits = {key: amount for key, amount in hits.items() if amount > 0}
    totals = {keys.DAMAGE + key: sheet.stat(keys.DAMAGE + key) + n for key, n in hits.items()}
    after = healing_resumed(put(sheet, {k: min(n, MAX_DAMAGE) for k, n in totals.items()}), now)
    spots = [spot for key, spot in body_of(after, book).items() if key in hits]
    lost = 0
    if violent:
        after, lost = _shocked(after, book, spots, now, roller)
    if any(spot.part == "leg" and spot.level in CRIPPLING for spot in spots):
        after = put(after, {keys.PRONE: 1})
    after, tests = endure(after, book, spots, roller)
    facts = {
        "hits": [
            {"location": spot.key, "amount": hits[spot.key], "left": spot.left, "level": spot.level}
            for spot in spots
        ],
        "lost_actions": lost,
        "tests": tests,
        "became": became(sheet, after),
    }
    return after, facts


def stakes(sheet: Sheet, spots: Iterable[Spot]) -> list[str]:
    """What these wounds call for a Resilience test to keep: one test each, however many."""
    wounds = {(spot.part == "vital", spot.level) for spot in spots}
    fatal = (True, "major") in wounds
    faint = fatal or not wounds.isdisjoint({(True, "serious"), (False, "major")})
    found = ["life"] * fatal + ["consciousness"] * (faint and not sheet.stat(keys.UNCONSCIOUS))
    return [] if sheet.stat(keys.DEAD) else found


def endure(
    sheet: Sheet, book: Rulebook, spots: Iterable[Spot], roller: Roller
) -> tuple[Sheet, list[Facts]]:
    tests = []
    for stake in stakes(sheet, spots):
        tests.append(roller.test(prepare(sheet, book, RESILIENCE).noting(stake=stake), "wound"))
        if not passed(tests[-1]):
            loss = keys.DEAD if stake == "life" else keys.UNCONSCIOUS
            return put(sheet, {loss: 1, keys.PRONE: 1}), tests
    return sheet, tests


def became(before: Sheet, after: Sheet) -> list[str]:
    return [key for key in keys.CONDITIONS if after.stat(key) and not before.stat(key)]


def healable(sheet: Sheet, book: Rulebook, location: str) -> int:
    return max(0, sheet.stat(keys.DAMAGE + location) - unhealable(sheet, book, location))


def nothing_to_heal(spot: Spot) -> Refusal:
    if spot.level:
        return Refusal(_("This damage cannot heal while the illness or want that did it lasts."))
    return Refusal(_("Hit points are already full."))


def restore(sheet: Sheet, book: Rulebook, location: str, amount: int) -> tuple[Sheet, Facts]:
    """The facts are the location, the amount really given back, left and level."""
    amount = min(amount, healable(sheet, book, location))
    after = with_damage(sheet, book, location, sheet.stat(keys.DAMAGE + location) - amount)
    spot = body_of(after, book)[location]
    return after, {"location": location, "amount": amount, "left": spot.left, "level": spot.level}


def with_damage(sheet: Sheet, book: Rulebook, location: str, damage: int) -> Sheet:
    """Set it, and drop whatever belonged to a worse wound."""
    sheet = put(sheet, {keys.DAMAGE + location: damage})
    level, over = body_of(sheet, book)[location].level, []
    if level != "major":
        over += [keys.BLEEDING + location, keys.BLEEDING_DUE + location]
    if level not in CRIPPLING:
        over.append(keys.STABLE + location)
    if not level:
        over.append(keys.AIDED + location)
    if not under(sheet, keys.DAMAGE):
        over.append(keys.HEALING_DUE)
    return put(sheet, dict.fromkeys(over, 0))


def stabilised(sheet: Sheet, location: str, how: int) -> Sheet:
    """`how` is kept only while there is a wound for it to describe."""
    kept = how if sheet.stat(keys.DAMAGE + location) else 0
    staunched = {keys.BLEEDING + location: 0, keys.BLEEDING_DUE + location: 0}
    return put(sheet, staunched | {keys.STABLE + location: kept})


def woken(sheet: Sheet) -> Sheet:
    return put(sheet, {keys.UNCONSCIOUS: 0, keys.WAKING_DUE: 0})


def healing_resumed(sheet: Sheet, now: int) -> Sheet:
    """Start a day of natural healing, unless one is under way."""
    if not under(sheet, keys.DAMAGE) or sheet.stat(keys.HEALING_DUE) >= max(now, 1):
        return sheet
    return put(sheet, {keys.HEALING_DUE: now + DAY})


def bleeding_for(location: str, rounds: int, now: int) -> dict[str, int]:
    minutes = -(-rounds // ROUNDS_PER_MINUTE)
    return {keys.BLEEDING + location: rounds, keys.BLEEDING_DUE + location: now + minutes}


def _shocked(
    sheet: Sheet, book: Rulebook, spots: list[Spot], now: int, roller: Roller
) -> tuple[Sheet, int]:
    rounds = book.injuries.bleeds_for(current_characteristics(sheet, book))
    for spot in spots:
        sheet = put(sheet, {keys.AIDED + spot.key: 0, keys.STABLE + spot.key: 0})
        if spot.level == "major" and not spot.bleeding:
            left = max(1, rounds // 2 if spot.part == "vital" else rounds)
            sheet = put(sheet, bleeding_for(spot.key, left, now))
    lost = int(any(spot.level == "minor" for spot in spots))
    if any(spot.level in CRIPPLING for spot in spots):
        lost = roller.amount(book.injuries.lost_actions)
    if lost and sheet.stat(keys.FIGHTING):
        sheet = sheet.adding({keys.LOST_ACTIONS: lost})
    return sheet, lost
