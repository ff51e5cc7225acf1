"""On a phone: the home screen, no network, a tap that waits, and rows that stay where they are."""

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import OFFLINE, chromium_path
from tests.browser.people import LAPTOP, PHONE, give_name, screens, tap
from tests.browser.test_evening import CAST
from tests.browser.test_story import SOON

pytestmark = pytest.mark.slow

STORED = """async () => (await Promise.all((await caches.keys()).map(
  async (name) => (await (await caches.open(name)).keys()).map((each) => each.url)))).flat()"""


def signed_in(page, name, url):
    page.goto(f"/accounts/login/?next={url}")
    give_name(page, name)
    expect(page.locator("body[data-connected]")).to_be_attached()
    return page


@pytest.fixture
def installed(browser, site, tmp_path):
    """The site in a window of its own. Chromium installs nothing from a private profile."""
    site.run("shell", "-c", CAST)
    with browser.browser_type.launch_persistent_context(
        tmp_path / "profile",
        executable_path=chromium_path(),
        args=[*OFFLINE, "--app=data:text/html,"],
        base_url=site.url,
        locale="en",
        viewport=PHONE["viewport"],
    ) as context:
        context.set_default_timeout(15_000)
        yield signed_in(context.pages[0], "ann", "/characters/1/")


def test_the_site_installs_and_its_window_has_no_dead_end(installed):
    page = installed
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    assert session.send("Page.getAppManifest")["errors"] == []

    page.goto("/characters/1/files/")
    with page.expect_download():
        page.locator("a[type='application/pdf']").first.click()
    page.goto("/campaigns/1/table/")
    tap(page, "Previous page")
    page.wait_for_url("**/files/")


def test_without_the_server_a_page_says_so_and_nothing_of_its_reader_was_kept(browser, site):
    site.run("shell", "-c", CAST)
    with screens(browser, site) as open_screen:
        page = signed_in(open_screen(PHONE), "ann", "/characters/1/")
        expect(page.get_by_role("button", name="Previous page")).to_be_hidden()
        page.evaluate("navigator.serviceWorker.ready")
        assert page.goto("/characters/1/gear/").from_service_worker
        (stored,) = page.evaluate(STORED)
        assert "/static/css/offline." in stored

        site.stop()
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto("/characters/1/")
        expect(page.locator("h1")).to_contain_text(["hors de portée", "out of reach"])
        expect(page.locator("body")).to_have_css("text-align", "center")
        site.start()
        page.get_by_role("link", name="Try again").click()
        expect(page.locator("h1")).to_have_text("Niamh")


def test_a_tapped_control_is_busy_until_its_answer_or_its_failure(browser, site):
    site.run("shell", "-c", CAST)
    with screens(browser, site) as open_screen:
        page, held = signed_in(open_screen(PHONE), "ann", "/characters/1/"), []
        page.route("**/roll/", lambda route: held.append(route))
        for skill, end in [("bow", "continue_"), ("notice", "abort")]:
            with page.expect_request("**/roll/"):
                page.tap(f"#roll-{skill}")
            expect(page.locator(f"#roll-{skill}[aria-busy=true]")).to_have_css("opacity", "0.6")
            page.wait_for_timeout(500)
            getattr(held.pop(), end)()
            expect(page.locator("[aria-busy]")).to_have_count(0)


def test_what_the_gm_does_moves_neither_the_skills_nor_the_result(browser, site):
    site.run("shell", "-c", CAST)
    with screens(browser, site) as open_screen:
        gm = signed_in(open_screen(LAPTOP), "gm", "/campaigns/1/")
        page = signed_in(open_screen(PHONE, reduced_motion="reduce"), "ann", "/characters/1/")
        page.tap("#roll-bow")
        expect(page.locator(".result")).to_be_visible()
        page.evaluate("scrollTo(0, 0)")  # Where a browser does not keep the place by itself.

        def row():
            return page.locator("#roll-bow").bounding_box()["y"]

        def foot_of_result():
            box = page.locator(".result").bounding_box()
            return box["y"] + box["height"]

        before = pytest.approx(row(), abs=1), foot_of_result()
        gm.goto("/campaigns/1/fight/")
        gm.locator("#start-fight select").last.select_option(index=1)
        tap(gm, "Start the fight")
        expect(page.locator("#fight-card")).to_be_in_viewport(**SOON)
        assert (row(), foot_of_result()) == before

        gm.goto("/campaigns/1/")
        tap(gm, "More")
        tap(gm, "Pause the table")
        expect(page.locator("#paused")).to_be_in_viewport(**SOON)
        assert row() == before[0]
