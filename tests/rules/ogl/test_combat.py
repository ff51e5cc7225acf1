from fractions import Fraction

import pytest

from rules import gear, ogl
from rules.dice import SeededDice
from rules.ogl import Rating, care, combat, keys
from rules.ogl.combat import Attack, Defence, Exchange
from rules.outcome import Grade
from tests.rules.common import refused
from tests.rules.ogl.common import BOOK, PLAIN, ansa, faces, left, storable, wounded

FIGHTER = ansa("war_sword", "short_bow", "javelin", strength=16, bow=61, **{"1h_sword": 70})
TARGET = ansa("leather_shirt", "buckler", "kite_shield", shield=64, dodge=54)
MISS = Exchange("miss")


def blow(plan, roll, *dice, defence=None, target=TARGET):
    attack = storable(combat.attack(FIGHTER, BOOK, plan, PLAIN, faces(roll))).facts
    reaction = defence and combat.defend(target, BOOK, defence[0], attack, PLAIN, faces(defence[1]))
    return storable(
        combat.take_blow(target, BOOK, attack, reaction and reaction.facts, 0, faces(*dice))
    )


def test_a_parry_takes_off_its_armour_points_once_or_twice():
    # A row for each parry and a column for each attack: critical, success, failure, fumble.
    riposte = Exchange("miss", riposte=True)
    assert [[combat.exchange(attack, "parry", parry) for attack in Grade] for parry in Grade] == [
        [Exchange("maximum", 2), Exchange("rolled", 2), riposte, riposte],
        [Exchange("maximum", 1), Exchange("rolled", 1), MISS, MISS],
        *[[Exchange("maximum"), Exchange("rolled"), MISS, MISS]] * 2,
    ]


def test_a_dodge_lessens_a_hit_by_giving_ground():
    over = Exchange("miss", overextended=True)
    least, usual = (Exchange(force, gives_ground=True) for force in ("minimum", "rolled"))
    assert [[combat.exchange(attack, "dodge", dodge) for attack in Grade] for dodge in Grade] == [
        [least, over, over, over],
        [usual, least, MISS, MISS],
        *[[Exchange("maximum"), Exchange("rolled"), MISS, MISS]] * 2,
    ]


def test_the_odds_of_an_exchange_are_exact():
    odds = combat.exchange_odds(Rating(70), "parry", Rating(50))
    assert (odds[Exchange("rolled", 1)], sum(odds.values())) == (Fraction(63 * 45, 10_000), 1)
    assert combat.exchange_odds(Rating(70))[MISS] == Fraction(30, 100)


def test_damage_is_weapon_plus_modifier_less_parry_and_armour():
    outcome = blow(Attack("war_sword"), 30, 10, 7, 2, defence=(Defence("parry", "buckler"), 60))
    parts = [outcome.facts[key] for key in ("location", "parried", "absorbed", "taken")]
    assert (parts, left(outcome.sheet, "chest")) == (["chest", 5, 1, 3], 4)
    assert blow(Attack("war_sword"), 71).sheet == TARGET
    assert blow(Attack("war_sword"), 30, 10, 1, defence=(Defence(), 50)).facts["rolled"] == 1


def test_a_critical_maximises_the_weapon_but_not_the_modifier():
    facts = blow(Attack("war_sword"), 7, 10, 1, target=ansa("chainmail_shirt")).facts
    assert (facts["rolled"], facts["bonus"], facts["taken"]) == (8, 1, 4)


def test_a_precise_attack_chooses_its_location_or_passes_armour():
    assert blow(Attack("war_sword", precise="head"), 30, 1, 1).facts["location"] == "head"
    assert blow(Attack("war_sword", precise="bypass"), 30, 10, 1, 1).facts["absorbed"] == 0
    assert blow(Attack("war_sword", precise="head"), 31).facts["force"] == "miss"


def test_knockback_counts_damage_before_armour_and_doubles_on_a_charge():
    assert [combat.knockback(BOOK, n, 12) for n in (12, 13, 16, 17, 22)] == [0, 1, 1, 2, 3]
    knight = ansa("plate_suit", constitution=21)
    facts = blow(Attack("war_sword", charge=True), 30, 10, 8, 2, 3, 99, target=knight).facts
    assert (facts["taken"], facts["knockback"], facts["became"]) == (7, 2, ["prone"])
    assert left(combat.slam(TARGET, BOOK, 0, faces(99, 20, 3)).sheet, "head") == 2


def test_an_impaling_critical_stays_in_until_it_is_torn_out_or_drawn_with_first_aid():
    sheet = blow(Attack("javelin", metres=5), 2, 10, 1, target=ansa(constitution=30)).sheet
    assert (ogl.body_of(sheet, BOOK)["chest"].impaled, left(sheet, "chest")) == (
        "javelin.thrown",
        4,
    )
    torn = combat.wrench(sheet, BOOK, "chest", True, 0, faces(3)).sheet
    drawn = care.treat(ansa(), sheet, BOOK, care.Treatment("extract", "chest"), PLAIN, 0, faces(5))
    spots = [ogl.body_of(one, BOOK)["chest"] for one in (torn, drawn[1].sheet)]
    assert [(spot.impaled, spot.left) for spot in spots] == [("", 1), ("", 4)]


def test_aim_range_and_a_weapons_minimums_change_the_score():
    sheet = FIGHTER
    for _aim in range(4):
        sheet = combat.act(sheet, BOOK, "aim").sheet
    assert combat.attack_check(sheet, BOOK, Attack("short_bow", metres=60)).score == 91
    assert combat.attack_check(FIGHTER, BOOK, Attack("short_bow", metres=61)).score == 30
    assert not combat.act(sheet, BOOK, "move").sheet.stat(keys.AIM)
    with refused("from 0 to 120"):
        combat.attack_check(FIGHTER, BOOK, Attack("short_bow", metres=121))
    assert (
        combat.wield(ansa("great_sword", strength=11, dexterity=10), BOOK, "great_sword").unwieldy
        == -15
    )


def test_a_thrown_weapon_uses_the_better_skill_and_a_bow_has_no_damage_modifier():
    assert combat.wield(ansa("javelin", throwing=60), BOOK, "javelin").skill == "throwing"
    modifiers = {arm.weapon: arm.damage_modifier for arm in combat.arsenal(FIGHTER, BOOK)}
    assert (modifiers["javelin"], modifiers["short_bow"], modifiers["unarmed"]) == (
        "1D2",
        "0",
        "1D2",
    )


def test_only_a_large_shield_parries_a_missile():
    assert combat.defence_check(TARGET, BOOK, Defence("parry", "kite_shield"), True).score == 60
    with refused("cannot parry"):
        combat.defence_check(TARGET, BOOK, Defence("parry", "buckler"), True)


def test_the_helpless_take_a_critical_and_cannot_react():
    attack = combat.attack(FIGHTER, BOOK, Attack("war_sword", helpless=True), PLAIN, faces())
    assert attack.facts["grade"] == "critical"
    with refused("no state to act"):
        combat.defend(
            TARGET.with_stats({"unconscious": 1}), BOOK, Defence(), attack.facts, PLAIN, faces(1)
        )


def test_strike_rank_is_a_die_plus_the_mean_of_dex_and_int():
    facts = combat.start_round(ansa(dexterity=15, intelligence=11), BOOK, faces(6)).facts
    assert (facts["rank"], facts["dexterity"]) == (19, 15)


def test_actions_and_reactions_are_two_pools_and_lost_actions_carry_over():
    sheet = combat.act(combat.start_round(ansa(), BOOK, faces(1)).sheet, BOOK, "defend").sheet
    dodged = combat.defend(sheet, BOOK, Defence(), {"ranged": False}, PLAIN, faces(50))
    assert (dodged.facts["score"], combat.pools(dodged.sheet, BOOK)) == (32, (3, 2, 2))
    sheet = wounded(dodged.sheet, "left_arm", 5, 4)
    with refused("no action left"):
        combat.act(sheet, BOOK, "move")
    sheet = combat.start_round(sheet, BOOK, faces(1)).sheet
    assert combat.pools(sheet, BOOK) == (3, 1, 3)
    assert combat.leave_fight(sheet, BOOK).sheet == wounded(ansa(), "left_arm", 5, 4)


def test_the_table_of_objects_is_the_books():
    assert [(one.armour_points, one.hit_points, one.force) for one in BOOK.objects.values()] == [
        *[(2, 5, 10), (4, 8, -30), (2, 6, None), (1, 3, 0), (4, 4, None), (4, 10, None)],
        *[(2, 4, None), (5, 250, None), (2, 15, 0), (4, 120, -40), (2, 25, 10), (3, 30, -10)],
        *[(4, 75, -30), (4, 40, None)],
    ]
    assert combat.force_check(ansa(athletics=60), BOOK, "iron_door").score == 60 - 2 - 30


def test_an_object_as_hard_as_the_weapon_damages_it_too():
    def strike(sheet, key, points, *dice):
        return storable(
            combat.strike_object(sheet, BOOK, key, points, "war_sword", "", faces(*dice))
        )

    soft = strike(FIGHTER, "reinforced_door", None, 8, 2)
    assert (soft.facts["left"], soft.sheet) == (23, FIGHTER)
    first = strike(FIGHTER, "chain", None, 8, 2)
    second = strike(first.sheet, "chain", first.facts["left"], 8, 2)
    assert [(one.facts["left"], one.facts["weapon_left"]) for one in (first, second)] == [
        (2, 4),
        (0, 0),
    ]
    with refused("broken"):
        strike(second.sheet, "rope", None, 1, 1)
    assert combat.repair(second.sheet, BOOK, "war_sword").sheet == FIGHTER
    assert gear.drop(second.sheet, BOOK, "war_sword", 1).sheet.stats == FIGHTER.stats


@pytest.mark.parametrize("key", BOOK.creatures)
def test_each_creature_fights_a_watchman_to_an_end(key):
    sheets, dice = [ogl.creature_sheet(BOOK, one) for one in (key, "watchman")], SeededDice(key)
    assert combat.arsenal(sheets[0], BOOK)[0].weapon == BOOK.creatures[key].items[0]
    for _round in range(200):
        sheets = [combat.start_round(sheet, BOOK, dice).sheet for sheet in sheets]
        for side in (0, 1) * 3:
            if combat.pools(sheets[side], BOOK).actions:
                plan = Attack(combat.arsenal(sheets[side], BOOK)[0].weapon)
                attack = combat.attack(sheets[side], BOOK, plan, PLAIN, dice)
                hit = storable(
                    combat.take_blow(sheets[1 - side], BOOK, attack.facts, None, 0, dice)
                )
                sheets[side], sheets[1 - side] = attack.sheet, hit.sheet
        sheets = [storable(combat.end_round(sheet, BOOK, dice)).sheet for sheet in sheets]
        if any(ogl.is_helpless(sheet, BOOK) for sheet in sheets):
            return
    pytest.fail("Nobody fell.")


def test_a_bare_handed_blow_under_martial_arts_does_more_damage():
    monk = ansa(unarmed=70, martial_arts=30)
    attacks = [combat.attack(monk, BOOK, Attack(), PLAIN, faces(roll)) for roll in (30, 31)]
    assert [one.facts["damage"] for one in attacks] == ["2D3", "1D3"]
