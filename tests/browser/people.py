"""People at their screens."""

from contextlib import contextmanager

from tests.conftest import PASSWORD

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1440, "height": 900}}


@contextmanager
def screens(browser, site):
    """Gives a function that opens one. A script error or a breach of the policy fails the test."""
    contexts, faults = [], []

    def open_screen(device, locale="en", **options):
        contexts.append(browser.new_context(base_url=site.url, locale=locale, **device, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        return page

    try:
        yield open_screen
    finally:
        for context in contexts:
            context.close()
    assert not faults


def give_name(page, name):
    """On any of the pages that sign someone in or up."""
    page.fill("[name=username]", name)
    page.fill("[name=password]", PASSWORD)
    with page.expect_navigation():
        page.press("[name=password]", "Enter")


def tap(place, name, **options):
    """Press the button of that name, on a page or in a part of one."""
    page = getattr(place, "page", place)
    page.wait_for_timeout(500)  # Any sooner in the same spot would count as a double tap.
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    place.get_by_role("button", name=name, **options).click()
