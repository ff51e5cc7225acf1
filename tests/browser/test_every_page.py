"""Every kind of page that links lead to, on a phone, under the longest names that are allowed."""

from collections import defaultdict
from urllib.parse import urlsplit

import pytest

from tests.browser.crawling import crawl, faults_of
from tests.browser.people import PHONE, give_name, screens
from tests.conftest import PASSWORD
from tests.site import Site

pytestmark = pytest.mark.slow

LONG_NAMES = """
from accounts.models import User
from campaign.models import Campaign, Scenario
from play.journal.models import Page
from sheets.models import Character
named = [(Campaign, "name"), (Character, "name"), (Scenario, "title"), (Page, "title")]
for model, field in named:
    for pk, name in model.objects.values_list("pk", field):
        model.objects.filter(pk=pk).update(**{field: name.ljust(80, "m")})
for user in User.objects.exclude(username__in=["mj", "joueur1"]):
    user.username = user.username.ljust(40, "m")
    user.save()
"""
CAMPAIGNS = {"talamh": 1, "ogl": 2, "redon": 3}
AT_TABLE = r"/(campaigns|characters|entries)/\d"
# French is the longer language, and each theme has its own contrasts.
LOOKS = {"mj": ("fr-FR", "light"), "joueur1": ("en", "dark")}
PASSED = defaultdict(set)  # By theme. Many pages are the same in the three games.


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("samples"))
    site.run("demo", "--password", PASSWORD)
    site.run("shell", "-c", LONG_NAMES)
    with site:
        yield site


@pytest.fixture(params=LOOKS)
def page(request, browser, samples):
    locale, theme = LOOKS[request.param]
    with screens(browser, samples) as open_screen:
        page = open_screen(PHONE, locale, color_scheme=theme, reduced_motion="reduce")
        page.goto("/accounts/login/")
        give_name(page, request.param)
        yield page


class Audit:
    """An answer of 400 or more, to the page or to anything that it loads, is a console error."""

    def __init__(self, page):
        self.page, self.opened, self.faults = page, set(), []
        page.on("console", lambda line: line.type == "error" and self.note(line.text))

    def note(self, fault):
        self.faults.append(f"{self.page.url}: {fault}")

    def look(self):
        theme = self.page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
        for fault in faults_of(self.page, PASSED[theme]):
            self.note(fault)

    def follow(self, start, within):
        for _route in crawl(self.page, start, within, self.opened):
            self.look()

    def report(self):
        return "\n".join(self.faults)


@pytest.mark.parametrize("campaign", CAMPAIGNS.values(), ids=CAMPAIGNS)
def test_every_page_of_a_campaign_is_accessible_and_fits_a_phone(page, campaign):
    audit = Audit(page)
    audit.follow(f"/campaigns/{campaign}/", AT_TABLE)
    assert {"/campaigns/*/journal/", "/characters/*/combat/"} <= audit.opened
    assert not audit.faults, audit.report()


def test_every_page_outside_campaigns_is_accessible_and_fits_a_phone(page):
    audit = Audit(page)
    audit.follow("/", f"(?!{AT_TABLE})")
    assert {"/accounts/", "/campaigns/new/"} <= audit.opened
    assert not audit.faults, audit.report()


@pytest.mark.parametrize("page", ["joueur1"], indirect=True)
@pytest.mark.parametrize("campaign", CAMPAIGNS.values(), ids=CAMPAIGNS)
def test_every_step_of_creation_is_accessible_and_fits_a_phone(page, campaign):
    audit = Audit(page)
    for method in ("random", "paper"):
        page.goto(f"/characters/new/?campaign={campaign}")
        with page.expect_navigation(url="**/create/*/"):
            page.click(f"[name=method][value={method}]")
        audit.follow(urlsplit(page.url).path, r"/characters/\d+/create/")
    assert len(audit.opened) >= 5
    assert not audit.faults, audit.report()


@pytest.mark.parametrize("page", ["mj"], indirect=True)
@pytest.mark.parametrize("campaign", CAMPAIGNS.values(), ids=CAMPAIGNS)
def test_a_call_and_a_fight_are_accessible_and_fit_a_phone(page, campaign):
    audit = Audit(page)
    page.goto(f"/campaigns/{campaign}/")
    sheet = page.locator("#party .party-who").first.get_attribute("href")
    page.click("[popovertarget=ask]")
    page.wait_for_selector("#ask form")
    audit.look()
    page.goto(f"/campaigns/{campaign}/fight/")
    page.click("#start-fight .primary")
    page.wait_for_selector("#round")
    audit.look()
    audit.follow(sheet, f"{sheet}$")
    assert page.locator("#fight-card").is_visible()
    assert not audit.faults, audit.report()


@pytest.mark.parametrize("page", ["mj"], indirect=True)
def test_the_ways_in_and_the_dead_ends_are_accessible_and_fit_a_phone(page):
    page.goto("/campaigns/1/members/")
    invitation = urlsplit(page.input_value("#shared-link")).path
    page.goto("/campaigns/99/")
    assert not faults_of(page, set())
    page.context.clear_cookies()
    audit = Audit(page)
    audit.follow(invitation, "/(join|accounts)/")
    assert "/accounts/login/" in audit.opened
    assert not audit.faults, audit.report()
