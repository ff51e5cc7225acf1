"""OGL d100 in play.

An action is `(sheet, book, ..., dice) -> Outcome`, and bad input raises a `Refusal`. `now` is the
game clock's minute. Each function's docstring gives its kind and facts. A test is made in two
steps, so that its odds can be shown first: `prepare` (or any `*_check`) gives a `Check` with
`.score`, `.odds` and `.rating`, and `roll` throws it. `test` does both. `Terms` holds what the
table chooses. A "test" with a `procedure` fact comes from one of the rules below.

Module        Actions                                      Queries
(here)        test, roll, roll_against, award, correct,    resolve, odds, prepare, skill_scores,
              settle                                       body_of, attributes_of, load_of, ...
contests                                                   oppose, oppose_odds, places,
                                                           competition_odds, large_group
rolls                                                      chance_against, duration,
                                                           situations_for
procedures    track, set_taming, tame                      climb, swim, balance, sprint, jump,
                                                           throw, mechanism (all checks); rates,
                                                           jump_reach, throw_range, track_odds,
                                                           taming_obstacle
wounds        hurt, heal, set_condition                    (its docstring: the facts of any wound)
care          treat                                        treatments, treatment_check
combat        see its docstring
heroics       reroll, replay, soften, lucky_turn           can_reroll
magic         cast, set_spell, spend_magic, regain_magic   spells_of, casting_check
movement                                                   movement_of, pace, travel,
                                                           walking_minutes, light_at
fatigue       set_activity, set_fatigue, exert, stay_up    activity_of, level_key, effort_check,
                                                           collapse_check
deprivation   go_without, provide, survive                 lacks, survival_check
hazards       fall, burn, suffocate, breathe               fall_dice, breath_left, gasp_check
afflictions   inflict, run_course, cure                    resistance; ailments.ailments_of
recovery      heal_naturally                               mending
improvement   raise_skill, learn_skill,                    methods_for, study_days, raise_odds,
              raise_characteristic                         characteristic_offer
edits         grant_skill, weigh                           bounds
creatures                                                  creature_sheet, simple_npc
creation      see its docstring

A GM's own disease, poison, spell or object is an override, such as
`load({"afflictions": {key: fields}})` with the fields of `entries.Affliction`.
"""

from rules.ogl.ailments import ailments_of, current_characteristics
from rules.ogl.attributes import Attributes, Load, attributes_of, load_of
from rules.ogl.body import Spot, body_of, conditions_of, is_helpless
from rules.ogl.book import Rulebook, load
from rules.ogl.contests import Contest, oppose, oppose_odds
from rules.ogl.creatures import creature_sheet, simple_npc
from rules.ogl.edits import correct, is_counter, is_sound
from rules.ogl.figures import Switches
from rules.ogl.grades import Odds, Rating, Result, odds, resolve, result_of
from rules.ogl.improvement import award
from rules.ogl.rolls import Check, Terms, prepare, roll, roll_against, test
from rules.ogl.scores import Score, score_of, skill_scores
from rules.ogl.skills import base_of, characteristics_of, skill_name, subject_name
from rules.ogl.timeline import falling_due, settle

__all__ = [
    "Attributes",
    "Check",
    "Contest",
    "Load",
    "Odds",
    "Rating",
    "Result",
    "Rulebook",
    "Score",
    "Spot",
    "Switches",
    "Terms",
    "ailments_of",
    "attributes_of",
    "award",
    "base_of",
    "body_of",
    "characteristics_of",
    "conditions_of",
    "correct",
    "creature_sheet",
    "current_characteristics",
    "falling_due",
    "is_counter",
    "is_helpless",
    "is_sound",
    "load",
    "load_of",
    "odds",
    "oppose",
    "oppose_odds",
    "prepare",
    "resolve",
    "result_of",
    "roll",
    "roll_against",
    "score_of",
    "settle",
    "simple_npc",
    "skill_name",
    "skill_scores",
    "subject_name",
    "test",
]
