"""One evening at the live table, with a GM and two plain players, across a server restart."""

import re

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE, give_name, screens, tap
from tests.browser.test_calls import redrawing
from tests.browser.test_fights import type_dice
from tests.browser.test_story import SOON, roll_typed
from tests.conftest import PASSWORD

CAST = f"""
from accounts.models import User
from campaign.founding import found_campaign
from tests.heroes import make_hero
gm, *players = (User.objects.create_user(n, password="{PASSWORD}") for n in ("gm", "ann", "bob"))
campaign = found_campaign(gm, "The mists of Navel", "talamh")
for player, name in zip(players, ("Niamh", "Conn")):
    campaign.memberships.create(user=player, role="player")
    make_hero(player, campaign, name)
"""


def answer(page, call, hero, dice, button):
    page.locator(f"#dice-{call}-{hero}").fill(dice)
    tap(page.locator("#calls"), button)


def a_request(gm, niamh, conn):
    tap(gm, "Ask for a roll")
    gm.locator("#ask").get_by_label("Notice").check()
    tap(gm.locator("#ask"), "Send")
    for page, button in [(niamh, "Remarquer"), (conn, "Notice")]:
        tap(page.locator("#calls"), button)
        expect(page.locator("#result")).to_contain_text(f"{button} 55")
    expect(gm.locator(".call-went")).to_have_count(2)


def an_opposed_test(gm, niamh, conn):
    form = gm.locator("#ask")
    tap(gm, "Ask for a roll")
    with redrawing(form):
        form.get_by_label("Opposed").check()
    for side, name in [("first", "Niamh"), ("second", "Conn")]:
        with redrawing(form):
            form.locator(f"[name={side}-who]").select_option(label=name)
    tap(form, "Send")
    answer(niamh, 2, 1, "24", "Remarquer")
    answer(conn, 2, 2, "35", "Notice")
    expect(gm.locator(".call-verdict")).to_have_text("Conn wins")  # 8 against 6.
    tap(gm.locator("#calls"), "Close")


def a_blind_critical(gm, niamh, conn):
    gm.goto("/characters/1/")
    gm.click("#adjust summary")
    gm.locator("#roller").get_by_label("Blind").check()
    roll_typed(gm, "bow", "02")
    expect(gm.locator("#result")).to_contain_text("Critical")
    gm.goto("/campaigns/1/")
    conn.click("#roll-swimming")
    expect(niamh.locator("#log")).to_contain_text("Nager")  # So she has heard all that came before.
    expect(niamh.locator("#log")).not_to_contain_text("Arc 72")
    expect(niamh.locator("#trait-prowess b")).to_have_text("61")
    tap(gm.locator("#log"), "Reveal")
    expect(niamh.locator("#trait-prowess b")).to_have_text("66")
    expect(niamh.locator("#result")).to_contain_text("Réussite critique")
    tap(niamh.locator("#result"), "Fermer")


def a_long_action(gm, niamh, conn, restart):
    form = gm.locator("#ask")
    tap(gm, "Ask for a roll")
    with redrawing(form):
        form.get_by_label("Long action").check()
    form.get_by_label("Target").fill("20")
    form.get_by_label("Oratory").check()
    tap(form, "Send")
    answer(niamh, 3, 1, "57", "Éloquence")
    expect(conn.locator("#calls")).to_contain_text("12 so far")
    conn.locator("#dice-3-2").fill("45")
    restart()
    for page in (gm, niamh, conn):
        expect(page.locator("body[data-connected]")).to_be_attached(timeout=30_000)
    tap(conn.locator("#calls"), "Oratory")  # With the dice that he typed before the restart.
    expect(gm.locator("#calls")).to_contain_text("Done in 2 tries")
    expect(niamh.locator("#log > li", has_text="Éloquence 85")).to_have_count(2)
    tap(gm.locator("#calls"), "Close")


def a_fight(gm, conn):
    gm.goto("/campaigns/1/npcs/")
    form = gm.locator("#new-npc")
    form.get_by_label("Name").fill("Brigand")
    form.get_by_label("Skills").fill("épée 55")
    tap(form, "Add")
    expect(gm.locator("#npc-list > li")).to_have_count(1)
    gm.goto("/campaigns/1/")
    gm.click("#fight-button")
    tap(gm, "Start the fight")
    type_dice(conn.locator("#fight-card"), "2-shot-3", "99")
    type_dice(gm, "1-shot-3", "99")
    type_dice(gm, "3-melee-2", "22")
    expect(gm.locator(".proposed")).to_contain_text("Brigand hits Conn")
    gm.get_by_label("Other figure").fill("7")
    tap(gm, "Apply all")


def test_an_evening_is_played_across_a_restart(browser, site):
    site.run("shell", "-c", CAST)
    with screens(browser, site) as open_screen:
        gm, niamh, conn = open_screen(LAPTOP), open_screen(PHONE, "fr-FR"), open_screen(LAPTOP)
        for page, name, url in [
            (gm, "gm", "/campaigns/1/"),
            (niamh, "ann", "/characters/1/"),
            (conn, "bob", "/characters/2/"),
        ]:
            page.goto(f"/accounts/login/?next={url}")
            give_name(page, name)
            expect(page.locator("body[data-connected]")).to_be_attached()
        a_request(gm, niamh, conn)
        an_opposed_test(gm, niamh, conn)
        a_blind_critical(gm, niamh, conn)
        a_long_action(gm, niamh, conn, site.restart)
        a_fight(gm, conn)
        expect(conn.locator("#vitals")).to_contain_text("5/12", **SOON)

        gm.goto("/campaigns/1/")
        wound = gm.locator("#log > li", has_text=re.compile(r"Loses 7|7 hit points")).first
        wound.get_by_role("link", name="Undo").click()
        tap(gm, "Undo")
        expect(conn.locator("#vitals")).to_contain_text("12/12")
        expect(niamh.locator("#log > .undone").first).to_be_attached()
