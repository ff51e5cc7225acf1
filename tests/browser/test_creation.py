"""Creation as a plain player on a phone, and approval as the GM on a laptop."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.conftest import PASSWORD

CAST = f"""
from accounts.models import User
from campaign.founding import found_campaign
gm, player = (User.objects.create_user(name, password="{PASSWORD}") for name in ("gm", "player"))
found_campaign(gm, "The mists of Navel", "talamh").memberships.create(user=player, role="player")
"""


def sign_in(browser, site, name, width, **options):
    viewport = {"width": width, "height": 740 if width < 600 else 900}
    page = browser.new_context(base_url=site.url, viewport=viewport, **options).new_page()
    page.set_default_timeout(10_000)
    page.goto("/accounts/login/?next=/campaigns/1/")
    page.fill("[name=username]", name)
    page.fill("[name=password]", PASSWORD)
    page.press("[name=password]", "Enter")
    page.wait_for_url("**/campaigns/1/")
    return page


@pytest.fixture
def table(browser, site):
    site.run("shell", "-c", CAST)
    player = sign_in(browser, site, "player", 360, locale="en")
    gm = sign_in(browser, site, "gm", 1440, locale="en")
    errors = []
    for page in (player, gm):
        page.on("pageerror", lambda error: errors.append(error))
    yield SimpleNamespace(player=player, gm=gm)
    player.context.close()
    gm.context.close()
    assert not errors


def tap(page, name):
    page.wait_for_timeout(500)  # Any sooner in the same place would count as a double tap.
    page.get_by_role("button", name=name).click()


def go_on(page, step):
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    tap(page, "Next step")
    page.wait_for_url(f"**/create/{step}/")


def reach_the_skills(page):
    """A free Mac an Domhain with 12 in everything."""
    tap(page, "Step by step")
    page.get_by_label("Name", exact=True).fill("Niamh")
    page.get_by_label("Mac an Domhain").check()
    go_on(page, "characteristics")
    page.get_by_label("Share out 84 points").check()
    go_on(page, "class")
    page.get_by_label("Freeman").check()
    tap(page, "Roll 3D6")
    expect(page.locator(".fortune")).to_contain_text("gp")
    go_on(page, "skills")


def test_a_player_builds_a_character_and_the_gm_sends_it_back_then_approves_it(table):
    page, gm = table.player, table.gm
    reach_the_skills(page)
    page.get_by_label("Find a skill").fill("BOW")
    expect(page.locator("#row-shield")).to_be_hidden()
    bow = page.get_by_label("Bow", exact=True)
    bow.fill("3")
    tap(page, "Next step")
    expect(page.locator("#row-bow .refusal")).to_contain_text("not 3")
    expect(bow).to_have_value("3")
    bow.fill("60 %")
    expect(page.locator("#row-bow")).to_contain_text("Earned: Bow")
    expect(page.locator("#row-bow .refusal")).to_have_count(0)
    go_on(page, "gear")

    tap(page, "Roll how many")
    expect(page.locator("#gifts")).to_contain_text(re.compile(r"arrow × \d+\s"))
    expect(page.locator("#row-steel_sword")).to_contain_text("cannot start with steel")
    page.get_by_label("Pouch of salt", exact=True).fill("999")
    expect(page.locator("#row-salt .refusal")).to_contain_text("short")
    page.get_by_label("Pouch of salt", exact=True).fill("2")
    go_on(page, "review")
    expect(page.locator("#warnings")).to_contain_text("coin that will be lost")
    expect(page.locator("#folio")).to_contain_text("salt × 2")
    tap(page, "Confirm")
    expect(page.locator("#standing")).to_contain_text("Awaiting")

    gm.goto("/characters/1/approval/")
    expect(gm.locator("#making")).to_contain_text("Purse (Freeman)")
    gm.get_by_text("Send it back with a note").click()
    gm.get_by_label("What should change?").fill("Spend your points.")
    tap(gm, "Send back")
    gm.wait_for_url("**/campaigns/1/")

    page.goto("/characters/1/approval/")
    tap(page, "Change the character")
    expect(page.locator("#note")).to_contain_text("Spend your points.")
    page.locator("#steps").get_by_role("link", name="Skills").click()
    page.get_by_label("Bow", exact=True).fill("75")
    page.locator("#steps").get_by_role("link", name="Review").click()
    expect(page.locator(".scores").first).to_contain_text("Bow75")
    tap(page, "Confirm")
    expect(page.locator("#standing")).to_contain_text("Awaiting")
    gm.goto("/characters/1/approval/")
    tap(gm, "Approve")
    gm.wait_for_url("**/campaigns/1/")
    expect(page.locator("#standing")).to_have_count(0, timeout=10_000)


def test_quick_taps_and_a_lost_connection_drop_no_change(table):
    page = table.player
    reach_the_skills(page)
    page.get_by_label("Bow", exact=True).fill("30")
    page.get_by_label("Shield", exact=True).fill("30")
    page.evaluate("""() => {
        for (let turn = 0; turn < 6; turn++)
            for (const key of ["bow", "shield"])
                document.querySelector(`#row-${key} [data-step="5"]`).click();
    }""")
    expect(page.locator("#row-shield")).to_contain_text("Earned")
    page.reload()
    expect(page.get_by_label("Bow", exact=True)).to_have_value("60")

    page.route("**/save/", lambda route: route.abort())
    page.get_by_role("button", name="Increase Bow").click()
    expect(page.locator("#trouble")).to_contain_text("cannot be reached")
    page.goto("/")
    page.unroute("**/save/")
    page.goto("/characters/1/create/review/")
    expect(page.locator(".scores").first).to_contain_text("Bow65")


def test_a_random_character_takes_two_taps_and_a_double_tap_makes_only_one(table):
    page = table.player
    page.get_by_role("button", name="At random").dblclick()
    tap(page, "Confirm")
    expect(page.locator("#standing")).to_contain_text("Awaiting")
    assert page.request.get("/characters/2/").status == 404


def test_a_paper_sheet_is_copied_with_warnings_that_the_gm_sees(table):
    page = table.player
    tap(page, "Copy my paper sheet")
    page.get_by_label("Name", exact=True).fill("Conn")
    page.get_by_label("Strength at the start").fill("12")
    page.keyboard.press("Enter")
    page.keyboard.type("17")
    for line, name in enumerate(["Torch", "Grandfather's horn", "Salt"]):
        page.get_by_label("Item", exact=True).nth(line).fill(name)
    page.get_by_label("Purse").fill("3 écus")
    expect(page.locator("#coin-field .refusal")).to_contain_text("is not a coin")
    page.get_by_label("Purse").fill("3 PO 5 PA")
    go_on(page, "review")
    expect(page.locator("#folio")).to_contain_text("3 gp 5 sp")
    expect(page.locator(".belongings li")).to_have_count(3)
    tap(page, "Confirm")
    expect(page.locator("#standing")).to_contain_text("Awaiting")
    table.gm.goto("/characters/1/approval/")
    expect(table.gm.locator("#warnings")).to_contain_text("Strength went from 12 to 17")
