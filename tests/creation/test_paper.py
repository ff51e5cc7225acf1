import pytest

from tests.creation.helpers import STRENGTH, begin


@pytest.fixture
def paper(cast):
    return begin(cast.owner, cast.campaign, "paper").save("paper", name="Conn")


def test_a_paper_sheet_is_written_as_typed_with_blanks_at_their_base(paper):
    typed = {
        "people": "ollmhor",
        "social_class": "serf",
        "start.strength": "12",
        STRENGTH: "14",
        "characteristic.charisma": "15",
        "characteristic.dexterity": "9",
        "trait.fury": "7",
        "hit_points": "13",
        "hit_points_left": "9",
        "skill.bow": " 92 %",
        "own.1.name": "Hurling",
        "own.1.value": "45",
        "own.1.trait": "prowess",
        "item.0.name": "epee d'acier",
        "item.3.name": "Grandfather's horn",
        "item.3.quantity": "2",
        "item.3.note": "cracked",
        "coin": "3 PO 5 PA",
    }
    for field, text in typed.items():
        paper.save("paper", {field: text})
    sheet = paper.confirm().sheet
    stats = ("start.strength", STRENGTH, "trait.fury", "hit_points", "damage", "coin")
    assert [sheet.stats[key] for key in stats] == [12, 14, 7, 13, 4, 350]
    assert sheet.skills["bow"].value == 92 and sheet.skills["lovemaking"].value == 15 + 9
    assert (45, "Hurling", "prowess") in sheet.skills.values()
    assert sheet.items["steel_sword"].quantity == 1
    assert (2, "Grandfather's horn", False, "cracked") in sheet.items.values()
    assert paper.character.profile == {"people": "ollmhor", "clan": "", "social_class": "serf"}


def test_warnings_do_not_block_and_each_reader_has_them_in_their_language(cast, paper):
    paper.save("paper", {"start.strength": "12", STRENGTH: "17"})
    assert "Strength went from 12 to 17" in paper.page("review")
    paper.confirm()
    french = cast.gm.get(f"{paper.url}approval/", headers={"Accept-Language": "fr"}).text
    warnings = french.split('id="warnings"')[1].split("</section>")[0]
    assert "Force" in warnings and "17" in warnings and "Strength" not in warnings


@pytest.mark.parametrize(
    ("field", "text", "reason"),
    [
        ("skill.bow", "lots", "Cannot read “lots”"),
        ("trait.fury", "9" * 15, "Cannot read"),
        ("coin", "3 ducats", "is not a coin"),
        ("item.0.quantity", "3", "This line needs a name."),
    ],
)
def test_what_cannot_be_read_is_kept_and_named_until_it_is_mended(paper, field, text, reason):
    page = paper.save("paper", {field: text}).page("paper")
    assert f'value="{text}"' in page and reason in page
    assert reason in paper.page("review") and "Confirm this" not in paper.page("review")
    assert paper.save("paper", {field: ""}).confirm().sheet.stats


def test_lines_appear_as_they_fill_up_to_a_limit(paper):
    assert 'name="item.2.name"' not in paper.page("paper")
    assert 'name="item.2.name"' in paper.save("paper", {"item.0.name": "Torch"}).page("paper")
    page = paper.save("paper", {"item.199.name": "Rope", "item.200.name": "More"}).page("paper")
    assert (
        'value="Rope"' in page and "item.200" not in page and "item.200.name" not in paper.choices
    )


def test_a_paper_sheet_refuses_unknown_choices_overlong_text_and_random_filling(paper):
    assert "not among the choices" in paper.refusal("paper", people="elves")
    assert "limit is 80" in paper.refusal("paper", name="n" * 81)
    assert "cannot be filled in" in paper.refusal("review", do="complete")
