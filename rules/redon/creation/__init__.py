"""Making a R.E.D.O.N. character: guided, at random, or from a paper sheet.

Keep a `Draft` as JSON (`model_dump(mode="json")`, `Draft.model_validate`). Every function is pure.
A choice returns the new draft. Whatever may roll returns a `Progress`: the new draft, with the
facts and rows to log when `rolls` is not empty. Bad input raises a `Refusal`.

Step        Changes                                 Shows
identity    set_identity, suggest_name
qualities   roll_qualities, reroll                  quality_lines, reroll_odds, height
profession  choose_profession, choose_speciality    professions, group, specialities
aptitudes   set_ranks, suggest_ranks                aptitude_lines, rank_budget
gear        roll_purse, set_quantity, suggest_gear  purse, accounts, till, belongings
review      build                                   problems, reminders, preview

`Draft.rolls` only grows: a re-roll is a new subject, and only the last counts. `dice_due` says
which dice a roll needs. A change is not refused for making a later step illegal: `problems`
reports it, and `build` waits. `complete` finishes any draft; from an empty one it makes the
random character. `copy_paper` needs no draft. Race, métier and group end up on the sheet.
"""

from rules.redon.creation.aptitudes import (
    AptitudeLine,
    aptitude_lines,
    rank_budget,
    set_ranks,
    suggest_ranks,
)
from rules.redon.creation.attributes import (
    QualityLine,
    RerollOdds,
    height,
    qualities,
    quality_lines,
    reroll,
    reroll_odds,
    roll_qualities,
)
from rules.redon.creation.calling import (
    choose_profession,
    choose_speciality,
    group,
    professions,
    specialities,
)
from rules.redon.creation.draft import Draft
from rules.redon.creation.identity import set_identity, suggest_name
from rules.redon.creation.paper import Paper, PaperSkill, copy_paper
from rules.redon.creation.review import build, dice_due, preview, problems, reminders
from rules.redon.creation.shop import (
    accounts,
    belongings,
    purse,
    roll_purse,
    set_quantity,
    till,
)
from rules.redon.creation.suggested_gear import suggest_gear
from rules.redon.creation.unattended import complete

__all__ = [
    "AptitudeLine",
    "Draft",
    "Paper",
    "PaperSkill",
    "QualityLine",
    "RerollOdds",
    "accounts",
    "aptitude_lines",
    "belongings",
    "build",
    "choose_profession",
    "choose_speciality",
    "complete",
    "copy_paper",
    "dice_due",
    "group",
    "height",
    "preview",
    "problems",
    "professions",
    "purse",
    "qualities",
    "quality_lines",
    "rank_budget",
    "reminders",
    "reroll",
    "reroll_odds",
    "roll_purse",
    "roll_qualities",
    "set_identity",
    "set_quantity",
    "set_ranks",
    "specialities",
    "suggest_gear",
    "suggest_name",
    "suggest_ranks",
    "till",
]
