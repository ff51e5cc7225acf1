import json
import re
from io import BytesIO

import pytest
from django.apps import apps
from PIL import Image, ImageChops

from pages.keys import new_key
from play.reversals import restore_campaign
from play.transfer import format as fmt
from play.transfer.links import RESTORED
from rules import gear
from rules.games import NAMES
from sheets import ledger, store
from sheets.models import State, Status
from sheets.undo.effects import EFFECTS, _restore_fields
from tests.conftest import Person
from tests.heroes import BOOK, make_hero, words
from tests.transfer.files import bring, export, opened
from tests.transfer.lived import lived_in, undo

GAMES = [pytest.param(game, marks=[pytest.mark.slow] * (game != "talamh")) for game in NAMES]
OURS = ("accounts", "campaign", "sheets", "play", "pages", "rules", "tablee")


def assert_same(first, second):
    """Pictures are encoded again, so they may differ by a shade."""
    first, second = opened(first), opened(second)
    assert first.keys() == second.keys()
    for name, content in first.items():
        if name.endswith(".webp"):
            one, other = (Image.open(BytesIO(b)).convert("RGB") for b in (content, second[name]))
            assert one.size == other.size
            assert max(top for _, top in ImageChops.difference(one, other).getextrema()) < 8
        else:
            assert content == second[name], name


def reading(person, address):
    """A line now says who rolled it, where its player's own character made that plain."""
    page = person.get(address)
    assert page.status_code == 200
    page.content = re.sub(r"<span>by [^<]+</span>", "", page.text[page.text.index("<main") :])
    return words(page).replace(" (import)", "")


def test_every_model_and_field_is_carried_or_listed_as_left_out():
    tables = [table for table in fmt.TABLES["campaign"] if table is not fmt.SHEETS]
    known = {table.model: {"id", *table.fields, *table.more, *table.rebuilt} for table in tables}
    sheet_rows = {
        "Stat": "value",
        "Skill": "value name link",
        "Item": "quantity name equipped note",
    }
    for name, columns in sheet_rows.items():
        known[apps.get_model("sheets", name)] = {"id", "character", "key", *columns.split()}
    models = [model for model in apps.get_models() if model.__module__.startswith(OURS)]
    assert {model._meta.label for model in models if model not in known} == set(fmt.LEFT_OUT)
    for model in known.keys() - {fmt.PEOPLE.model}:  # Of a person, only the name travels.
        fields = {field.name for field in (*model._meta.fields, *model._meta.many_to_many)}
        assert (model, fields - known[model]) == (model, set())


def test_every_undo_that_writes_old_fields_back_has_them_checked():
    writers = (_restore_fields, restore_campaign)
    assert {kind for kind, effect in EFFECTS.items() if effect.revert in writers} <= set(RESTORED)


@pytest.mark.parametrize("game", GAMES)
def test_a_campaign_comes_back_the_same_and_can_be_played_on(db, game):
    gm, _players, campaign = lived_in(game)
    content = export(gm, campaign)
    members = opened(content)
    assert [name for name, count in members["manifest.json"]["rows"].items() if not count] == []
    text = json.dumps({name: rows for name, rows in members.items() if "." not in name})
    assert re.findall(r".{60}777\d{6}", text) == []  # No id of this server is left.
    assert "The GM's own note" in text
    for secret in ("Aude's secret", campaign.invitations.get().token, gm.user.password):
        assert secret not in text

    copy = bring(gm, content)
    assert_same(content, export(gm, copy))
    for page in ("log/", "log/?q=a", "fight/", "npcs/", "journal/", "scenarios/", "luck/"):
        assert reading(gm, copy.url + page) == reading(gm, campaign.get_absolute_url() + page)
    pairs = zip(*(one.characters.order_by("pk") for one in (campaign, copy)), strict=True)
    for old, new in pairs:
        assert store.load_sheet(new.pk) == store.load_sheet(old.pk) == ledger.replay(new)
        if old.status == Status.ACTIVE and old.portrait:
            for page in ("", "history/", "gear/", "combat/", "growth/"):
                before, after = (reading(gm, one.get_absolute_url() + page) for one in (old, new))
                assert before == after
    hero = copy.characters.exclude(portrait="").get()
    assert "by Aude (import)" in words(gm.get(f"{hero.get_absolute_url()}history/"))

    for one in (campaign, copy):
        assert undo(gm, one.entries.get(kind="fight_started")).status_code == 200
        for held in one.entries.filter(state=State.HELD).order_by("pk"):
            assert gm.act(f"/entries/{held.pk}/reveal/").status_code < 300
        for kind in ("time_passes", "call_closed", "page_shared", "npcs_made", "spending_closed"):
            for entry in (
                one.entries.filter(kind=kind).exclude(visibility="players").order_by("-pk")[:1]
            ):
                assert undo(gm, entry).status_code == 200, kind
    after = [opened(export(gm, one)) for one in (campaign, copy)]
    assert after[0]["sheets"] != members["sheets"]
    for table in ("sheets", "campaign", "characters", "calls", "pages"):
        assert after[0][table] == after[1][table]


@pytest.mark.slow
@pytest.mark.parametrize("game", NAMES)
def test_any_character_comes_back_the_same(db, game):
    gm, players, campaign = lived_in(game)
    everyone = [(gm, one) for one in campaign.characters.all()]
    everyone += [(player, one) for player in players for one in player.user.characters.all()]
    for person, character in everyone:
        content = export(person, character)
        copy = bring(person, content)
        assert_same(content, export(person, copy))
        assert store.load_sheet(copy.pk) == ledger.replay(copy)
        if person is gm:
            assert store.load_sheet(copy.pk) == store.load_sheet(character.pk)


def test_the_new_gm_hands_a_character_to_its_player(cast, niamh):
    newcomer, player = Person("newcomer"), Person("Aude")
    copy = bring(newcomer, export(cast.gm, cast.campaign))
    hero = copy.characters.get()
    assert (hero.owner, hero.player_name) == (None, "owner")
    assert list(copy.memberships.values_list("user", "role")) == [(newcomer.user.pk, "gm")]
    assert (
        cast.owner.get(hero.get_absolute_url()).status_code == 404
    )  # The same name gives nothing.
    copy.memberships.create(user=player.user, role="player")
    assert copy.invitations.get().token != cast.campaign.invitations.get().token
    newcomer.act(f"{hero.get_absolute_url()}hand-over/", player=player.user.pk)
    rolled = player.act(f"{hero.get_absolute_url()}roll/", subject="skill.bow")
    assert rolled.status_code == 200


def test_an_imported_character_needs_approval_and_says_where_it_came_from(cast, niamh):
    ledger.write(cast.owner.user, niamh, new_key(), lambda sheet: gear.earn(sheet, BOOK, 3))
    copy = bring(cast.owner, export(cast.owner, niamh))
    assert (copy.owner, copy.campaign) == (cast.owner.user, None)
    cast.owner.act(f"{copy.url}join/", campaign=cast.campaign.pk)
    copy.refresh_from_db()
    assert copy.status == Status.PENDING
    assert "imported from a file" in words(cast.gm.get(f"{copy.url}approval/"))
    assert "imported from a file" not in words(cast.gm.get(f"{niamh.url}approval/"))


def test_a_hand_over_from_before_the_import_cannot_be_undone(cast):
    hero = make_hero(None, cast.campaign, status=Status.READY)
    cast.gm.act(f"{hero.url}hand-over/", player=cast.owner.user.pk)
    copy = bring(cast.owner, export(cast.owner, hero))
    assert undo(cast.owner, copy.entries.get(kind="handed")).status_code == 422
