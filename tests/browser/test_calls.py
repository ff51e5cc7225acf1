"""Calls, between a GM on a laptop and a plain player on a phone."""

from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE, give_name, screens, tap
from tests.conftest import PASSWORD

CAST = f"""
from accounts.models import User
from campaign.founding import found_campaign
from tests.heroes import make_hero
gm, player = (User.objects.create_user(name, password="{PASSWORD}") for name in ("gm", "player"))
campaign = found_campaign(gm, "The mists of Navel", "talamh")
campaign.memberships.create(user=player, role="player")
make_hero(player, campaign), make_hero(None, campaign, "Conn"), make_hero(None, campaign, "Bran")
"""


@pytest.fixture
def table(browser, site):
    site.run("shell", "-c", CAST)
    with screens(browser, site) as open_screen:
        gm, player = open_screen(LAPTOP), open_screen(PHONE)
        for page, name, url in [(gm, "gm", "/campaigns/1/"), (player, "player", "/characters/1/")]:
            page.goto(f"/accounts/login/?next={url}")
            give_name(page, name)
        yield SimpleNamespace(gm=gm, player=player, form=gm.locator("#ask"))


@contextmanager
def redrawing(dialog):
    old = dialog.locator("form").element_handle()
    yield
    old.wait_for_element_state("hidden")


def test_the_party_is_asked_in_three_taps_and_a_player_answers_in_one(table):
    gm, player = table.gm, table.player
    player.goto("/characters/1/gear/")
    tap(gm, "Ask for a roll")
    table.form.get_by_label("Notice").check()
    expect(gm.locator("#ask-odds")).to_contain_text("54%")
    tap(table.form, "Send")
    expect(table.form).to_be_hidden()

    tap(player.locator("#calls"), "Roll Notice 54%")
    expect(player.locator("#result")).to_contain_text("Notice 55")
    expect(player.locator(".call")).to_have_count(0)
    tap(player.locator("#result"), "Close")
    expect(player.locator(".result")).to_be_hidden()

    expect(gm.locator(".call-went")).to_have_count(1)
    tap(gm, "Roll for all who are left")
    expect(gm.locator(".call-went")).to_have_count(3)
    tap(gm.locator("#calls"), "Close")
    expect(gm.locator(".call")).to_have_count(0)


def test_a_contest_and_a_long_action_follow_second_rolls(table):
    gm, player, form = table.gm, table.player, table.form
    player.locator(".roll").last.scroll_into_view_if_needed()
    tap(gm, "Ask for a roll")
    with redrawing(form):
        form.get_by_label("Opposed").check()
    with redrawing(form):
        form.locator("[name=first-who]").select_option(label="Niamh")
    form.get_by_label("Name", exact=True).fill("Sentry")
    form.get_by_label("Percentage").fill("40")
    expect(gm.locator("#ask-odds")).to_contain_text("Sentry wins:")
    tap(form, "Send")
    gm.locator("#dice-1-0").fill("25")
    tap(gm.locator("#calls"), "Roll Sentry")

    expect(player.locator(".call")).to_contain_text("QR 7")
    expect(player.locator(".call")).to_be_in_viewport(ratio=1)
    player.locator("#dice-1-1").fill("24")
    tap(player.locator("#calls"), "Roll Notice")
    expect(gm.locator(".call-verdict")).to_have_text("Sentry wins")
    player.locator("#result [name=dice]").fill("11")
    tap(player.locator("#result"), "to add")
    expect(gm.locator(".call-verdict")).to_have_text("Niamh wins")

    tap(gm, "Ask for a roll")
    form.get_by_label("Long action").check()
    form.get_by_label("Target").fill("10")
    tap(form, "All or none")
    form.get_by_label("Find a skill").fill("ORAT")
    form.get_by_label("Oratory").check()
    tap(form, "Send")
    expect(form.get_by_role("alert")).to_have_text("Choose who rolls.")
    gm.keyboard.press("Escape")
    with redrawing(form):
        tap(gm, "Ask for a roll")
    form.get_by_label("Niamh").check()
    expect(gm.locator("#ask-odds")).to_contain_text("Tries to expect")
    tap(form, "Send")
    for dice, progress in [("55", "10 so far"), ("01", "Done in 2 tries")]:
        player.locator("#dice-2-1").fill(dice)
        tap(player.locator("#calls"), "Roll Oratory")
        expect(gm.locator("#calls")).to_contain_text(progress)
    expect(gm.locator("#log")).to_contain_text("Niamh wins")


def test_what_is_typed_while_the_form_is_being_drawn_again_is_kept(table):
    gm, form, held = table.gm, table.form, []
    tap(gm, "Ask for a roll")
    with redrawing(form):
        form.get_by_label("Opposed").check()
    gm.route("**/calls/new/*", lambda route: held.append(route), times=1)
    with redrawing(form):
        form.locator("[name=first-who]").select_option(label="Niamh")
        form.get_by_label("Name", exact=True).fill("Sentry")
        held.pop().continue_()
    expect(form.get_by_label("Name", exact=True)).to_have_value("Sentry")


def test_each_games_difficulties_fit_beside_the_modifier(browser, site):
    site.run("demo", "--password", PASSWORD)
    with screens(browser, site) as open_screen:
        gm = open_screen(PHONE, "fr-FR")
        gm.goto("/accounts/login/")
        give_name(gm, "mj")
        for campaign in (1, 2, 3):
            gm.goto(f"/campaigns/{campaign}/")
            gm.click("[popovertarget=ask]")
            gm.wait_for_selector("#ask form")
            for width in (360, 560, 768, 1440):
                gm.set_viewport_size({"width": width, "height": 740})
                modifier = gm.locator("#ask [name=modifier]").bounding_box()
                for step in gm.locator("#ask .difficulties span").all():
                    box = step.bounding_box()
                    assert box["x"] + box["width"] <= modifier["x"], (campaign, width)
