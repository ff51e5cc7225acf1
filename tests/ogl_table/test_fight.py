"""The server's dice show their highest face, so Ysolde's strike rank is 23, with three actions.

The brigand has rank 21, two actions, a war sword (1D8, 4 AP) at 55 and no damage modifier.
"""

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from play.fights import results, state
from play.fights.games import tactics_of
from rules.dice import SeededDice
from sheets import ledger
from sheets.models import Entry
from tests.fights.conftest import last
from tests.fights.test_secrets import in_each_world, received
from tests.heroes import sheet_of, words
from tests.ogl_table.helpers import hero, reroll

SWORD = "strike/war_sword/1h_sword"
BRIGAND = "War sword 55, Dodge 30, DEX 11, INT 11, STR 11, SIZ 12, CON 12"


@pytest.fixture
def brigand(table, ysolde, high_dice):
    brigand = table.npc(skills=BRIGAND, armour="2")
    table.start(ysolde, brigand)
    return brigand


def ready(table):
    exchanges = tactics_of("ogl").exchanges(state.load(table.cast.campaign))
    return [due for exchange in exchanges for due in exchange.rolls if due.ready]


def up(table):
    return [due.fighter for due in ready(table)]


def roll(table, who, dice="", person=None):
    due = next(due for due in ready(table) if due.fighter == who.pk)
    table.do(f"fight/{who.pk}/roll", person, roll=due.key, dice=dice)


def declare(table, who, action=SWORD, target=None, **fields):
    response = table.declare(who, action, target, **fields)
    assert response.status_code == 204, response.text


def apply(table, amount=""):
    [key] = results.waiting(state.load(table.cast.campaign))
    table.do("fight/settle", apply=key, **table.listed(), **{f"amount-{key}": amount})


def damage(who):
    return {k[7:]: n for k, n in sheet_of(who).stats.items() if k.startswith("damage.") and n}


def test_everyone_takes_a_first_action_in_strike_order_and_then_a_second(table, ysolde, brigand):
    assert "Strike rank 23 · 3 actions · 3 reactions" in table.reads()
    for who in (ysolde, brigand):
        declare(table, who, "act/move")
    order = []
    while up(table):
        order += up(table)
        roll(table, ysolde if up(table) == [ysolde.pk] else brigand)
    assert order == [ysolde.pk, brigand.pk, ysolde.pk, brigand.pk, ysolde.pk]
    table.do("fight/next")
    assert up(table) == [ysolde.pk]
    declare(table, ysolde, "act/move", surprised="on")
    assert up(table) == [brigand.pk]


def test_a_player_cannot_act_out_of_turn_and_one_who_delays_holds_nobody_up(table, ysolde, brigand):
    early = table.post(f"fight/{brigand.pk}/roll", roll=f"{brigand.pk}-action-1")
    assert "no longer calls for this roll" in early.text
    declare(table, ysolde, "act/delay", person=table.cast.owner)
    assert up(table) == [brigand.pk]


def test_a_parried_critical_is_proposed_and_changes_nothing_until_applied(table, ysolde, brigand):
    declare(table, ysolde, "act/delay")
    declare(table, brigand, target=ysolde, manner="chest")
    roll(table, brigand, "01")
    assert "Parry: War sword 70" in words(table.cast.owner.get(ysolde.url))
    roll(table, ysolde, "50", table.cast.owner)
    assert "maximum damage · 1D8 → 8, − 4 parried, − 0 armour = 4" in table.reads()
    assert damage(ysolde) == {} and up(table) == []
    assert "First apply or skip" in table.post("fight/next").text
    apply(table)
    assert damage(ysolde) == {"chest": 4}
    assert "3 actions · 2 reactions" in table.reads(table.cast.owner)
    table.undo(last("attack"))
    assert damage(ysolde) == {} and "3 actions · 3 reactions" in table.reads(table.cast.owner)


def test_the_gm_changes_or_skips_a_blow_and_a_wound_costs_actions(table, ysolde, brigand):
    declare(table, brigand, target=ysolde, reaction="none")
    declare(table, ysolde, target=brigand, manner="left_leg")
    roll(table, ysolde, "20")
    assert "− 2 armour" in table.reads()
    table.do("fight/settle", skip=f"{ysolde.pk}-action-1")
    assert damage(brigand) == {}
    declare(table, brigand, "act/defend")
    roll(table, brigand)
    roll(table, ysolde, "20")
    apply(table, "6")  # A leg of 5 goes to −1, for 1D4 actions: one now, two next round, one after.
    assert damage(brigand) == {"left_leg": 6} and sheet_of(brigand).stat("prone")
    assert "Serious wound (Left leg), Prone" in table.reads(table.cast.owner)
    assert "70\xa0−20\xa0=\xa050" in ready(table)[0].score  # Precise, at a prone target.
    for left in ("0 actions", "1 action", "2 actions"):
        table.do("fight/next")
        assert f"Strike rank 21 · {left} ·" in table.reads()


def test_a_critical_dodge_overextends_the_attacker_for_one_reaction(table, ysolde, brigand):
    declare(table, brigand, target=ysolde, reaction="dodge")
    roll(table, ysolde, "30")
    roll(table, brigand, "02")
    assert "Dodged · Ysolde is overextended" in table.reads(table.cast.owner)
    roll(table, brigand, "90")
    assert ready(table)[0].score == "Parry: War sword 70\xa0−20\xa0=\xa050"
    roll(table, ysolde, "60")
    assert "Overextended" not in table.reads().split("The party")[1].split("Strike rank")[0]


def test_a_critical_parry_of_a_miss_offers_a_riposte_for_a_reaction(table, ysolde, brigand):
    roll(table, ysolde, "90")
    roll(table, brigand, "03")
    assert "Brigand has a free attack on Ysolde" in table.reads()
    roll(table, brigand, "90")
    assert last("attack").facts["free"]
    assert "Strike rank 21 · 2 actions · 0 reactions" in table.reads()


def test_a_hero_point_turns_a_miss_into_a_hit_until_the_blow_is_settled(table, ysolde, brigand):
    roll(table, ysolde, "90", table.cast.owner)
    assert "Location and damage" not in words(table.cast.owner.get(ysolde.url))
    reroll(table.cast.owner, ysolde, "30", "attack")
    roll(table, brigand, "90")
    assert "Ysolde hits Brigand" in table.reads()
    apply(table)
    assert "too late" in reroll(table.cast.owner, ysolde, "01", "attack").text
    assert sheet_of(ysolde).stat("hero_points") == 1


def test_the_helpless_are_hit_with_no_roll_and_a_major_wound_bleeds(table, ysolde, brigand):
    table.gm.act(f"{brigand.url}ogl/do/suffer/", condition="unconscious")
    assert up(table) == []
    declare(table, ysolde, target=brigand, manner="left_arm")
    roll(table, ysolde)
    assert (last("attack").facts["roll"], last("attack").facts["grade"]) == (None, "critical")
    apply(table, "9")
    rounds = sheet_of(brigand).stat("bleeding.left_arm")
    table.do("fight/next")
    assert sheet_of(brigand).stat("bleeding.left_arm") == rounds - 1 > 0
    assert table.gm.get(f"{table.url}log/").status_code == 200


def test_a_blow_over_the_targets_size_knocks_it_back(table, ysolde, high_dice):
    imp = table.npc("Imp", "SIZ 3, DEX 3, Dodge 5", armour="20")
    table.start(ysolde, imp)
    roll(table, ysolde, "01")
    roll(table, imp, "90")
    assert "knocked back 2 m" in table.reads()  # 8 + 1D2 is 6 or 7 over its SIZ.
    apply(table)
    assert damage(imp) == {} and sheet_of(imp).stat("prone")


def test_aiming_adds_to_the_next_shot_and_a_flurry_keeps_the_turn(table, ysolde, brigand):
    table.gm.act(f"{ysolde.url}gear/add/", name="Short bow")
    declare(table, brigand, "act/move", reaction="none")
    declare(table, ysolde, "act/aim")
    roll(table, ysolde)
    roll(table, brigand)
    assert (
        "needs a melee weapon"
        in table.declare(ysolde, "shoot/short_bow/shot", brigand, manner="charge").text
    )
    declare(table, ysolde, "shoot/short_bow/shot", brigand)
    assert ready(table)[0].score == "Attack: Short bow 13\xa0+10\xa0=\xa023"
    declare(table, ysolde, target=brigand, manner="flurry")
    roll(table, ysolde, "90")
    assert [due.score for due in ready(table)] == ["Attack: War sword 70\xa0−20\xa0=\xa050"]


def test_equal_ranks_strike_at_the_same_moment(table, ysolde, high_dice):
    twin = hero(table.cast, "Bran")
    sides = {f"side-{ysolde.pk}": "party", f"side-{twin.pk}": "foes"}
    table.do("fight/start", fighter=[ysolde.pk, twin.pk], **sides)
    declare(table, twin, target=ysolde, reaction="none")
    roll(table, ysolde, "30")
    assert up(table) == [twin.pk] and "Waits for the target" in table.reads()


def test_a_tie_of_strike_ranks_goes_to_the_higher_dex(table, ysolde, high_dice):
    nimble = table.npc(skills="War sword 55, DEX 15, INT 11")
    table.start(ysolde, nimble)
    assert table.reads().count("Strike rank 23") == 2
    assert up(table) == [nimble.pk]


def test_an_npcs_scores_hit_points_and_armour_leave_no_trace(table, ysolde, high_dice):
    def play(world):
        score, build, armour, dice = world
        npc = table.npc(skills=f"War sword {score}, CON {build}, INT {build}", armour=armour)
        table.start(ysolde, npc)
        yield received(table, ysolde)
        roll(table, ysolde, "01")
        roll(table, npc, dice)
        yield received(table, ysolde)
        apply(table, "1")
        roll(table, npc, dice)
        yield received(table, ysolde)

    one, other = in_each_world([(55, 8, "1", "88"), (71, 13, "3", "93")], play)
    assert one == other
    assert all(shown in "".join(one) for shown in ("Ysolde hits Brigand", "Hurt"))


def test_a_hidden_fighter_leaves_no_trace_and_holds_nobody_up(table, ysolde, high_dice):
    def play(lurks):
        npc, lurker = table.npc(skills=BRIGAND), table.npc("Lurker", "Dagger 50, DEX 18, INT 18")
        table.start(ysolde, npc)
        if lurks:
            table.join(lurker, show=False)
            assert (
                "not in the fight"
                in table.declare(ysolde, SWORD, lurker, person=table.cast.owner).text
            )
        yield received(table, ysolde)
        table.do("fight/roll", everyone="1")
        assert Entry.objects.filter(character=lurker, kind="attack").exists() == lurks
        yield received(table, ysolde)

    one, other = in_each_world([True, False], play)
    assert one == other


@settings(
    max_examples=4,
    derandomize=True,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(seed=st.integers(0, 10_000))
def test_any_fight_can_be_played_out_and_undone(table, ysolde, monkeypatch, seed):
    dice = SeededDice(seed)
    monkeypatch.setattr("secrets.randbelow", lambda sides: dice.roll(sides) - 1)
    foes = [table.npc(skills=BRIGAND), table.npc("Archer", "Bow 60, Dodge 40")]
    before = [sheet_of(one) for one in (ysolde, *foes)]
    table.start(ysolde, *foes)
    for _round in range(2):
        while up(table) or table.listed()["listed"]:
            (table.do("fight/roll", everyone="1") if up(table) else apply_all(table))
        assert table.cast.owner.get(ysolde.url).status_code == 200
        table.do("fight/next")
    assert all(ledger.replay(one) == sheet_of(one) for one in (ysolde, *foes))
    assert table.undo(last("fight_started")).status_code == 200
    assert [sheet_of(one) for one in (ysolde, *foes)] == before


def apply_all(table):
    assert table.apply_all().status_code == 204
