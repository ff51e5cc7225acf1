"""The journal, the search and a sheet's memory, for a GM on a laptop and a player on a phone."""

from PIL import Image
from playwright.sync_api import expect

from tests.browser.test_creation import CAST, sign_in, tap

PLAYED = """
from campaign.models import Campaign
from play import scenarios
from tests.heroes import make_hero
campaign = Campaign.objects.get()
make_hero(player, campaign)
scenarios.end(gm, campaign, campaign.scenario)
"""


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_map_is_shared_found_and_a_number_explained(browser, site, tmp_path):
    site.run("shell", "-c", CAST + PLAYED)
    gm = sign_in(browser, site, "gm", 1440, locale="en")
    player = sign_in(browser, site, "player", 360, locale="en")
    errors = []
    for page in (gm, player):
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda note: "Security Policy" in note.text and errors.append(note))

    Image.new("RGB", (2800, 1400), "tan").save(tmp_path / "map.png")
    gm.goto("/campaigns/1/journal/")
    gm.get_by_role("link", name="New page").click()
    gm.get_by_label("Title").fill("L’île de Navel")
    gm.locator("[name=text]").fill("The **ford** is guarded.")
    gm.locator("[name=picture]").set_input_files(tmp_path / "map.png")
    tap(gm, "Save")
    expect(gm.locator("#page")).to_contain_text("GM only")
    tap(gm, "Share with the table")

    player.get_by_role("link", name="Shared in the journal").click()
    expect(player.locator(".handout img")).to_have_js_property("naturalWidth", 1400)
    assert fits(player)
    player.get_by_role("link", name="Search").click()
    player.get_by_role("searchbox").fill("l'ile")
    player.keyboard.press("Enter")
    expect(player.locator("#found h2")).to_have_text(["Journal 1", "Log 1"])

    gm.goto("/campaigns/1/log/")
    gm.get_by_text("Filter the log").click()
    gm.get_by_label("Sort of entry").select_option("rolls")
    tap(gm, "Filter")
    expect(gm.locator("#live")).to_contain_text("No entry matches")
    player.goto("/characters/1/")
    player.locator("#roll-bow").click()
    expect(gm.locator("#live .log > li")).to_have_count(1)
    expect(gm.locator("#live")).to_contain_text("Bow 72")

    player.locator("#trait-fury").click()
    expect(player.locator("#sum")).to_contain_text("Today 38")
    player.get_by_role("link", name="All the numbers").click()
    expect(player.locator(".chart polyline")).to_have_count(4)
    assert fits(player)
    player.locator("#past summary").click()
    player.locator("#past a").click()
    expect(player.locator("#past-notice")).to_contain_text("when scenario 1 ended")
    player.goto("/campaigns/1/luck/")
    expect(player.locator("#luck")).to_contain_text("Too soon to tell")
    assert fits(player)

    for page in (gm, player):
        page.context.close()
    assert not errors
