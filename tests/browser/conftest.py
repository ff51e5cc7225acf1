import os

import pytest
from playwright.sync_api import sync_playwright

from benchmarks.chromium import OFFLINE, chromium_path
from tests.site import Site


@pytest.fixture(scope="session")
def browser():
    path = chromium_path()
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
