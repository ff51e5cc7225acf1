"""A player jumps and breaks a door from a phone, and falls ill of the GM's own disease."""

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE, give_name, screens, tap
from tests.conftest import PASSWORD
from tests.ogl_adventure.browser import attempt, inflict, let_days_pass, open_procedure

CAST = f"""
from accounts.models import User
from campaign.founding import found_campaign
from tests.ogl.heroes import make_hero
gm, player = (User.objects.create_user(name, password="{PASSWORD}") for name in ("gm", "player"))
campaign = found_campaign(gm, "The salt road", "ogl")
campaign.typed_dice = True
campaign.save()
campaign.memberships.create(user=player, role="player")
make_hero(player, campaign)
make_hero(player, campaign, "Borel", stats={{"damage.chest": 3, "damage.left_arm": 5}})
"""
CAMPAIGN, SHEET = "/campaigns/1/", "/characters/1/"


def jump_and_break(player):
    player.goto(SHEET)
    player.click("#to-adventure")
    player.fill("#filter", "jump")
    player.click("#do-jump")
    player.fill("[name=distance]", "4,5")
    expect(player.locator("#chance")).to_have_text("20 %")
    player.select_option("[name=difficulty]", "easy")
    expect(player.locator("#chance")).to_have_text("60 %")
    expect(attempt(player, "55")).to_contain_text("Makes it")
    # The difficulty is for one roll, and the distance stays.
    expect(player.locator("#chance")).to_have_text("20 %")
    open_procedure(player, SHEET, "break")
    player.select_option("[name=object]", "reinforced_door")
    for left in ("23 of 30", "16 of 30"):
        expect(attempt(player, "8 2")).to_contain_text(left)
        expect(player.locator("#forecast")).to_contain_text(left)
    open_procedure(player, SHEET, "first-aid")
    expect(attempt(player, "20 3")).to_contain_text("Chest +3")
    expect(player.locator("[name=case]")).to_have_count(1)
    expect(player.locator("[name=case]")).to_be_checked()


def write_a_disease(gm):
    gm.goto(f"{CAMPAIGN}ogl/")
    gm.locator("#afflictions").get_by_role("link", name="Add", exact=True).click()
    gm.get_by_label("Name").fill("Salt rot")
    gm.select_option("[name=kind]", label="Disease")
    gm.select_option("[name=vector]", label="Touch")
    gm.get_by_label("Delay").fill("1 day")
    gm.get_by_label("Potency").fill("150")
    gm.get_by_label("Damage").fill("1")
    tap(gm, "Preview")
    expect(gm.locator("form.entry")).to_contain_text("Only magic has a potency above 100.")
    gm.get_by_label("Potency").fill("50")
    tap(gm, "Preview")
    with gm.expect_navigation():
        tap(gm.locator("#outcome"), "Save")
    gm.goto(f"{CAMPAIGN}ogl/")
    expect(gm.locator("#afflictions")).to_contain_text("Salt rot")


def test_procedures_and_an_illness(browser, site):
    site.run("shell", "-c", CAST)
    with screens(browser, site) as open_screen:
        gm, player = open_screen(LAPTOP), open_screen(PHONE)
        for page, name in ((gm, "gm"), (player, "player")):
            page.goto("/accounts/login/")
            give_name(page, name)
        jump_and_break(player)
        write_a_disease(gm)
        inflict(gm, CAMPAIGN, "Salt rot", "Ysolde")
        player.goto(f"{SHEET}ogl/adventure/")
        expect(player.locator("body")).not_to_contain_text("Salt rot")
        let_days_pass(gm, CAMPAIGN, 1, "90 20", against="Salt rot")
        expect(player.locator("#ailments")).to_contain_text("Salt rot In effect")
        gm.goto(f"{CAMPAIGN}ogl/")
        gm.fill("[name=kilometres]", "1")
        expect(gm.locator("#journey-time")).to_contain_text("min")
        tap(gm, "Let time pass")
        expect(gm.locator("#clock")).to_contain_text("Day 2, 08:")
