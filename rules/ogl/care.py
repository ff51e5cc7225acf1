"""First Aid and Healing.

Treatment    Skill      Target      A success
bandage      First Aid  location    gives 1D3 from 0 up, or brings a serious wound to 0
staunch      First Aid  location    stops a major wound's bleeding
extract      First Aid  location    draws out an impaling weapon, with no more damage
revive       First Aid              wakes the unconscious or the drugged
refresh      First Aid              takes off a level of fatigue, once a day, but not the last
surgery      Healing    location    gives a staunched major wound 1 point, and lets it heal
nurse        Healing    affliction  adds a tenth of the skill to the next test against a disease
purge        Healing    affliction  allows a second test against a poison, with that bonus
"""

from typing import NamedTuple

from rules.clock import DAY
from rules.dice import Dice
from rules.ogl import keys
from rules.ogl.afflictions import resistance, rid_of
from rules.ogl.ailments import Stage, ailments_of, symptoms, with_ailment
from rules.ogl.body import body_of
from rules.ogl.book import Rulebook
from rules.ogl.fatigue import level_key, with_fatigue
from rules.ogl.grades import critical_value
from rules.ogl.keys import put
from rules.ogl.rolls import PLAIN, Check, Facts, Roller, Terms, duration, passed, prepare
from rules.ogl.wounds import healable, healing_resumed, restore, stabilised, woken
from rules.outcome import Outcome
from rules.refusal import Refusal, _
from rules.sheet import Sheet

MEDICINE = ("surgery", "nurse", "purge")


class Treatment(NamedTuple):
    key: str
    target: str = ""

    @property
    def skill(self) -> str:
        return "healing" if self.key in MEDICINE else "first_aid"


def treatments(patient: Sheet, book: Rulebook, now: int) -> list[Treatment]:
    """All that could help this patient."""
    if patient.stat(keys.DEAD):
        return []
    found = []
    for key, spot in body_of(patient, book).items():
        mendable = healable(patient, book, key)
        if spot.impaled:
            found.append(Treatment("extract", key))
        if spot.level != "major":
            found += [Treatment("bandage", key)] if mendable and not spot.aided else []
        elif not spot.stable:
            found.append(Treatment("staunch", key))
        elif spot.stable == keys.STAUNCHED and mendable:
            found.append(Treatment("surgery", key))
    if patient.stat(keys.UNCONSCIOUS) or "asleep" in symptoms(patient, book):
        found.append(Treatment("revive"))
    if patient.stat(keys.FATIGUE) > 1 and patient.stat(keys.REFRESHED_UNTIL) <= now:
        found.append(Treatment("refresh"))
    for key, ailment in ailments_of(patient, book).items():
        if ailment.stage != Stage.ACTIVE:  # Nobody can treat what has not shown itself.
            continue
        if book.afflictions[key].kind == "disease":
            found.append(Treatment("nurse", key))
        elif not ailment.treated:
            found.append(Treatment("purge", key))
    return found


def treatment_check(
    healer: Sheet, patient: Sheet | None, book: Rulebook, treatment: Treatment, terms: Terms = PLAIN
) -> Check:
    """`patient` is None for those who treat themselves."""
    drugged = treatment.key == "revive" and "asleep" in symptoms(patient or healer, book)
    extras = {
        "oneself": book.care.on_oneself * (patient is None and treatment.key not in MEDICINE),
        "drugged": book.care.drugged * drugged,
    }
    check = prepare(healer, book, keys.SKILL + treatment.skill, terms, extras)
    if treatment.key in MEDICINE and book.care.kit not in healer.items:
        raise Refusal(
            _("The healer needs this item: %(item)s."), item=book.items[book.care.kit].name
        )
    if patient is None and treatment.key == "revive":
        raise Refusal(_("This character is in no state to act."))
    return check.noting(procedure="care", treatment=treatment.key, target=treatment.target)


def treat(
    healer: Sheet,
    patient: Sheet | None,
    book: Rulebook,
    treatment: Treatment,
    terms: Terms,
    now: int,
    dice: Dice,
) -> tuple[Outcome, Outcome]:
    """The healer's "test", which changes nothing, then the patient's "treated".

    Healing adds its `minutes` to the test. The second has `treatment`, `target`, `helped`, and on
    a success what it did: location, amount, left and level; `bonus`; `fatigue`; or `test`.
    """
    sheet = patient or healer
    if treatment not in treatments(sheet, book, now):
        raise Refusal(_("That treatment can do nothing for this patient now."))
    own, theirs = Roller(dice), Roller(dice)
    test = own.test(treatment_check(healer, patient, book, treatment, terms))
    if treatment.key in MEDICINE:
        test["minutes"] = duration(book, terms.haste, own.amount(book.care.minutes))
    facts: Facts = {"treatment": treatment.key, "target": treatment.target, "helped": passed(test)}
    if passed(test):
        sheet, done = _apply(sheet, book, treatment, critical_value(test["base"]), now, theirs)
        facts |= done
    return own.outcome("test", healer, test), theirs.outcome("treated", sheet, facts)


def _apply(
    sheet: Sheet, book: Rulebook, treatment: Treatment, bonus: int, now: int, roller: Roller
) -> tuple[Sheet, Facts]:
    target = treatment.target
    match treatment.key:
        case "bandage":
            left = body_of(sheet, book)[target].left
            amount = -left if left < 0 else roller.amount(book.care.first_aid)
            return restore(put(sheet, {keys.AIDED + target: 1}), book, target, amount)
        case "staunch":
            return stabilised(sheet, target, keys.STAUNCHED), {}
        case "extract":
            stuck = body_of(sheet, book)[target].impaled
            return put(sheet, {f"{keys.IMPALED}{target}.{stuck}": 0}), {}
        case "revive":
            for key, ailment in ailments_of(sheet, book).items():
                if ailment.bouts and book.afflictions[key].condition == "asleep":
                    sheet = with_ailment(sheet, key, ailment._replace(roused=1))
            return woken(sheet), {}
        case "refresh":
            sheet = with_fatigue(sheet, book, sheet.stat(keys.FATIGUE) - 1, now)
            return put(sheet, {keys.REFRESHED_UNTIL: now + DAY}), {
                "fatigue": level_key(sheet, book)
            }
        case "surgery":
            sheet = healing_resumed(stabilised(sheet, target, keys.MENDED), now)
            return restore(sheet, book, target, 1)
    ailment = ailments_of(sheet, book)[target]
    if treatment.key == "nurse":
        nursed = ailment._replace(bonus=max(bonus, ailment.bonus))
        return with_ailment(sheet, target, nursed), {"bonus": nursed.bonus}
    potency = book.afflictions[target].potency
    test = roller.against(resistance(sheet, book, target, bonus), book, potency, "resistance")
    if test["won"]:
        return rid_of(sheet, target, now), {"test": test}
    return with_ailment(sheet, target, ailment._replace(treated=1)), {"test": test}
