"""Hit points, temporary damage and healing."""

from rules.dice import Dice
from rules.outcome import Outcome
from rules.redon.book import Rulebook
from rules.redon.derived import base_of
from rules.redon.keys import DAMAGE, HIT_POINTS, TEMPORARY
from rules.redon.play import Play
from rules.redon.scores import condition
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet, remembered

MAX_HIT_POINTS = 999


def lost(sheet: Sheet) -> int:
    return sheet.stat(DAMAGE) + sheet.stat(TEMPORARY)


def hit_points_left(sheet: Sheet, book: Rulebook) -> int:
    return max(0, base_of(sheet, book, HIT_POINTS) - lost(sheet))


@remembered
def is_down(sheet: Sheet, book: Rulebook) -> bool:
    return bool(condition(sheet, "knocked_out")) or not hit_points_left(sheet, book)


def require_up(sheet: Sheet, book: Rulebook) -> None:
    if is_down(sheet, book):
        raise Refusal(_("This character is out of the fight."))


def within_bounds(sheet: Sheet, book: Rulebook) -> Sheet:
    """Damage never passes the maximum, even when that drops, nor a row's marks its quantity."""
    for stat, count in sheet.stats.items():
        if stat.startswith("item."):
            row = sheet.items.get(stat.split(".")[1])
            sheet = sheet.with_stat(stat, min(count, row.quantity) if row else None)
    excess = lost(sheet) - base_of(sheet, book, HIT_POINTS)
    return _mended(sheet, excess) if excess > 0 else sheet


def hurt(sheet: Sheet, book: Rulebook, amount: int, temporary: bool = False) -> Outcome:
    """Kind "hurt", or "healed" for a negative amount: amount (what really changed), left."""
    if not amount:
        raise Refusal(_("Give a number of hit points other than zero."))
    if amount < 0:
        _require_hurt(sheet)
        after = _mended(sheet, -amount)
    elif left := hit_points_left(sheet, book):
        after = sheet.adding({TEMPORARY if temporary else DAMAGE: min(amount, left)})
    else:
        raise Refusal(_("There are no hit points left to lose."))
    facts = {"amount": abs(lost(after) - lost(sheet)), "left": hit_points_left(after, book)}
    return Outcome("hurt" if amount > 0 else "healed", after, facts)


def treat(sheet: Sheet, book: Rulebook, amount: int, dice: Dice) -> Outcome:
    """A treatment worth `amount`, with the bonus die. Kind "treated": amount, bonus, healed."""
    check_range(amount, 0, MAX_HIT_POINTS)
    _require_hurt(sheet)
    play = Play(sheet, book, dice)
    roll = play.throw("healing", "1D20")
    if roll == 20:
        bonus = book.great_healing.bonus[play.throw("great_healing", "1D6") - 1]
    else:
        bonus = book.health.healing_bonus[roll - 1]
    return play.done("treated", amount=amount, bonus=bonus, healed=mend(play, amount + bonus))


def wound(play: Play, amount: int, temporary: bool = False) -> int:
    left = hit_points_left(play.sheet, play.book)
    if taken := min(amount, left):
        play.sheet = play.sheet.adding({TEMPORARY if temporary else DAMAGE: taken})
        play.note("hurt", amount=taken, temporary=temporary, left=left - taken)
    return taken


def mend(play: Play, amount: int, stats: tuple[str, ...] = (DAMAGE, TEMPORARY)) -> int:
    before, play.sheet = lost(play.sheet), _mended(play.sheet, amount, stats)
    if healed := before - lost(play.sheet):
        play.note("healed", amount=healed, left=hit_points_left(play.sheet, play.book))
    return healed


def _mended(sheet: Sheet, amount: int, stats: tuple[str, ...] = (DAMAGE, TEMPORARY)) -> Sheet:
    for stat in stats:
        if part := min(amount, sheet.stat(stat)):
            sheet, amount = sheet.adding({stat: -part}), amount - part
    return sheet


def _require_hurt(sheet: Sheet) -> None:
    if not lost(sheet):
        raise Refusal(_("Hit points are already full."))
