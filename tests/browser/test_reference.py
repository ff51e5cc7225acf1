"""A player on a phone goes from a roll to its odds, then looks a rule up."""

from playwright.sync_api import expect

from tests.browser.people import PHONE, give_name, screens
from tests.browser.test_creation import CAST

HERO = """
from campaign.models import Campaign
from tests.heroes import make_hero
make_hero(player, Campaign.objects.get())
"""


def test_the_odds_and_the_search_answer_as_one_types(browser, site):
    site.run("shell", "-c", CAST + HERO)
    with screens(browser, site) as open_screen:
        page = open_screen(PHONE)
        page.goto("/characters/1/")
        give_name(page, "player")
        page.locator("button.roll").first.click()
        page.locator("#result .sum a").click()

        page.get_by_label("Score", exact=True).fill("85")
        expect(page.locator(".headline")).to_have_text("84%")
        page.get_by_label("Difficulty").select_option("hard")
        expect(page.locator(".headline")).to_have_text("64%")
        page.get_by_label("Modifier").fill("5000")
        expect(page.locator("#answer")).to_contain_text("less than or equal to 999")

        page.get_by_role("link", name="All the rules").click()
        page.get_by_role("searchbox").press_sequentially("MATHAIR")
        page.get_by_role("link", name="Heroic and mystic second rolls Rule").click()
        expect(page.locator("article")).to_contain_text("in accord with Talamh Máthair")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
