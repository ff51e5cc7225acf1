"""A GM who has invited nobody yet is told what to do next, wherever they go."""

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, give_name, screens, tap
from tests.browser.test_ogl_creation import CAST

NOBODY, NOTHING = "No character is in play yet", "Nothing yet"


def test_the_screens_of_an_empty_campaign_say_what_is_missing(browser, site):
    site.run("shell", "-c", CAST)
    with screens(browser, site) as open_screen:
        gm = open_screen(LAPTOP)
        gm.goto("/accounts/login/?next=/campaigns/1/")
        give_name(gm, "gm")
        tap(gm, "Ask for a roll")
        expect(gm.locator("#ask").get_by_text(NOBODY)).to_be_visible()

        gm.goto("/campaigns/1/")
        gm.get_by_role("link", name="End the scenario").click()
        expect(gm.get_by_text(NOBODY)).to_be_visible()
        expect(gm.get_by_text("Same for all")).to_be_hidden()

        gm.goto("/campaigns/1/fight/")
        expect(gm.get_by_text(NOBODY)).to_be_visible()
        expect(gm.get_by_text(NOTHING)).to_be_visible()
        expect(gm.get_by_role("button", name="Start the fight")).to_have_count(0)

        gm.goto("/campaigns/1/party.pdf")
        expect(gm.get_by_role("heading", name="That cannot be printed")).to_be_visible()
        gm.get_by_role("link", name="Go to the home page").click()

        television = gm.context.new_page()
        television.goto("/campaigns/1/table/")
        expect(television.get_by_text(NOTHING)).to_be_visible()
        gm.goto("/campaigns/1/")
        gm.fill("#expression", "2d6")
        gm.press("#expression", "Enter")
        expect(television.get_by_text(NOTHING)).to_be_hidden()
