"""Niamh has 12 in everything, 12 hit points, 2 gp, Oratory 85 and Forest whisper 40."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from pages.keys import new_key
from rules.dice import SeededDice
from sheets import ledger, lifecycle, store
from sheets.creation import drafts
from sheets.creation.quick import random_character
from sheets.creation.wizard import way_of
from sheets.models import Character, Method
from sheets.seat import Seat
from tests.heroes import make_hero
from tests.houserules.editor import LUCK, words

LUCK_STAT = "characteristic.house_luck"
HARP = {"name.en": "Harping", "description.en": "Strings.", "trait": "blarney", "base": "5 + CHA"}


def seen(person, hero, tab=""):
    page = person.get(hero.get_absolute_url() + tab)
    assert page.status_code == 200
    return words(page)


def test_a_new_characteristic_starts_at_the_average_of_its_dice(cast, editor, niamh):
    page = editor.preview("characteristics/new", LUCK)
    assert "Niamh Luck 11" in words(page)
    editor.confirm("characteristics/new", page)
    assert store.load_sheet(niamh.pk).stat(LUCK_STAT) == 11
    assert ledger.replay(niamh) == store.load_sheet(niamh.pk)
    assert "follows a change of rules" in seen(cast.owner, niamh, "history/")
    assert cast.owner.act(f"{niamh.get_absolute_url()}roll/", subject=LUCK_STAT).status_code == 200


def test_a_new_skill_starts_at_its_base_and_a_new_base_moves_nobody(editor, niamh):
    editor.must("skills/new", HARP)
    page = editor.preview("skills/house_harping", {"base": "40"})
    editor.confirm("skills/house_harping", page)
    assert store.load_sheet(niamh.pk).skills["house_harping"].value == 17


def test_hit_points_follow_their_formula_and_keep_a_correction(cast, editor):
    hero = make_hero(cast.owner.user, cast.campaign, stats={"hit_points": 15})
    page = editor.preview("health", {"hit_points": "CON + SIZ"})
    assert "Maximum hit points 15 → 27" in words(page)
    editor.confirm("health", page)
    assert store.load_sheet(hero.pk).stat("hit_points") == 27


def test_a_new_rate_rewrites_neither_a_purse_nor_the_log(cast, editor, niamh):
    cast.owner.act(f"{niamh.get_absolute_url()}gear/earn/", amount="1 gp", coin="1 gp")
    page = editor.preview("coins/gold", {"worth": "240"})
    assert "Purse 3 gp → 1 gp 6 sp" in words(page)
    editor.confirm("coins/gold", page)
    assert store.load_sheet(niamh.pk).stat("coin") == 300
    assert "Earns 1 gp" in seen(cast.owner, niamh, "history/")


def test_a_removed_skill_stays_on_the_sheet_and_new_characters_lack_it(cast, editor, niamh):
    name, before = editor.book.skills["oratory"].name.en, store.load_sheet(niamh.pk)
    assert f"Niamh {name} stays on the sheet" in words(editor.ask("remove", "skills", "oratory"))
    editor.do("remove", "skills", "oratory")
    assert store.load_sheet(niamh.pk) == before
    assert all(name in seen(cast.owner, niamh, tab) for tab in ("", "advance/"))
    rolled = cast.owner.act(f"{niamh.get_absolute_url()}roll/", subject="skill.oratory")
    assert rolled.status_code == 200
    newcomer = random_character(cast.fellow.user, cast.campaign, SeededDice(1))
    assert "oratory" not in store.load_sheet(newcomer.pk).skills


def test_a_removed_item_stays_in_the_pack_and_leaves_the_shop(cast, editor, niamh):
    cast.owner.act(f"{niamh.get_absolute_url()}gear/buy/", item="satchel", quantity=1)
    editor.do("remove", "items", "satchel")
    assert "Satchel" in seen(cast.owner, niamh, "gear/")
    shop = cast.owner.get(f"{niamh.get_absolute_url()}shop/").text
    assert 'value="salt"' in shop and 'value="satchel"' not in shop


def test_a_sheet_keeps_an_added_characteristic_through_a_full_reset(cast, editor, niamh):
    editor.must("characteristics/new", LUCK)
    editor.do("reset")
    assert "LCK" in seen(cast.owner, niamh)
    assert "LCK" not in seen(cast.fellow, make_hero(cast.fellow.user, cast.campaign, "Conn"))


def test_a_draft_keeps_its_rolls_and_rolls_the_new_characteristic(cast, editor):
    dice = SeededDice(3)
    seat = drafts.start(cast.owner.user, cast.campaign, "talamh", Method.RANDOM, new_key(), dice)
    page = editor.preview("characteristics/new", LUCK)
    assert "Left for the player to settle The characteristics are not set yet" in words(page)
    editor.confirm("characteristics/new", page)
    old = seat.character.draft.data["choices"]
    new = way_of(seat.character).complete(old, editor.book, dice).choices
    assert old["rolls"].items() < new["rolls"].items() and LUCK_STAT in new["rolls"]


def test_a_sheet_sent_back_does_not_get_the_characteristic_twice(cast, editor):
    hero = random_character(cast.owner.user, cast.campaign, SeededDice(3))
    lifecycle.send_back(cast.gm.user, hero, "Again")
    editor.must("characteristics/new", LUCK | {"dice": "7"})
    hero = Character.objects.get(pk=hero.pk)
    seat = Seat(cast.owner.user, hero, "player")
    drafts.reopen(seat, hero.draft)
    drafts.confirm(seat, hero.draft, new_key())
    assert store.load_sheet(hero.pk).stat(LUCK_STAT) == 7


def test_a_character_takes_house_skills_away_and_gains_what_a_campaign_needs(cast, editor, niamh):
    editor.must("skills/new", HARP)
    cast.owner.act(f"{niamh.get_absolute_url()}leave/")
    assert all("Harping" in seen(cast.owner, niamh, tab) for tab in ("", "advance/"))
    editor.must("characteristics/new", LUCK)
    niamh.refresh_from_db()
    lifecycle.ask_to_join(cast.owner.user, niamh, editor.campaign)
    assert store.load_sheet(niamh.pk).stat(LUCK_STAT) == 11


def test_a_preview_costs_no_more_queries_for_a_larger_party(cast, editor, niamh):
    def count():
        form = editor.open("health")
        with CaptureQueriesContext(connection) as queries:
            editor.preview("health", {"hit_points": "CON + SIZ"}, form)
        return len(queries)

    alone = count()
    for name in "ABCD":
        make_hero(None, cast.campaign, name)
    assert count() == alone
