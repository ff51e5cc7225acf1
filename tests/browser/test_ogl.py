"""An OGL d100 story, from creation through a fight and an illness to improvement.

The character is rolled, so the dice typed are those that always succeed (05) or always fail (97).
"""

import re

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE, give_name, screens, tap
from tests.browser.test_fights import type_dice
from tests.browser.test_ogl_creation import CAST, create_character
from tests.ogl_adventure.browser import inflict, let_days_pass

CAMPAIGN = "/campaigns/1/"


def declare(place, **choices):
    place.locator(".plan > summary").click()
    for name, label in choices.items():
        place.locator(f".plan [name={name}]").select_option(label=label)
    tap(place, "Declare")
    expect(place.locator(".plan[open]")).to_have_count(0)


def apply(gm, amount):
    gm.get_by_label("Other figure").fill(amount)
    tap(gm, "Apply", exact=True)
    expect(gm.locator(".proposed")).to_have_count(0)


def sneak_past_a_sentry(gm, player):
    gm.goto(CAMPAIGN)
    tap(gm, "Ask for a roll")
    form = gm.locator("#ask")
    form.get_by_label("Opposed").check()
    form.locator("[name=first-subject]").select_option("skill.stealth")
    form.locator("[name=first-haste]").select_option("unhurried")
    form.locator("[name=second-name]").fill("Sentry")
    form.locator("[name=second-percentage]").fill("110")
    expect(gm.locator("#ask-odds")).to_contain_text("Sentry wins")
    tap(form, "Send")
    for page, side in ((player, "1-1"), (gm, "1-0")):
        page.fill(f"#dice-{side}", "97")
        tap(page.locator(f"#side-{side}"), "Roll")
    tap(gm, "Roll the tie again")
    tap(player.locator("#call-2"), "Roll Stealth")
    gm.fill("#dice-2-0", "00")
    tap(gm.locator("#side-2-0"), "Roll")
    expect(player.locator(".call-verdict")).to_be_visible()
    tap(gm.locator("#calls"), "Close")


def fight_a_bandit(gm, player):
    gm.goto(f"{CAMPAIGN}npcs/")
    gm.locator("#ready-npc [name=calling]").select_option(label="Bandit")
    tap(gm.locator("#ready-npc"), "Add")
    expect(gm.locator("#npc-list")).to_contain_text("Hatchet")
    gm.click("#fight-button")
    tap(gm, "Start the fight")
    card, bandit = player.locator("#fight-card"), gm.locator("#fighter-2")
    expect(card).to_contain_text("Attacks Bandit")
    declare(bandit, action="Delay")

    type_dice(card, "1-action-1", "97")
    player.locator("#result [name=dice]").fill("05")
    tap(player.locator("#result"), "Roll again for a hero point")
    expect(gm.locator("#round")).to_contain_text("hero point")
    type_dice(gm, "1-action-1-reaction", "97")
    expect(gm.locator(".proposed")).to_contain_text("Aldith hits Bandit")
    apply(gm, "1")
    expect(card).to_contain_text("Aldith hits Bandit")
    expect(card).not_to_contain_text(re.compile(r"(Hatchet|Dodge) \d"))

    tap(gm, "Next round")
    expect(card).to_contain_text("round 2")
    declare(card, action="Delay", reaction="Dodge")
    bandit.locator(".plan > summary").click()
    bandit.locator("[name=action]").select_option(index=0)
    bandit.locator("[name=manner]").select_option("chest")
    tap(bandit, "Declare")
    type_dice(gm, "2-action-1", "05")
    type_dice(card, "2-action-1-reaction", "97")
    apply(gm, "2")
    expect(card).to_contain_text("Bandit hits Aldith: Chest")
    tap(gm, "End the fight")
    gm.wait_for_url(f"**{CAMPAIGN}")
    expect(card).to_have_count(0)


def test_a_thief_is_made_fights_falls_ill_and_improves(browser, site):
    site.run("shell", "-c", CAST)
    with screens(browser, site) as open_screen:
        gm, player = open_screen(LAPTOP), open_screen(PHONE)
        for page, name in ((gm, "gm"), (player, "player")):
            page.goto(f"/accounts/login/?next={CAMPAIGN}")
            give_name(page, name)
        sheet = create_character(player, "Aldith")
        gm.goto(f"{sheet}approval/")
        tap(gm, "Approve")
        gm.wait_for_url(f"**{CAMPAIGN}")

        sneak_past_a_sentry(gm, player)
        fight_a_bandit(gm, player)
        expect(player.locator("#log")).to_contain_text("Chest −2")

        inflict(gm, CAMPAIGN, "Marsh fever", "Aldith")
        let_days_pass(gm, CAMPAIGN, 1, "97 05")
        expect(player.locator("main")).to_contain_text("Marsh fever")
        expect(player.locator("#log")).to_contain_text("−1 to every location")

        gm.get_by_role("link", name="End the scenario").click()
        gm.get_by_label("Same for all, Improvement rolls").fill("3")
        gm.get_by_label("Same for all, Hero points").fill("2")
        tap(gm, "Award the points")
        player.get_by_role("link", name="Spend your experience").click()
        expect(player.locator("#rolls-left")).to_contain_text("3")
        player.locator("[name=study][value='practice:dagger']").click()
        expect(player.locator("#result")).to_contain_text("Raises Dagger from")
        expect(player.locator("#rolls-left")).to_contain_text("2")
