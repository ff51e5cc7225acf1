from hypothesis import given
from hypothesis import strategies as st

from rules import talamh
from rules.paper import PaperItem
from rules.talamh.creation import Paper, PaperSkill, copy_paper
from tests.rules.common import BOOK, quick

TWELVES = dict.fromkeys(BOOK.characteristics, 12)


def test_a_sound_paper_sheet_is_copied_without_warnings_and_its_cap_holds():
    paper = Paper(
        characteristics=TWELVES | {"strength": 14},
        starting=TWELVES,
        traits={"fury": 7},
        skills={"bow": 104},
        own_skills=[
            {"name": "Hurling", "value": 40, "trait": "fury"},
            {"name": "epee", "value": 66},
        ],
        hit_points_left=9,
        items=[{"name": "Épée d'acier"}, {"name": "Hazel wand", "quantity": 2}],
        coin=12_345,
    )
    sheet, warnings = copy_paper(paper, BOOK)
    assert warnings == []
    stats = ("trait.fury", "trait.blarney", "hit_points", "damage", "coin")
    assert [sheet.stat(key) for key in stats] == [7, 50, 12, 3, 12_345]
    assert [sheet.skills[key].value for key in ("bow", "sword", "axe")] == [104, 66, 24]
    assert (40, "Hurling", "fury") in sheet.skills.values()
    assert list(sheet.items.values()) == [(1, "", True, ""), (2, "Hazel wand", False, "")]
    assert talamh.characteristic_offer(sheet, BOOK, "strength").room == 0


def test_an_odd_paper_sheet_is_kept_and_each_oddity_is_named():
    paper = Paper(
        characteristics=TWELVES | {"strength": 16, "power": 22},
        starting={key: 12 for key in TWELVES if key != "power"},
        skills={"bow": 5},
        hit_points=20,
        hit_points_left=25,
    )
    sheet, warnings = copy_paper(paper, BOOK)
    assert (sheet.stat("characteristic.strength"), sheet.skills["bow"].value) == (16, 5)
    assert list(map(str, warnings)) == [
        "Strength went from 12 to 16, but can only rise by 2.",
        "Power starts at 22, outside the usual 3 to 18.",
        "With no starting value, the cap counts from today's for: Power.",
        "Hit points are 20, where the characteristics give 12.",
        "Hit points: 25 is not possible, so 20 is used.",
        "Bow is 5, below its base of 24.",
    ]


numbers, words = st.integers(-(10**10), 10**10), st.text("aé B", max_size=3)


@quick
@given(
    st.builds(
        Paper,
        characteristics=st.dictionaries(st.sampled_from(list(TWELVES)), numbers),
        skills=st.dictionaries(st.sampled_from(["bow", "ninth_wave", "flying"]), numbers),
        own_skills=st.lists(st.builds(PaperSkill, name=words, value=numbers), max_size=4),
        hit_points=st.none() | numbers,
        hit_points_left=st.none() | numbers,
        items=st.lists(st.builds(PaperItem, name=words, quantity=numbers), max_size=4),
        coin=numbers,
    )
)
def test_no_paper_sheet_is_blocked_or_gives_values_that_cannot_be_stored(paper):
    sheet, warnings = copy_paper(paper, BOOK)
    values = [
        *sheet.stats.values(),
        *(row[0] for row in (*sheet.skills.values(), *sheet.items.values())),
    ]
    assert all(0 <= value <= 10**9 for value in values)
    assert sheet.stat("damage") <= sheet.stat("hit_points")
    assert all(str(warning).endswith(".") for warning in warnings)
