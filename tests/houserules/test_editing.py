import pytest

from campaign import rulebooks
from campaign.models import Revision
from campaign.switches import SWITCHES
from rules import games
from tests.houserules.editor import LUCK, Inputs, words
from tests.houserules.test_any_edit import at_table

DRUID = {"name.en": "Druid", "description.en": "Of the grove.", "purse": "2d6", "coin": "silver"}


@pytest.mark.parametrize("game", games.NAMES)
def test_every_switch_has_its_words(game):
    assert set(SWITCHES[game]) == set(games.load(game, {}).switches.model_dump())


def test_a_preview_saves_nothing_and_a_save_keeps_only_what_changed(editor):
    page = editor.preview("items/rope", {"price": "3 PO 5 pa"})
    assert "Price 2 sp → 3 gp 5 sp" in words(page) and not Revision.objects.exists()
    editor.confirm("items/rope", page)
    assert editor.overrides == {"items": {"rope": {"price": 350}}}
    editor.must("items/rope", {"price": "2 sp"})
    assert editor.overrides == {}


def test_a_form_changed_after_its_preview_is_previewed_again(editor):
    form = Inputs(editor.preview("items/rope", {"price": "1 gp"}).text)
    page = editor.preview("items/rope", {"price": "2 gp", "confirm": form.confirm}, form)
    assert "2 sp → 2 gp" in words(page) and editor.overrides == {}


def test_a_name_in_one_language_serves_for_both_and_a_double_save_adds_one(editor):
    clothes = editor.book.classes["free"].clothes
    page = editor.preview("classes/new", DRUID | {"keeps": "1 gp", "clothes": clothes})
    assert [editor.confirm("classes/new", page).status_code for _ in range(2)] == [302, 302]
    *stock, druid = editor.book.classes.values()
    assert (len(stock), druid.name.fr, druid.purse, druid.keeps) == (4, "Druid", "2D6", 100)


@pytest.mark.parametrize(
    ("path", "edits", "complaint"),
    [
        ("items/rope", {"price": "12"}, "12 of which coin?"),
        ("items/rope", {"name.en": "BOW"}, "Another entry already has this name"),
        ("items/rope", {"name.en": "", "name.fr": ""}, "Fill this in"),
        ("characteristics/size", {"dice": "1d6-3"}, "rolls from -2 to 3. Stay within 1 to 99"),
        ("skills/bow", {"base": "DEX / 0"}, "Divide by a plain number above zero"),
        ("skills/bow", {"base": "2 x agility"}, "“agility” is neither a characteristic"),
        ("skills/bow", {"base": "__import__('os')"}, "Cannot read"),
        ("skills/bow", {"base": "Bow + 1"}, "in a circle, through: Bow"),
        ("creation", {"class_table.0.value": "6"}, "add up to 100, not 101"),
        ("creation", {"class_table.4.key": "serf"}, "already listed"),
        ("creation", {"lowest_bought": "13"}, "takes 91 points"),
        ("experience", {"skill_cost": "0"}, "from 1 to 1000, not 0"),
        ("coins/copper", {"worth": "2"}, "One coin must be worth 1"),
        ("switches", {"characteristic_multiplier": "11"}, "from 1 to 10, not 11"),
    ],
)
def test_a_fault_is_named_beside_its_field_and_the_typing_stays(editor, path, edits, complaint):
    page = editor.save(path, edits)
    assert complaint in words(page) and 'id="error-' in page.text
    assert edits.items() <= Inputs(page.text).values.items() and editor.overrides == {}


@pytest.mark.parametrize(
    "typed", ["2 × FOR + TAI", "2xSTR+siz", "=2*Force + Taille", "2 FOR + TAI"]
)
def test_a_formula_is_read_as_people_write_it(editor, typed):
    editor.must("health", {"hit_points": typed})
    assert editor.book.health.hit_points({"strength": 10, "size": 3}) == 23


def test_a_formula_may_name_another_but_not_in_a_circle(editor):
    editor.must("traits/fury", {"start": "Prowess / 2"})
    assert editor.book.traits["fury"].start({"dexterity": 10, "constitution": 8}) == 21
    page = words(editor.save("traits/prowess", {"start": "Fury + 1"}))
    assert "in a circle, through: Fury, Prowess" in page


def test_a_formula_is_held_within_bounds(editor):
    editor.must("skills/bow", {"base": "(DEX - 10) * 1000000 * 1000000"})
    assert [editor.book.skills["bow"].base({"dexterity": n}) for n in (3, 18)] == [0, 999]


def test_rows_are_added_and_taken_out(editor):
    edits = {"grant.items.0.key": "", "grant.items.2.key": "rope", "grant.items.2.value": "1d4"}
    editor.must("skills/bow", edits)
    assert editor.book.skills["bow"].grant.items == {"bronze_arrow": "3D6", "rope": "1D4"}
    editor.must("skills/bow", {"grant": ""})
    assert editor.book.skills["bow"].grant is None


def test_an_item_of_a_long_list_is_chosen_by_its_name(editor):
    bare = {"source": "house", "category": "melee"}
    items = {f"i{n}": bare | {"name": {"fr": f"Épée {n}", "en": f"Épée {n}"}} for n in range(400)}
    rulebooks.amend(editor.campaign, {"items": items})
    assert editor.open("skills/bow").values["grant.items.0.key"] == "Bow"
    editor.must("skills/bow", {"grant.choices.0": "epee 77"})
    assert editor.overrides["skills"] == {"bow": {"grant": {"choices": ["i77"]}}}


def test_an_entry_takes_the_place_that_it_is_given(editor):
    editor.must(
        "difficulties/new", {"name.en": "Tricky", "modifier": "−10", "position": "ordinary"}
    )
    assert [step.modifier for step in editor.book.difficulties.values()] == [
        30,
        10,
        0,
        -10,
        -20,
        -50,
    ]


def test_two_gms_on_one_entry_both_keep_their_changes(editor):
    second = editor.open("creation")
    editor.must("creation", {"skill_points": "300"})
    editor.save("creation", {"skill_cap": "80"}, second)
    assert editor.overrides == {"creation": {"skill_points": 300, "skill_cap": 80}}


def test_two_gms_on_one_field_are_told(editor):
    mine = editor.preview("creation", {"skill_points": "200", "skill_cap": "80"})
    editor.must("creation", {"skill_points": "300", "max_own_skills": "1"})
    page = editor.confirm("creation", mine)
    assert "Another GM has just made this “300”" in words(page)
    assert editor.book.creation.skill_points == 300
    editor.save("creation", {}, Inputs(page.text))
    rules = editor.book.creation
    assert (rules.skill_points, rules.skill_cap, rules.max_own_skills) == (200, 80, 1)


@pytest.mark.parametrize(
    ("table", "key", "complaint"),
    [
        ("items", "bronze_arrow", "Skills › Bow › Granted"),
        ("characteristics", "size", "Heroic traits › Fury › Starting value"),
        ("classes", "noble", "Character creation › Chances of each social class"),
        ("skills", "dodge", "Dodge cannot be removed: the game’s own procedures use it"),
    ],
)
def test_what_others_depend_on_is_not_removed(editor, table, key, complaint):
    assert complaint in words(editor.do("remove", table, key)) and editor.overrides == {}


def test_a_removed_entry_leaves_the_callings_and_returns_to_them(editor):
    def wanted():
        return any("oratory" in calling.skills for calling in editor.book.archetypes.values())

    editor.do("remove", "skills", "oratory")
    assert not wanted() and "oratory" not in list(editor.book.skills)
    editor.do("restore", "skills", "oratory")
    assert wanted() and editor.overrides == {}


def test_an_entry_a_table_or_everything_is_reset(editor):
    for path in ("items/rope", "items/salt"):
        editor.must(path, {"price": "9 gp"})
    editor.must("switches", {"equal_succeeds": "on"})
    editor.must("characteristics/new", LUCK)
    editor.do("reset", "items", "rope")
    assert list(editor.overrides["items"]) == ["salt"]
    editor.do("reset", "items")
    assert "items" not in editor.overrides and editor.book.switches.equal_succeeds
    editor.do("reset")
    assert not editor.book.switches.equal_succeeds and len(editor.book.characteristics) == 7


def test_a_reset_is_previewed_again_if_another_gm_has_saved_since(editor):
    editor.must("items/rope", {"price": "9 gp"})
    seen = editor.ask("reset").context["confirm"]
    editor.must("items/salt", {"price": "9 gp"})
    assert "since the last preview" in words(editor.ask("reset", confirm=seen))
    assert len(editor.overrides["items"]) == 2


def test_an_archived_campaign_keeps_its_rules(editor):
    page = editor.preview("items/rope", {"price": "9 gp"})
    editor.gm.act(f"{editor.campaign.get_absolute_url()}archive/")
    editor.confirm("items/rope", page)
    assert editor.campaign.archived and editor.overrides == {}


def test_a_gms_words_stay_text(editor):
    editor.must("items/rope", {"name.en": "<i>Rope</i>"})
    for path in ("items/?q=rope", "items/rope/", "skills/bow/"):
        page = editor.gm.get(editor.url + path).text
        assert "&lt;i&gt;Rope" in page and "<i>Rope" not in page


def test_the_parts_of_a_list_are_numbered_and_a_spare_one_offers_to_add(cast):
    editor = at_table(cast, "ogl")
    page = words(cast.gm.get(f"{editor.url}items/dagger/"))
    assert "No. 1" in page and "Add one" in page
