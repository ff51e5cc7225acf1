"""The rolls of the Combat tab, and what may follow a roll."""

from dataclasses import replace

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django_htmx.http import trigger_client_event

from pages.actions import action, cleaned
from pages.keys import fingerprint
from rules.dice import Dice
from rules.ogl import Terms, combat, deprivation, fatigue, heroics, magic, procedures
from rules.outcome import Outcome
from rules.refusal import Refusal, _
from rules.sheet import Change, Sheet
from sheets import access, latest, ledger, rolling
from sheets.games import Asked, Trial
from sheets.games.ogl.results import (
    FELL,
    PLAIN,
    REPLAYED,
    REROLL,
    decisive_test,
    forces,
    may_reroll,
    standing,
)
from sheets.games.ogl.table import KEY, LIGHT, book_of, light_of, uncounted
from sheets.games.ogl.terms import chosen, terms_of, test
from sheets.log.line import Facts
from sheets.models import State
from sheets.seat import Seat
from sheets.views.roll import answer, read_roll


class SequelForm(forms.Form):
    test = forms.IntegerField(min_value=1, max_value=2**63 - 1)
    second = forms.RegexField(r"^(reroll|hit|dodged)$")


@action
@transaction.atomic
def fight(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_write(request, character_id, KEY)
    asked, dice, secrecy = read_roll(request, seat)
    receipt = rolling.roll(
        seat, fingerprint(request), lambda sheet: _fought(seat, sheet, asked, dice), secrecy
    )
    return _answer(request, seat, receipt)


@action
@transaction.atomic
def second_roll(request: HttpRequest, character_id: int) -> HttpResponse:
    seat = access.character_write(request, character_id, KEY)
    rolling.require_unpaused(seat.campaign)
    values = cleaned(SequelForm(request.POST))

    def act(sheet: Sheet, trial: Trial) -> Outcome:
        dice = seat.dice(request.POST.get("dice", ""))
        if values["second"] == REROLL:
            return _rerolled(seat, sheet, trial, dice)
        if not (force := forces(trial).get(values["second"])):
            raise Refusal(_("There is no damage to roll for this test."))
        attack = standing(trial.first, trial.sequels)
        return combat.roll_damage(sheet, book_of(seat), attack, force, dice)

    receipt = latest.improve(seat, fingerprint(request), values["test"], act)
    return _answer(request, seat, receipt)


def _answer(request: HttpRequest, seat: Seat, receipt: ledger.Receipt) -> HttpResponse:
    """Actions, reactions and conditions are shown outside the vitals, so the page follows."""
    response = answer(request, seat, receipt)
    return trigger_client_event(response, "changed") if receipt.entry.changes else response


def _fought(seat: Seat, sheet: Sheet, asked: Asked, dice: Dice) -> Outcome:
    book, light, tactics = book_of(seat), light_of(seat), chosen(asked, "tactic")
    what, _dot, rest = asked.subject.partition(".")
    weapon, _dot, use = rest.partition(".")
    sheet = uncounted(seat, sheet)
    match what:
        case "strike_rank":
            return combat.start_round(sheet, book, dice, "surprised" in tactics)
        case "spell":
            return magic.cast(sheet, book, rest, terms_of(book, asked), seat.now, dice)
        case "attack":
            reach = combat.wield(sheet, book, weapon, use).figures.range
            plan = combat.Attack(
                weapon,
                use,
                metres=reach + 1 if reach and "far" in tactics else 0,
                charge="charge" in tactics,
                flurry="flurry" in tactics,
                free="free" in tactics,
                precise=dict(asked.options).get("precise", ""),
            )
            terms = terms_of(book, asked, light, "ranged" if reach else "close")
            outcome = combat.attack(sheet, book, plan, terms, dice)
            return replace(outcome, facts=outcome.facts | {PLAIN: True})
        case "parry" | "dodge" | "dive":
            terms = terms_of(book, asked, applying_to="parry" if what == "parry" else "dodge")
            against = {"ranged": what == "dive"}
            return combat.defend(
                sheet, book, combat.Defence(what, weapon, use), against, terms, dice
            )
    return test(sheet, book, asked, dice, {LIGHT: light})


def _rerolled(seat: Seat, sheet: Sheet, trial: Trial, dice: Dice) -> Outcome:
    if not may_reroll(trial):
        raise Refusal(_("This roll has had effects, so it cannot be rolled again by itself."))
    book, facts = book_of(seat), standing(trial.first, trial.sequels)
    if trial.kind == FELL:
        changes = _changes(seat, trial)
        outcome = heroics.tumble_again(sheet, book, facts, changes, seat.now, dice)
    elif facts.get("procedure") in REPLAYED:
        changes = _changes(seat, trial)
        outcome = heroics.replay(sheet, changes, lambda before: _again(seat, before, facts, dice))
    else:
        outcome = heroics.reroll(sheet, book, facts, dice)
    noted = outcome.facts | {"of": trial.kind, "rerolled": decisive_test(trial)["roll"]}
    return replace(outcome, kind=REROLL, facts=noted)


def _again(seat: Seat, sheet: Sheet, facts: Facts, dice: Dice) -> Outcome:
    book, now = book_of(seat), seat.now
    terms = Terms(
        *(facts["difficulty"], facts["haste"], facts["modifier"], tuple(facts["situations"])),
        helpers=(10 * facts["modifiers"].get("assistance", 0),),
    )
    match facts["procedure"]:
        case "spell":
            return magic.cast(sheet, book, facts["spell"], terms, now, dice)
        case "effort":
            return fatigue.exert(sheet, book, facts["activity"], now, dice)
        case "collapse":
            return fatigue.stay_up(sheet, book, now, dice)
        case "survival":
            return deprivation.survive(sheet, book, terms, now, dice)
    return procedures.tame(sheet, book, facts["stage"], now, dice)


def _changes(seat: Seat, trial: Trial) -> list[Change]:
    """Those of the roll, then those of its re-rolls. Nothing else may have followed from it."""
    since = seat.character.entries.filter(pk__gte=trial.entry_id).order_by("pk")
    standing_entries = since.exclude(state=State.UNDONE).exclude(kind="undo")
    rows = list(standing_entries.values_list("kind", "changes"))
    if any(changes and kind != REROLL for kind, changes in rows[1:]):
        raise Refusal(_("The sheet has changed since that roll, so it cannot be rolled again."))
    return [change for _kind, changes in rows for change in changes]
