"""A Talamh round, with no database. Expected figures are worked out in the comments."""

import pytest

from rules.dice import Throw
from rules.outcome import Grade
from rules.talamh import Result, npcs
from rules.talamh.health import suffer
from rules.talamh.intents import Combatant, Intent, carried_over
from rules.talamh.rounds import Attack, Made, Round, Settled, Slot
from tests.heroes import BOOK

CRITICAL, SUCCESS, FAILURE, FUMBLE = Grade


def fighter(action=None, target=None, figures="Sword 50", side="foes", lost=0, hidden=False, **kit):
    sheet = npcs.quick(BOOK, figures, **kit).with_stats({"damage": lost})
    weapon = "bow" if action == "shoot" else "bronze_sword"
    return Combatant(side, sheet, action and Intent(action, weapon, target, 20), hidden)


def made(grade, quality=7, edge="bronze_sword", dodged=False):
    attack = Attack(edge, "1D8", Throw(5, (5,)), dodged) if edge else None
    return Made(Result(grade, quality, 50), attack)


def bouts(fighters, rolls=None, settled=None):
    rolls = {Slot(*slot): roll for slot, roll in (rolls or {}).items()}
    settled = {Slot(*slot): Settled(*one) for slot, one in (settled or {}).items()}
    return Round(BOOK, dict(enumerate(fighters, 1)), rolls, settled).bouts()


def needs(found):
    return [(*need.slot, need.skill, need.modifier) for bout in found for need in bout.needs]


# The book's grid. A hit is 5 + 1 for QR 7, less 2 of armour unless that is ignored.
GRID = {
    CRITICAL: ["parried", (1, 4), (1, 6), (1, 6)],
    SUCCESS: [(2, 4), "parried", (1, 4), (1, 4)],
    FAILURE: [(2, 6), (2, 4), "missed", "missed"],
    FUMBLE: [(2, 6), (2, 4), "missed", "missed"],
}


@pytest.mark.parametrize("second", Grade)
@pytest.mark.parametrize("first", Grade)
def test_the_melee_follows_the_grid_and_a_dodger_deals_no_damage(first, second):
    expected = GRID[first][list(Grade).index(second)]
    for action, edge in [("strike", "bronze_sword"), ("dodge", None)]:
        pair = [fighter("strike", 2, armour="2"), fighter(action, 1, armour="2")]
        rolls = {(1, "melee", 2): made(first), (2, "melee", 1): made(second, edge=edge)}
        [bout] = bouts(pair, rolls)
        if action == "dodge" and expected[0] != 1:
            expected = "dodged" if first.succeeded else "missed"
        assert (
            (bout.change.source, bout.change.amount) if bout.change else bout.verdict
        ) == expected


def test_an_outnumbered_fighter_rolls_once_for_each_opponent_at_a_penalty():
    found = bouts([fighter("strike", 2), *[fighter("strike", 1)] * 3])
    assert [need for need in needs(found) if need[0] == 1] == [
        (1, "melee", other, "sword", -20) for other in (2, 3, 4)
    ]
    assert [need[4] for need in needs(found) if need[0] != 1] == [0, 0, 0]


def test_missiles_go_first_by_falling_dexterity_and_wait_only_for_what_could_stop_them():
    slow, quick = (fighter("shoot", aim, f"Bow 50, DEX {dex}") for aim, dex in [(3, 9), (1, 15)])
    other = fighter("shoot", 3, "Bow 50, DEX 12")
    everyone = [slow, quick, fighter("strike", 2), other]
    order = [(bout.key.fighter, bout.key.purpose, bout.ready) for bout in bouts(everyone)]
    assert order == [(2, "shot", True), (4, "shot", True), (1, "shot", False), (2, "melee", False)]
    hit = {(2, "shot", 1): made(SUCCESS)}
    assert not bouts(everyone, hit)[2].ready
    assert bouts(everyone, hit, {(2, "shot", 1): (1, False)})[2].ready


def test_an_archer_felled_by_a_quicker_one_does_not_shoot():
    felled = fighter("shoot", 2, "Bow 50, DEX 9", lost=12)
    found = bouts([felled, fighter("shoot", 1, "Bow 50")], {(2, "shot", 1): made(SUCCESS)})
    assert [bout.key for bout in found] == [(2, "shot", 1)]


@pytest.mark.parametrize(("grade", "modifier"), [(SUCCESS, -20 - 15 - 7), (FAILURE, -20 - 15)])
def test_a_shot_loses_a_point_a_metre_and_the_shields_rating_and_quality(grade, modifier):
    pair = [fighter("shoot", 2, "Bow 70"), fighter("block", 0, "Sword 50, Shield 40")]
    found = bouts(pair, {(2, "block", 1): made(grade, edge=None)})
    assert needs(found) == [(2, "block", 1, "shield", 0), (1, "shot", 2, "bow", modifier)]


def test_a_dodge_must_be_declared_before_the_shot():
    pair = [fighter("shoot", 2, "Bow 70"), fighter("dodge")]
    in_time = {(1, "shot", 2): made(SUCCESS, dodged=True)}
    assert bouts(pair, in_time)[0].verdict == ""
    assert bouts(pair, in_time | {(2, "evade", 1): made(SUCCESS, edge=None)})[0].verdict == "dodged"
    assert bouts(pair, {(1, "shot", 2): made(SUCCESS)})[0].verdict == "hit"


@pytest.mark.parametrize(
    ("edge", "armour", "taken"),
    [
        ("bronze_sword", "bronze breastplate", 5 + 2 - 4),
        ("steel_sword", "bronze breastplate", 5 + 2 - (4 - 2)),
        ("steel_arrow", "steel breastplate", 5 + 2 - 5),
        ("bronze_sword", "9", 0),
    ],
)
def test_damage_is_dice_plus_quality_less_the_armour_that_steel_leaves(edge, armour, taken):
    pair = [fighter("strike", 2), fighter("nothing", armour=armour)]
    [bout] = bouts(pair, {(1, "melee", 2): made(SUCCESS, 14, edge)})
    assert bout.change.amount == taken


def test_a_hidden_fighter_attacks_unopposed_and_outnumbers_nobody():
    found = bouts([fighter("strike", 2), fighter("strike", 1), fighter("strike", 1, hidden=True)])
    assert [need[:3] + need[4:] for need in needs(found)] == [
        (1, "melee", 2, 0),
        (2, "melee", 1, 0),
        (3, "melee", 1, 0),
    ]


def test_first_aid_heals_a_quarter_of_its_quality_and_the_revived_wait_for_the_next_round():
    healer, rolls = fighter("aid", 2), {(1, "aid", 2): made(SUCCESS, 13, None)}
    [bout] = bouts([healer, fighter("strike", 3, lost=12), fighter("strike", 0)], rolls)
    assert (bout.change.target, bout.change.amount) == (2, 3)
    revived = [healer, fighter("strike", 3, lost=9), fighter("strike", 0)]
    assert len(bouts(revived, rolls, {(1, "aid", 2): (2, True)})) == 1


def test_blows_land_before_first_aid():
    sheet = fighter(lost=10).sheet
    assert suffer(sheet, BOOK, 7, 3).sheet.stats["damage"] == 9
    assert suffer(sheet, BOOK, 2, 2) is None


def opened(*fighters):
    everyone = dict(enumerate(fighters, 1))
    return list(carried_over(BOOK, everyone, everyone).values())


def test_at_first_everyone_takes_their_best_weapon_and_the_foes_spread_out():
    party = [fighter(side="party"), fighter(figures="Bow 60, Sword 50", side="party")]
    intents = opened(*party, *[fighter(figures="Axe 40, Shield 30")] * 4)
    assert [intent[:3] for intent in intents] == [
        ("strike", "bronze_sword", 3),
        ("shoot", "bow", 4),
        *[("block", "bronze_axe", target) for target in (1, 2, 1, 2)],
    ]


def test_an_intent_carries_over_until_its_target_falls_or_its_arrows_run_out():
    archer = fighter("shoot", 3, "Bow 60, Dagger 30", side="party")
    empty = archer._replace(sheet=archer.sheet.with_item("bronze_arrow", None))
    assert opened(archer, fighter("dodge"), fighter("nothing"))[0] == archer.intent
    assert opened(archer, fighter("dodge"), fighter("nothing", lost=12))[0].target == 2
    assert opened(empty, fighter("dodge"), fighter("dodge"))[0][:3] == (
        "strike",
        "bronze_dagger",
        3,
    )


def test_an_archer_who_was_struck_at_draws_a_blade_and_turns_on_the_attacker():
    archer = fighter("shoot", 2, "Bow 60, Dagger 30", side="party")
    assert opened(archer, fighter("dodge"), fighter("strike", 1))[0][:3] == (
        "strike",
        "bronze_dagger",
        3,
    )
    assert opened(archer, fighter("dodge"), fighter("strike", 1, hidden=True))[0] == archer.intent
