import re

import pytest

from pages.keys import new_key
from play.fights import flow, results, state, turns
from play.fights.games import tactics_of
from play.fights.steps import Hand
from rules import redon
from rules.dice import SeededDice, TypedDice
from sheets.models import Character
from tests.fights.conftest import last
from tests.heroes import refusal, sheet_of, words
from tests.redon_play.conftest import BOOK


def lost(character):
    return sheet_of(character).stat("damage")


def conditions(character):
    return redon.conditions_of(sheet_of(character), BOOK)


@pytest.fixture
def duel(arena):
    """The orc (Attack 17, Parry 8, protection 2) acts before Ulrich, who wears scale."""
    ulrich, orc = arena.hero("mace", "scale"), arena.foe()
    arena.fight(orc, ulrich)
    return ulrich, orc


def bout(arena, *items, technique, **foe):
    ulrich, orc = arena.hero(*items, techniques=[technique]), arena.foe(**foe)
    arena.fight(ulrich, orc)
    return ulrich, orc


def test_the_highest_d6_acts_first_and_ties_are_thrown_again(arena):
    ulrich, orc, troll = arena.hero(), arena.foe(), arena.foe("Troll")
    hand = Hand(arena.gm.user, arena.cast.campaign, new_key())
    sides = {ulrich.pk: "party", orc.pk: "foes", troll.pk: "foes"}
    flow.start(hand, sides, dice=TypedDice([4, 4, 5, 1, 6]))
    assert re.findall(r"(\d) · (\w+) · Attacks", arena.reads()) == [
        ("5", "Troll"),
        ("4", "Orc"),
        ("4", "Ulrich"),
    ]


def test_a_turn_waits_until_the_blow_before_it_is_settled(arena, duel):
    ulrich, orc = duel
    arena.throws(orc, "turn", ulrich, "9 6")
    arena.throws(ulrich, "guard", orc, "11")
    assert "no longer calls" in refusal(arena.roll(ulrich, "turn", orc, "15"))
    assert lost(ulrich) == 0
    arena.applies()
    assert lost(ulrich) == 6 - BOOK.items["scale"].armour.protection
    arena.throws(ulrich, "turn", orc, "13")
    assert "No hit" in arena.reads()


def test_a_parry_at_or_below_the_score_stops_the_blow(arena, duel):
    ulrich, orc = duel
    arena.throws(orc, "turn", ulrich, "9 6")
    arena.throws(ulrich, "guard", orc, "10")
    assert "Parried" in arena.reads()
    assert not arena.listed()["listed"]


@pytest.mark.parametrize(("fields", "taken"), [({}, 6), ({"amount": "11"}, 11), ({"skip": 1}, 0)])
def test_a_master_stroke_passes_armour_and_the_gm_has_the_last_word(arena, duel, fields, taken):
    ulrich, orc = duel
    arena.throws(orc, "turn", ulrich, "2 6")
    assert "Parry 10 ÷ 2 = 5" in arena.reads()
    arena.throws(ulrich, "guard", orc, "6")
    [key] = arena.listed()["listed"]
    choice = {
        "skip" if "skip" in fields else "apply": key,
        f"amount-{key}": fields.get("amount", ""),
    }
    arena.do("fight/settle", **arena.listed(), **choice)
    assert lost(ulrich) == taken
    assert "Orc hits Ulrich" in arena.reads()


def test_a_fumble_floors_a_fighter_who_must_roll_to_get_up_in_armour(arena, duel):
    ulrich, orc = duel
    arena.throws(orc, "turn", ulrich, "18")
    arena.throws(ulrich, "turn", orc, "20 2 2")
    assert conditions(ulrich) == {"prone": 1}
    arena.do("fight/next")
    arena.declares(orc, "nothing/")
    assert "Strength 14 −4 = 10" in arena.reads()
    arena.throws(ulrich, "turn", None, "10 5")
    assert not conditions(ulrich)
    arena.do("fight/next")
    assert arena.plan(ulrich)["turn"]["detail"] == "mace"


def test_the_whip_holds_and_hurts_each_round_until_the_fight_ends(arena):
    ulrich, orc = bout(arena, "whip", technique="whip", armour="")
    arena.declares(ulrich, "attack/whip", orc, whip="hold", initiative=9)
    arena.throws(ulrich, "turn", orc, "3 1")
    arena.throws(orc, "guard", ulrich, "15")
    assert not conditions(orc)
    arena.applies()
    before = lost(orc)
    arena.do("fight/next")
    assert (conditions(orc), lost(orc) - before) == ({"held": 1}, 2)
    assert "Dexterity 12 ÷ 2 = 6" in arena.reads()
    assert arena.undo(last("fight_round")).status_code == 200
    assert (arena.round, lost(orc)) == (1, before)
    arena.do("fight/end")
    assert not conditions(orc)


def test_an_unbalanced_foe_drops_its_weapon_and_spends_a_turn_on_it(arena):
    ulrich, orc = bout(arena, "whip", technique="whip", weapon="mace")
    arena.declares(ulrich, "attack/whip", orc, whip="unbalance")
    arena.throws(ulrich, "turn", orc, "3 1")
    arena.throws(orc, "guard", ulrich, "15 5 6 6")
    arena.applies()
    assert "can no longer be done" in arena.reads()
    arena.declares(orc, "pick_up/")
    arena.throws(orc, "turn", None)
    assert not conditions(orc)


def test_a_net_entangles_only_once_the_gm_applies_it(arena):
    ulrich, orc = bout(arena, "net", technique="net")
    arena.declares(ulrich, "net/", orc)
    arena.throws(ulrich, "turn", orc, "14 18")  # Level 4 and Dexterity 14 make 18 %.
    arena.throws(orc, "guard", ulrich, "9")
    assert not conditions(orc)
    arena.applies()
    assert (conditions(orc), lost(orc)) == ({"entangled": 1}, 0)
    assert arena.undo(last("suffered")).status_code == 200
    assert not conditions(orc)


def test_the_blade_breaker_ruins_a_rapier_that_rolls_under_13(arena):
    ulrich, orc = bout(arena, "foil", technique="blade_breaker", weapon="rapier")
    arena.declares(ulrich, "blade_breaker/", orc)
    arena.throws(ulrich, "turn", orc, "14 14")
    arena.throws(orc, "guard", ulrich, "12")
    assert "Weapon broken" in arena.reads()
    arena.applies()
    assert redon.ruined(sheet_of(orc), "rapier") == 1


def test_a_sweep_rolls_half_attack_at_each_foe_until_a_fumble(arena):
    ulrich = arena.hero(techniques=["sweep"])
    foes = [arena.foe(name) for name in ("Orc", "Troll", "Ogre")]
    arena.fight(ulrich, *foes)
    arena.declares(ulrich, "sweep/", around=[foe.pk for foe in foes])
    assert arena.reads().count("Attack 12 ÷ 2 = 6") == 3
    arena.throws(ulrich, "turn", foes[0], "6 1")
    arena.throws(foes[0], "guard", ulrich, "6")
    arena.applies()
    assert lost(foes[0]) == 1 + 2 + 5 - 2
    arena.throws(ulrich, "turn", foes[1], "20 3 4")
    assert "Ulrich · Sweeps at Ogre" not in arena.reads()


def test_a_combination_is_parried_strike_by_strike(arena):
    ulrich, orc = bout(arena, technique="kun_to", armour="")
    key, series = next(iter(BOOK.combinations.items()))
    assert "not 99" in refusal(arena.declare(ulrich, f"combination/{key}", orc, aimed=99))
    arena.declares(ulrich, f"combination/{key}", orc)
    arena.throws(ulrich, "turn", orc, "3 1 1" + " 1" * (len(series.strikes) - 1))
    arena.throws(orc, "guard", ulrich, "8 " * (len(series.strikes) - 1) + "9")
    arena.applies()
    assert lost(orc) == last("strike").facts["blows"][-1]["damage"] > 0


def test_ulrich_hits_the_goblin_on_1_to_8_and_it_has_no_parry(arena):
    ulrich, goblin = arena.hero("throwing_axe", "mail"), arena.foe("Goblin")
    arena.fight(ulrich, goblin)
    player = arena.cast.owner
    assert refusal(arena.declare(ulrich, "shoot/throwing_axe", goblin, player, metres=900))
    arena.declares(ulrich, "shoot/throwing_axe", goblin, person=player, metres="12", modifier=9)
    assert "Dexterity 14 −1 −5 = 8" in words(player.get(ulrich.url))
    arena.throws(ulrich, "turn", goblin, "8 4")
    arena.applies()
    assert lost(goblin) == last("shot").facts["blows"][0]["damage"] - 2


def test_a_fighter_whose_target_falls_first_may_choose_another(arena):
    ulrich = arena.hero()
    orc, troll, ogre = map(arena.foe, ("Orc", "Troll", "Ogre"))
    arena.fight(orc, ulrich, troll, ogre)
    arena.declares(orc, "nothing/")
    arena.gm.act(f"{orc.url}redon/do/hurt/", amount=37)
    assert "already down" in arena.reads()
    arena.declares(ulrich, "attack/", troll)
    arena.throws(ulrich, "turn", troll, "15")
    assert "already rolled" in refusal(arena.declare(ulrich, "attack/", ogre))


def test_players_get_no_score_of_an_npc(arena, duel):
    ulrich, orc = duel
    arena.throws(orc, "turn", ulrich, "16 6")
    arena.throws(ulrich, "guard", orc, "5")
    arena.throws(ulrich, "turn", orc, "5 4")
    arena.throws(orc, "guard", ulrich, "9")
    arena.applies()
    secrets = ("Attack 17", "Parry 8", "/37", "2 protection", "Club")
    assert all(secret in arena.reads() for secret in secrets)
    for url in (f"{arena.url}fight/", arena.url, ulrich.url, f"{arena.url}log/"):
        seen = words(arena.cast.owner.get(url))
        assert "Orc" in seen
        assert not [secret for secret in secrets if secret in seen]


def test_nobody_waits_for_a_hidden_fighter_or_parries_it(arena):
    ulrich, orc, lurker = arena.hero(), arena.foe(), arena.foe("Lurker")
    arena.do("npcs/change", npc=orc.pk, change="show")
    arena.fight(lurker, ulrich, orc, show=False)
    arena.throws(ulrich, "turn", orc, "15")
    arena.throws(lurker, "turn", ulrich, "9 6")
    arena.applies()
    assert lost(ulrich) == 6
    for url in (f"{arena.url}fight/", ulrich.url):
        assert "Lurker" not in arena.cast.owner.get(url).text


@pytest.mark.parametrize("seed", range(3))
def test_a_brawl_of_every_ready_npc_with_any_action_can_always_go_on(arena, seed):
    dice, campaign, tactics = SeededDice(seed), arena.cast.campaign, tactics_of("redon")
    for key in BOOK.creatures:
        arena.do("npcs/new", generate="1", calling=f"creature.{key}")
    ids = list(Character.objects.order_by("pk").values_list("pk", flat=True))

    def hand():
        return Hand(arena.gm.user, campaign, new_key())

    flow.start(hand(), {pk: ("party", "foes")[n % 2] for n, pk in enumerate(ids)}, dice=dice)
    for _round in range(4):
        for pk in ids:
            form = tactics.plan_fields(state.load(campaign), pk, True)
            action, target = (o[dice.roll(len(o)) - 1][0] for o in (form.actions, form.targets))
            fields = {"action": action, "target": target, "around": ids}
            assert arena.post(f"fight/{pk}/declare", **fields).status_code in (204, 422)
        while open_ones := [e for e in tactics.exchanges(state.load(campaign)) if not e.verdict]:
            if any(due.ready for exchange in open_ones for due in exchange.rolls):
                turns.roll_all(hand(), state.load(campaign), True, dice)
            fight = state.load(campaign)
            if waiting := results.waiting(fight):
                results.settle(hand(), fight, dict.fromkeys(waiting, results.Decision()))
            else:
                assert all(exchange.verdict for exchange in tactics.exchanges(fight))
        assert arena.page().status_code == arena.page(arena.cast.owner).status_code == 200
        flow.next_round(hand(), state.load(campaign), dice)
    assert sum(lost(npc) for npc in Character.objects.all()) > 0


def test_the_sheet_leaves_the_count_of_rounds_to_the_tracker(arena):
    hero = arena.hero()
    arena.cast.owner.act(f"{hero.url}redon/do/condition/", condition="stunned")
    assert "End the round" in words(arena.cast.owner.get(f"{hero.url}combat/"))
    arena.fight(hero, arena.foe())
    assert "End the round" not in words(arena.cast.owner.get(f"{hero.url}combat/"))
