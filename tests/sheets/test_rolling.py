import re

import pytest

from campaign.rulebooks import amend
from sheets.models import Roll, Status
from tests.heroes import BOOK, make_hero, refusal, sheet_of, words


def roll(person, hero, subject="skill.bow", **fields):
    return person.act(f"{hero.url}roll/", subject=subject, **fields)


def chance_shown(page, subject):
    return int(re.search(rf'value="{subject}".*?data-chance>(\d+)<', page.text)[1])


def test_a_roll_shows_its_sum_its_grade_and_its_quality(cast, niamh):
    text = words(roll(cast.owner, niamh, difficulty="hard", dice="42"))
    assert "4 2 Success Bow 72 −20 = 52" in text
    assert "QR 6" in text
    assert "Prowess 61: 60% to add" in text


def test_a_roll_reads_in_the_language_of_whoever_looks(cast, niamh):
    roll(cast.owner, niamh, dice="42")
    page = cast.gm.get(cast.campaign.get_absolute_url(), headers={"Accept-Language": "fr"})
    assert "Arc 72 42 Réussite" in words(page)


def test_a_critical_adds_five_to_the_trait_of_its_skill_at_once(cast, niamh):
    assert "Prowess 66" in words(roll(cast.owner, niamh, dice="07"))
    assert sheet_of(niamh).stats["trait.prowess"] == 66


def test_a_characteristic_is_tested_at_five_times_its_value_and_earns_nothing(cast, niamh):
    before = sheet_of(niamh)
    assert "Critical Strength 60" in words(
        roll(cast.owner, niamh, "characteristic.strength", dice="6")
    )
    assert sheet_of(niamh) == before


@pytest.mark.parametrize(
    ("typed", "value"), [("7", 7), ("07", 7), (" 7 ", 7), ("00", 100), ("100", 100)]
)
def test_real_dice_are_read_as_people_type_them_and_marked(cast, niamh, typed, value):
    roll(cast.owner, niamh, dice=typed)
    assert list(Roll.objects.values_list("value", "typed")) == [(value, True)]
    assert "typed dice" in words(cast.gm.get(cast.campaign.get_absolute_url()))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"dice": "101"}, "101"),
        ({"dice": "seven"}, "seven"),
        ({"dice": "4 2 1"}, "Too many"),
        ({"modifier": "lots"}, "Modifier"),
        ({"modifier": "5000"}, "5000"),
        ({"difficulty": "epic"}, "epic"),
        ({"subject": "skill.flying"}, "flying"),
    ],
)
def test_a_bad_roll_is_refused_by_name_and_leaves_no_trace(cast, niamh, fields, cause):
    assert cause in refusal(roll(cast.owner, niamh, **fields))
    assert niamh.entries.count() == 1


@pytest.mark.parametrize("typed", ["-15", "−15", "– 15", "-15 %"])
def test_a_free_modifier_adds_to_the_difficulty_and_is_marked_in_the_log(cast, niamh, typed):
    assert "Bow 72 +10 −15 = 67" in words(
        roll(cast.owner, niamh, difficulty="easy", modifier=typed)
    )
    assert "modifier −15" in words(cast.fellow.get(cast.campaign.get_absolute_url()))


def test_the_gm_can_turn_typed_dice_off_for_players(cast, niamh):
    cast.campaign.typed_dice = False
    cast.campaign.save()
    assert "server" in refusal(roll(cast.owner, niamh, dice="01"))
    assert 'name="dice"' not in cast.owner.get(niamh.url).text
    assert roll(cast.owner, niamh).status_code == 200
    assert roll(cast.gm, niamh, dice="50").status_code == 200


def test_a_retried_roll_returns_the_same_dice_and_counts_once(cast, niamh):
    first, *again = (roll(cast.owner, niamh, key="same") for _ in range(5))
    assert {words(answer) for answer in again} == {words(first)}
    assert Roll.objects.count() == 1
    assert first["Next-Key"] != "same"


def test_another_skill_tapped_before_the_answer_came_is_another_roll(cast, niamh):
    roll(cast.owner, niamh, "skill.bow", key="same")
    roll(cast.owner, niamh, "skill.notice", key="same")
    assert Roll.objects.count() == 2


def test_the_sheet_shows_the_exact_chance_under_the_table_s_rules(cast, niamh):
    assert chance_shown(cast.owner.get(niamh.url), "skill.bow") == 71  # 01 to 71.
    amend(cast.campaign, {"switches": {"equal_succeeds": True}})
    assert chance_shown(cast.owner.get(niamh.url), "skill.bow") == 72
    assert "Success" in words(roll(cast.owner, niamh, dice="72"))


def test_a_wound_lowers_the_chance_and_the_roll_but_not_the_skill(cast, niamh):
    cast.owner.act(f"{niamh.url}talamh/hurt/", amount=6)
    assert chance_shown(cast.owner.get(niamh.url), "skill.bow") == 61
    assert "Failure Bow 72 −10 = 62" in words(roll(cast.owner, niamh, dice="65"))
    assert sheet_of(niamh).skills["bow"].value == 72


def test_the_last_result_is_still_there_after_a_reload(cast, niamh):
    roll(cast.owner, niamh, dice="42")
    assert "60% to add" in words(cast.owner.get(niamh.url))
    assert "to add" not in words(cast.fellow.get(niamh.url))


def test_a_character_awaiting_approval_can_roll(cast):
    waiting = make_hero(cast.owner.user, cast.campaign, status=Status.PENDING)
    assert "Success" in words(roll(cast.owner, waiting, dice="42"))


def test_skills_sort_and_search_without_regard_to_accents(cast, niamh):
    page = cast.owner.get(niamh.url, headers={"Accept-Language": "fr"})
    text = words(page)
    assert (
        text.index("Dresser") < text.index("Épée") < text.index("Équitation") < text.index("Forge")
    )
    assert 'data-search="epee"' in page.text


def test_a_skill_that_the_player_names_rolls_and_earns_like_any_other(cast, niamh):
    cast.owner.act(f"{niamh.url}talamh/name-skill/", name="<b>Fidchell</b> 100%", trait="insight")
    [key] = set(sheet_of(niamh).skills) - set(BOOK.skills)
    answer = roll(cast.owner, niamh, f"skill.{key}", dice="01")
    assert sheet_of(niamh).stats["trait.insight"] == 57
    for page in (answer, cast.owner.get(niamh.url), cast.gm.get(cast.campaign.get_absolute_url())):
        assert "<b>Fidchell" not in page.text
        assert "<b>Fidchell</b> 100%" in words(page)
