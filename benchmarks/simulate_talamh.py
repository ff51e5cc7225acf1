"""Check Talamh's house defaults on random characters and duels.

python -m benchmarks.simulate_talamh [CHARACTERS] [SEED]
"""

import argparse
import statistics
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from rules import talamh
from rules.dice import Dice, SeededDice
from rules.money import Price
from rules.sheet import Sheet
from rules.talamh import combat, creation

BOOK = talamh.load()
MAX_ROUNDS = 200


def spread(values: Iterable[int]) -> str:
    ordered = sorted(values)
    low, *_middle, high = statistics.quantiles(ordered, n=20, method="inclusive")
    return f"mean {statistics.mean(ordered):.1f}, 5th to 95th percentile {low:.0f} to {high:.0f}"


def share(flags: Iterable[object]) -> str:
    return f"{statistics.mean(map(bool, flags)):.0%}"


def tally(values: Iterable[object]) -> str:
    counts = Counter(map(str, values))
    return ", ".join(f"{key}: {counts[key] / counts.total():.0%}" for key in sorted(counts))


def report_characters(drafts: list[creation.Draft], sheets: list[Sheet]) -> None:
    traits = [sheet.stat(f"trait.{key}") for sheet in sheets for key in BOOK.traits]
    mastered = (sum(skill.value >= 60 for skill in sheet.skills.values()) for sheet in sheets)
    values = (n for draft in drafts for n in creation.characteristics(draft, BOOK).values())
    print("Characteristics:", spread(values))
    print("Traits:", spread(traits), "- within 40 to 60:", share(40 <= n <= 60 for n in traits))
    print("Hit points:", spread(sheet.stat(talamh.HIT_POINTS) for sheet in sheets))
    print("Skills at 60 or more:", tally(mastered))
    print("With a mystic skill:", share(s.skills.keys() & BOOK.mystic_skills for s in sheets))
    print("Classes:", tally(draft.social_class for draft in drafts))
    for rank in BOOK.classes:
        group = [pair for pair in zip(drafts, sheets, strict=True) if pair[0].social_class == rank]
        if not group:
            continue
        money = [creation.accounts(draft, BOOK) for draft, _sheet in group]
        purse = Price(round(statistics.mean(each.purse for each in money)), BOOK.coins)
        lost = Price(round(statistics.mean(each.lost for each in money)), BOOK.coins)
        kinds = statistics.mean(len(draft.basket) for draft, _sheet in group)
        armed = share(any(item.weapon for item in combat.worn(s, BOOK)) for _d, s in group)
        armour = statistics.mean(combat.armour(combat.worn(s, BOOK)) for _d, s in group)
        print(
            f"  {rank}: purse {purse}, lost {lost}, kinds bought {kinds:.1f}, "
            f"armed {armed}, armour {armour:.1f}"
        )


def duel(first: Sheet, second: Sheet, arms: list[list[str]], dice: Dice) -> tuple[int, int]:
    """Who is left standing (0 or 1) and after how many rounds, both fighting at 65."""
    sheets, gear = [first, second], [[BOOK.items[key] for key in keys] for keys in arms]
    for rounds in range(1, MAX_ROUNDS + 1):
        scores = [65 + talamh.wound_penalty(sheet, BOOK) for sheet in sheets]
        results = [talamh.resolve(score, dice.roll(100)) for score in scores]
        exchange = combat.melee(results[0].grade, results[1].grade)
        if exchange.hitter:
            hitter = int(exchange.hitter == "second")
            weapon, target = gear[hitter][0], 1 - hitter
            blow = combat.damage(
                BOOK, weapon, results[hitter].quality, gear[target], dice, exchange.ignores_armour
            )
            if blow.taken:
                sheets[target] = talamh.hurt(sheets[target], BOOK, blow.taken).sheet
            if talamh.wound(sheets[target], BOOK) == "mortal":
                return hitter, rounds
    raise RuntimeError("A duel did not end.")


def report_duels(sheets: list[Sheet], dice: Dice) -> None:
    bronze = ["bronze_sword", "bronze_breastplate"]
    for arms in (
        [["bronze_spear"], ["bronze_spear"]],
        [["bronze_sword", "leather_armour"], ["bronze_sword", "leather_armour"]],
        [bronze, bronze],
        [["steel_sword", "bronze_breastplate"], bronze],
        [["steel_sword", "steel_breastplate"], bronze],
    ):
        duels = [duel(first, second, arms, dice) for first, second in pairwise(sheets)]
        print(
            f"Duel, {' + '.join(arms[0])} against {' + '.join(arms[1])}: "
            f"first wins {share(not winner for winner, _rounds in duels)}, "
            f"median rounds {statistics.median(rounds for _winner, rounds in duels):.0f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("characters", type=int, nargs="?", default=5000)
    parser.add_argument("seed", type=int, nargs="?", default=1)
    options = parser.parse_args()
    dice = SeededDice(options.seed)
    drafts = [
        creation.complete(creation.Draft(), BOOK, dice).draft for _n in range(options.characters)
    ]
    sheets = [creation.build(draft, BOOK) for draft in drafts]  # Refuses an illegal one.
    print(f"{len(sheets)} legal characters, seed {options.seed}")
    report_characters(drafts, sheets)
    report_duels(sheets, dice)


if __name__ == "__main__":
    main()
