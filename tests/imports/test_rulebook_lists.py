import pytest

from campaign import rulebooks
from play.imports.models import Upload
from tests.conftest import Person
from tests.imports.bringing import Desk

PRICES = "Nom;Prix\nArc;3 PO 5 PA\nsatchel;2,5 PA\nLanterne sourde;1 PO\n"


def test_names_and_prices_update_gear_in_either_language_and_add_the_rest(desk):
    before = len(desk.book.items)
    assert desk.bring("gear", PRICES).verdicts == ["changed", "changed", "new"]
    items = desk.book.items
    assert (items["bow"].price, items["satchel"].price) == (350, 25)
    assert (items["bow"].weapon.damage, items["satchel"].name.fr) == ("1D6+1", "Besace")
    assert (desk.entry("items", "Lanterne sourde").price, len(items)) == (100, before + 1)


def test_a_preview_changes_nothing(desk):
    desk.preview("gear", PRICES)
    assert desk.book.items["bow"].price == 200


def test_the_same_list_again_changes_nothing(desk):
    desk.bring("gear", PRICES)
    book = desk.book
    assert desk.bring("gear", PRICES.upper()).verdicts == ["same"] * 3
    assert desk.book is book


def test_one_bad_row_stops_them_all_and_is_numbered_as_in_the_sheet(desk):
    preview = desk.preview(
        "gear", 'Tarifs\n\nNom;Prix;Notes\nArc;9 PO;"a\nb"\n\nCape;3 écus\n;1 PO'
    )
    assert preview.problems == {
        6: "Prix: “ecus” is not a coin. Use one of these: gp, sp, cp.",
        7: "This line needs a name.",
    }
    assert 'id="confirm"' not in preview.text
    assert preview.confirm().status_code == 422
    assert desk.book.items["bow"].price == 200
    assert Upload.objects.exists()


def test_what_is_not_read_stays_in_view_as_text(desk):
    text = desk.preview(
        "gear", "Tarifs de <b>Tara\nNom;Poids;Prix\nArc;2 kg;1 PO\nTotal;;1 PO"
    ).text
    assert all(part in text for part in ("Tarifs de <b>Tara", "Column B · Poids", "2 kg", "Row 4"))
    assert "<b>Tara" not in desk.gm.get(f"{desk.url('gear')}{Upload.objects.get().pk}/").text


def test_two_rows_that_disagree_are_a_problem_and_a_repeat_is_not(desk):
    preview = desk.preview("gear", "Nom;Prix\nArc;1 PO\nBow;10 PA\narc;2 PO")
    assert preview.verdicts == ["changed", "same", "problem"]
    assert preview.problems[4].startswith("Row 2 already gives")


def test_a_bare_price_needs_its_coin(desk):
    assert "of which coin" in desk.preview("gear", "Nom;Prix\nArc;12").problems[2]
    desk.bring("gear", "Nom;Prix\nArc;12", coin="silver")
    assert desk.book.items["bow"].price == 120
    desk.bring("gear", "Nom;Prix (PO)\nArc;12,5")
    assert desk.book.items["bow"].price == 1250


def test_two_pasted_columns_need_no_headings(desk):
    desk.bring("gear", "Arc\t4 PO\nGobelet\t3 PC")
    assert (desk.book.items["bow"].price, desk.entry("items", "Gobelet").price) == (400, 3)


def test_a_decimal_comma_in_a_comma_separated_file_is_refused(desk):
    assert "more cells" in desk.preview("gear", "Nom,Prix (PO)\nArc,2,5").problems[2]


def test_a_dash_takes_an_item_out_of_the_shop_and_a_blank_leaves_it(desk):
    desk.bring("gear", "Nom;Prix;Dégâts;Catégorie\nArc;—;;\nBesace;;-;Cuirs")
    book = desk.book
    assert (book.items["bow"].price, book.items["satchel"].price) == (None, 8)
    assert book.categories[book.items["satchel"].category].name.fr == "Cuirs"
    assert book.items["satchel"].weapon is None


def test_a_removed_item_comes_back(desk):
    rulebooks.amend(desk.campaign, {"removed": {"items": {"satchel": True}}})
    assert "satchel" not in list(desk.book.items)
    assert desk.bring("gear", "Nom;Prix\nBesace;8 PC").verdicts == ["new"]
    assert "satchel" in list(desk.book.items)


def test_talamh_weapons_and_armour(desk):
    head = "Nom;Compétence;Dégâts;Portée;Protection;Couvre\n"
    desk.bring("gear", head + "Arc d’if;arc;1d8 + 1;120 m\nCoiffe;;;;2;tête")
    bow, cap = desk.entry("items", "Arc d’if"), desk.entry("items", "Coiffe")
    assert (bow.category, bow.weapon.skill, bow.weapon.damage) == ("missile", "bow", "1D8+1")
    assert (bow.weapon.range, cap.armour, cap.covers) == (120, 2, "head")
    assert desk.preview("gear", head + "Fléau;;1D8").problems == {
        2: "This row also needs a value under “Skill”."
    }


def test_ogl_weapons_and_armour(gm):
    desk = Desk(gm, "ogl")
    desk.bring(
        "gear",
        "Name,Skill,Damage,STR,Armour,Covers\nFalchion,1H Sword,1D6+2,11,4,\n"
        'Brigandine,,,,3,"chest, abdomen"\nBuckler,,1D3,,,',
    )
    [use] = desk.entry("items", "Falchion").uses.values()
    assert (use.skill, use.damage, use.strength) == ("1h_sword", "1D6+2", 11)
    coat = desk.entry("items", "Brigandine")
    assert (coat.armour_points, coat.covers) == (3, ("chest", "abdomen"))
    assert {k: use.damage for k, use in desk.book.items["buckler"].uses.items()} == {
        "shield": "1D3"
    }


def test_redon_weapons_and_armour(gm):
    desk = Desk(gm, "redon")
    desk.bring(
        "gear",
        "Nom;Dégâts;Table de tir;Portée;Protection\nArc d’if;1D6+4;Arc;5/15/40\nBroigne;;;;3",
    )
    bow = desk.entry("items", "Arc d’if")
    assert (bow.weapon.damage, bow.weapon.melee, bow.missile.metres) == (
        "1D6+4",
        False,
        (5, 15, 40),
    )
    assert desk.entry("items", "Broigne").armour.protection == 3


def test_skills_are_added_with_their_formula(desk):
    desk.bring("skills", "Compétence;Trait;Base\nVannerie;idée;DEX x 2 + Int\nNager;;45 %")
    skill = desk.entry("skills", "Vannerie")
    assert (skill.trait, skill.base({"dexterity": 11, "intelligence": 9})) == ("insight", 31)
    assert desk.entry("skills", "Nager").base({}) == 45


def test_a_skill_that_the_rules_refuse_is_named_by_its_row(desk):
    assert list(desk.preview("skills", "Nom;Base\nA;10\nB;LUCK + 1").problems) == [3]
    assert list(desk.preview("skills", "Nom;Base\nA;10\nNager;Nager + 1").problems) == [3]


@pytest.mark.parametrize(
    ("game", "text", "fields"),
    [
        ("ogl", "Nom;Type;Base\nVannerie;de base;DEX", {"kind": "basic"}),
        ("redon", "Nom;Qualité;Dé\nVannerie;ADR;D100", {"quality": "dexterity", "die": 100}),
    ],
)
def test_the_other_games_skills(gm, game, text, fields):
    desk = Desk(gm, game)
    desk.bring("skills", text)
    assert desk.entry("skills", "Vannerie").model_dump(include=set(fields)) == fields


def test_a_preview_that_is_out_of_date_is_not_applied(desk):
    first = desk.preview("gear", PRICES)
    desk.bring("gear", "Nom;Prix\nArc;7 PO")
    assert first.confirm().status_code == 422
    assert desk.book.items["bow"].price == 700


def test_a_list_is_its_senders_alone(desk):
    preview, other = desk.preview("gear", PRICES), Person("other")
    desk.campaign.memberships.create(user=other.user, role="gm")
    assert other.get(preview.url).status_code == 302
    other.act(preview.url + "confirm/", **preview.fields)
    assert desk.book.items["bow"].price == 200


@pytest.mark.parametrize(("language", "extension"), [("fr", "csv"), ("en", "xlsx")])
def test_each_template_imports_as_it_is(any_desk, language, extension):
    any_desk.gm.cookies["tablee_language"] = any_desk.gm.cookies["django_language"] = language
    expected = {"gear": "same", "skills": "same", "npcs": "new", "characters": "new"}
    for kind, verdict in expected.items():
        assert any_desk.gm.get(any_desk.url(kind)).status_code == 200
        template = any_desk.gm.get(f"{any_desk.url(kind)}template.{extension}").content
        preview = any_desk.bring(kind, template)
        assert set(preview.verdicts) == {verdict}
        assert preview.study.table.unread_columns == []
        assert preview.study.table.language == language
    assert any_desk.campaign.characters.count() == 2


def test_no_cell_of_a_template_can_become_a_formula(desk):
    desk.bring("gear", "Nom;Prix\n=1+1;1 PO")
    template = desk.gm.get(f"{desk.url('gear')}template.csv").content
    assert b"\n'=1+1," in template
    assert set(desk.preview("gear", template).verdicts) == {"same"}


def test_the_list_of_skills_is_named_as_the_game_names_it(gm):
    desk = Desk(gm, "redon")
    for page in (desk.url("gear"), f"{desk.campaign.get_absolute_url()}files/"):
        assert "Aptitudes</a>" in gm.get(page).text
