import pytest

from tests.heroes import make_hero, refusal, sheet_of, words


def correct(person, hero, row, value, reason="A slip", **fields):
    return person.act(f"{hero.url}correct/save/", row=row, value=value, reason=reason, **fields)


def test_a_correction_and_its_reason_go_into_the_history(cast, niamh):
    correct(cast.gm, niamh, "skills:bow", "65 %", "Misread the paper")
    assert sheet_of(niamh).skills["bow"].value == 65
    text = words(cast.owner.get(f"{niamh.url}history/"))
    assert "by gm" in text
    assert "Correction: Misread the paper Bow 72 → 65" in text


def test_every_value_that_the_page_offers_can_be_corrected(cast, niamh):
    page = cast.gm.get(f"{niamh.url}correct/").text
    rows = {row for row in page.split('"') if row.startswith("stats:")}
    assert rows >= {f"stats:{key}" for key in sheet_of(niamh).stats}
    for row in rows:
        correct(cast.gm, niamh, row, "1 cp" if row == "stats:coin" else "1")
        assert sheet_of(niamh).stats[row.removeprefix("stats:")] == 1


def test_the_gm_can_teach_a_mystic_skill_and_take_one_away(cast, niamh):
    correct(cast.gm, niamh, "skills:ninth_wave", "30")
    correct(cast.gm, niamh, "skills:forest_whisper", "", remove="1")
    skills = sheet_of(niamh).skills
    assert (skills["ninth_wave"].value, "forest_whisper" in skills) == (30, False)


@pytest.mark.parametrize(
    ("row", "value", "reason", "cause"),
    [
        ("skills:bow", "60", " ", "Reason"),
        ("skills:bow", "-1", "Why", "-1"),
        ("skills:bow", "", "Why", "New value"),
        ("stats:damage", "13", "Why", "12"),
        ("stats:luck", "3", "Why", "luck"),
    ],
)
def test_a_bad_correction_names_its_cause(cast, niamh, row, value, reason, cause):
    assert cause in refusal(correct(cast.gm, niamh, row, value, reason))


def test_outside_a_campaign_the_owner_is_the_gm(cast):
    alone = make_hero(cast.owner.user, None)
    correct(cast.owner, alone, "stats:coin", "3 PO 5 PA")
    assert sheet_of(alone).stats["coin"] == 350
