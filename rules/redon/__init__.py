"""R.E.D.O.N. in play. See also its `creation` package.

An action is `(sheet, book, input…, dice) -> Outcome`; its docstring gives its kind and facts.
All but `test` tell their dice and effects in `facts["steps"]`, which play.py describes. keys.py
lists the stats and the subjects. Choices are keys of the rulebook's tables.

           Actions                                   Queries
Scores     override, set_origin, set_technique,      derive (the rules'), base_of (or as typed),
           name_skill, correct                       score_of (effective, with `.odds`),
                                                     derived_subjects, subject_name, aptitude_of,
                                                     race_of, profession_of, group_of, level_of,
                                                     techniques_of
Tests      test, hunt, set_trap, search              asked_score, resolve, odds, hunt_minutes
Saves      save, resist_magic, face_gaze,            resistances, illusion_modifier
           disbelieve (to roll blind)
Health     hurt, treat                               hit_points_left, is_down
Attacker   roll_initiative, attack, strike, shoot,   initiative, wielded, attack_score,
           aim, cast_net, break_blade, start_jester, strike_score, most_aimed, missile_weapons,
           or `act` for any Move                     range_at, shot_modifiers, shot_score
Target     defend (against `blows_of` an outcome),   parry_score, protection_against,
           fumble, get_up, break_free                burden_of, escape_score
Both       exchange, sweep; proposals.py splits `defend` for a GM who has the last word
Rounds     end_rounds, end_fight, set_condition,     conditions_of, safe_breath
           hold_breath, breathe
Clock      start_hardship, breathe_fumes,            hazards_of, falling_due
           stop_hazard, settle
Items      save_objects, mark_item, repair           object_save, pack_saves, material_of,
                                                     is_magic, ruined, like_of, figures_of
Levels     award, gain_level, raise_aptitude         level_offer, rank_obstacle
NPCs                                                 creature, simple_npc; see npcs.py
Undo                                                 is_counter, is_sound, within_bounds

Every action with dice changes stats alone, so any of them can be held as a secret roll.
"""

from rules.redon.blows import Blow, blows_of
from rules.redon.book import Rulebook, load
from rules.redon.creatures import creature, simple_npc
from rules.redon.defence import Defence, defend, parry_score, protection_against
from rules.redon.derived import aptitude_of, base_of, derive, derived_subjects, subject_name
from rules.redon.edits import (
    correct,
    is_counter,
    is_sound,
    name_skill,
    override,
    set_origin,
    set_technique,
)
from rules.redon.equipment import figures_of, is_magic, like_of, material_of, ruined, wielded
from rules.redon.exchanges import BladeBreaker, Exchange, Move, Net, act, exchange, sweep
from rules.redon.experience import (
    LevelOffer,
    award,
    gain_level,
    level_offer,
    raise_aptitude,
    rank_obstacle,
)
from rules.redon.figures import Switches
from rules.redon.fumbles import burden_of, fumble, get_up
from rules.redon.grades import Odds, Result, odds, resolve
from rules.redon.hazards import (
    breathe_fumes,
    falling_due,
    hazards_of,
    settle,
    start_hardship,
    stop_hazard,
)
from rules.redon.health import hit_points_left, hurt, is_down, treat, within_bounds
from rules.redon.kun_to import Strike, most_aimed, strike, strike_score
from rules.redon.melee import Attack, attack, attack_score, initiative, roll_initiative
from rules.redon.missiles import (
    Shot,
    aim,
    missile_weapons,
    range_at,
    shoot,
    shot_modifiers,
    shot_score,
)
from rules.redon.objects import ObjectSave, mark_item, object_save, pack_saves, repair, save_objects
from rules.redon.origin import group_of, level_of, profession_of, race_of, techniques_of
from rules.redon.rolls import asked_score, hunt, hunt_minutes, search, set_trap, test
from rules.redon.rounds import (
    breathe,
    end_fight,
    end_rounds,
    hold_breath,
    safe_breath,
    set_condition,
)
from rules.redon.saves import (
    disbelieve,
    face_gaze,
    illusion_modifier,
    resist_magic,
    resistances,
    save,
)
from rules.redon.scores import Score, conditions_of, score_of
from rules.redon.specials import break_blade, break_free, cast_net, escape_score, start_jester

__all__ = [
    "Attack",
    "BladeBreaker",
    "Blow",
    "Defence",
    "Exchange",
    "LevelOffer",
    "Move",
    "Net",
    "ObjectSave",
    "Odds",
    "Result",
    "Rulebook",
    "Score",
    "Shot",
    "Strike",
    "Switches",
    "act",
    "aim",
    "aptitude_of",
    "asked_score",
    "attack",
    "attack_score",
    "award",
    "base_of",
    "blows_of",
    "break_blade",
    "break_free",
    "breathe",
    "breathe_fumes",
    "burden_of",
    "cast_net",
    "conditions_of",
    "correct",
    "creature",
    "defend",
    "derive",
    "derived_subjects",
    "disbelieve",
    "end_fight",
    "end_rounds",
    "escape_score",
    "exchange",
    "face_gaze",
    "falling_due",
    "figures_of",
    "fumble",
    "gain_level",
    "get_up",
    "group_of",
    "hazards_of",
    "hit_points_left",
    "hold_breath",
    "hunt",
    "hunt_minutes",
    "hurt",
    "illusion_modifier",
    "initiative",
    "is_counter",
    "is_down",
    "is_magic",
    "is_sound",
    "level_of",
    "level_offer",
    "like_of",
    "load",
    "mark_item",
    "material_of",
    "missile_weapons",
    "most_aimed",
    "name_skill",
    "object_save",
    "odds",
    "override",
    "pack_saves",
    "parry_score",
    "profession_of",
    "protection_against",
    "race_of",
    "raise_aptitude",
    "range_at",
    "rank_obstacle",
    "repair",
    "resist_magic",
    "resistances",
    "resolve",
    "roll_initiative",
    "ruined",
    "safe_breath",
    "save",
    "save_objects",
    "score_of",
    "search",
    "set_condition",
    "set_origin",
    "set_technique",
    "set_trap",
    "settle",
    "shoot",
    "shot_modifiers",
    "shot_score",
    "simple_npc",
    "start_hardship",
    "start_jester",
    "stop_hazard",
    "strike",
    "strike_score",
    "subject_name",
    "sweep",
    "techniques_of",
    "test",
    "treat",
    "wielded",
    "within_bounds",
]
