"""The GM's quick-find and keys."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, give_name, screens
from tests.conftest import PASSWORD

pytestmark = pytest.mark.slow


@pytest.fixture
def gm(browser, site):
    site.run("demo", "--game", "talamh", "--password", PASSWORD)
    with screens(browser, site) as open_screen:
        page = open_screen(LAPTOP)
        page.goto("/accounts/login/?next=/campaigns/1/")
        give_name(page, "mj")
        yield page


def go(page, key, address):
    with page.expect_navigation(url=re.compile(f"{address}$")):
        page.keyboard.press(key)


def strike(page, key, code, shift=False):
    """A key of a French keyboard, where `code` names its place on an American one."""
    event = {"key": key, "code": code, "shiftKey": shift}
    page.locator("body").dispatch_event("keydown", event)


def test_the_quick_find_follows_typing_arrows_and_an_early_enter(gm):
    gm.keyboard.press("Control+k")
    gm.keyboard.type("etain")
    go(gm, "Enter", r"/characters/\d+/")
    expect(gm.locator("h1")).to_have_text("Étaín")

    gm.keyboard.press("/")
    chosen = gm.get_by_role("option", selected=True).filter(has_text="Screen")
    expect(chosen).to_contain_text("Party")
    gm.keyboard.press("ArrowDown")
    expect(gm.locator("#find-words")).to_have_attribute(
        "aria-activedescendant", chosen.get_attribute("id")
    )
    go(gm, "Enter", "/fight/")

    gm.route("**/find/*", lambda route: route.abort())
    gm.click("#find-button")
    expect(gm.locator("#finder")).to_contain_text("cannot be reached")
    gm.keyboard.press("Escape")
    expect(gm.locator("#find-button")).to_be_focused()


def test_keys_run_the_table_except_while_typing_or_once_turned_off(gm):
    go(gm, "j", "/journal/")
    go(gm, "d", "/campaigns/1/")
    expect(gm.locator("#expression")).to_be_focused()
    gm.keyboard.type("fa/?1")
    expect(gm.locator("#expression")).to_have_value("fa/?1")
    gm.keyboard.press("Escape")
    strike(gm, "a", "KeyQ")
    expect(gm.locator("#ask").get_by_role("button", name="Send")).to_be_visible()
    expect(gm.locator("#ask:focus-within")).to_be_attached()
    gm.keyboard.press("Escape")
    with gm.expect_navigation(url="**/npcs/"):
        strike(gm, "é", "Digit2")

    go(gm, "f", "/fight/")
    gm.click("#start-fight > button")
    expect(gm.locator("#round-bar h2")).to_have_text("Round 1")
    gm.keyboard.press("Shift+N")
    expect(gm.locator("#round-bar h2")).to_have_text("Round 2")

    strike(gm, "?", "KeyM", shift=True)
    expect(gm.locator("#shortcuts")).to_contain_text("Next round")
    gm.get_by_label("Use single-key shortcuts").uncheck()
    gm.reload()
    for key in ("Shift+N", "j", "1", "?", "Control+k"):
        gm.keyboard.press(key)
    gm.get_by_role("button", name="Keyboard shortcuts").click()
    expect(gm.get_by_label("Use single-key shortcuts")).not_to_be_checked()
    expect(gm.locator("#round-bar h2")).to_have_text("Round 2")
