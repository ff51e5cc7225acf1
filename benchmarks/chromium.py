"""The browser that the benchmark and the tests drive."""

import os
import shutil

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


def chromium_path() -> str | None:
    """The one that the CHROMIUM variable names, or the first usual one found."""
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else USUAL_BROWSERS
    return next(filter(None, map(shutil.which, names)), None)
