"""What matters is in view, and nothing moves under a thumb."""

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE, give_name, screens, tap
from tests.conftest import PASSWORD

TELEVISION = {"width": 1920, "height": 1080}


def ask(gm, skill, target=""):
    tap(gm, "Ask for a roll")
    form = gm.locator("#ask")
    if target:
        form.get_by_label("Long action").check()
        form.get_by_label("Target").fill(target)
    form.get_by_label(skill).first.check()
    tap(form, "Send")
    expect(form).to_be_hidden()


def test_calls_and_a_fight_fit_a_phone_a_laptop_and_a_television(browser, site):
    site.run("demo", "--game", "talamh", "--password", PASSWORD)
    with screens(browser, site) as open_screen:
        gm, player = open_screen(LAPTOP), open_screen(PHONE)
        for page, name, url in [(gm, "mj", "/campaigns/1/"), (player, "joueur1", "/characters/1/")]:
            page.goto(f"/accounts/login/?next={url}")
            give_name(page, name)
        television = gm.context.new_page()
        television.set_viewport_size(TELEVISION)
        television.goto("/campaigns/1/table/")

        skill = player.locator(".roll").first
        place = skill.bounding_box()
        ask(gm, "Notice")
        ask(gm, "Oratory", target="30")
        expect(player.locator(".call")).to_have_count(2)
        assert skill.bounding_box() == place
        assert player.locator(".call-long").bounding_box()["height"] < 80
        tap(player.locator("#calls"), "Roll Notice")
        expect(player.locator(".call")).to_have_count(1)
        assert skill.bounding_box() == place

        gm.set_viewport_size({"width": 1440, "height": 600})
        gm.click("#fight-button")
        gm.locator("#start-fight button").last.scroll_into_view_if_needed()
        assert gm.evaluate("scrollY") > 0
        tap(gm, "Start the fight")
        expect(gm.locator("#round")).to_be_visible()
        assert gm.evaluate("scrollY") == 0

        expect(player.locator("#fight-card")).to_be_visible()
        tap(player.locator("#result"), "Close")
        expect(player.locator("#fight-card .exchange").first).to_be_in_viewport(ratio=1)
        assert skill.bounding_box() == place

        expect(television.locator("#fight-summary")).to_be_visible()
        assert television.evaluate("document.documentElement.scrollHeight") <= TELEVISION["height"]
        expect(television.locator("#party > li")).to_have_count(0)

        player.goto("/characters/1/table/")
        player.fill("#expression", "3d6+1")
        player.press("#expression", "Enter")
        expect(player.locator("#dice-shown:not(.htmx-settling) .thrown")).to_be_visible()
        thrown = player.locator(".thrown").bounding_box()
        assert thrown["y"] + thrown["height"] <= player.locator("#fight-card").bounding_box()["y"]
