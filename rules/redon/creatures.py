"""Sheets that skip creation: ready NPCs, and those that a GM sums up in a few scores."""

from collections.abc import Iterable, Mapping

from rules import gear
from rules.dice import parse
from rules.redon import edits, keys
from rules.redon.book import Rulebook, entry
from rules.redon.derived import threshold
from rules.redon.equipment import outfitted
from rules.redon.origin import origin_stats
from rules.redon.saves import MAX_LEVEL
from rules.refusal import check_range
from rules.sheet import COIN, Sheet, Skill


def new_sheet(
    book: Rulebook,
    qualities: Mapping[str, int],
    race: str,
    profession: str,
    group: str,
    level: int = 1,
    techniques: Iterable[str] = (),
) -> Sheet:
    """With no gear. Past levels brought average hit dice, and Attaque and Parade in turn."""
    job = book.professions.get(profession)
    die, gained, gain = parse(book.groups[group].hit_die), level - 1, book.experience.combat_gain
    stats = {keys.CHARACTERISTIC + key: value for key, value in qualities.items()}
    stats |= origin_stats(race, profession, group)
    stats |= {keys.TECHNIQUE + key: 1 for key in (*techniques, *(job.techniques if job else ()))}
    stats |= {
        keys.LEVEL: level,
        keys.BANKED: threshold(book, level),
        keys.HIT_DICE: max(0, gained * (die.minimum + die.maximum) // 2),
        keys.RAISED + keys.ATTACK: (gained + 1) // 2 * gain,
        keys.RAISED + keys.PARRY: gained // 2 * gain,
    }
    stats |= dict.fromkeys((keys.EXPERIENCE, keys.RANK_POINTS, keys.DAMAGE, COIN), 0)
    ranks = base_ranks(book, profession)
    return Sheet(stats, {key: Skill(rank) for key, rank in ranks.items()})


def base_ranks(book: Rulebook, profession: str) -> dict[str, int]:
    favoured = book.professions[profession].skills if profession in book.professions else ()
    return {key: book.creation.favoured_rank if key in favoured else 1 for key in book.skills}


def creature(book: Rulebook, key: str) -> Sheet:
    npc = entry(book.creatures, key)
    qualities = _ordinary(book) | dict(npc.characteristics)
    race, profession = npc.race or "", npc.profession or ""
    sheet = new_sheet(book, qualities, race, profession, npc.group, npc.level, npc.techniques)
    return _finished(sheet, book, npc.scores, npc.items)


def simple_npc(
    book: Rulebook,
    scores: Mapping[str, int],
    group: str = "fighter",
    level: int = 1,
    items: Iterable[str] = (),
) -> Sheet:
    """`scores` are by subject, such as "attack", "armour" or "characteristic.strength"."""
    entry(book.groups, group)
    check_range(level, 1, MAX_LEVEL)
    return _finished(new_sheet(book, _ordinary(book), "", "", group, level), book, scores, items)


def _ordinary(book: Rulebook) -> dict[str, int]:
    return dict.fromkeys(book.characteristics, book.creation.ordinary_quality)


def _finished(
    sheet: Sheet, book: Rulebook, scores: Mapping[str, int], items: Iterable[str]
) -> Sheet:
    for subject, value in scores.items():
        stat = subject if subject.startswith(keys.CHARACTERISTIC) else keys.OVERRIDE + subject
        sheet = edits.correct(sheet, book, "stats", stat, value).sheet
    for key in items:
        sheet = gear.add(sheet, book, key, "", 1).sheet
    return outfitted(sheet, book)
