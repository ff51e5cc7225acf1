"""Making an OGL character: guided, at random, or from a paper sheet.

Keep a `Draft` as JSON (`model_dump(mode="json")`, `Draft.model_validate`). Every function is pure.
A choice returns the new draft. Whatever records dice returns a `Progress`: the new draft, with the
facts and rows to log when `rolls` is not empty. Bad input raises a `Refusal`.

Step             Changes                                   Shows
identity         set_name, suggest_name, choose_rank       open_ranks, rank_of
characteristics  roll_characteristics, swap, set_raises,   rolled, characteristics, raise_budget
                 suggest_raises
background       choose_background, set_picks,             choices
                 name_speciality, suggest_picks
profession       choose_profession, and those three        open_professions, choices
skills           set_skills, buy_skill, name_speciality,   skill_lines, skill_budget,
                 forget_skill, suggest_skills              skills_on_sale
gear             roll_purse, set_quantity, suggest_gear    purse, accounts, till
review           build                                     problems, reminders, preview

Derived attributes come from `ogl.attributes_of`, `body_of` and `load_of` on the `preview`.
No die is ever rolled twice: `Draft.rolls` only grows. `dice_due` says which dice a roll needs.
A change is not refused for making a later step illegal, and erases nothing there: `problems`
reports it, and `build` waits. `complete` finishes any draft; from an empty one it makes the
random character. `copy_paper` needs no draft.
"""

from rules.ogl.creation.attributes import (
    characteristics,
    raise_budget,
    roll_characteristics,
    rolled,
    set_raises,
    suggest_raises,
    swap,
)
from rules.ogl.creation.draft import Draft
from rules.ogl.creation.identity import choose_rank, open_ranks, rank_of, set_name, suggest_name
from rules.ogl.creation.paper import Paper, PaperSkill, copy_paper
from rules.ogl.creation.review import build, dice_due, preview, problems, reminders
from rules.ogl.creation.shop import accounts, purse, roll_purse, set_quantity, till
from rules.ogl.creation.skills import (
    SkillLine,
    buy_skill,
    forget_skill,
    set_skills,
    skill_budget,
    skill_lines,
    skills_on_sale,
)
from rules.ogl.creation.suggested_gear import suggest_gear
from rules.ogl.creation.suggested_skills import suggest_picks, suggest_skills
from rules.ogl.creation.training import (
    Choice,
    choices,
    choose_background,
    choose_profession,
    name_speciality,
    open_professions,
    set_picks,
)
from rules.ogl.creation.unattended import complete

__all__ = [
    "Choice",
    "Draft",
    "Paper",
    "PaperSkill",
    "SkillLine",
    "accounts",
    "build",
    "buy_skill",
    "characteristics",
    "choices",
    "choose_background",
    "choose_profession",
    "choose_rank",
    "complete",
    "copy_paper",
    "dice_due",
    "forget_skill",
    "name_speciality",
    "open_professions",
    "open_ranks",
    "preview",
    "problems",
    "purse",
    "raise_budget",
    "rank_of",
    "reminders",
    "roll_characteristics",
    "roll_purse",
    "rolled",
    "set_name",
    "set_picks",
    "set_quantity",
    "set_raises",
    "set_skills",
    "skill_budget",
    "skill_lines",
    "skills_on_sale",
    "suggest_gear",
    "suggest_name",
    "suggest_picks",
    "suggest_raises",
    "suggest_skills",
    "swap",
    "till",
]
