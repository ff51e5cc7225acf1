import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.site import Site

USUAL_BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


@pytest.fixture(scope="session")
def browser():
    """Chromium: the one that the CHROMIUM variable names, or the first usual one found."""
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else USUAL_BROWSERS
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Browser tests need Chromium: install it, or set CHROMIUM to its path.")
    # Playwright keeps an event loop running in this thread, and Django would take any
    # database test that follows for asynchronous code.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        chromium = playwright.chromium.launch(executable_path=path, args=OFFLINE)
        yield chromium
        chromium.close()


@pytest.fixture
def site(tmp_path):
    """A fresh install, being served. Its console is shown when the test fails."""
    with Site(tmp_path) as site:
        yield site
    print(site.console)
