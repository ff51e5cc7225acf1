"""Steps of a story in the browser: procedures, an illness, and the passing of time."""

from playwright.sync_api import expect

from tests.browser.people import tap


def open_procedure(page, sheet_url, key):
    """`key` is one of `catalogue.PROCEDURES`, such as "jump" or "medicine"."""
    page.goto(f"{sheet_url}ogl/adventure/")
    page.click(f"#do-{key}")
    expect(page.locator("#forecast")).to_be_attached()


def attempt(page, dice=""):
    """On a procedure's page. Gives the pinned result."""
    if dice:
        if not page.locator("#procedure [name=dice]").is_visible():
            page.click("#adjust > summary")
        page.fill("#procedure [name=dice]", dice)
    page.wait_for_timeout(500)  # Any sooner would count as a double tap.
    with page.expect_response("**/do/"):
        page.click("#go")
    return page.locator("#result")


def inflict(gm, campaign_url, ailment, *names):
    gm.goto(campaign_url)
    gm.click("#desk a.button")
    gm.select_option("#inflict [name=affliction]", label=ailment)
    for name in names:
        gm.locator("#inflict").get_by_label(name, exact=True).check()
    tap(gm.locator("#inflict"), "Inflict")
    for name in names:
        expect(gm.locator("#cases > li", has_text=name).filter(has_text=ailment)).to_be_visible()


def let_days_pass(gm, campaign_url, days, *dice, against="%"):
    """Each of `dice`, such as "90 20", is typed for the next test whose row says `against`.

    The server rolls everything else.
    """
    gm.goto(campaign_url)
    gm.click("#clock-span > summary")
    gm.fill("#clock [name=count]", str(days))
    _press(gm, "#clock", "Let time pass")
    for faces in dice:
        while against not in gm.locator("#falling-due li").first.inner_text():
            _press(gm, "#falling-due", "Resolve the next")
        gm.fill("#falling-due [name=dice]", faces)
        _press(gm, "#falling-due", "Resolve the next")
    while gm.locator("#falling-due").count():
        _press(gm, "#falling-due", "Resolve all")


def _press(gm, place, name):
    """Returns once the dashboard has been drawn again."""
    stamp = gm.get_attribute("#live", "data-stamp")
    tap(gm.locator(place), name)
    expect(gm.locator("#live")).not_to_have_attribute("data-stamp", stamp, timeout=15_000)
