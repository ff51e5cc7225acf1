"""A character's PDF. The figures expected are those that the heroes' modules work out by hand."""

import pytest
from django.core.files.storage import default_storage

from campaign import rulebooks
from pages.keys import new_key
from rules import dice
from rules.ogl import afflictions
from rules.outcome import Outcome
from rules.sheet import Skill
from sheets import ledger
from sheets.models import Status, Writing
from tests.heroes import make_hero
from tests.ogl import heroes as ogl
from tests.printing.reading import opened, pages, paint, shows_blue, text
from tests.redon import heroes as redon


def missing(found, *expected):
    return [words for words in expected if words not in found]


def test_a_talamh_sheet_is_on_a4_with_its_figures_and_gear(cast):
    niamh = make_hero(cast.owner.user, cast.campaign, stats={"damage": 7})
    response = cast.owner.get(f"{niamh.url}sheet.pdf")
    assert [round(side) for side in opened(response)[0].get_size()] == [595, 842]
    assert not missing(
        text(response),
        *("Niamh", "Ua Dochartaig", "owner", "The mists of Navel", "Bow 72", "Oratory 85"),
        *("5/12", "Serious wound −10", "×10", "2 gp"),
    )


def test_an_ogl_sheet_has_locations_armour_weapons_and_spells(cast):
    ysolde = ogl.make_hero(cast.owner.user, None, sheet=ogl.ARMED, stats={"damage.head": 2})
    assert not missing(
        text(cast.owner.get(f"{ysolde.url}sheet.pdf")),
        *("Athletics 60 −4 56", "Perception 55", "Head 19–20 0 3/5", "Chest 10–12 2 7/7"),
        *("War sword 66 1D8+1D2", "+13", "10/10", "Spark 46"),
    )


def test_a_redon_sheet_has_saves_and_each_way_to_use_a_weapon(cast):
    ulrich = redon.make_hero(cast.owner.user, None)
    assert not missing(
        text(cast.owner.get(f"{ulrich.url}sheet.pdf")),
        *("26/26", "Spells 5", "Breath 7", "Poisons 8", "14 −1", "rank 3"),
        *("Sword 11 1D6+4+3", "Throwing axe (Near)"),
    )


def test_the_link_chooses_the_language_for_that_file_alone(cast, niamh):
    for typed in ("fr", " FR", "fr-BE"):
        response = cast.owner.get(f"{niamh.url}sheet.pdf", {"lang": typed})
        assert not missing(text(response), "Compétences", "Arc 72")
        assert response["Content-Language"] == "fr"
    assert "Bow 72" in text(cast.owner.get(f"{niamh.url}sheet.pdf"))
    refused = cast.owner.get(f"{niamh.url}sheet.pdf?lang=klingon")
    assert refused.status_code == 400 and "must be “fr” or “en”" in refused.text


def test_the_portrait_is_drawn_and_a_lost_one_is_left_out(cast, niamh):
    paint(niamh, "blue")
    assert shows_blue(cast.owner.get(f"{niamh.url}sheet.pdf"))
    default_storage.delete(niamh.portrait)
    assert not shows_blue(cast.owner.get(f"{niamh.url}sheet.pdf"))


def test_nobodys_private_notes_are_printed_even_for_their_author(cast, niamh):
    Writing.objects.create(character=niamh, text="Found by a lake")
    Writing.objects.create(character=niamh, author=cast.owner.user, text="Poisoned the well")
    for url in (f"{niamh.url}sheet.pdf", f"/campaigns/{cast.campaign.pk}/party.pdf"):
        found = text(cast.owner.get(url))
        assert "Found by a lake" in found and "Poisoned" not in found


def test_a_held_roll_leaves_no_trace_whichever_way_it_fell(cast, niamh):
    before = cast.owner.get(f"{niamh.url}sheet.pdf").content
    cast.gm.act(f"{niamh.url}roll/", subject="skill.bow", secrecy="blind", dice="01")
    assert niamh.entries.filter(state="held").count() == 1
    assert cast.owner.get(f"{niamh.url}sheet.pdf").content == before


def test_an_incubating_disease_leaves_no_trace(cast):
    ysolde = ogl.make_hero(cast.owner.user, None)
    before = cast.owner.get(f"{ysolde.url}sheet.pdf").content

    def infect(sheet):
        return afflictions.inflict(sheet, ogl.BOOK, "marsh_fever", 0, dice.source(""))

    assert ledger.write(cast.owner.user, ysolde, new_key(), infect).entry.changes
    assert cast.owner.get(f"{ysolde.url}sheet.pdf").content == before


def test_150_skills_are_each_printed_with_their_score(cast, niamh):
    own = {f"own-{n}": Skill(100 + n, f"Craft number {n}x", "fury") for n in range(150)}

    def learn(sheet):
        return Outcome("created", type(sheet)(sheet.stats, own, sheet.items))

    ledger.write(cast.gm.user, niamh, new_key(), learn)
    found = text(cast.owner.get(f"{niamh.url}sheet.pdf"))
    assert not missing(found, *(f"{skill.name} {skill.value}" for skill in own.values()))


@pytest.mark.parametrize(
    "name", ["Святослав Ἀχιλλεύς", "宮本武蔵 さくら 김유신", '#panic("x") *a* $b$ <c> @d \\']
)
def test_a_name_is_printed_as_it_was_typed(cast, name):
    hero = make_hero(cast.owner.user, cast.campaign, name)
    assert name in pages(cast.owner.get(f"{hero.url}sheet.pdf"))[0]


def test_nothing_runs_off_the_page(cast):
    hero = make_hero(cast.owner.user, cast.campaign, "W" * 80)
    story = f"{'m' * 400}\n\n```\n{'code' * 99}\n```\n\n{'- ' * 30}deep\n\n{'|a' * 40}\n{'|-' * 40}"
    Writing.objects.create(character=hero, text=story)
    for page in opened(cast.owner.get(f"{hero.url}sheet.pdf")):
        letters = page.get_textpage()
        boxes = [letters.get_charbox(index) for index in range(letters.count_chars())]
        assert min(box[0] for box in boxes) > 30 and max(box[2] for box in boxes) < 565


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ('../a"b\\c; x=.exe', 'inline; filename="Tablee-a-b-c-x-exe.pdf"'),
        ("Étaín\u202e", "inline; filename*=utf-8''Tablee-%C3%89ta%C3%ADn.pdf"),
        ("???", 'inline; filename="Tablee.pdf"'),
    ],
)
def test_the_files_name_is_safe_to_save(cast, name, header):
    hero = make_hero(cast.owner.user, cast.campaign, name)
    assert cast.owner.get(f"{hero.url}sheet.pdf")["Content-Disposition"] == header


def test_house_rules_reach_the_sheet_and_the_blank_and_take_nothing_from_a_sheet(cast, niamh):
    luck = {"fr": "Chance", "en": "Luck"}
    entry = {"name": luck, "description": luck, "short": luck, "dice": "3D6", "source": "house"}
    changes = {"characteristics": {"luck": entry}, "removed": {"skills": {"satire": True}}}
    rulebooks.amend(cast.campaign, changes, cast.gm.user)
    sheet = text(cast.owner.get(f"{niamh.url}sheet.pdf"))
    blank = text(cast.owner.get(f"/campaigns/{cast.campaign.pk}/blank.pdf"))
    stock = text(cast.owner.get("/blank/talamh.pdf"))
    assert "LUCK" in sheet and "Satire 20" in sheet
    assert "LUCK" in blank and "Satire" not in blank
    assert "LUCK" not in stock and "Satire" in stock


@pytest.mark.parametrize(
    ("game", "line"),
    [("talamh", "Lutte FOR+TAI"), ("ogl", "Athlétisme FOR+DEX"), ("redon", "Crochetage ADR")],
)
def test_a_blank_sheet_is_one_leaf_that_says_what_each_skill_rests_on(cast, game, line):
    found = pages(cast.owner.get(f"/blank/{game}.pdf?lang=fr"))
    assert len(found) <= 2 and line in found[0]


def test_an_unknown_game_has_no_blank_sheet_and_a_draft_no_pdf(cast):
    assert cast.owner.get("/blank/chess.pdf").status_code == 404
    draft = make_hero(cast.owner.user, cast.campaign, status=Status.DRAFT)
    refused = cast.owner.get(f"{draft.url}sheet.pdf")
    assert refused.status_code == 409 and "Finish creating" in refused.text
