"""R.E.D.O.N.'s calculators for single rolls. Each asks the engine about a stand-in sheet."""

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pages.wording import signed
from play.live.chart import decimal
from play.live.throws import figure
from play.reference import odds
from play.reference.odds import Answer, Calculator, Inputs, Share, Values, good, number, percent
from rules.redon import keys, missiles, objects, saves
from rules.redon.book import Rulebook
from rules.redon.creation import attributes
from rules.redon.rolls import asked_score
from rules.redon.scores import Score, score_of
from rules.sheet import Item, Sheet, Skill

SCORES = range(2, 21, 2)
MAX_SCORE = 99


def d20(label: str, initial: int = 12) -> forms.Field:
    return number(label, initial, 0, MAX_SCORE)


def typed(book: Rulebook, subject: str, value: int, modifier: int = 0) -> Score:
    """The score of someone whose sheet has this value."""
    return score_of(Sheet({keys.OVERRIDE + subject: value}), book, subject, modifier)


def save_of(book: Rulebook, value: int, modifier: int = 0) -> Score:
    return typed(book, keys.SAVE + "spells", value, modifier)


def _answer(score: Score) -> Answer:
    note = _("A D%(sides)s is rolled against %(score)s.")
    facts = {"sides": score.sides, "score": figure(score.value)}
    return odds.either(_("Success"), _("Failure"), percent(score.odds.success), note % facts)


def _terms(book: Rulebook) -> Inputs:
    difficulty = odds.step(_("Difficulty"), book.difficulties)
    return {"difficulty": difficulty, "modifier": odds.modifier()}


def _test_inputs(book: Rulebook) -> Inputs:
    quality = odds.pick(_("Quality"), book.characteristics)
    return {"score": d20(_("Score")), "quality": quality, **_terms(book)}


def _test(book: Rulebook, values: Values) -> Answer:
    subject = keys.CHARACTERISTIC + values["quality"]
    sheet = Sheet({subject: values["score"]})
    return _answer(asked_score(sheet, book, subject, values["difficulty"], values["modifier"]))


def _aptitude_inputs(book: Rulebook) -> Inputs:
    return {
        "score": d20(_("Value of its quality")),
        "skill": odds.pick(_("Aptitude"), book.skills),
        "rank": number(_("Rank"), 1, 1, len(book.ranks.penalties)),
        **_terms(book),
    }


def _aptitude(book: Rulebook, values: Values) -> Answer:
    key = values["skill"]
    quality = keys.CHARACTERISTIC + book.skills[key].quality
    sheet = Sheet({quality: values["score"]}, {key: Skill(values["rank"])})
    subject = keys.SKILL + key
    return _answer(asked_score(sheet, book, subject, values["difficulty"], values["modifier"]))


def _save_inputs(book: Rulebook) -> Inputs:
    return {
        "level": number(_("Level"), 1, 1, saves.MAX_LEVEL),
        "group": odds.pick(_("Class group"), book.groups),
        "save": odds.pick(_("Save against"), book.saves),
        "modifier": odds.modifier(),
    }


def _save(book: Rulebook, values: Values) -> Answer:
    sheet = Sheet({keys.LEVEL: values["level"], keys.GROUP + values["group"]: 1})
    return _answer(score_of(sheet, book, keys.SAVE + values["save"], values["modifier"]))


def _illusion_inputs(book: Rulebook) -> Inputs:
    level = number(_("Level of its maker"), 5, 1, saves.MAX_LEVEL)
    return {"score": d20(_("Save score"), 8), "level": level}


def _illusion(book: Rulebook, values: Values) -> Answer:
    return _answer(save_of(book, values["score"], saves.illusion_modifier(book, values["level"])))


def _shot_inputs(book: Rulebook) -> Inputs:
    weapons = {key: item for key, item in book.items.items() if item.missile and item.weapon}
    return {
        "score": d20(_("Dexterity, less the armour’s handicap")),
        "weapon": odds.pick(_("Weapon"), weapons),
        "range": odds.pick(_("Range"), book.ranges),
        "size": odds.pick(_("Size of the target"), book.sizes, "medium"),
        "movement": odds.pick(_("Movement of the target"), book.movements, "steady"),
        "aiming": number(_("Rounds spent aiming"), 0, 0, book.missiles.most_aimed),
        "under": odds.tick(_("Shot under protection")),
    }


def _shot(book: Rulebook, values: Values) -> Answer:
    stats = {keys.DEXTERITY: values["score"], keys.CONDITION + "aiming": values["aiming"]}
    sheet = Sheet(stats, items={values["weapon"]: Item(1)})
    shot = missiles.Shot(*(values[key] for key in ("weapon", "range", "size", "movement", "under")))
    return _answer(missiles.shot_score(sheet, book, shot))


def _object_inputs(book: Rulebook) -> Inputs:
    return {
        "material": odds.pick(_("Material"), book.materials),
        "threat": odds.pick(_("Threat"), book.threats),
        "modifier": odds.modifier(),
        "magic": odds.tick(_("The object is magic")),
        "chilled": odds.tick(_("It has been chilled")),
    }


def _object(book: Rulebook, values: Values) -> Answer:
    save = objects.object_save(book, **values)
    note = _("It needs %(needed)s or more on a D20, with a modifier of %(modifier)s.")
    facts = {"needed": save.needed, "modifier": signed(save.modifier)}
    return odds.either(_("It survives"), _("It is ruined"), percent(save.chance), note % facts)


def _reroll_inputs(book: Rulebook) -> Inputs:
    return {
        "score": number(_("Present value"), 9, attributes.LOWEST, MAX_SCORE),
        "quality": odds.pick(_("Quality"), book.characteristics),
        "throws": number(_("Throws already made"), 1, 1, attributes.MAX_THROWS - 1),
        "racial": number(_("Racial modifier"), 0, -20, 20),
    }


def _reroll(book: Rulebook, values: Values) -> Answer:
    dice, penalty = book.characteristics[values["quality"]].dice, book.rerolls.penalty
    chances = attributes.throw_odds(
        dice, penalty * values["throws"], values["racial"], values["score"]
    )
    better = good(_("A better value"), chances.better)
    same = Share(_("The same value"), chances.same)
    worse = Share(_("A worse value"), chances.worse, "grade-fumble")
    note = _("The new value is %(mean)s on average.") % {
        "mean": decimal(float(chances.expected), 1)
    }
    return Answer(better, (better, same, worse), (note,))


CALCULATORS = {
    "test": Calculator(gettext_lazy("Quality test"), _test_inputs, _test, SCORES),
    "aptitude": Calculator(gettext_lazy("Aptitude test"), _aptitude_inputs, _aptitude, SCORES),
    "save": Calculator(gettext_lazy("Saving throw"), _save_inputs, _save, range(1, 21, 2)),
    "illusion": Calculator(
        gettext_lazy("Doubting an illusion"), _illusion_inputs, _illusion, SCORES
    ),
    "shot": Calculator(gettext_lazy("Shot or throw"), _shot_inputs, _shot, SCORES),
    "object": Calculator(gettext_lazy("Object save"), _object_inputs, _object),
    "reroll": Calculator(gettext_lazy("Throwing a quality again"), _reroll_inputs, _reroll, SCORES),
}
