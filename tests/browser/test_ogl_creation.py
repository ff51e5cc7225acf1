"""Making an OGL character as a plain player on a phone. Other stories use the steps below."""

import pytest
from playwright.sync_api import expect

from tests.browser.crawling import faults_of
from tests.browser.people import PHONE, give_name, screens, tap
from tests.conftest import PASSWORD

CAST = f"""
from accounts.models import User
from campaign.founding import found_campaign
gm, player = (User.objects.create_user(name, password="{PASSWORD}") for name in ("gm", "player"))
found_campaign(gm, "The salt road", "ogl").memberships.create(user=player, role="player")
"""


def go_on(page, step):
    tap(page, "Next step")
    page.wait_for_url(f"**/create/{step}/")


def pick(page, place, *skills):
    """Tick skills in one of the page's lists, counted from 0."""
    for skill in skills:
        page.locator(".pick-list").nth(place).get_by_label(skill, exact=True).check()


def roll_characteristics(page, name):
    """From a page that offers the three ways."""
    tap(page, "Step by step")
    page.get_by_label("Name", exact=True).fill(name)
    tap(page, "Roll the characteristics")
    expect(page.locator("#values .total")).to_have_count(7)
    go_on(page, "background")


def become_a_town_thief(page):
    page.get_by_role("radio", name="Townsman").check()
    pick(page, 0, "Resilience", "Stealth")
    pick(page, 1, "Dagger", "Shield")
    page.get_by_label("A speciality…").select_option(label="Lore (Alchemy)")
    expect(page.locator(".pick-list .badge")).to_have_text(["2/2", "2/2", "1/1"])
    go_on(page, "profession")
    page.get_by_role("radio", name="Thief").check()
    pick(page, 0, "Mechanisms")
    go_on(page, "skills")


def spend_the_rest(page):
    tap(page, "Suggest for me")
    expect(page.locator("#budget .figure")).to_have_text("0")
    go_on(page, "gear")


def buy(page, *items):
    """The least purse, 200 silver pieces, pays for a dagger and a leather shirt."""
    tap(page, "Roll 4D6")
    for item in items:
        tap(page, f"Increase {item}", exact=True)
    go_on(page, "review")


def confirm(page):
    """Gives the sheet's address."""
    tap(page, "Confirm this character")
    page.wait_for_url("**/characters/*/")
    return page.url


def create_character(page, name="Aldith"):
    """A thief with a dagger and a leather shirt, left awaiting approval."""
    roll_characteristics(page, name)
    become_a_town_thief(page)
    spend_the_rest(page)
    buy(page, "Dagger", "Leather shirt")
    return confirm(page)


@pytest.fixture
def page(browser, site):
    site.run("shell", "-c", CAST)
    with screens(browser, site) as open_screen:
        page = open_screen(PHONE)
        page.goto("/accounts/login/?next=/campaigns/1/")
        give_name(page, "player")
        yield page


def test_a_player_makes_a_character_in_six_screens(page):
    roll_characteristics(page, "Aldith")
    become_a_town_thief(page)

    page.go_back()
    page.reload()
    pick(page, 0, "Disguise")
    expect(page.get_by_label("Mechanisms", exact=True)).not_to_be_checked()
    page.get_by_label("Disguise", exact=True).uncheck()
    expect(page.locator(".pick-list .badge")).to_have_text("0/1")
    tap(page, "Suggest for me")
    expect(page.locator(".pick-list .badge")).to_have_text("1/1")
    go_on(page, "skills")

    dagger = page.get_by_label("Dagger", exact=True)
    raised = int(dagger.input_value()) + 25
    dagger.fill(str(raised))
    expect(page.locator("#budget .figure")).to_have_text("75")
    page.get_by_label("An advanced skill…").select_option(label="Healing")
    expect(page.locator("#budget .figure")).to_have_text("65")
    expect(page.get_by_label("An advanced skill…")).to_have_value("")
    page.get_by_text("Name a speciality of your own").click()
    page.get_by_label("Speciality", exact=True).fill("Bells")
    tap(page, "Add", exact=True)
    expect(page.locator("#group-advanced")).to_contain_text("Lore (Bells)")
    spend_the_rest(page)

    buy(page, "Dagger", "Leather shirt")
    for words in ("Townsman", "Thief", "Lore (Alchemy)", "Healing", "Leather shirt"):
        expect(page.locator("#folio")).to_contain_text(words)
    expect(page.locator("#folio li", has_text="Armour penalty")).to_contain_text("−4")
    confirm(page)
    expect(page.locator("main")).to_contain_text("Lore (Bells)")


def test_the_plain_way_through_ends_on_the_sheet(page):
    create_character(page, "Borel")
    expect(page.get_by_role("heading", name="Borel")).to_be_visible()


def test_no_stepper_passes_under_a_button_of_the_bar_on_a_tablet(page):
    page.set_viewport_size({"width": 768, "height": 740})
    roll_characteristics(page, "Aldith")
    become_a_town_thief(page)
    button, stepper = (page.locator(each).first.bounding_box() for each in ("#next", ".stepper"))
    assert button["x"] + button["width"] < stepper["x"]
    assert not faults_of(page, set())
