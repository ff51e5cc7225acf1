"""On a slow phone: layout shifts, the wait after a tap, and bytes (docs/phones.md)."""

import re
from collections.abc import Iterator
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, Response, sync_playwright

from benchmarks.cases import GM, PLAYER
from benchmarks.chromium import OFFLINE, chromium_path
from benchmarks.visitor import Unexpected

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
# Lighthouse's "slow 4G", in milliseconds and bytes a second.
NETWORK = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
CPU_SLOWDOWN = 4
QUIET_MS = 600  # Also outlasts the 500 ms in which a shift is put down to a tap.

SHIFT_TARGET = 0.01  # A tenth of what Core Web Vitals call good.
TAPS, TAP_TARGET_MS = 3, 100
FIRST_VISIT_KB, SECOND_VISIT_KB = 150, 15
SMALLEST_COMPRESSED = 1000
A_YEAR = 365 * 24 * 60 * 60

SHEET_PAGES = {"Sheet": "", "Combat": "combat/", "Gear": "gear/", "History": "history/"}
CAMPAIGN_PAGES = {"Dashboard": "", "NPCs": "npcs/", "Journal": "journal/", "Log": "log/"}

WATCH_SHIFTS = """
window.shiftSum = 0;
new PerformanceObserver((list) => {
  for (const shift of list.getEntries()) if (!shift.hadRecentInput) window.shiftSum += shift.value;
}).observe({ type: "layout-shift", buffered: true });
"""
# A link is not followed: the next page could come before the first frame, and take the figure away.
STAY = """(control) => { if (control.href) control.onclick = (tap) => tap.preventDefault(); }"""
# From the finger's lifting to the end of the first frame, which must show the control as busy.
WATCH_TAP = """(control) => addEventListener("click", (tap) => requestAnimationFrame(() => {
  const busy = control.matches("[aria-busy=true]") && getComputedStyle(control).opacity < 1;
  const channel = new MessageChannel();
  channel.port1.onmessage = () =>
    console.log(`tap ${busy ? performance.now() - tap.timeStamp : "inf"}`);
  channel.port2.postMessage(null);
}), { once: true, capture: true })"""
TRANSFERRED = """performance.getEntriesByType("resource")
  .reduce((sum, entry) => sum + entry.transferSize, 0)"""


class Figure(NamedTuple):
    name: str
    value: float
    target: float  # It is met by a value no greater.
    unit: str = ""


def measure(port: int, password: str) -> list[Figure]:
    """On the first sample campaign of a demo server. It rolls, wounds and starts a fight there."""
    path = chromium_path()
    if path is None:
        raise Unexpected("no Chromium: install it, or set CHROMIUM to its path")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=OFFLINE)
        player, gm = (_slow_phone(browser, port, name, password) for name in (PLAYER, GM))
        player.goto("/")
        sheet = _address(player, "main a[href^='/characters/']:not([href*=new])")
        player.goto(sheet)
        campaign = _address(player, ".crumb a")
        figures = list(_visits(_slow_phone(browser, port, PLAYER, password), sheet))
        for page, home, paths in [(player, sheet, SHEET_PAGES), (gm, campaign, CAMPAIGN_PAGES)]:
            for name, rest in paths.items():
                page.goto(home + rest)
                figures.append(Figure(f"Shift: {name}", _shift(page), SHIFT_TARGET))
        return [*figures, *_live_shifts(player, gm, sheet, campaign), *_taps(player, sheet)]


def _slow_phone(browser: Browser, port: int, name: str, password: str) -> Page:
    """Signed in, with nothing in its cache."""
    options: dict[str, Any] = {**PHONE, "base_url": f"http://127.0.0.1:{port}", "locale": "fr-FR"}
    context = browser.new_context(**options)
    context.request.get("/accounts/login/")
    token = next(each["value"] for each in context.cookies() if each["name"] == "tablee_csrf")
    form = {"username": name, "password": password, "csrfmiddlewaretoken": token}
    if context.request.post("/accounts/login/", form={**form}, max_redirects=0).status != 302:
        raise Unexpected(f"{name} cannot sign in")
    page = context.new_page()
    page.add_init_script(WATCH_SHIFTS)
    session = context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", {"offline": False, **NETWORK})
    session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    return page


def _address(page: Page, link: str) -> str:
    return page.locator(link).first.get_attribute("href") or ""


def _shift(page: Page) -> float:
    """The sum of the layout shifts since the last call."""
    page.evaluate("document.fonts.ready")
    page.wait_for_timeout(QUIET_MS)
    return float(page.evaluate("[window.shiftSum, window.shiftSum = 0][0]"))


def _visits(page: Page, sheet: str) -> Iterator[Figure]:
    answers: list[Response] = []
    page.on("response", lambda answer: answers.append(answer))

    def kilobytes() -> float:
        # The page's own timing gives its size uncompressed once a service worker hands it over.
        html = [each for each in answers if each.request.is_navigation_request()][-1]
        return float(int(html.headers["content-length"]) + page.evaluate(TRANSFERRED)) / 1000

    page.goto(sheet)
    yield Figure("Shift: first visit", _shift(page), SHIFT_TARGET)
    yield Figure("First visit", kilobytes(), FIRST_VISIT_KB, "KB")
    assets = [answer.headers for answer in answers if "/static/" in answer.url]
    if not assets:
        raise Unexpected("the sheet loads no static file")
    texts = [each.headers for each in answers if "text/" in each.headers.get("content-type", "")]
    yield Figure("Files uncompressed", sum(map(_is_uncompressed, texts)), 0)
    yield Figure("Files short-cached", sum(_max_age(each) < A_YEAR for each in assets), 0)
    page.goto("/healthz")
    page.goto(sheet)
    _shift(page)
    yield Figure("Second visit", kilobytes(), SECOND_VISIT_KB, "KB")
    page.context.close()


def _is_uncompressed(headers: dict[str, str]) -> bool:
    size = int(headers.get("content-length", SMALLEST_COMPRESSED))
    return "content-encoding" not in headers and size >= SMALLEST_COMPRESSED


def _max_age(headers: dict[str, str]) -> int:
    found = re.search(r"max-age=(\d+)", headers.get("cache-control", ""))
    return int(found[1]) if found else 0


def _live_shifts(player: Page, gm: Page, sheet: str, campaign: str) -> Iterator[Figure]:
    """On a player's list of skills, while the GM acts."""

    def shift_by(name: str, *controls: str) -> Figure:
        player.goto(sheet)
        player.wait_for_selector("body[data-connected]")
        _shift(player)
        stamp = player.get_attribute("#live", "data-stamp")
        for control in controls:
            gm.locator(control).first.click()
        player.wait_for_selector(f"#live:not([data-stamp='{stamp}'])")
        return Figure(f"Shift: {name}", _shift(player), SHIFT_TARGET)

    gm.goto(campaign)
    wound = f".party > li:has([href='{sheet}']) [hx-post$='hurt/']"
    if gm.locator(wound).count():  # An OGL wound needs a location, so its dashboard has no button.
        yield shift_by("a wound", wound)
    yield shift_by("a request", "#ask-button", ".ask-subjects input", ".ask-send .primary")
    gm.locator("#calls [hx-post$='close/']").first.click()
    gm.goto(f"{campaign}fight/")
    if gm.locator("#start-fight").count():
        yield shift_by("a fight starts", "#start-fight > button")
    yield shift_by("a fight ends", "#end-fight button")


def _taps(page: Page, sheet: str) -> Iterator[Figure]:
    for name, path, control in [
        ("a roll", "", ".roll"),
        ("a tab", "", "#tabs a:nth-child(2)"),
        ("a download", "files/", "[data-download]"),
    ]:
        waits = [_tap(page, sheet + path, control) for _ in range(TAPS)]
        yield Figure(f"Tap: {name}", median(waits), TAP_TARGET_MS, "ms")


def _tap(page: Page, address: str, selector: str) -> float:
    page.goto(address)
    control = page.locator(selector).first
    control.evaluate(STAY)
    control.evaluate(WATCH_TAP)
    page.wait_for_timeout(QUIET_MS)
    with page.expect_console_message(lambda line: line.text.startswith("tap ")) as said:
        control.tap()
    page.wait_for_timeout(QUIET_MS)  # What the tap began would interrupt the next visit.
    return float(said.value.text.split()[1])
