"""The end of a story. Ysolde has Athletics 60, First Aid 45, Dodge 40 and STR 14."""

import pytest

from tests.heroes import refusal, sheet_of, words
from tests.ogl.heroes import make_hero


@pytest.fixture
def pupil(table, ysolde):
    table.campaign.refresh_from_db()
    grid = f"{table.campaign.get_absolute_url()}scenarios/{table.campaign.scenario_id}/award/"
    assert "Improvement rolls" in words(table.gm.get(grid))
    points = {"all-improvement_rolls": "5", "all-hero_points": "2", f"{ysolde.pk}-hero_points": ""}
    table.gm.act(f"{grid}save/", **points)
    return ysolde


def improve(person, hero, what, **fields):
    return person.act(f"{hero.url}ogl/improve/{what}/", **fields)


def page(table, hero):
    return words(table.owner.get(f"{hero.url}advance/"))


def test_the_page_shows_the_award_and_each_try_with_its_odds(table, pupil):
    shown = page(table, pupil)
    assert "Improvement rolls +5 Hero points +2" in shown
    # 40 rolls in 100 are above 60 and gain 3.5 on average; the others gain 1.
    assert "Athletics 60 6 days Practice Athletics 40 % · +2.0" in shown
    assert "Research First Aid 65 %" in shown
    assert "Research Athletics" not in shown
    assert "Strength 14 30% chance of +1" in shown


def test_practice_research_and_a_mentor_each_cost_one_roll(table, pupil):
    improve(table.gm, pupil, "skill", study="practice:athletics", dice="60")
    improve(table.gm, pupil, "skill", study="research:first_aid", dice="36 4")
    lesson = {"skill": "dodge", "method": "practice", "mentor": "80"}
    improve(table.gm, pupil, "lesson", **lesson, dice="80 33 6")
    sheet = sheet_of(pupil)
    assert [sheet.skills[key].value for key in ("athletics", "first_aid", "dodge")] == [61, 50, 47]
    assert sheet.stat("improvement_rolls") == 2
    assert "mentor 80 → 80 Success" in page(table, pupil)


def test_a_lesson_shows_its_odds_or_why_it_cannot_be(table, pupil):
    def odds(mentor):
        asked = {"skill": "dodge", "method": "practice", "mentor": mentor}
        return words(table.owner.get(f"{pupil.url}ogl/lesson/", asked))

    assert "66% chance" in odds("80")  # 80 % of 68 and 20 % of 60.
    assert "The mentor’s score" in odds("79")


def test_a_speciality_of_ones_own_is_a_skill_with_its_full_name(table, pupil):
    improve(table.owner, pupil, "new-skill", skill="lore", name="Sea serpents", method="research")
    assert sheet_of(pupil).stat("improvement_rolls") == 3
    assert "Lore (Sea serpents) 13 13 %" in words(table.owner.get(pupil.url))
    assert "Lore (Sea serpents)" in words(table.gm.get(f"{pupil.url}correct/"))


def test_skills_follow_a_raised_characteristic(table, pupil):
    improve(table.gm, pupil, "characteristic", characteristic="strength", dice="70")
    assert "Trains Strength, which stays at 14" in page(table, pupil)
    improve(table.gm, pupil, "characteristic", characteristic="strength", dice="71")
    sheet = sheet_of(pupil)
    assert (sheet.stat("characteristic.strength"), sheet.skills["athletics"].value) == (15, 61)
    assert "short by 1" in refusal(improve(table.owner, pupil, "skill", study="practice:dodge"))


def test_nothing_is_spent_before_the_scenario_ends(table):
    hero = make_hero(table.owner.user, table.campaign, stats={"improvement_rolls": 3})
    assert "closed" in refusal(improve(table.owner, hero, "skill", study="practice:dodge"))


def test_alone_a_character_awards_and_spends_its_own_rolls(cast):
    hero = make_hero(cast.owner.user, None)
    cast.owner.act(f"{hero.url}advance/award/", improvement_rolls="3")
    improve(cast.owner, hero, "skill", study="practice:dodge", dice="41 1")
    assert "Dodge 40 → 42" in page(cast, hero)


def test_the_award_grid_gives_the_usual_award_and_no_count_of_rolls(table, ysolde):
    table.campaign.refresh_from_db()
    grid = f"{table.campaign.get_absolute_url()}scenarios/{table.campaign.scenario_id}/award/"
    shown = words(table.gm.get(grid))
    assert "Improvement rolls usually 3 Hero points usually 2" in shown
    assert "Under each heading" not in shown


def test_the_gm_is_offered_the_days_that_the_studies_still_need(table, pupil):
    home = table.campaign.get_absolute_url()
    assert "research need" not in words(table.gm.get(home))
    improve(table.gm, pupil, "skill", study="practice:athletics", dice="60")
    improve(table.gm, pupil, "skill", study="practice:dodge", dice="10")
    assert "need 10 days more" in words(table.gm.get(home))
    assert "research need" not in words(table.owner.get(home))
    table.gm.act(f"{home}clock/pass/", minutes=3 * 1440)
    assert 'value="10080"' in table.gm.get(home).text
    table.gm.act(f"{home}clock/pass/", minutes=10080)
    assert "research need" not in words(table.gm.get(home))
