"""What waits on the game clock: hardships, fumes, and getting better."""

from collections.abc import Iterator
from heapq import merge
from itertools import islice

from rules.clock import DAY, HOUR, Due
from rules.dice import Dice, ServerDice
from rules.outcome import Outcome
from rules.redon.book import Rulebook, entry
from rules.redon.health import hit_points_left, mend, wound
from rules.redon.keys import CHECKS, CONSTITUTION, DAMAGE, DUE, IRRITANT, LOSS, SAVE, TEMPORARY
from rules.redon.play import Play
from rules.redon.rounds import cumulative
from rules.redon.scores import MAX_MODIFIER, Score, effective_qualities, score_of
from rules.refusal import Refusal, _
from rules.sheet import Sheet
from rules.tables import whole

MAX_DUE = 300
FUMES = "fumes"
POISONS = SAVE + "poisons"


def hazards_of(sheet: Sheet, book: Rulebook) -> dict[str, int]:
    """The hardships under way, and "fumes", each with the minute of its next roll."""
    return {key: at for key in (*whole(book.hardships), FUMES) if (at := sheet.stat(DUE + key))}


def start_hardship(sheet: Sheet, book: Rulebook, key: str, now: int) -> Outcome:
    """Thirst, fasting or exertion. Kind "hazard_started": hazard, at (its first roll)."""
    safe = entry(book.hardships, key).safe(effective_qualities(sheet, book))
    _require_idle(sheet, key)
    at = now + max(1, safe)
    return Outcome("hazard_started", sheet.with_stat(DUE + key, at), {"hazard": key, "at": at})


def stop_hazard(sheet: Sheet, book: Rulebook, key: str) -> Outcome:
    """Drink, eat, rest or leave the fumes. Kind "hazard_stopped": hazard."""
    entry(hazards_of(sheet, book), key)
    return Outcome("hazard_stopped", _stopped(sheet, key), {"hazard": key})


def breathe_fumes(
    sheet: Sheet, book: Rulebook, irritant: bool, now: int, dice: Dice, modifier: int = 0
) -> Outcome:
    """Kind "fumes": second, success. A second save, with no modifier, falls due unless stopped."""
    _require_idle(sheet, FUMES)
    play = Play(sheet, book, dice)
    success = _inhale(play, book.fumes.first_loss, irritant, now, modifier)
    play.put_upfront(DUE + FUMES, now + book.fumes.second_after)
    play.put_upfront(IRRITANT, int(irritant))
    return play.done("fumes", second=False, success=success)


def losses_of(sheet: Sheet) -> dict[str, int]:
    """The points that fumes have taken, by stat."""
    return {key: lost for key, lost in sheet.stats.items() if lost and key.startswith(LOSS)}


def recover(sheet: Sheet, book: Rulebook, stat: str, now: int) -> Outcome:
    """End a loss early. Outside a campaign, no clock would ever end it."""
    entry(losses_of(sheet), stat)
    return settle(sheet, book, Due(now, stat, book.events["recovery"].name), ServerDice())


def falling_due(sheet: Sheet, book: Rulebook, since: int, until: int) -> list[Due]:
    """Earliest first. Whatever is overdue falls at `since`."""
    series = [_checks(sheet, book, key, since, until) for key in whole(book.hardships)]
    series += [_healing(sheet, book, since, until), iter(sorted(_single(sheet, book, since)))]
    return [due for due in islice(merge(*series), MAX_DUE) if due.at <= until]


def settle(sheet: Sheet, book: Rulebook, due: Due, dice: Dice) -> Outcome:
    """Kind "hardship" (hazard, success, ended), "fumes" or "recovered" (event). Each has `at`."""
    play = Play(sheet, book, dice)
    if due.key in book.hardships:
        return _endure(play, due)
    if due.key == FUMES:
        success = _inhale(play, book.fumes.second_loss, bool(sheet.stat(IRRITANT)), due.at)
        play.sheet = _stopped(play.sheet, FUMES)
        return play.done("fumes", second=True, success=success, at=due.at)
    if due.key.startswith(LOSS):
        play.note("regained", quality=due.key.split(".")[1], amount=sheet.stat(due.key))
        play.put(due.key, 0)
        return play.done("recovered", event="recovery", at=due.at)
    stat, _period, amount = entry(_rates(sheet, book), due.key)
    mend(play, amount, (stat,))
    return play.done("recovered", event=due.key, at=due.at)


def _inhale(play: Play, loss: str, irritant: bool, now: int, modifier: int = 0) -> bool:
    rules = play.book.fumes
    if play.passes(POISONS, modifier):
        return True
    losses = {"constitution": play.throw("loss", loss)}
    until = now + HOUR * play.throw("recovery", rules.recovery)
    if irritant and play.throw("irritation", "1D100") <= rules.irritation:
        losses["perception"] = play.throw("loss", rules.irritation_loss)
    for quality, amount in losses.items():
        play.sheet = play.sheet.adding({f"{LOSS}{quality}.{until}": amount})
        play.note("loss", quality=quality, amount=amount, until=until)
    return False


def _endure(play: Play, due: Due) -> Outcome:
    key, hardship = due.key, play.book.hardships[due.key]
    made = play.sheet.stat(CHECKS + key)
    success = play.roll(_check_score(play.sheet, play.book, key, made)).grade.succeeded
    if not success:
        wound(play, play.throw("damage", hardship.damage), temporary=True)
    ended = hardship.ends_on_failure and not success
    play.put(DUE + key, 0 if ended else due.at + hardship.every)
    play.put(CHECKS + key, 0 if ended else made + 1)
    return play.done("hardship", hazard=key, success=success, ended=ended, at=due.at)


def _check_score(sheet: Sheet, book: Rulebook, key: str, made: int) -> Score:
    modifier = cumulative(book, book.hardships[key].penalty, made)
    return score_of(sheet, book, CONSTITUTION, max(modifier, -MAX_MODIFIER))


def _checks(sheet: Sheet, book: Rulebook, key: str, since: int, until: int) -> Iterator[Due]:
    hardship, first = book.hardships[key], sheet.stat(DUE + key)
    if first and hit_points_left(sheet, book):
        times = range(max(first, since), until + 1, hardship.every)
        for made, at in enumerate(times, sheet.stat(CHECKS + key)):
            yield Due(at, key, hardship.name, _check_score(sheet, book, key, made).odds.success)


def _single(sheet: Sheet, book: Rulebook, since: int) -> Iterator[Due]:
    if at := sheet.stat(DUE + FUMES):
        chance = score_of(sheet, book, POISONS).odds.success
        yield Due(max(at, since), FUMES, book.events[FUMES].name, chance)
    for stat in losses_of(sheet):
        yield Due(max(int(stat.rpartition(".")[2]), since), stat, book.events["recovery"].name)


def _rates(sheet: Sheet, book: Rulebook) -> dict[str, tuple[str, int, int]]:
    """By event: the damage that it heals, how often, and by how much."""
    nightly = max(1, book.health.healed_per_night(effective_qualities(sheet, book)))
    return {
        "respite": (TEMPORARY, HOUR, book.health.temporary_per_hour),
        "rest": (DAMAGE, DAY, nightly),
    }


def _healing(sheet: Sheet, book: Rulebook, since: int, until: int) -> Iterator[Due]:
    """Nothing heals during a hardship."""
    if any(sheet.stat(DUE + key) for key in whole(book.hardships)):
        return iter(())
    dues = []
    for event, (stat, period, amount) in _rates(sheet, book).items():
        first, needed = max(1, -(-since // period)) * period, -(-sheet.stat(stat) // amount)
        if needed and first == since:  # That one may have been settled already.
            needed += 1
        times = range(first, until + 1, period)[: min(needed, MAX_DUE)]
        dues += [Due(at, event, book.events[event].name) for at in times]
    return iter(sorted(dues))


def _stopped(sheet: Sheet, key: str) -> Sheet:
    companion = IRRITANT if key == FUMES else CHECKS + key
    return sheet.with_stat(DUE + key, None).with_stat(companion, None)


def _require_idle(sheet: Sheet, key: str) -> None:
    if sheet.stat(DUE + key):
        raise Refusal(_("This is already under way."))
