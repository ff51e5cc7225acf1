"""OGL d100's calculators."""

from collections import defaultdict
from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from play.reference import odds
from play.reference.odds import Answer, Calculator, Inputs, Share, Values, good, number, percent
from rules.ogl import contests, grades, improvement, procedures, rolls
from rules.ogl.book import Rulebook
from rules.ogl.combat.matrix import Exchange, exchange_odds
from rules.ogl.grades import Rating
from rules.ogl.keys import CHARACTERISTIC
from rules.sheet import Sheet

SCORES = range(0, 121, 10)
RIVALS = ("other", "third", "fourth")


def _terms(book: Rulebook) -> Inputs:
    return {
        "difficulty": odds.step(_("Difficulty"), book.difficulties),
        "haste": odds.step(_("Haste"), book.hastes),
        "modifier": odds.modifier(),
        "helper": odds.optional(_("A helper’s score")),
    }


def _test_inputs(book: Rulebook) -> Inputs:
    return {"score": number(_("Skill"), 60), **_terms(book)}


def _rating(book: Rulebook, values: Values) -> Rating:
    steps = book.difficulties[values["difficulty"]].modifier + book.hastes[values["haste"]].modifier
    helped = grades.critical_value(values["helper"] or 0)
    return Rating(values["score"], steps + helped + values["modifier"])


def _test(book: Rulebook, values: Values) -> Answer:
    rating = _rating(book, values)
    return odds.graded(grades.odds(*rating), odds.rolled_against(sum(rating)))


def _characteristic(book: Rulebook, values: Values) -> Answer:
    score = values["value"] * book.switches.characteristic_multiplier
    return _test(book, {**values, "score": score})


def _second_roll(book: Rulebook, values: Values) -> Answer:
    chance = percent(grades.odds(*_rating(book, values)).success)
    shares = (
        good(_("Success at once"), chance),
        Share(_("Success for a hero point"), (1 - chance) * chance, "grade-critical"),
        Share(_("Both rolls fail"), (1 - chance) ** 2),
    )
    return Answer(good(_("Chance of success"), 1 - shares[-1].chance), shares)


def _two_sides(book: Rulebook) -> Inputs:
    return {
        "score": number(_("Your score"), 60),
        "modifier": odds.modifier(),
        "other": number(_("Opponent’s score"), 50),
    }


def _mine(values: Values) -> Rating:
    return Rating(values["score"], values["modifier"])


def _opposed(book: Rulebook, values: Values) -> Answer:
    return odds.contest(
        *contests.oppose_odds(_mine(values), Rating(values["other"]), book.switches)
    )


def _resist(book: Rulebook, values: Values) -> Answer:
    chance = rolls.chance_against(book, rolls.Check("", _mine(values), {}), values["other"])
    return odds.either(_("You win"), _("You lose"), chance, _("A tie is rolled again."))


def _competition_inputs(book: Rulebook) -> Inputs:
    third, fourth = odds.optional(_("Second opponent")), odds.optional(_("Third opponent"))
    third.initial = 40
    return {**_two_sides(book), "third": third, "fourth": fourth}


def _competition(book: Rulebook, values: Values) -> Answer:
    rivals = [Rating(values[key]) for key in RIVALS if values[key] is not None]
    mine, *theirs = contests.competition_odds([_mine(values), *rivals], book.switches)
    won = good(_("You win"), mine)
    lost = (
        Share(_("The opponent at %(score)s wins") % {"score": rival.base}, chance, "grade-fumble")
        for rival, chance in zip(rivals, theirs, strict=True)
    )
    return Answer(won, (won, *lost, Share(_("No winner"), 1 - mine - sum(theirs))))


def _crowd_inputs(book: Rulebook) -> Inputs:
    people = number(_("How many people"), 40, 1, contests.MAX_CROWD)
    return {"score": number(_("Score"), 60), "people": people}


def _crowd(book: Rulebook, values: Values) -> Answer:
    people = values["people"]
    count = contests.large_group(values["score"], people)
    note = _("With no roll: %(count)s out of %(people)s.") % {"count": count, "people": people}
    return odds.either(_("Those who succeed"), _("Those who fail"), Fraction(count, people), note)


def _trail_inputs(book: Rulebook) -> Inputs:
    minutes = number(_("Minutes on the trail"), 30, 0, procedures.MAX_TRAIL)
    return {**_test_inputs(book), "minutes": minutes}


def _trail(book: Rulebook, values: Values) -> Answer:
    chance = percent(grades.odds(*_rating(book, values)).success)
    tests = procedures.track_tests(book, values["minutes"])
    hurdles = {_("The trail is not found"): chance, _("The trail is lost"): chance ** (tests - 1)}
    note = _("Tests to pass: %(count)s.") % {"count": tests}
    return odds.in_turn(_("The trail is followed to its end"), hurdles, note)


def _exchange_inputs(book: Rulebook) -> Inputs:
    reactions = {"parry": _("Parry"), "dodge": _("Dodge"), "none": _("No reaction")}
    return {**_two_sides(book), "reaction": odds.choice(_("Opponent’s reaction"), reactions)}


def _ending(one: Exchange) -> tuple[str, str]:
    if one.force == "miss":
        if one.riposte:
            return _("You miss, and the opponent may riposte"), "grade-fumble"
        if one.overextended:
            return _("You miss, and are overextended"), "grade-fumble"
        return _("You miss"), "grade-failure"
    damage = {
        "maximum": _("Maximum damage"),
        "rolled": _("Normal damage"),
        "minimum": _("Minimum damage"),
    }[one.force]
    blocked = ("", _("The parry takes off its AP"), _("The parry takes off twice its AP"))
    parts = (damage, blocked[one.blocked], _("The opponent gives ground") * one.gives_ground)
    return " · ".join(
        filter(None, parts)
    ), "grade-critical" if one.force == "maximum" else "grade-success"


def _exchange(book: Rulebook, values: Values) -> Answer:
    reaction = "" if values["reaction"] == "none" else values["reaction"]
    chances = exchange_odds(_mine(values), reaction, Rating(values["other"]))
    forces = ("maximum", "rolled", "minimum", "miss")
    endings: dict[tuple[str, str], Fraction] = defaultdict(Fraction)
    for one in sorted(chances, key=lambda one: (forces.index(one.force), one)):
        endings[_ending(one)] += chances[one]
    hits = sum((chance for one, chance in chances.items() if one.force != "miss"), Fraction())
    shares = tuple(Share(label, chance, tone) for (label, tone), chance in endings.items())
    return Answer(good(_("Chance to hit"), hits), shares)


def _raise_inputs(book: Rulebook) -> Inputs:
    methods = {"practice": _("By practice"), "research": _("By research")}
    return {
        "score": number(_("Skill"), 40),
        "method": odds.choice(_("Method"), methods),
        "mentor": odds.optional(_("The mentor’s score")),
    }


def _raise(book: Rulebook, values: Values) -> Answer:
    rules, score, mentor = book.improvement, values["score"], values["mentor"]
    least = improvement.least_mentor(book, score)
    teaches = mentor is not None and mentor >= least
    chance, mean = improvement.raise_odds(
        book, score, values["method"], mentor if teaches else None
    )
    large = f"{rules.mentored_gain} / {rules.large_gain}" if teaches else rules.large_gain
    answer = odds.improvement(chance, large, str(rules.small_gain), mean)
    if mentor is None or teaches:
        return answer
    ignored = _("This mentor is no help: it takes a score of %(score)s.") % {"score": least}
    return answer._replace(notes=(ignored, *answer.notes))


def _raise_characteristic(book: Rulebook, values: Values) -> Answer:
    key = next(iter(book.characteristics))
    offer = improvement.characteristic_offer(
        Sheet({CHARACTERISTIC + key: values["value"]}), book, key
    )
    chance = offer.chance if offer.value < book.improvement.highest_characteristic else 0
    return odds.either(_("It rises by 1"), _("It does not move"), percent(chance))


CALCULATORS = {
    "test": Calculator(gettext_lazy("Skill test"), _test_inputs, _test, SCORES),
    "characteristic": Calculator(
        gettext_lazy("Characteristic test"),
        lambda book: {"value": number(_("Characteristic"), 12, 0, 99), **_terms(book)},
        _characteristic,
        range(2, 21, 2),
    ),
    "second-roll": Calculator(
        gettext_lazy("Rolling again for a hero point"), _test_inputs, _second_roll, SCORES
    ),
    "opposed": Calculator(gettext_lazy("Opposed test"), _two_sides, _opposed, SCORES),
    "resist": Calculator(
        gettext_lazy("Against a disease, a poison or a lock"), _two_sides, _resist, SCORES
    ),
    "competition": Calculator(gettext_lazy("Competition"), _competition_inputs, _competition),
    "crowd": Calculator(gettext_lazy("Large group"), _crowd_inputs, _crowd),
    "trail": Calculator(gettext_lazy("Follow a trail"), _trail_inputs, _trail, SCORES),
    "exchange": Calculator(gettext_lazy("Exchange of blows"), _exchange_inputs, _exchange, SCORES),
    "raise": Calculator(gettext_lazy("Raising a skill"), _raise_inputs, _raise, SCORES),
    "raise-characteristic": Calculator(
        gettext_lazy("Raising a characteristic"),
        lambda book: {"value": number(_("Characteristic"), 12, 0, 99)},
        _raise_characteristic,
        range(3, 22, 2),
    ),
}
