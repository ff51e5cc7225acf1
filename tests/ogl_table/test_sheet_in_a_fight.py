"""Ysolde has three actions and no armour. The brigand's war sword does 1D8."""

from dataclasses import replace

import pytest

from play.fights import results, state
from rules.sheet import Item
from tests.heroes import sheet_of, words
from tests.ogl.heroes import YSOLDE, make_hero
from tests.ogl_table.test_fight import BRIGAND, damage, declare, roll

ATTACK = "attack.war_sword.1h_sword"


def start(table, ysolde):
    brigand = table.npc(skills=BRIGAND)
    table.start(ysolde, brigand)
    return brigand


@pytest.fixture
def helmed(table, cast, high_dice):
    """A critical for 8 is on its way to her chest. She wears a helmet of 5 AP."""
    sheet = replace(YSOLDE, items={**YSOLDE.items, "helmet": Item(1, equipped=True)})
    hero = make_hero(cast.owner.user, cast.campaign, sheet=sheet)
    brigand = start(table, hero)
    declare(table, hero, "act/delay", reaction="none")
    declare(table, brigand, target=hero, manner="chest")
    roll(table, brigand, "01")
    return hero


def settle(table, place, amount=""):
    [key] = results.waiting(state.load(table.cast.campaign))
    chosen = {f"place-{key}": place, f"amount-{key}": amount}
    return table.post("fight/settle", apply=key, **table.listed(), **chosen)


def test_a_blow_that_the_gm_moves_meets_the_armour_of_its_new_location(table, helmed):
    assert "Head · 3" in table.reads() and "Left leg · 8" in table.reads()
    assert "Head · 3" not in table.reads(table.cast.owner)
    assert settle(table, "tail").status_code == 422 and damage(helmed) == {}
    settle(table, "head")
    assert damage(helmed) == {"head": 3}
    assert "hits Ysolde: Head" in table.reads(table.cast.owner)


def test_a_figure_that_the_gm_types_is_told_without_the_dice_that_it_replaces(table, helmed):
    settle(table, "head", "2")
    assert damage(helmed) == {"head": 2}
    page = words(table.cast.owner.get(helmed.url))
    assert "Takes a blow: Head" in page and "stopped by armour" not in page


def test_the_sheet_leaves_the_count_of_actions_to_the_tracker(table, ysolde, high_dice):
    player = table.cast.owner
    player.act(f"{ysolde.url}ogl/fight/", subject="strike_rank")
    for _action in range(3):
        player.act(f"{ysolde.url}ogl/do/act/", action="move")
    assert player.act(f"{ysolde.url}ogl/fight/", subject=ATTACK).status_code == 422
    start(table, ysolde)
    page = words(player.get(f"{ysolde.url}combat/"))
    assert "from the fight’s card" in page and "New round" not in page and "0/3" not in page
    assert player.act(f"{ysolde.url}ogl/fight/", subject=ATTACK, dice="97").status_code == 200
    table.do("fight/end")
    assert "New round" in words(player.get(f"{ysolde.url}combat/"))


def test_the_body_offers_first_aid_to_the_hurt_and_getting_up_to_the_prone(cast, ysolde):
    def body():
        return cast.owner.get(f"{ysolde.url}combat/").text

    assert 'id="to-first-aid"' not in body() and 'id="stand"' not in body()
    cast.owner.act(f"{ysolde.url}ogl/adventure/fall/do/", metres=4, dice="20 1")
    assert 'id="to-first-aid"' in body() and 'id="stand"' in body()
    cast.owner.act(f"{ysolde.url}ogl/do/act/", action="stand")
    assert not sheet_of(ysolde).stat("prone") and 'id="stand"' not in body()
