"""R.E.D.O.N. from creation, through a fight, to a new level. The player is on a phone."""

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE, give_name, screens, tap
from tests.browser.test_fights import type_dice
from tests.conftest import PASSWORD

CAST = f"""
from accounts.models import User
from campaign.founding import found_campaign
gm, player = (User.objects.create_user(name, password="{PASSWORD}") for name in ("gm", "player"))
campaign = found_campaign(gm, "The roads of Ilvanir", "redon")
campaign.memberships.create(user=player, role="player")
campaign.typed_growth_dice = True
campaign.save()
"""


def go_on(page, step):
    tap(page, "Next step")
    page.wait_for_url(f"**/create/{step}/")


def write_down(place, dice):
    place.get_by_text("I rolled my own dice").click()
    for field in place.locator("[name^='dice.']").all():
        field.fill("12" if field.get_attribute("name") == "dice.height" else dice)
    tap(place, "Write them down")


def create(page):
    """A warrior with 13 in all but Strength, which is thrown again to 16."""
    tap(page, "Step by step")
    page.get_by_label("Name", exact=True).fill("Ulrich")
    page.locator("#race-human input").check()
    go_on(page, "qualities")
    write_down(page.locator("#throw-roll"), "34")
    strength = page.locator("#row-strength")
    strength.get_by_text("Again at −2? 17% to do better").click()
    write_down(strength, "66")
    expect(strength.locator(".total")).to_have_text("16")

    beauty = page.locator("#row-beauty")
    beauty.get_by_text("Again at −2").click()
    page.wait_for_timeout(500)
    beauty.get_by_role("button", name="Throw again").dblclick(delay=100)
    expect(beauty).to_contain_text("throw 2: −2")
    go_on(page, "profession")

    page.get_by_label("Find a profession").fill("warr")
    expect(page.locator("#profession-archer")).to_be_hidden()
    page.locator("#profession-warrior input").check()
    expect(page.locator("#class-group").get_by_label("Fighter")).to_be_checked()
    go_on(page, "aptitudes")
    tap(page, "Suggest for me")
    expect(page.locator("#budget .figure")).to_have_text("0")
    go_on(page, "gear")
    tap(page, "Roll 3D6+12")
    page.get_by_label("Mace", exact=True).fill("1")
    go_on(page, "review")
    expect(page.locator("#folio")).to_contain_text("Attack 11")
    tap(page, "Confirm")
    expect(page.locator("#standing")).to_contain_text("Awaiting")


def fight(gm, player):
    gm.goto("/campaigns/1/npcs/")
    tap(gm.locator("#ready-npc"), "Add")
    expect(gm.locator("#npc-list")).to_contain_text("Goblin")
    gm.click("#fight-button")
    tap(gm, "Start the fight")
    goblin, card = gm.locator("#fighter-2"), player.locator("#fight-card")
    goblin.get_by_text("Attacks Ulrich").click()
    goblin.get_by_label("Initiative").fill("7")
    tap(goblin, "Declare")
    expect(card).to_contain_text("Your roll waits")

    type_dice(gm, "2-turn-1", "5 3")
    expect(card).to_contain_text("Parry 8")
    type_dice(card, "1-guard-2", "15")
    expect(gm.locator(".proposed")).to_contain_text("Goblin hits Ulrich")
    gm.get_by_label("Other figure").fill("4")
    tap(gm, "Apply all")
    expect(player.locator("#vitals")).to_contain_text("23/27")

    expect(card.locator(".due")).to_be_in_viewport(ratio=1)
    type_dice(card, "1-turn-2", "2 6")
    expect(player.locator("#result")).to_contain_text("Master stroke")
    expect(gm.locator("#round")).to_contain_text("Parry 6 ÷ 2 = 3")
    type_dice(gm, "2-guard-1", "4")
    tap(gm, "Apply all")
    expect(goblin).to_contain_text("Out of the fight")
    expect(card).to_contain_text("Ulrich hits Goblin")
    expect(player.locator("body")).not_to_contain_text("Parry 6")
    tap(gm, "End the fight")
    gm.wait_for_url("**/campaigns/1/")
    expect(card).to_have_count(0)


def test_a_character_goes_from_creation_through_a_fight_to_a_new_level(browser, site):
    site.run("shell", "-c", CAST)
    with screens(browser, site) as open_screen:
        gm, player = open_screen(LAPTOP), open_screen(PHONE)
        for page, name in [(gm, "gm"), (player, "player")]:
            page.goto("/accounts/login/?next=/campaigns/1/")
            give_name(page, name)
        create(player)

        gm.goto("/characters/1/approval/")
        expect(gm.locator("#making")).to_contain_text("Beauty, throw 2")
        expect(gm.locator("#making")).not_to_contain_text("throw 3")
        tap(gm, "Approve")
        gm.wait_for_url("**/campaigns/1/")
        fight(gm, player)

        gm.get_by_role("link", name="End the scenario").click()
        gm.get_by_label("Same for all").fill("120")
        tap(gm, "Award the points")
        player.get_by_role("link", name="Spend your experience").click()
        tap(player, "Attack 11")
        expect(player.locator("#result")).to_contain_text("Level 2")
        expect(player.locator("#result")).to_contain_text("Attack 11 → 12")
        expect(player.locator("#rank-points")).to_have_text("2 points to spend")
