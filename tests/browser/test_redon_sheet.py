"""A plain player's R.E.D.O.N. sheet on a phone: the chances that the page works out itself."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, give_name, screens, tap
from tests.conftest import PASSWORD

CAST = f"""
from types import SimpleNamespace as Of
from accounts.models import User
from tests.redon.heroes import make_hero, redon_campaign
names = ("gm", "owner", "fellow")
cast = Of(**{{n: Of(user=User.objects.create_user(n, password="{PASSWORD}")) for n in names}})
stats = {{"technique.kun_to": 1, "override.magic_resistance": 30, "override.talisman": 20}}
stats |= {{"override.strike.fist": 12, "override.combination.two_fists": 40}}
make_hero(cast.owner.user, redon_campaign(cast), stats=stats)
"""


@pytest.fixture
def phone(browser, site):
    site.run("shell", "-c", CAST)
    with screens(browser, site) as open_screen:
        page = open_screen(PHONE)
        page.goto("/accounts/login/?next=/characters/1/")
        give_name(page, "owner")
        yield page


def chance(page, row):
    return expect(page.locator(f"{row} [data-chance]"))


def type_dice(page, faces):
    if not page.locator("[name=dice]").is_visible():
        page.click("#adjust summary")
    page.fill("[name=dice]", faces)


def test_ulrich_plays_from_his_phone(phone):
    phone.check("[name=difficulty][value=very_easy]")
    assert phone.locator(".step-very_easy").bounding_box()["width"] >= 44
    phone.check("[name=difficulty][value=half]")
    chance(phone, "[value='characteristic.dexterity']").to_have_text("30")
    phone.check("[name=difficulty][value=hard]")
    chance(phone, "#roll-hunting").to_have_text("35")
    tap(phone, "Strength")
    expect(phone.locator("#result")).to_contain_text("Strength 15 −2 = 13")

    phone.goto("/characters/1/combat/")
    phone.fill("[name=aimed]", "5")
    chance(phone, "#strike-knee").to_have_text("30")
    chance(phone, "#combination-two_fists").to_have_text("14")  # 35% of 40%.
    phone.select_option("[name=range]", "far")
    chance(phone, "#shoot-throwing_axe").to_have_text("0")
    phone.fill("[name=metres]", "12")
    chance(phone, "#shoot-throwing_axe").to_have_text("40")
    type_dice(phone, "8 3")
    tap(phone, "Throwing axe")
    expect(phone.locator("#result")).to_contain_text("Dexterity 14 −1 −5 = 8")
    chance(phone, "#shoot-throwing_axe").to_have_text("40")

    type_dice(phone, "20 2 2")
    phone.fill("[name=damage]", "10")
    tap(phone, "Dodge a master stroke")
    expect(phone.locator("#vitals")).to_contain_text("16/26")
    chance(phone, "#attack-sword").to_have_text("40")
    tap(phone, "End the round")
    tap(phone, "Get up")
    expect(phone.locator("#conditions")).to_have_count(0)

    phone.goto("/characters/1/redon/perils/")
    chance(phone, "#resist-").to_have_text("44")
    phone.check("[name=difficulty][value=very_easy]")
    chance(phone, "#resist-").to_have_text("70")
    chance(phone, "#fumes-").to_have_text("60")
    chance(phone, "#gaze-averted").to_have_text("73")  # Half, and half of 45%.
    chance(phone, "#search-traceless").to_have_text("52")  # 80% of 65%.

    phone.goto("/characters/1/redon/objects/")
    phone.select_option("[name=threat]", "lightning")
    chance(phone, "#object-clothes").to_have_text("15")
    phone.select_option("#marks [name=item]", "clothes")
    phone.check("[name=magic]")
    tap(phone, "Save", exact=True)
    chance(phone, "#object-clothes").to_have_text("25")
    type_dice(phone, "15 11 11 11")
    tap(phone, "Roll for the whole pack")
    tap(phone, "Roll", exact=True)
    expect(phone.locator("#ruined")).to_contain_text("Clothes")

    phone.goto("/characters/1/redon/values/")
    phone.fill("#value-attack [name=value]", "14")
    tap(phone, "Use this value: Attack")
    expect(phone.locator("#vital-attack b")).to_have_text("14")
    tap(phone, "Clear this value: Attack")
    expect(phone.locator("#vital-attack b")).to_have_text("11")
