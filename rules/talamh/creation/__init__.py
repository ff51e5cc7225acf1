"""Making a Talamh character: guided, at random, or from a paper sheet.

Keep a `Draft` as JSON (`model_dump(mode="json")`, `Draft.model_validate`). Every function is pure.
A choice returns the new draft. Whatever may roll returns a `Progress`: the new draft, with the
facts and rows to log when `rolls` is not empty. Bad input raises a `Refusal`.

Step             Changes                                  Shows
identity         set_identity, suggest_name
characteristics  roll_characteristics, swap,              characteristics, points_budget,
                 buy_characteristics, choose_method       traits, hit_points
class            roll_class, choose_class, roll_purse     class_is_bound, purse
skills           set_skills, name_skill, forget_skill,    skill_lines, skill_budget
                 suggest_skills
gear             set_quantity, choose_grant, roll_grants, till, grants, accounts, belongings
                 suggest_gear
review           build                                    problems, reminders, preview

No die is ever rolled twice: `Draft.rolls` only grows. `dice_due` says which dice a roll needs.
A change is not refused for making a later step illegal, and erases nothing there: `problems`
reports it, and `build` waits. `complete` finishes any draft; from an empty one it makes the
random character. `copy_paper` needs no draft.
"""

from rules.talamh.creation.attributes import (
    buy_characteristics,
    characteristics,
    choose_method,
    hit_points,
    points_budget,
    roll_characteristics,
    swap,
    traits,
)
from rules.talamh.creation.draft import Draft
from rules.talamh.creation.granted import GrantLine, choose_grant, grants, roll_grants
from rules.talamh.creation.identity import set_identity, suggest_name
from rules.talamh.creation.paper import Paper, PaperSkill, copy_paper
from rules.talamh.creation.review import (
    build,
    dice_due,
    preview,
    problems,
    reminders,
)
from rules.talamh.creation.shop import Accounts, accounts, belongings, set_quantity, till
from rules.talamh.creation.skills import (
    SkillLine,
    forget_skill,
    name_skill,
    set_skills,
    skill_budget,
    skill_lines,
)
from rules.talamh.creation.standing import (
    choose_class,
    class_is_bound,
    purse,
    roll_class,
    roll_purse,
)
from rules.talamh.creation.suggested_gear import suggest_gear
from rules.talamh.creation.suggested_skills import suggest_skills
from rules.talamh.creation.unattended import complete

__all__ = [
    "Accounts",
    "Draft",
    "GrantLine",
    "Paper",
    "PaperSkill",
    "SkillLine",
    "accounts",
    "belongings",
    "build",
    "buy_characteristics",
    "characteristics",
    "choose_class",
    "choose_grant",
    "choose_method",
    "class_is_bound",
    "complete",
    "copy_paper",
    "dice_due",
    "forget_skill",
    "grants",
    "hit_points",
    "name_skill",
    "points_budget",
    "preview",
    "problems",
    "purse",
    "reminders",
    "roll_characteristics",
    "roll_class",
    "roll_grants",
    "roll_purse",
    "set_identity",
    "set_quantity",
    "set_skills",
    "skill_budget",
    "skill_lines",
    "suggest_gear",
    "suggest_name",
    "suggest_skills",
    "swap",
    "till",
    "traits",
]
