"""An OGL sheet in the hands of a plain player, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, give_name, screens, tap
from tests.conftest import PASSWORD

CAST = f"""
from accounts.models import User
from campaign.founding import found_campaign
from tests.ogl.heroes import ARMED, make_hero
gm, player = (User.objects.create_user(name, password="{PASSWORD}") for name in ("gm", "player"))
campaign = found_campaign(gm, "The salt road", "ogl")
campaign.memberships.create(user=player, role="player")
campaign.typed_dice, campaign.spending_id = True, campaign.scenario_id
campaign.save()
make_hero(player, campaign, stats={{"improvement_rolls": 5}}, sheet=ARMED)
"""


@pytest.fixture
def page(browser, site):
    site.run("shell", "-c", CAST)
    with screens(browser, site) as open_screen:
        page = open_screen(PHONE)
        page.goto("/characters/1/")
        give_name(page, "player")
        yield page


def type_dice(page, faces):
    page.locator("#adjust").evaluate("panel => panel.open = true")
    page.fill("#roller [name=dice]", faces)


def test_a_player_tests_fights_bleeds_and_improves(page):
    # Athletics 60, and 4 points of armour.
    chance = page.locator("#roll-athletics [data-chance]")
    expect(chance).to_have_text("56")
    page.get_by_role("radio", name="−20").check()
    page.select_option("#haste", "careful")
    expect(chance).to_have_text("76")
    type_dice(page, "80")
    page.fill("[name=helpers]", "35")
    expect(chance).to_have_text("79")
    tap(page, "Athletics")
    expect(page.locator("#result")).to_contain_text("Failure")
    expect(page.locator("#result")).to_contain_text("Athletics 60 +19 = 79")
    page.fill("#result [name=dice]", "07")
    tap(page, "Roll again for a hero point: 79%")
    expect(page.locator("#result")).to_contain_text("Critical")
    expect(page.locator("#hero-points b")).to_have_text("1")

    page.get_by_role("link", name="Combat").click()
    tap(page, "Close")
    tap(page, "New round")
    expect(page.locator("#actions-left")).to_have_text("3/3")
    tap(page, "Close")
    page.click("#tactics summary")
    page.get_by_role("checkbox", name="Flurry").check()
    expect(page.locator("#roll-attack-war_sword-1h_sword [data-chance]")).to_have_text("46")
    type_dice(page, "40")
    page.click("#roll-attack-war_sword-1h_sword")
    expect(page.locator("#actions-left")).to_have_text("2/3")
    page.fill("#result [name=dice]", "20 6 2")
    tap(page, "Location and damage")
    expect(page.locator("#damage")).to_contain_text("8 damage: Head")
    tap(page, "Close")

    page.locator("#adjust").evaluate("panel => panel.open = false")
    page.click("#to-body")
    expect(page.locator("#take-blow")).to_be_in_viewport(ratio=1)
    for tag in page.locator(".part .tag, .difficulties label").all():
        assert min(tag.bounding_box()["width"], tag.bounding_box()["height"]) >= 44
    page.locator("#part-chest .limb").tap(position={"x": 12, "y": 12})
    page.fill("#body [name=amount]", "6")
    tap(page, "Take it as a blow")
    expect(page.locator("#part-chest b")).to_have_text("3")
    page.get_by_role("radio", name="Chest").press("ArrowDown")
    expect(page.get_by_role("radio", name="Abdomen")).to_be_checked()

    page.goto("/characters/1/advance/")
    tap(page, "Practice Athletics")
    expect(page.locator("#rolls-left")).to_contain_text("4")
    page.select_option("#lesson [name=skill]", "dodge")
    page.fill("[name=mentor]", "60")
    expect(page.locator("#lesson-odds")).to_contain_text("80")
    page.fill("[name=mentor]", "80")
    expect(page.locator("#lesson-odds")).to_contain_text("66% chance")
