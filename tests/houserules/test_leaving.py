"""A character made under house rules, once it is out of them."""

import re

import pytest

from pages.keys import new_key
from rules import games, gear
from rules.dice import SeededDice
from rules.ogl import afflictions
from rules.outcome import Outcome
from sheets import ledger, lifecycle, store
from tests.houserules.bent import bend
from tests.houserules.editor import LUCK, words
from tests.houserules.test_any_edit import OWN_TABS, TABS, at_table, in_play
from tests.houserules.test_characters import HARP, seen
from tests.printing import reading
from tests.transfer.files import bring, export, opened
from tests.transfer.lived import undo

KEPT = "Kept from other house rules"
GAINED = {
    "talamh": {"trait.house_own_traits": 77},
    "ogl": {"spell.house_own_spells": 1, "taming.house_own_taming": 400},
    "redon": {"technique.house_own_techni": 1},
}


def leave(cast, hero):
    cast.owner.act(f"{hero.get_absolute_url()}leave/")
    hero.refresh_from_db()
    return hero


def by_file(cast, hero):
    return bring(cast.owner, export(cast.owner, hero))


def join(cast, hero, campaign):
    cast.owner.act(f"{hero.get_absolute_url()}join/", campaign=campaign.pk)
    hero.refresh_from_db()
    assert hero.campaign == campaign


def do(actor, hero, act):
    return ledger.write(actor.user, hero, new_key(), act).entry


def corrected(stats):
    return lambda sheet: Outcome(
        "corrected", sheet.with_stats(stats), {"changes": [], "reason": ""}
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", games.NAMES)
@pytest.mark.parametrize("way_out", [leave, by_file])
def test_no_page_breaks_or_shows_a_key_alone_or_at_another_table(cast, game, way_out):
    editor = at_table(cast, game)
    bend(editor.campaign, cast.gm.user)
    hero = in_play(cast, editor.campaign, 1)
    do(cast.owner, hero, lambda sheet: gear.add(sheet, editor.book, "house_own_items", "", 1))
    do(cast.gm, hero, corrected(GAINED[game]))
    hero = way_out(cast, hero)
    for reader in (cast.owner, cast.gm):
        if reader is cast.gm:
            join(cast, hero, at_table(cast, game).campaign)
        tabs = {tab: seen(reader, hero, tab) for tab in (*TABS, *OWN_TABS[game], "approval/")}
        tabs["pdf"] = reading.text(reader.get(f"{hero.get_absolute_url()}sheet.pdf"))
        assert {tab: re.findall(r"house_\w+", text) for tab, text in tabs.items()} == {
            tab: [] for tab in tabs
        }
        assert all(f"Zz {table}" in tabs["pdf"] for table in ("characteristics", "skills", "items"))


@pytest.mark.parametrize("way_out", [leave, by_file])
def test_what_house_rules_gave_is_kept_in_view_and_counts_again(cast, editor, niamh, way_out):
    editor.must("characteristics/new", LUCK)
    editor.must("skills/new", HARP | {"name.fr": "Harpe"})
    editor.must("health", {"hit_points": "CON + SIZ"})
    at_home = store.load_sheet(niamh.pk)
    assert at_home.stat("hit_points") == 24

    hero = way_out(cast, niamh)
    assert store.load_sheet(hero.pk).stat("hit_points") == 12
    assert "Harping 17" in seen(cast.owner, hero)
    assert "Luck 11" in seen(cast.owner, hero, "story/").partition(KEPT)[2]

    join(cast, hero, cast.campaign)
    assert store.load_sheet(hero.pk) == at_home == ledger.replay(hero)
    assert KEPT not in seen(cast.owner, hero, "story/")


def test_a_file_made_under_house_rules_comes_back_the_same(cast, editor, niamh):
    editor.must("skills/new", HARP)
    content = export(cast.owner, niamh)
    assert opened(export(cast.owner, bring(cast.owner, content))) == opened(content)


def test_an_undo_never_brings_back_an_item_of_rules_that_are_left_behind(cast, editor, niamh):
    editor.must("items/new", {"name.en": "Lyre", "category": next(iter(editor.book.categories))})
    niamh.refresh_from_db()
    do(cast.owner, niamh, lambda sheet: gear.add(sheet, editor.book, "house_lyre", "", 1))
    do(cast.owner, niamh, lambda sheet: gear.drop(sheet, editor.book, "house_lyre", 1))
    copy = by_file(cast, niamh)
    assert undo(cast.owner, copy.entries.get(kind="dropped")).status_code == 422


def test_renaming_a_character_keeps_a_people_that_is_no_longer_offered(cast, editor, niamh):
    editor.do("remove", "peoples", "mac_an_domhain")
    assert "mac_an_domhain" not in list(editor.book.peoples)
    assert '<option value="mac_an_domhain" selected' in cast.gm.get(f"{niamh.url}manage/").text
    niamh.profile["people"] = "house_elves"
    niamh.save()
    assert '<option value="house_elves" selected' in cast.gm.get(f"{niamh.url}manage/").text


def test_the_changes_made_elsewhere_say_nothing_of_an_incubating_disease(cast):
    first = at_table(cast, "ogl")
    hero, book = in_play(cast, first.campaign, 1), first.book
    disease = next(key for key, one in book.afflictions.items() if one.kind == "disease")
    entry = do(cast.gm, hero, lambda s: afflictions.inflict(s, book, disease, 0, SeededDice(1)))
    assert entry.visibility == "gm" and entry.changes
    lifecycle.leave_campaign(cast.owner.user, hero)
    join(cast, hero, at_table(cast, "ogl").campaign)
    page = cast.owner.get(f"{hero.get_absolute_url()}approval/")
    assert page.context["outside"]["changes"] == []


def test_a_preview_looks_at_thirty_npcs_and_counts_the_rest(cast, editor):
    url = f"{cast.campaign.get_absolute_url()}npcs/new/"
    for name in ("Wolf", "Boar"):
        assert cast.gm.act(url, name=name, skills="Bite 40", copies=15).status_code < 300
    page = words(editor.preview("characteristics/new", LUCK))
    assert page.count("Luck 11") == 30 and "2 more NPCs are not looked at" in page
