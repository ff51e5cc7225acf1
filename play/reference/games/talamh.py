"""Talamh's calculators."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import product

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from play.live.chart import decimal
from play.reference import odds
from play.reference.odds import Answer, Calculator, Inputs, Share, Values, good, number, percent
from rules.talamh import combat, contests, experience, grades
from rules.talamh.book import Rulebook

SCORES = range(0, 101, 10)
MAX_TARGET = 300  # Far past any long action, and still reckoned at once.


def _results(book: Rulebook, score: int) -> list[grades.Result]:
    return [grades.resolve(score, roll, 0, book.switches) for roll in grades.ROLLS]


def _chance(book: Rulebook, score: int) -> Fraction:
    return percent(grades.odds(score, book.switches).success)


def _among_successes(ways: Mapping[int, int]) -> dict[int, Fraction]:
    count = sum(ways.values())
    return {total: Fraction(ways[total], count) for total in sorted(ways)}


def _qualities(book: Rulebook, score: int) -> Counter[int]:
    return Counter(result.quality for result in _results(book, score) if result.grade.succeeded)


def _terms(book: Rulebook) -> Inputs:
    difficulty = odds.step(_("Difficulty"), book.difficulties)
    return {"difficulty": difficulty, "modifier": odds.modifier()}


def _test(book: Rulebook, values: Values) -> Answer:
    score = values["score"] + book.difficulties[values["difficulty"]].modifier + values["modifier"]
    answer = odds.graded(grades.odds(score, book.switches), odds.rolled_against(score))
    return answer._replace(spread=(_("QR of a success"), _among_successes(_qualities(book, score))))


def _characteristic(book: Rulebook, values: Values) -> Answer:
    score = values["value"] * book.switches.characteristic_multiplier
    return _test(book, {**values, "score": score})


def _second_inputs(book: Rulebook) -> Inputs:
    return {
        "score": number(_("Score"), 60),
        "trait": number(_("Heroic trait (0 for none)"), 50),
        "mystic": number(_("Mystic skill (0 for none)"), 0),
    }


def _second_roll(book: Rulebook, values: Values) -> Answer:
    first, unaided = _chance(book, values["score"]), Fraction(1)
    totals = _qualities(book, values["score"])
    for score in (values["trait"], values["mystic"]):
        unaided *= 1 - _chance(book, score)
        gains, before = Counter(map(contests.earned, _results(book, score))), totals
        totals = Counter()
        for (total, ways), (gain, more) in product(before.items(), gains.items()):
            totals[total + gain] += ways * more
    spent = [min(result.quality, values["trait"]) for result in _results(book, values["trait"])]
    cost = _("A heroic roll costs the trait %(mean)s on average.")
    improved = good(_("Success with a higher QR"), first * (1 - unaided))
    return Answer(
        improved,
        (
            improved._replace(tone="grade-critical"),
            good(_("Success with nothing added"), first * unaided),
            Share(_("Failure"), 1 - first),
        ),
        (cost % {"mean": decimal(sum(spent) / len(spent), 2)},) if values["trait"] else (),
        (_("Total QR of a success"), _among_successes(totals)),
    )


def _two_sides(book: Rulebook) -> Inputs:
    return {"score": number(_("Your score"), 60), "other": number(_("Opponent’s score"), 50)}


def _opposed(book: Rulebook, values: Values) -> Answer:
    return odds.contest(*contests.oppose_odds(values["score"], values["other"], book.switches))


def _passive(book: Rulebook, values: Values) -> Answer:
    chance = contests.passive_odds(values["score"], values["other"], book.switches)
    return odds.either(_("You win"), _("The opponent wins"), chance)


def _long_inputs(book: Rulebook) -> Inputs:
    target = number(_("Total to exceed"), 30, 0, MAX_TARGET)
    return {"score": number(_("Score"), 60), "target": target}


def _long_action(book: Rulebook, values: Values) -> Answer:
    score = values["score"]
    tries = contests.expected_tries(score, values["target"], book.switches)
    note = _("No try can succeed.")
    if tries is not None:
        note = _("Tries to expect: %(tries)s") % {"tries": decimal(tries, 1)}
    answer = odds.either(
        _("A try adds its QR"), _("A try adds nothing"), _chance(book, score), note
    )
    return answer._replace(spread=(_("QR of a success"), _among_successes(_qualities(book, score))))


def _melee(book: Rulebook, values: Values) -> Answer:
    settle = combat.dodge if values["dodges"] else combat.melee
    sides = (Counter(r.grade for r in _results(book, values[side])) for side in ("score", "other"))
    ways: Counter[combat.Exchange] = Counter()
    for (mine, my_ways), (theirs, their_ways) in product(*(side.items() for side in sides)):
        ways[settle(mine, theirs)] += my_ways * their_ways
    endings = (
        (_("You hit, ignoring armour"), combat.Exchange("first", True), "grade-critical"),
        (_("You hit"), combat.Exchange("first"), "grade-success"),
        (_("Parried or dodged"), combat.Exchange(None, parried=True), "grade-failure"),
        (_("Nobody hits"), combat.Exchange(None), "grade-failure"),
        (_("You are hit"), combat.Exchange("second"), "grade-fumble"),
        (_("You are hit, ignoring armour"), combat.Exchange("second", True), "grade-fumble"),
    )
    shares = tuple(
        Share(text, Fraction(ways[one], ways.total()), tone) for text, one, tone in endings
    )
    return Answer(good(_("Chance to hit"), shares[0].chance + shares[1].chance), shares)


def _shot_inputs(book: Rulebook) -> Inputs:
    return {
        "score": number(_("Score"), 60),
        "metres": number(_("Distance in metres"), min(book.combat.usual_distance, odds.MAX_SCORE)),
        "shield": number(_("Rating of the target’s shield"), 0),
        "other": number(_("Target’s Shield skill (0 for no block)"), 0),
    }


def _shot(book: Rulebook, values: Values) -> Answer:
    score = values["score"] + combat.distance_modifier(book, values["metres"])
    rating = values["shield"] if values["other"] else 0
    chance = contests.passive_odds(score - rating, values["other"], book.switches)
    return odds.either(_("You hit"), _("You miss"), chance)


def _raise(book: Rulebook, values: Values) -> Answer:
    chance, mean = experience.raise_odds(book, values["score"])
    large, small = book.experience.large_raise, book.experience.small_raise
    return odds.improvement(percent(chance), str(large), str(small), mean)


CALCULATORS = {
    "test": Calculator(
        gettext_lazy("Skill test"),
        lambda book: {"score": number(_("Score"), 60, -odds.MAX_SCORE), **_terms(book)},
        _test,
        SCORES,
    ),
    "characteristic": Calculator(
        gettext_lazy("Characteristic test"),
        lambda book: {"value": number(_("Characteristic"), 12, 0, 99), **_terms(book)},
        _characteristic,
        range(2, 21, 2),
    ),
    "second-roll": Calculator(gettext_lazy("Second rolls"), _second_inputs, _second_roll),
    "opposed": Calculator(gettext_lazy("Opposed test"), _two_sides, _opposed, SCORES),
    "passive": Calculator(gettext_lazy("Against a passive side"), _two_sides, _passive, SCORES),
    "long-action": Calculator(gettext_lazy("Long action"), _long_inputs, _long_action),
    "melee": Calculator(
        gettext_lazy("Exchange of blows"),
        lambda book: {**_two_sides(book), "dodges": odds.tick(_("The opponent dodges"))},
        _melee,
        SCORES,
    ),
    "shot": Calculator(gettext_lazy("Shot or throw"), _shot_inputs, _shot, SCORES),
    "raise": Calculator(
        gettext_lazy("Raising a skill"),
        lambda book: {"score": number(_("Skill"), 60)},
        _raise,
        SCORES,
    ),
}
