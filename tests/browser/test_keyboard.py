"""The main story with no pointer: Tab, Enter, Space, Escape and typing."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, screens
from tests.browser.test_story import SOON, trait
from tests.conftest import PASSWORD

MOST_TABS = 150
CAST = f"""
from accounts.models import User
from campaign.founding import found_campaign
found_campaign(User.objects.create_user("gm", password="{PASSWORD}"), "Navel", "talamh")
"""
# Whether the focus is on the control, and whether it is ringed and in view, wherever it is.
FOCUS = """(control) => {
  const active = document.activeElement;
  const ringed = [active, active.nextElementSibling].some(
    (each) => each && getComputedStyle(each).outlineStyle !== "none");
  const { x, y, width, height } = active.getClientRects()[0];
  const top = document.elementFromPoint(x + width / 2, y + height / 2);
  const clear = top && (active.contains(top) || top.contains(active));
  const seen = active === document.body || (ringed && clear);
  return [active === control, seen ? "" : active.outerHTML.slice(0, 200)];
}"""


def reach(control, key="Tab"):
    """Tab to it. Each stop on the way shows its focus, and nothing covers it."""
    expect(control).to_be_visible(**SOON)
    element = control.element_handle()
    for tabs in range(MOST_TABS):
        arrived, unseen = element.evaluate(FOCUS)
        assert not (tabs and unseen), unseen
        if arrived:
            return
        control.page.keyboard.press(key)
    raise AssertionError(f"Tab does not lead to {control}")


def press(place, name, role="button", key="Tab"):
    control = place.get_by_role(role, name=name).first
    reach(control, key)
    control.page.wait_for_timeout(500)  # Two presses of one button any sooner count as one.
    control.page.keyboard.press("Enter")


def write(field, text):
    reach(field)
    field.page.keyboard.type(text)


def give_name(page, name):
    write(page.locator("[name=username]"), name)
    write(page.locator("[name=password]"), PASSWORD)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def has_focus_within(page, selector):
    expect(page.locator(f"{selector}:focus-within")).to_be_attached()


def create(player):
    press(player, "Step by step")
    write(player.get_by_label("Name", exact=True), "Niamh")
    reach(player.locator("#wizard [type=radio]").first)
    player.keyboard.press("Space")
    rolls = ("Roll the characteristics", "Roll 3D6", None, "Roll how many")
    for step, roll in enumerate(rolls, start=2):
        press(player, "Next")
        expect(player.locator("#heading")).to_contain_text(f"Step {step} of", **SOON)
        player.wait_for_load_state()
        if roll == "Roll 3D6":
            reach(player.get_by_label("Slave"))
            player.keyboard.press("ArrowDown")
            player.keyboard.press("ArrowDown")
        if roll:
            press(player, roll)
            expect(player.locator("[aria-busy]")).to_have_count(0)
            has_focus_within(player, "#wizard")
        else:
            write(player.get_by_label("Bow", exact=True), "72")
    press(player, "Review", "link", "Shift+Tab")  # "Next step" comes after the whole shop.
    player.wait_for_url("**/review/")
    press(player, "Confirm")
    expect(player.locator("#standing")).to_contain_text("Awaiting")


def roll_twice(player):
    reach(player.locator("#adjust summary"))
    player.keyboard.press("Enter")
    write(player.locator("#roller [name=dice]"), "24")
    reach(player.locator("#roll-bow"))
    player.keyboard.press("Enter")
    result = player.locator("#result")
    expect(result.locator(".quality b")).to_have_text("6")
    has_focus_within(player, "#result")
    write(result.locator("[name=dice]"), "12")
    press(result, re.compile("^Prowess"))
    expect(result.locator(".quality b")).to_have_text("9")  # 2 + 4, then 1 + 2.
    has_focus_within(player, "#result")
    player.keyboard.press("Escape")
    expect(player.locator("#roll-bow")).to_be_focused()


@pytest.mark.slow
@pytest.mark.parametrize("width", [1440, 360])
def test_the_main_story_is_played_by_keyboard_alone(browser, site, width):
    site.run("shell", "-c", CAST)
    with screens(browser, site) as open_screen:
        gm, player = open_screen(LAPTOP), open_screen({"viewport": {"width": width, "height": 740}})
        gm.goto("/")
        give_name(gm, "gm")
        press(gm, "Navel", "link")
        press(gm, "Members", "link")
        player.goto(gm.input_value("#shared-link"))
        give_name(player, "Éloïse")
        create(player)

        press(gm, "Party", "link")
        press(gm, "Review", "link")
        press(gm, "Approve")
        gm.wait_for_url("**/campaigns/1/")
        expect(player.locator("#standing")).to_have_count(0, **SOON)
        roll_twice(player)
        prowess = trait(player, "prowess")

        press(gm, "End the scenario", "link")
        for name, points in [("Blarney", 1), ("Insight", 2), ("Prowess", 8), ("Fury", 0)]:
            write(gm.get_by_label(f"Same for all, {name}"), str(points))
        press(gm, "Award the points")
        expect(player.locator("#trait-prowess b")).to_have_text(str(prowess + 8), **SOON)
        expect(player.locator("#roll-bow")).to_be_focused()

        press(player, "Spend your experience", "link", "Shift+Tab")
        press(player, "Raise Bow for")
        expect(player.locator("#tally")).to_contain_text(re.compile(r"Bow\s+72 →\s+7[37]"))
        has_focus_within(player, "#panel")
        press(player, "I have finished", key="Shift+Tab")
        expect(gm.locator("#spending .badge.good")).to_have_count(1, **SOON)
        press(gm, "Close spending")
        expect(gm.locator("#spending")).to_have_count(0)
        has_focus_within(gm, "#overview")
