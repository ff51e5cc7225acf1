import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from sheets import ledger
from sheets.models import Status
from sheets.store import load_sheet
from tests.imports.bringing import Desk, xlsx

GANG = "Nom;FOR;PV;Esquive;Compétences;Arme;Armure;Notes\nBran;14;13;40 %;Arc 55%;Dague;2;Traître"
BLOCK = """Brigand des landes
FOR 13 CON 11 TAI\u00a012 DEX
14 INT 9 POU 10 CHA 8
PV 12/12  Mouvement 8
Compétences : Es-
quive 40\u202f%, Arc 55%, Premiers
soins 30 %, Se mouvoir en
silence
45 %, Si\ufb04er 20 %
Armure : cuir (2)
Il fuit dès la première blessure."""


def sheet_of(desk, name):
    character = desk.campaign.characters.get(name=name)
    sheet = load_sheet(character.pk)
    assert ledger.replay(character) == sheet
    return character, sheet


def scores(sheet):
    return {skill.name or key: skill.value for key, skill in sheet.skills.items()}


def test_an_npc_gets_its_figures_and_stays_hidden(desk):
    desk.bring("npcs", GANG)
    npc, sheet = sheet_of(desk, "Bran")
    assert (npc.status, npc.shown, npc.in_scene) == (Status.NPC, False, False)
    assert (sheet.stat("characteristic.strength"), sheet.stat("hit_points")) == (14, 13)
    assert scores(sheet).items() >= {"dodge": 40, "bow": 55}.items()
    assert list(npc.writings.values_list("author", "text")) == [(desk.gm.user.pk, "Traître")]


@pytest.mark.parametrize("kind", ["npcs", "characters"])
def test_neither_a_double_tap_nor_the_same_list_makes_a_duplicate(desk, kind):
    preview = desk.bring(kind, "Nom;FOR\nBran;14")
    assert preview.confirm().status_code == 200
    assert desk.bring(kind, "Nom;FOR\nBRAN;14").verdicts == ["same"]
    assert desk.campaign.characters.count() == 1


def test_one_impossible_npc_stops_the_list(desk):
    preview = desk.preview("npcs", "Nom;FOR\nBran;14\nOgre;140")
    assert preview.problems == {3: "FOR must be from 1 to 99, not 140."}
    assert (preview.confirm().status_code, desk.campaign.characters.count()) == (422, 0)


def test_percent_cells_are_read_as_they_are_shown(desk):
    desk.bring("npcs", xlsx(a=[["Nom", "Esquive", "Arc"], ["Bran", (0.45, "0%"), (1, "0.0 %")]]))
    assert scores(sheet_of(desk, "Bran")[1]) == {"dodge": 45, "bow": 100}


def test_a_list_of_npcs_takes_no_query_for_each(desk):
    def queries(names):
        preview = desk.preview("npcs", "Nom;Arc\n" + "".join(f"{name};50\n" for name in names))
        with CaptureQueriesContext(connection) as made:
            preview.confirm()
        return len(made)

    assert queries("AB") == queries("CDEFGHIJKL")
    assert desk.campaign.characters.count() == 12


def test_an_import_of_npcs_can_be_undone_and_made_again(desk):
    desk.bring("npcs", GANG)
    desk.gm.act(reverse("undo", args=[desk.campaign.entries.get(kind="npcs_made").pk]))
    assert desk.campaign.characters.get().retired
    assert desk.bring("npcs", GANG).verdicts == ["new"]


def test_a_block_broken_by_a_pdf_is_read_and_the_rest_is_kept(desk):
    preview = desk.bring("stat-block", BLOCK)
    npc, sheet = sheet_of(desk, "Brigand des landes")
    values = [sheet.stat(f"characteristic.{key}") for key in desk.book.characteristics]
    assert (values, sheet.stat("hit_points")) == ([13, 11, 12, 14, 9, 10, 8], 12)
    assert sorted(scores(sheet).values()) == [20, 30, 40, 45, 55]
    assert [name for name in scores(sheet) if name not in desk.book.skills] == ["Siffler"]
    assert "cuir" in [item.name for item in sheet.items.values()]
    assert npc.writings.get().text == "Mouvement 8\n\nIl fuit dès la première blessure."
    assert "Mouvement 8" in preview.text


def test_an_english_ogl_block_with_a_table_of_characteristics(gm):
    desk = Desk(gm, "ogl")
    text = (
        "Guard 2\nSTR CON DEX\n15 12 9\nHP 12\nSkills: Dodge 35%, 1H Sword 60%, Lore (World) 25%,"
        " Juggling 20%\nWeapons: War sword 60% (1D8)\nArmour: Hide (2)"
    )
    preview = desk.bring("stat-block", text)
    sheet = sheet_of(desk, "Guard 2")[1]
    assert (sheet.stat("characteristic.strength"), sheet.stat("characteristic.dexterity")) == (
        15,
        9,
    )
    assert scores(sheet).items() >= {"dodge": 35, "1h_sword": 60, "lore_world": 25}.items()
    assert (sheet.stat("natural_armour"), list(sheet.items)) == (2, ["war_sword"])
    unread = [piece for piece, _reason in preview.study.plan.unread]
    assert unread == ["HP 12", "Juggling 20 %", "War sword 1D8"]


def test_a_redon_block_on_one_line(gm):
    desk = Desk(gm, "redon")
    desk.bring(
        "stat-block", "Orque : COU 12 FOR 15 Niveau 3 AT 11 PRD 8 PV 25 Arme : Gourdin 1D6+2"
    )
    sheet = sheet_of(desk, "Orque")[1]
    wanted = {"level": 3, "override.attack": 11, "override.parry": 8, "override.hit_points": 25}
    assert sheet.stats.items() >= wanted.items()
    assert [item.name for item in sheet.items.values()] == ["Gourdin 1D6+2"]


def test_a_block_with_no_name_asks_for_one(desk):
    text = "FOR 13 CON 11 … Esquive 40 %, Arc 55%"
    assert "Give the NPC a name" in desk.preview("stat-block", text).problems[1]
    desk.bring("stat-block", text, name="Bran")
    assert scores(sheet_of(desk, "Bran")[1]) == {"dodge": 40, "bow": 55}


def test_scores_may_follow_the_armour_and_prose_is_no_skill(desk):
    desk.bring("stat-block", "Bran\nArmure : 2 points PV 9\nCompétences : Vol 30\nIl a 3 chiens.")
    npc, sheet = sheet_of(desk, "Bran")
    assert (sheet.stat("hit_points"), scores(sheet)) == (9, {"Vol": 30})
    assert (len(sheet.items), npc.writings.get().text) == (1, "Il a 3 chiens.")


def test_two_blocks_at_once_are_refused(desk):
    assert "one NPC at a time" in desk.preview("stat-block", "A\nFOR 9\n\nB\nFOR 12").problems[1]


def test_a_character_is_a_paper_sheet_ready_to_hand_out(desk):
    desk.bring(
        "characters",
        "Nom;Clan;FOR;Esquive;Compétences;Équipement;Bourse;Histoire\n"
        "Aífe;Uí Néill;15;52 %;Arc 61, Vannerie 33;Arc, 2 besaces, Galet x3;3 PO 5 PA;Née à Tara",
    )
    hero, sheet = sheet_of(desk, "Aífe")
    assert (hero.status, hero.owner, hero.from_gm) == (Status.READY, None, True)
    assert (sheet.stat("characteristic.strength"), sheet.stat("coin")) == (15, 350)
    assert scores(sheet).items() >= {"dodge": 52, "bow": 61, "Vannerie": 33}.items()
    held = {item.name or key: item.quantity for key, item in sheet.items.items()}
    assert held == {"bow": 1, "satchel": 2, "Galet": 3}
    assert (hero.profile["clan"], hero.writings.get().text) == ("Uí Néill", "Née à Tara")
    assert desk.gm.get(hero.get_absolute_url()).status_code == 200


@pytest.mark.parametrize(
    ("game", "text", "stats"),
    [
        (
            "ogl",
            "Name,STR,Hero points\nAda,16,4",
            {"characteristic.strength": 16, "hero_points": 4},
        ),
        (
            "redon",
            "Nom;Niveau;Attaque;Discrétion\nAda;4;13;15",
            {"level": 4, "override.attack": 13},
        ),
    ],
)
def test_the_other_games_characters(gm, game, text, stats):
    desk = Desk(gm, game)
    desk.bring("characters", text)
    assert sheet_of(desk, "Ada")[1].stats.items() >= stats.items()
