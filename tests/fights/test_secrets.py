"""All that a player or the shared screen receives is the same whatever they may not know."""

import re

import pytest

from sheets.models import Entry
from tests.fights.conftest import last
from tests.worlds import passing_world

# Tokens and times are random. Entries are numbered in one series, seen or not.
NOISE = (
    r'value="\w{24,}"|<time.*?</time>|data-stamp="[^"]*"|(entry-|entries/|result-|spotlight-)\d+'
)
NOISE += r'|name="test" value="\d+"'

pytestmark = pytest.mark.usefixtures("high_dice")


def received(table, niamh):
    player, url = table.cast.owner, table.url
    pages = [player.get(at) for at in (url, f"{url}fight/", f"{url}log/", niamh.url)]
    pages.append(table.gm.get(f"{url}table/"))
    return [line for page in pages for line in re.sub(NOISE, "", page.text).splitlines()]


def in_each_world(worlds, play):
    seen = []
    for world in worlds:
        with passing_world():
            seen.append([line for lines in play(world) for line in lines])
    return seen


def test_an_npcs_scores_hit_points_and_armour_leave_no_trace(table, niamh):
    def play(world):
        score, hit_points, armour, modifier = world
        brigand = table.npc(skills=f"Sword {score}", hit_points=hit_points, armour=armour)
        table.start(niamh, brigand)
        table.declare(niamh, "strike/", brigand)
        table.declare(brigand, "strike/bronze_sword", niamh, modifier=modifier)
        yield received(table, niamh)
        table.roll(niamh, "melee", brigand, "19")
        table.roll(brigand, "melee", niamh, "88")
        yield received(table, niamh)
        assert table.apply_all().status_code == 204
        yield received(table, niamh)

    one, other = in_each_world([(55, 17, "1", 5), (71, 40, "3", -10)], play)
    assert one == other
    assert all(shown in "".join(one) for shown in ("Niamh hits Brigand", "Light wound"))


@pytest.mark.parametrize("skills", ["Sword 55", "Bow 55, DEX 18"])
def test_a_hidden_fighter_leaves_no_trace(table, niamh, skills):
    def play(lurks):
        brigand, lurker = table.npc(), table.npc("Lurker", skills)
        table.start(niamh, brigand)
        if lurks:
            table.join(lurker, show=False)
            table.do("fight/condition", fighter=lurker.pk, name="Prone")
            assert (
                "not in the fight" in table.declare(niamh, "strike/", lurker, table.cast.owner).text
            )
        yield received(table, niamh)
        table.do("fight/roll", everyone="1")
        assert Entry.objects.filter(character=lurker, kind="test").exists() == lurks
        yield received(table, niamh)
        table.do("fight/next")
        yield received(table, niamh)

    one, other = in_each_world([True, False], play)
    assert one == other


def test_a_hidden_fighters_blow_wounds_without_naming_it(table, niamh):
    lurker = table.npc("Lurker")
    table.start(niamh, lurker, show=False)
    table.roll(lurker, "melee", niamh, "42")
    table.apply_all()
    assert "Loses 10 hit points" in "".join(received(table, niamh))
    table.undo(last("fight_result"))
    assert not any("Lurker" in page for page in received(table, niamh))


def test_a_held_roll_changes_nothing_in_a_fight(table, niamh, duel):
    def play(dice):
        for who in (niamh, duel):
            table.gm.act(f"{who.url}roll/", subject="skill.sword", secrecy="blind", dice=dice)
        yield received(table, niamh)

    one, other = in_each_world(["01", "00"], play)
    assert one == other
