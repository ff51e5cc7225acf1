import pytest

from campaign.rulebooks import amend
from tests.heroes import refusal, sheet_of, words


@pytest.fixture
def second(cast, niamh):
    """Niamh has just made a speech with 57 under 85, for a quality of 12."""
    cast.owner.act(f"{niamh.url}roll/", subject="skill.oratory", dice="57")
    test = niamh.entries.latest("pk").pk

    def roll(choice, dice, **fields):
        url = f"{niamh.url}talamh/second-roll/"
        return cast.owner.act(url, **{"test": test, "second": choice, "dice": dice, **fields})

    return roll


def set_environment(cast, environment):
    cast.gm.act(f"/campaigns/{cast.campaign.pk}/scene/", environment=environment)


def test_the_books_example_takes_blarney_from_55_to_49(second, niamh):
    assert "QR 18" in words(second("heroic:blarney", "42"))
    assert sheet_of(niamh).stats["trait.blarney"] == 49


def test_a_failed_heroic_roll_is_paid_for_and_adds_nothing(second, niamh):
    assert "QR 12" in words(second("heroic:blarney", "76"))
    assert sheet_of(niamh).stats["trait.blarney"] == 55 - 13


def test_one_heroic_and_one_mystic_roll_add_up_and_no_more(second, niamh):
    second("heroic:fury", "21")
    answer = second("mystic:forest_whisper", "35")
    assert "QR 23" in words(answer)  # 12 + 3 + 8
    assert 'name="second"' not in answer.text
    assert "already" in refusal(second("heroic:blarney", "11"))
    assert "already" in refusal(second("mystic:forest_whisper", "11"))


def test_a_double_tap_pays_once(second, niamh):
    answers = [words(second("heroic:blarney", "42", key="same")) for _ in range(2)]
    assert answers[0] == answers[1]
    assert sheet_of(niamh).stats["trait.blarney"] == 49


def test_only_the_latest_test_can_be_improved(second, cast, niamh):
    cast.owner.act(f"{niamh.url}roll/", subject="skill.bow", dice="11")
    assert "latest test" in refusal(second("heroic:blarney", "42"))


def test_another_characters_test_cannot_be_improved(second, cast, conn):
    cast.fellow.act(f"{conn.url}roll/", subject="skill.bow", dice="11")
    assert "latest test" in refusal(
        second("heroic:blarney", "42", test=conn.entries.latest("pk").pk)
    )


def test_a_failure_offers_no_second_roll(second, cast, niamh):
    answer = cast.owner.act(f"{niamh.url}roll/", subject="skill.bow", dice="80")
    assert 'name="second"' not in answer.text
    assert "success" in refusal(second("heroic:prowess", "11", test=niamh.entries.latest("pk").pk))


def test_a_house_rule_keeps_a_skill_to_its_own_trait(second, cast):
    amend(cast.campaign, {"switches": {"own_trait_only": True}})
    assert "Blarney" in refusal(second("heroic:fury", "21"))


def test_a_mystic_roll_needs_its_environment_once_the_gm_sets_one(second, cast):
    set_environment(cast, "sea")
    assert "Forest" in refusal(second("mystic:forest_whisper", "35"))
    set_environment(cast, "forest")
    assert "QR 20" in words(second("mystic:forest_whisper", "35"))


def test_the_gm_can_allow_one_mystic_roll_out_of_accord(second, cast, niamh):
    cast.gm.act(f"{niamh.url}talamh/accord/", on="")
    assert "accord" in refusal(second("mystic:forest_whisper", "35"))
    cast.gm.act(f"{niamh.url}talamh/allow-mystic/")
    assert "QR 20" in words(second("mystic:forest_whisper", "35"))
    cast.owner.act(f"{niamh.url}roll/", subject="skill.bow", dice="11")
    again = second("mystic:forest_whisper", "35", test=niamh.entries.latest("pk").pk)
    assert "accord" in refusal(again)
