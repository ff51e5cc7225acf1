"""A GM turns Talamh into another game, and a plain player makes a character under it."""

import re

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE, give_name, screens, tap
from tests.browser.test_creation import CAST, go_on

PRICES = "Nom\tPrix\nHarpe de saule\t1 PO 5 PA\nSerpe d’or\t2,5 PO\n"


def sign_in(page, name):
    page.goto("/accounts/login/?next=/campaigns/1/")
    give_name(page, name)
    return page


def fill(page, values):
    for label, value in values.items():
        page.get_by_label(label, exact=True).fill(value)


def preview_and_save(page, *shown):
    tap(page, "Preview")
    for text in shown:
        expect(page.locator(".preview")).to_contain_text(text)
    tap(page, "Save")
    expect(page.get_by_text("Saved.")).to_be_visible()


def change_the_game(gm):
    gm.goto("/campaigns/1/house-rules/")
    gm.get_by_role("link", name="Characteristics").click()
    gm.get_by_role("link", name="Add", exact=True).click()
    fill(gm, {"Name": "Luck", "Abbreviation": "LCK", "Description": "Fortune.", "Dice": "3d"})
    tap(gm, "Preview")
    expect(gm.locator("#error-dice")).to_contain_text("Cannot read")
    fill(gm, {"Dice": "3d6"})
    preview_and_save(gm, "Luck", "3D6")

    gm.goto("/campaigns/1/house-rules/health/")
    fill(gm, {"Hit points": "CON + 2 × LCK"})
    preview_and_save(gm, "→ CON + 2 × LCK")

    gm.goto("/campaigns/1/house-rules/classes/new/")
    fill(gm, {"Name": "Druid", "Description": "Keeper of the grove.", "Purse": "2d6+10"})
    fill(gm, {"Most coin kept after creation": "5 PO"})
    gm.get_by_label("Coin of the purse").select_option(label="gold piece")
    gm.get_by_label("Clothes").select_option("fur_cloak")
    preview_and_save(gm, "Druid", "5 gp")

    gm.goto("/campaigns/1/house-rules/creation/")
    fill(gm, {"Points for characteristics": "96"})
    gm.locator("[name='class_table.2.value']").fill("45")
    expect(gm.locator("[name='class_table.5.key']")).to_be_hidden()
    gm.locator("[name='class_table.4.key']").select_option(label="Druid")
    expect(gm.locator("[name='class_table.5.key']")).to_be_visible()
    gm.locator("[name='class_table.4.value']").fill("10 %")
    preview_and_save(gm, "Druid: 10", "84 → 96")

    gm.goto("/campaigns/1/import/gear/")
    gm.locator("[name=text]").fill(PRICES)
    tap(gm, "Show the preview")
    gm.wait_for_selector("#confirm")
    with gm.expect_navigation():
        tap(gm, "Bring it in")


def test_a_player_builds_a_character_under_the_gms_own_rules(browser, site):
    site.run("shell", "-c", CAST)
    with screens(browser, site) as open_screen:
        gm = sign_in(open_screen(LAPTOP), "gm")
        change_the_game(gm)

        page = sign_in(open_screen(PHONE), "player")
        tap(page, "Step by step")
        fill(page, {"Name": "Cathbad"})
        page.get_by_label("Mac an Domhain").check()
        go_on(page, "characteristics")
        page.get_by_label("Share out 96 points").check()
        expect(page.locator("main")).to_contain_text("Luck")
        go_on(page, "class")
        page.get_by_label("Druid").check()
        tap(page, "Roll 2D6+10")
        expect(page.locator(".fortune")).to_contain_text("gp")
        go_on(page, "skills")
        go_on(page, "gear")
        page.get_by_label("Find an item").fill("harpe")
        fill(page, {"Harpe de saule": "1"})
        go_on(page, "review")
        expect(page.locator("#folio")).to_contain_text("Harpe de saule")
        tap(page, "Confirm")
        expect(page.locator("#standing")).to_contain_text("Awaiting")

        gm.goto("/characters/1/approval/")
        with gm.expect_navigation():
            tap(gm, "Approve")
        page.goto("/characters/1/")
        expect(page.locator(".who")).to_contain_text("Druid")
        expect(page.locator(".health")).to_contain_text("36")  # 12 + 2 × 12.
        expect(page.locator(".characteristics")).to_contain_text(re.compile(r"LCK\s*12"))

        # The open sheet follows a change at once, and keeps what is taken out of the rules.
        page.goto("/characters/1/gear/")
        gm.goto("/campaigns/1/house-rules/items/?q=saule")
        gm.get_by_role("link", name="Harpe de saule").click()
        fill(gm, {"Name": "Willow harp"})
        preview_and_save(gm, "Cathbad")
        expect(page.locator("main")).to_contain_text("Willow harp")
        gm.goto("/campaigns/1/house-rules/items/?q=willow")
        gm.get_by_role("link", name="Willow harp").click()
        tap(gm, "Remove from the rules")
        expect(gm.locator(".preview")).to_contain_text("stays on the sheet")
        tap(gm, "Save")
        expect(gm.get_by_text("Saved.")).to_be_visible()
        page.reload()
        expect(page.locator("main")).to_contain_text("Willow harp")
