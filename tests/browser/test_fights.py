"""A GM on a laptop makes NPCs and runs a fight, and a player fights from a phone."""

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE, give_name, screens, tap
from tests.conftest import PASSWORD

CAST = f"""
from accounts.models import User
from campaign.founding import found_campaign
from tests.heroes import make_hero
gm, player = (User.objects.create_user(name, password="{PASSWORD}") for name in ("gm", "player"))
campaign = found_campaign(gm, "The mists of Navel", "talamh")
campaign.memberships.create(user=player, role="player")
make_hero(player, campaign)
"""


def make_brigands(gm):
    form = gm.locator("#new-npc")
    form.get_by_label("Name").fill("Brigand")
    form.get_by_label("Skills").fill("epee 55, esquive")
    form.get_by_label("Numbered copies").fill("2")
    tap(form, "Add")
    expect(form.get_by_role("alert")).to_contain_text("“esquive”")
    expect(form.get_by_label("Skills")).to_have_value("epee 55, esquive")
    form.get_by_label("Skills").fill("epee 55, esquive 40 %")
    tap(form, "Add")
    expect(gm.locator("#npc-list > li")).to_have_count(3)
    gm.locator("#npc-search").press_sequentially("gand 2")
    expect(gm.locator("#npc-list > li")).to_have_count(1)


def type_dice(place, due, dice):
    field = place.locator(f".due[id$='-{due}'] [name=dice]")
    field.fill(dice)
    field.page.wait_for_timeout(500)  # Enter counts as a tap.
    field.press("Enter")
    expect(field).to_have_count(0)


def test_a_fight_is_played_from_the_npcs_to_its_end(browser, site):
    site.run("shell", "-c", CAST)
    with screens(browser, site) as open_screen:
        gm, player = open_screen(LAPTOP), open_screen(PHONE)
        for page, name, url in [
            (gm, "gm", "/campaigns/1/npcs/"),
            (player, "player", "/characters/1/"),
        ]:
            page.goto(f"/accounts/login/?next={url}")
            give_name(page, name)
        make_brigands(gm)

        gm.goto("/campaigns/1/")
        gm.locator("#npcs").get_by_label("GM only").check()
        tap(gm.locator("#npc-3"), "Sword 55")
        expect(gm.locator("#npcs .result")).to_contain_text("secret")
        expect(gm.locator("#npcs").get_by_label("Public")).to_be_checked()
        tap(gm.locator("#npc-4"), "loses a hit point")
        expect(gm.locator("#npc-4")).to_contain_text("11/12")
        expect(player.locator("body")).not_to_contain_text("Brigand")

        gm.click("#fight-button")
        tap(gm, "Start the fight")
        card = player.locator("#fight-card")
        card.get_by_text("Shoots at Brigand 1").first.click()
        card.get_by_label("Distance in metres").fill("20")
        tap(card, "Declare")
        expect(card).to_contain_text("Bow 72 −20 = 52")
        type_dice(card, "1-shot-3", "42")
        expect(player.locator("#result")).to_contain_text("Success")
        expect(gm.locator(".proposed")).to_contain_text("Niamh hits Brigand 1")
        gm.get_by_label("Other figure").fill("12")
        tap(gm, "Apply all")
        expect(gm.locator("#fighter-3")).to_contain_text("Out of the fight")
        type_dice(gm, "4-melee-1", "90")
        expect(card).to_contain_text("No hit")

        tap(gm.locator("#fighter-1"), "More for Niamh")
        gm.locator("#more-1").get_by_label("Condition").fill("prone")
        tap(gm.locator("#more-1"), "Add")
        expect(card).to_contain_text("Prone")
        tap(gm, "Next round")
        card.get_by_text("Shoots at Brigand 2").first.click()
        card.get_by_label("Action").select_option("dodge/")
        tap(card, "Declare")
        tap(card, "Niamh Dodge 20")
        expect(player.locator("#result")).to_contain_text("Dodge 20")
        type_dice(gm, "4-melee-1", "90")
        tap(gm, "End the fight")
        expect(card).to_have_count(0)
        expect(gm.locator("#log")).to_contain_text("The fight ends after 2 rounds")
