import pytest

from rules import redon
from rules.redon import Defence, Shot
from tests.rules.common import faces, refused
from tests.rules.redon.common import BOOK, hero, play, scores, states

JAVELIN = {"very_near": "42100", "near": "64210", "medium": "86421"}
AXE = {"very_near": "53200", "near": "75320", "medium": "97532"}


def test_ulrich_hits_the_goblin_on_1_to_8():
    ulrich = hero("mail", "throwing_axe", dexterity=14, stats={"level": 4})
    shot = Shot("throwing_axe", redon.range_at(ulrich, BOOK, "throwing_axe", 12), "medium")
    for roll in range(1, 21):
        dice = [roll, 1] if roll <= 8 else [roll]
        assert play(redon.shoot, ulrich, shot, dice=dice).facts["success"] == (roll <= 8)
        assert redon.resolve(13, roll, modifier=-5).grade.succeeded == (roll <= 8)
    assert redon.shot_score(ulrich, BOOK, shot).odds.success == 40


@pytest.mark.parametrize(
    ("weapon", "table"), [("javelin", JAVELIN), ("sling", JAVELIN), ("throwing_axe", AXE)]
)
def test_the_books_tables_are_penalties_and_their_blanks_are_out_of_reach(weapon, table):
    for band, row in table.items():
        for size, penalty in zip(["tiny", "small", "medium", "large", "huge"], row, strict=True):
            score = redon.shot_score(hero(weapon), BOOK, Shot(weapon, band, size))
            assert score.value == 12 - int(penalty)
    for band in ("far", "very_far"):
        with refused("out of reach"):
            redon.shot_score(hero(weapon), BOOK, Shot(weapon, band))


def test_a_shot_under_protection_slips_past_armour_but_not_fur():
    archer, shot = hero("bow", strength=18), Shot("bow", "very_near", under_protection=True)
    target = hero("plate", stats={"race.barbarian": 1})
    first, answer = redon.exchange(archer, target, BOOK, shot, Defence(), faces(8, 4))
    assert (scores(first), answer.facts["taken"]) == ([8], 4 + 3 - 1)
    with refused("wears nothing"):
        redon.exchange(archer, redon.creature(BOOK, "bear"), BOOK, shot, Defence(), faces())


def test_aiming_helps_one_shot_and_a_weaving_target_hinders():
    aiming = redon.aim(redon.aim(hero("bow"), BOOK).sheet, BOOK).sheet
    with refused("any longer"):
        redon.aim(aiming, BOOK)
    outcome = play(redon.shoot, aiming, Shot("bow", "near", movement="weaving"), dice=[18])
    assert (scores(outcome), states(outcome)) == ([12 + 4 - 1 - 4], {})


def test_a_specialists_boomerang_can_knock_out():
    expert, shot = hero("boomerang", knows=["boomerang"]), Shot("boomerang", "near")
    answer = redon.exchange(expert, hero(), BOOK, shot, Defence(), faces(5, 1, 11)).target
    assert redon.is_down(answer.sheet, BOOK)
