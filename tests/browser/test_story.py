"""From an empty install to spent experience, with a GM and two plain players."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE, give_name, screens, tap
from tests.conftest import PASSWORD

TAHITI = "Pacific/Tahiti"
SOON = {"timeout": 15_000}


def trait(page, key):
    return int(page.locator(f"#trait-{key} b").inner_text())


def found_the_campaign(gm, site):
    gm.goto(site.setup_link)
    give_name(gm, "Maëlle")
    gm.get_by_role("link", name="New campaign").click()
    gm.get_by_label("Name of the campaign").fill("The mists of Navel")
    tap(gm, "Create the campaign")
    gm.goto("/campaigns/1/members/")
    invitation = gm.input_value("#shared-link")
    gm.goto("/campaigns/1/")
    return invitation


def build_step_by_step(page):
    """In French, on a phone: a free Mac an Domhain with a bow at 72."""
    tap(page, "Pas à pas")
    page.get_by_label("Nom", exact=True).fill("Niamh")
    page.get_by_label("Mac an Domhain").check()
    tap(page, "Étape suivante")
    tap(page, "Tirer les caractéristiques")
    expect(page.get_by_text("En échanger deux")).to_be_visible()
    tap(page, "Étape suivante")
    page.get_by_label("Homme libre").check()
    tap(page, "Lancer 3D6")
    expect(page.locator(".fortune")).to_contain_text("PO")
    tap(page, "Étape suivante")
    page.get_by_label("Arc", exact=True).fill("72")
    expect(page.locator("#row-bow")).to_contain_text("Obtenu")
    tap(page, "Étape suivante")
    tap(page, "Tirer leur nombre")
    expect(page.locator("#gifts")).to_contain_text(re.compile(r"× \d+\s"))
    tap(page, "Étape suivante")
    expect(page.locator("#warnings")).to_contain_text("sera perdue")
    tap(page, "Confirmer")
    expect(page.locator("#standing")).to_contain_text("En attente")


def roll_typed(page, skill, dice):
    if not page.locator("#roller [name=dice]").is_visible():
        page.click("#adjust summary")
    page.fill("#roller [name=dice]", dice)
    page.wait_for_timeout(500)
    page.click(f"#roll-{skill}")


def test_a_campaign_is_played_from_first_character_to_spent_experience(browser, site):
    with screens(browser, site) as open_screen:
        gm = open_screen(LAPTOP, timezone_id=TAHITI)
        niamh, conn = open_screen(PHONE, "fr-FR"), open_screen(LAPTOP)
        invitation = found_the_campaign(gm, site)
        for player, name in [(niamh, "Éloïse"), (conn, "Sam")]:
            player.goto(invitation)
            give_name(player, name)

        build_step_by_step(niamh)
        tap(conn, "At random")
        tap(conn, "Confirm")
        expect(conn.locator("#standing")).to_contain_text("Awaiting")
        for waiting in (2, 1):
            reviews = gm.locator("#pending").get_by_role("link")
            expect(reviews).to_have_count(waiting, **SOON)
            reviews.first.click()
            expect(gm.locator("#making")).to_contain_text("D6")
            tap(gm, "Approve")
            gm.wait_for_url("**/campaigns/1/")
        expect(niamh.locator("#standing")).to_have_count(0, **SOON)

        # The chance follows the difficulty, and a critical pays at once.
        chance, prowess = niamh.locator("#roll-bow [data-chance]"), trait(niamh, "prowess")
        expect(chance).to_have_text("71")
        niamh.check("[name=difficulty][value=hard]")
        expect(chance).to_have_text("51")
        roll_typed(niamh, "bow", "05")
        result = niamh.locator("#result")
        expect(result).to_contain_text(re.compile(r"Réussite critique\s+Arc 72 −20 = 52"))
        expect(niamh.locator("#trait-prowess b")).to_have_text(str(prowess + 5))
        expect(chance).to_have_text("71")
        result.get_by_label("Mes dés pour un second jet").fill("12")
        tap(result, re.compile("^Prouesse"))
        expect(result.locator(".quality b")).to_have_text("18")  # 15, then 3.
        expect(niamh.locator("#trait-prowess b")).to_have_text(str(prowess + 2))

        conn.click("#roll-notice")
        expect(conn.locator("#result .dice b")).to_have_count(2)
        log = gm.locator("#log")
        expect(log).to_contain_text(re.compile(r"Bow 72 −20 = 52\s+05\s+Critical"), **SOON)
        expect(log).to_contain_text("Notice", **SOON)
        moment = datetime.fromisoformat(log.locator("time").first.get_attribute("datetime"))
        expect(log.locator("time").first).to_contain_text(
            f"{moment.astimezone(ZoneInfo(TAHITI)):%I:%M}"
        )
        gm.select_option("#skill", "bow")
        expect(gm.locator(".ranking")).to_contain_text(re.compile(r"Niamh\s*72"))
        tap(gm, "Niamh loses a hit point")
        expect(niamh.locator("#vitals")).to_contain_text("Blessure légère", **SOON)

        gm.get_by_role("link", name="End the scenario").click()
        for name, points in [("Blarney", 1), ("Insight", 2), ("Prowess", 8), ("Fury", 0)]:
            gm.get_by_label(f"Same for all, {name}").fill(str(points))
        tap(gm, "Award the points")
        expect(gm.locator("#spending")).to_contain_text("Still spending")

        niamh.get_by_role("link", name="Dépenser votre expérience").click()
        assert trait(niamh, "prowess") == prowess + 10
        # As slow as a real double tap: the first half has been answered by then.
        niamh.get_by_role("button", name="Augmenter Arc pour").dblclick(delay=60)
        expect(niamh.locator("#tally")).to_contain_text(re.compile(r"Arc\s+72 →\s+7[37]"))
        tap(niamh, "J’ai fini")
        expect(niamh.locator("#tally")).to_contain_text("vous avez fini")
        assert trait(niamh, "prowess") == prowess + 9

        conn.get_by_role("link", name="Spend your experience").click()
        strength = conn.locator("#raise-characteristic-strength")
        before, fury = int(strength.locator("b").inner_text()), trait(conn, "fury")
        tap(strength, "Raise Strength")
        tap(strength, "Raise", exact=True)
        expect(strength.locator("b")).to_have_text(str(before + 1))
        assert trait(conn, "fury") == fury - (before + 1)
        tap(conn, "I have finished")

        expect(gm.locator("#spending .badge.good")).to_have_count(2, **SOON)
        tap(gm, "Close spending")
        expect(niamh.locator("#summary")).to_contain_text("dépenses sont fermées", **SOON)


def test_no_tap_fails_silently_and_none_counts_twice(browser, site):
    site.run("demo", "--game", "talamh", "--password", PASSWORD)
    with screens(browser, site) as open_screen:
        page = open_screen(PHONE)
        page.goto("/accounts/login/?next=/characters/1/")
        give_name(page, "joueur1")
        trouble, swims = page.locator("#trouble"), page.locator("#log li", has_text="Swimming")
        earlier = swims.count()

        def lose_the_answer(route):
            route.fetch()
            route.abort()

        page.route("**/roll/", lose_the_answer)
        page.click("#roll-swimming")
        expect(trouble.get_by_text("cannot be reached")).to_be_visible()
        page.unroute("**/roll/")
        tap(page, "Try again")
        expect(page.locator("#result")).to_contain_text("Swimming")
        expect(trouble).to_be_hidden()
        page.reload()
        expect(swims).to_have_count(earlier + 1)

        roll_typed(page, "bow", "150")
        expect(page.locator("#odds .refusal")).to_contain_text("not 150")
        expect(page.locator("#roller [name=dice]")).to_have_value("150")

        page.context.clear_cookies()
        roll_typed(page, "bow", "50")
        expect(trouble.get_by_text("sign-in has expired")).to_be_visible()
