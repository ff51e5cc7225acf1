"""R.E.D.O.N.'s calculators for what takes several rolls."""

from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from play.reference import odds
from play.reference.games.redon import SCORES, d20, save_of, typed
from play.reference.odds import Answer, Calculator, Inputs, Share, Values, good, number, percent
from rules.redon import defence, grades, keys
from rules.redon.blows import Blow
from rules.redon.book import Rulebook
from rules.redon.objects import ObjectSave
from rules.redon.scores import Score, score_of
from rules.sheet import Sheet


def _chance(score: Score) -> Fraction:
    return percent(score.odds.success)


def _on_d100(score: int) -> Fraction:
    return percent(grades.odds(score, "percent").success)


def _melee_inputs(book: Rulebook) -> Inputs:
    parry = d20(_("Opponent’s Parry"), 9)
    return {"score": d20(_("Attack")), "modifier": odds.modifier(), "other": parry}


def _melee(book: Rulebook, values: Values) -> Answer:
    attack = typed(book, keys.ATTACK, values["score"], values["modifier"]).odds
    target = Sheet({keys.OVERRIDE + keys.PARRY: values["other"]})
    parried, dodged = (
        _chance(defence.parry_score(target, book, Blow(master=master))) for master in (False, True)
    )
    master = percent(attack.critical) * (1 - dodged)
    plain = percent(attack.success - attack.critical) * (1 - parried)
    shares = (
        Share(_("A master stroke lands"), master, "grade-critical"),
        good(_("You hit"), plain),
        Share(_("Parried or dodged"), percent(attack.success) - master - plain),
        Share(_("You miss"), percent(100 - attack.success - attack.fumble)),
        Share(_("You fumble"), percent(attack.fumble), "grade-fumble"),
    )
    return Answer(good(_("Chance to hit"), master + plain), shares)


def _net_inputs(book: Rulebook) -> Inputs:
    return {
        "score": d20(_("Dexterity"), 14),
        "level": number(_("Level"), 1, 1, 99),
        "other": d20(_("Opponent’s Dexterity")),
    }


def _net(book: Rulebook, values: Values) -> Answer:
    sheet = Sheet({keys.DEXTERITY: values["score"], keys.LEVEL: values["level"]})
    dodge = typed(book, keys.DEXTERITY, values["other"], -book.specialists.net_penalty)
    hurdles = {
        _("The Dexterity test fails"): _chance(score_of(sheet, book, keys.DEXTERITY)),
        _("The D100 fails"): _chance(score_of(sheet, book, keys.NET)),
        _("The opponent slips away"): 1 - _chance(dodge),
    }
    return odds.in_turn(_("The opponent is entangled"), hurdles)


def _two_qualities(book: Rulebook) -> Inputs:
    return {"score": d20(_("Dexterity"), 14), "strength": d20(_("Strength"))}


def _blade_inputs(book: Rulebook) -> Inputs:
    blades = {key: one for key, one in book.items.items() if one.weapon and one.weapon.blade_save}
    return {
        **_two_qualities(book),
        "blade": odds.pick(_("Opponent’s blade"), blades),
        "magic": odds.tick(_("The blade is magic")),
    }


def _blade_breaker(book: Rulebook, values: Values) -> Answer:
    weapon = book.items[values["blade"]].weapon
    assert weapon and weapon.blade_save, "Only blades are offered."
    bonus = book.objects.magic_bonus if values["magic"] else 0
    save = ObjectSave(weapon.blade_save, bonus, book.switches.blades_save_low)
    hurdles = {
        _("The Dexterity test fails"): _chance(typed(book, keys.DEXTERITY, values["score"])),
        _("The Strength test fails"): _chance(typed(book, keys.STRENGTH, values["strength"])),
        _("The blade holds"): 1 - percent(save.chance),
    }
    return odds.in_turn(_("The blade breaks"), hurdles)


def _get_up(book: Rulebook, values: Values) -> Answer:
    burden = book.burdens[values["burden"]]
    strength = typed(book, keys.STRENGTH, values["strength"], -burden.strength)
    dexterity = typed(book, keys.DEXTERITY, values["score"], -burden.dexterity)
    hurdles = {
        _("The Strength test fails"): _chance(strength),
        _("The Dexterity test fails"): _chance(dexterity),
    }
    return odds.in_turn(_("You get up"), hurdles)


def _combination_inputs(book: Rulebook) -> Inputs:
    mastery = number(_("Mastery of the combination"), 30)
    return {"score": d20(_("Attack of the first strike")), "mastery": mastery}


def _combination(book: Rulebook, values: Values) -> Answer:
    hurdles = {
        _("The first strike fails"): _chance(typed(book, keys.ATTACK, values["score"])),
        _("Only the first strike is made"): _on_d100(values["mastery"]),
    }
    return odds.in_turn(_("The whole combination is made"), hurdles)


def _trap_inputs(book: Rulebook) -> Inputs:
    return {"score": d20(_("Trap Setting")), "lore": d20(_("Animal Lore"), 8)}


def _trap(book: Rulebook, values: Values) -> Answer:
    known = _chance(typed(book, keys.SKILL + "animal_lore", values["lore"]))
    helped, plain = (
        _chance(typed(book, keys.SKILL + "trap_setting", values["score"], bonus))
        for bonus in (book.outdoors.trap_bonus, 0)
    )
    return odds.either(_("Success"), _("Failure"), known * helped + (1 - known) * plain)


def _search(book: Rulebook, values: Values) -> Answer:
    hurdles = {
        _("Nothing is found"): _chance(typed(book, keys.SEARCH, values["score"])),
        _("Found, but it shows"): _chance(typed(book, keys.DEXTERITY, values["dexterity"])),
    }
    return odds.in_turn(_("Found without a trace"), hurdles)


def _resistance_inputs(book: Rulebook) -> Inputs:
    return {
        "score": number(_("Natural resistance"), 20, 0, 100),
        "talisman": number(_("Talisman"), 10, 0, 100),
        "direct": odds.tick(_("The spell is direct")),
    }


def _resistance(book: Rulebook, values: Values) -> Answer:
    natural = Fraction() if values["direct"] else _on_d100(values["score"])
    charm = (1 - natural) * _on_d100(values["talisman"])
    shares = (
        good(_("Natural resistance holds"), natural),
        good(_("The talisman holds"), charm),
        Share(_("The spell gets through"), 1 - natural - charm, "grade-fumble"),
    )
    return Answer(good(_("Chance of success"), natural + charm), shares)


def _gaze(book: Rulebook, values: Values) -> Answer:
    avoided = percent(book.sight.averted if values["averted"] else 0)
    saved = (1 - avoided) * _chance(save_of(book, values["score"]))
    shares = (
        good(_("The gaze is avoided"), avoided),
        good(_("The save succeeds"), saved),
        Share(_("The gaze takes effect"), 1 - avoided - saved, "grade-fumble"),
    )
    return Answer(good(_("Unharmed"), avoided + saved), shares)


def _fumes(book: Rulebook, values: Values) -> Answer:
    first, second = (_chance(save_of(book, values["score"], by)) for by in (values["modifier"], 0))
    unharmed = good(_("Unharmed"), first * second)
    shares = (
        unharmed,
        Share(_("Only the first save fails"), (1 - first) * second),
        Share(_("Only the second save fails"), first * (1 - second)),
        Share(_("Both rolls fail"), (1 - first) * (1 - second), "grade-fumble"),
    )
    return Answer(unharmed, shares)


CALCULATORS = {
    "resistance": Calculator(
        gettext_lazy("Magic resistance"), _resistance_inputs, _resistance, range(0, 101, 10)
    ),
    "melee": Calculator(gettext_lazy("Exchange of blows"), _melee_inputs, _melee, SCORES),
    "get-up": Calculator(
        gettext_lazy("Getting up in armour"),
        lambda book: {**_two_qualities(book), "burden": odds.pick(_("Armour"), book.burdens)},
        _get_up,
        SCORES,
    ),
    "net": Calculator(gettext_lazy("Casting a net"), _net_inputs, _net, SCORES),
    "blade-breaker": Calculator(
        gettext_lazy("Breaking a blade"), _blade_inputs, _blade_breaker, SCORES
    ),
    "combination": Calculator(
        gettext_lazy("Kun’To combination"), _combination_inputs, _combination, SCORES
    ),
    "trap": Calculator(gettext_lazy("A trap for one kind of animal"), _trap_inputs, _trap, SCORES),
    "search": Calculator(
        gettext_lazy("A search that leaves no trace"),
        lambda book: {"score": d20(_("Search score")), "dexterity": d20(_("Dexterity"), 14)},
        _search,
        SCORES,
    ),
    "gaze": Calculator(
        gettext_lazy("Facing a gaze"),
        lambda book: {"score": d20(_("Save score"), 8), "averted": odds.tick(_("You look away"))},
        _gaze,
        SCORES,
    ),
    "fumes": Calculator(
        gettext_lazy("Breathing fumes"),
        lambda book: {"score": d20(_("Save score"), 8), "modifier": odds.modifier()},
        _fumes,
        SCORES,
    ),
}
