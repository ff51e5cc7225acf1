import pytest

from rules import redon
from rules.redon import Attack, BladeBreaker, Blow, Defence, Net, Strike
from tests.rules.common import faces, refused
from tests.rules.redon.common import BOOK, hero, play, scores, states, value

SWORD, WHIP = Attack("sword"), Attack("whip")
STILL = Defence(parries=False)


def fight(attacker, target, move, dice, defence=Defence(), book=BOOK):  # noqa: B008
    return redon.exchange(attacker, target, book, move, defence, faces(*dice))


def test_the_highest_d6_acts_first_and_only_ties_throw_again():
    order, rolls = redon.initiative(BOOK, 3, faces(4, 6, 4, 2, 2, 1, 5))
    assert (order, rolls) == ([1, 2, 0], [[4, 2, 1], [6], [4, 2, 5]])
    assert play(redon.roll_initiative, hero(), dice=[5]).facts["total"] == 5


def test_an_attack_is_right_for_every_base_modifier_and_roll():
    for base in range(1, 23):
        sheet = hero(stats={"override.attack": base})
        for modifier in range(-base, 3):
            expected = [
                "success" if roll <= base + modifier else "failure" for roll in range(1, 20)
            ]
            if -modifier < base / 2:
                expected[:2] = [grade.replace("success", "critical") for grade in expected[:2]]
            rolled = [
                play(redon.test, sheet, "attack", "ordinary", modifier, dice=[roll]).facts["grade"]
                for roll in range(1, 21)
            ]
            assert rolled == [*expected, "fumble"], (base, modifier)


def test_the_strength_bonus_is_one_for_each_point_over_twelve():
    def bonuses(stats):
        sheets = [hero(strength=strength, stats=stats) for strength in (5, 12, 13, 14, 15)]
        return [redon.base_of(sheet, BOOK, "damage_bonus") for sheet in sheets]

    assert bonuses({}) == [0, 0, 1, 2, 3]
    assert bonuses({"race.barbarian": 1}) == [0, 0, 1, 3, 4]


def test_a_blow_is_parried_or_else_reduced_by_protection():
    attacker, target = hero("sword", strength=14), hero("mail", "leather", "shield")
    assert fight(attacker, target, SWORD, [11]).target is None
    assert fight(attacker, target, SWORD, [10, 3, 8]).target.facts["landed"] == 0
    assert fight(attacker, target, SWORD, [10, 3, 9]).target.sheet.stat("damage") == 3 + 4 + 2 - 5


def test_a_master_stroke_is_dodged_at_half_parry_and_meets_only_natural_protection():
    barbarian = hero("mail", stats={"race.barbarian": 1})
    answer = fight(hero("sword"), barbarian, SWORD, [2, 3, 5]).target
    assert (scores(answer), answer.facts["taken"]) == ([4], 6)
    statue = fight(hero("sword"), barbarian, SWORD, [2, 3, 5], Defence(living=False)).target
    assert statue.facts["taken"] == 2


def test_a_one_is_an_ace_on_either_die():
    first, answer = fight(hero("sword"), hero(), SWORD, [1, 3, 6, 1])
    assert redon.blows_of(first)[0].damage == 13
    assert first.facts["steps"][0]["ace"] and answer.facts["steps"][0]["ace"]
    riposte = play(redon.attack, answer.sheet, Attack(), dice=[14])
    assert (scores(riposte), states(riposte)) == ([13], {})


@pytest.mark.parametrize("total", range(2, 13))
def test_a_fumble_is_a_fall_on_3_to_5_and_9_to_11(total):
    extra = [3] if total in (2, 12) else []
    dice = [20, total // 2, total - total // 2, *extra]
    for outcome in (
        play(redon.attack, hero("sword"), SWORD, dice=dice),
        play(redon.defend, hero("sword"), [Blow()], Defence(), dice=dice),
        play(redon.fumble, hero("sword"), dice=dice[1:]),
    ):
        assert ("prone" in states(outcome)) == (total in (3, 4, 5, 9, 10, 11))
        assert ("off_guard" in states(outcome)) == (total in (6, 7, 8))
        assert redon.ruined(outcome.sheet, "sword") == (total == 2)
        assert outcome.sheet.stat("damage") == (3 if total == 12 else 0)


@pytest.mark.parametrize(("armour", "needed"), [("scale", [8, 10]), ("plate", [4, 6])])
def test_getting_up_in_heavy_armour_takes_both_rolls_on_the_second_round(armour, needed):
    fallen = play(redon.fumble, hero(armour), dice=[2, 2]).sheet
    with refused("too soon"):
        play(redon.get_up, fallen, dice=needed)
    fallen = play(redon.end_rounds, fallen, 1, dice=[]).sheet
    risen = play(redon.get_up, fallen, dice=needed)
    assert (scores(risen), states(risen)) == (needed, {})
    for dice in ([needed[0] + 1, 2], [2, needed[1] + 1]):
        assert "prone" in states(play(redon.get_up, fallen, dice=dice))


def test_getting_up_in_light_armour_takes_no_roll():
    assert play(redon.get_up, hero("mail", stats={"condition.prone": 2}), dice=[]).facts["success"]


def test_a_whip_doubles_wounds_on_three_or_less_and_only_for_a_specialist():
    specialist, target = hero("whip", knows=["whip"]), hero("padded")
    cases = [(specialist, 3), (specialist, 4), (hero("whip"), 3)]
    answers = [fight(who, target, WHIP, [roll, 5], STILL).target for who, roll in cases]
    assert [answer.facts["taken"] for answer in answers] == [8, 4, 4]


def test_a_hold_costs_two_of_everything_until_half_dexterity_breaks_it():
    hold = WHIP._replace(whip="hold")
    held = fight(hero("whip", knows=["whip"]), hero(), hold, [3, 1], STILL).target.sheet
    assert (value(held, "attack"), value(held, "parry")) == (8, 6)
    assert play(redon.end_rounds, held, 2, dice=[]).sheet.stat("damage") == 1 + 4
    assert states(play(redon.break_free, held, "held", 0, dice=[7])) == {"held": 1}
    assert states(play(redon.break_free, held, "held", 0, dice=[6])) == {}


@pytest.mark.parametrize(
    ("dice", "after"),
    [([4], []), ([5, 1, 1], ["disarmed"]), ([5, 6, 6], ["disarmed"]), ([5, 2, 2], ["prone"])],
)
def test_unbalancing_tests_a_third_of_dexterity_and_disarms_on_2_or_12(dice, after):
    answer = play(redon.defend, hero("sword"), [Blow(effect="unbalance")], STILL, dice=dice)
    assert (scores(answer), list(states(answer))) == ([4], after)


def test_a_net_takes_dexterity_then_level_plus_dexterity_percent_then_a_roll_at_minus_four():
    caster = hero("net", knows=["net"], stats={"level": 3})
    assert fight(caster, hero(), Net(), [13]).target is None
    assert fight(caster, hero(), Net(), [12, 16]).target is None
    assert states(fight(caster, hero(), Net(), [12, 15, 8]).target) == {}
    assert states(fight(caster, hero(), Net(), [12, 15, 9]).target) == {"entangled": 1}


def test_a_kun_tokas_strength_bonus_goes_by_thresholds_and_stops_at_the_maximum():
    def damage(strength, face=1, aimed=0):
        monk = hero(knows=["kun_to"], strength=strength)
        outcome = play(redon.strike, monk, Strike("fist", aimed=aimed), dice=[3, face])
        return redon.blows_of(outcome)[0].damage

    assert [damage(strength) - 2 for strength in range(13, 22)] == [0, 1, 1, 2, 2, 3, 3, 4, 4]
    assert (damage(12, aimed=3), damage(20, face=4, aimed=5)) == (5, 10)


def test_an_aimed_blow_gives_up_half_the_strikes_attack_at_most():
    monk = hero(knows=["kun_to"])
    assert redon.strike_score(monk, BOOK, Strike("fist", aimed=5)).value == 6
    with refused("0 to 5"):
        redon.strike_score(monk, BOOK, Strike("fist", aimed=6))


def test_a_knee_takes_five_off_the_next_parry_alone_even_on_a_miss():
    monk = play(redon.strike, hero(knows=["kun_to"]), Strike("knee"), dice=[15]).sheet
    assert scores(play(redon.defend, monk, [Blow(), Blow()], Defence(), dice=[9, 9])) == [3, 8]


def test_a_combination_needs_its_first_attack_parried_or_not_and_then_its_percentage():
    monk, heron = hero(knows=["kun_to"]), Strike(combination="heron")
    assert scores(fight(monk, hero(), heron, [11]).attacker) == [10]
    assert not fight(monk, hero(), heron, [10, 2, 26, 8]).attacker.facts["chained"]
    first, answer = fight(monk, hero(), heron, [10, 2, 25, 3, 8, 9])
    assert (first.facts["chained"], answer.facts["landed"], answer.facts["taken"]) == (True, 1, 7)


def test_a_nunchaku_stuns_for_three_rounds_above_85():
    monk, swing = hero("nunchaku", knows=["kun_to"], strength=13), Attack("nunchaku")
    assert value(monk, "parry") == 5
    assert states(fight(monk, hero(), swing, [5, 4, 6, 85], STILL).target) == {}
    assert states(fight(monk, hero(), swing, [5, 4, 6, 86, 9], STILL).target) == {}
    hit = fight(monk, hero(), swing, [5, 4, 6, 86, 10], STILL).target.sheet
    assert (hit.stat("damage"), value(hit, "attack"), value(hit, "parry")) == (11, 8, 5)
    left = [states(play(redon.end_rounds, hit, count, dice=[])) for count in (2, 3)]
    assert left == [{"stunned": 1}, {}]


def test_a_sweep_rolls_half_attack_for_each_and_stops_at_a_fumble():
    around, dice = [(hero(), Defence())] * 4, faces(2, 1, 6, 6, 20, 2, 2)
    hit, miss, fumble = redon.sweep(hero("sword", knows=["sweep"]), around, BOOK, SWORD, dice)
    assert (scores(hit.attacker), hit.attacker.facts["grade"]) == ([5], "success")
    assert (scores(hit.target), hit.target.facts["taken"]) == ([5], 1 + 4 + 5)
    assert (miss.target, states(fumble.attacker)) == (None, {"prone": 1})


@pytest.mark.parametrize(("blade", "needed"), [("foil", 15), ("rapier", 13)])
def test_a_stamped_blade_saves_at_its_number(blade, needed):
    fencer = hero("rapier", knows=["blade_breaker"])
    low = redon.load({"switches": {"blades_save_low": True}})
    assert fight(fencer, hero(blade), BladeBreaker(), [12, 13]).target is None
    for roll in range(1, 21):
        for book, breaks in ((BOOK, roll < needed), (low, roll > needed)):
            answer = fight(fencer, hero(blade), BladeBreaker(), [12, 12, roll], book=book).target
            assert redon.ruined(answer.sheet, blade) == breaks


def test_the_blade_breaker_needs_a_blade_to_break_and_combines_with_no_other_botte():
    fencer = hero("rapier", knows=["blade_breaker", "jester"])
    with refused("foil or a rapier"):
        fight(fencer, hero("sword"), BladeBreaker(), [])
    jesting = redon.start_jester(fencer, BOOK).sheet
    assert scores(fight(jesting, hero(), Attack("rapier"), [5, 1, 2]).target) == [6]
    with refused("cannot be combined"):
        fight(jesting, hero("foil"), BladeBreaker(), [])


@pytest.mark.parametrize(
    ("sheet", "move", "words"),
    [
        (hero(), SWORD, "no longer among"),
        (hero("bow"), Attack("bow"), "not a melee weapon"),
        (hero("sword", stats={"condition.disarmed": 1}), SWORD, "not a melee weapon"),
        (hero("sword", stats={"item.sword.ruined": 1}), SWORD, "ruined"),
        (hero("sword", stats={"damage": 26}), SWORD, "out of the fight"),
        (hero("sword"), Attack("sword", sweep=True), "Sweeping attack"),
        (hero("sword"), Attack("sword", damage="lots"), "Cannot read"),
        (hero(), Strike("fist"), "Kun’To"),
        (hero(knows=["net"]), Net(), "Net"),
    ],
)
def test_a_move_that_cannot_be_made_is_refused_before_any_die(sheet, move, words):
    with refused(words):
        play(redon.act, sheet, move, dice=[])


def test_the_end_of_a_fight_clears_all_but_the_lack_of_air():
    sheet = hero(stats={"condition.prone": 1, "condition.choking": 1})
    assert states(redon.end_fight(sheet, BOOK)) == {"choking": 1}
