"""Experience, levels, and what each level lets a player choose."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.dice import Dice
from rules.outcome import Outcome
from rules.redon import keys
from rules.redon.book import Rulebook, entry
from rules.redon.derived import aptitude_of, base_of, derive, subject_name
from rules.redon.keys import BANKED, EXPERIENCE, NEXT_LEVEL, OVERRIDE, RANK_POINTS
from rules.redon.origin import group_of, level_of
from rules.redon.play import Play
from rules.redon.saves import MAX_LEVEL
from rules.refusal import Refusal, _, check_range
from rules.sheet import Sheet, Skill


class LevelOffer(NamedTuple):
    level: int  # As it stands.
    experience: int  # In all.
    needed: int  # In all, for the next.
    hit_die: str
    obstacle: Refusal | None


def award(
    sheet: Sheet, book: Rulebook, points: Mapping[str, int], previous: Mapping[str, int]
) -> Outcome:
    """Apply the difference from `previous`, this scenario's earlier award.

    The grid has one column, "experience". Absent means 0.
    """
    for key, value in points.items():
        check_range(value, 0, entry({EXPERIENCE: book.experience.max_award}, key))
    now, before = points.get(EXPERIENCE, 0), previous.get(EXPERIENCE, 0)
    if (short := before - now - sheet.stat(EXPERIENCE)) > 0:
        raise Refusal(
            _("This takes back points that are already spent: %(shortfalls)s."), shortfalls=short
        )
    facts = {"points": {EXPERIENCE: now}, "previous": {EXPERIENCE: before}}
    return Outcome("award", sheet.adding({EXPERIENCE: now - before}), facts)


def level_offer(sheet: Sheet, book: Rulebook) -> LevelOffer:
    level, total = level_of(sheet), sheet.stat(BANKED) + sheet.stat(EXPERIENCE)
    needed, obstacle = base_of(sheet, book, NEXT_LEVEL), None
    if level >= MAX_LEVEL:
        obstacle = Refusal(_("There is no higher level."))
    elif total < needed:
        obstacle = Refusal(
            _("Experience still needed for the next level: %(short)s."), short=needed - total
        )
    return LevelOffer(level, total, needed, book.groups[group_of(sheet, book)].hit_die, obstacle)


def gain_level(sheet: Sheet, book: Rulebook, choice: str, dice: Dice) -> Outcome:
    """`choice` is "attack" or "parry". If that or hit points are typed over, they rise as well.

    Kind "level_gained": level, subject (the choice), before, after, hit_points (gained).
    """
    rules = book.experience
    gain = entry(dict.fromkeys((keys.ATTACK, keys.PARRY), rules.combat_gain), choice)
    level, _total, needed, hit_die, obstacle = level_offer(sheet, book)
    if obstacle:
        raise obstacle
    play, cost = Play(sheet, book, dice), max(0, needed - sheet.stat(BANKED))
    gains = {
        EXPERIENCE: -cost,
        BANKED: cost,
        keys.HIT_DICE: play.throw("hit_die", hit_die),
        keys.RAISED + choice: gain,
        RANK_POINTS: rules.rank_points,
    }
    after = sheet.adding(gains).with_stat(keys.LEVEL, level + 1)
    after = after.with_stat(OVERRIDE + NEXT_LEVEL, None)
    rises = {
        subject: derive(after, book, subject) - derive(sheet, book, subject)
        for subject in (choice, keys.HIT_POINTS)
    }
    play.sheet = after.adding(
        {
            OVERRIDE + subject: rise
            for subject, rise in rises.items()
            if OVERRIDE + subject in sheet.stats
        }
    )
    return play.done(
        "level_gained",
        level=level + 1,
        subject=choice,
        before=base_of(sheet, book, choice),
        after=base_of(play.sheet, book, choice),
        hit_points=rises[keys.HIT_POINTS],
    )


def rank_obstacle(sheet: Sheet, book: Rulebook, key: str) -> Refusal | None:
    if aptitude_of(sheet, book, key).rank >= len(book.ranks.penalties):
        name = subject_name(book, keys.SKILL + key, sheet.own_name(key))
        return Refusal(_("%(name)s is already at the highest rank."), name=name)
    if not sheet.stat(RANK_POINTS):
        return Refusal(_("No aptitude points are left. Each level brings more."))
    return None


def raise_aptitude(sheet: Sheet, book: Rulebook, key: str) -> Outcome:
    """One rank for one point. Kind "aptitude_raised": subject, name, before, after (ranks)."""
    if obstacle := rank_obstacle(sheet, book, key):
        raise obstacle
    subject, rank = keys.SKILL + key, aptitude_of(sheet, book, key).rank
    row = sheet.skills.get(key, Skill(rank))._replace(value=rank + 1)
    after = sheet.adding({RANK_POINTS: -1}).with_skill(key, row)
    if OVERRIDE + subject in sheet.stats:
        rise = max(0, derive(after, book, subject) - derive(sheet, book, subject))
        after = after.adding({OVERRIDE + subject: rise})
    facts = {"subject": subject, "name": row.name, "before": rank, "after": rank + 1}
    return Outcome("aptitude_raised", after, facts)
