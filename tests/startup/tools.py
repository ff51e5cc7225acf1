import shutil
import subprocess
import sys
from http.client import HTTPConnection

from tests.site import CHECKOUT

PACKAGES = ("accounts", "campaign", "pages", "play", "rules", "sheets", "tablee")
ASSETS = ("docs/guides", "locale", "static", "templates")


def ask(site, path, method="GET", body=None, **headers):
    """One request to the site's loopback port. The response's `text` is its body."""
    connection = HTTPConnection("127.0.0.1", site.port, timeout=20)
    try:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, body, named)
        response = connection.getresponse()
        response.body = response.read()
        response.text = response.body.decode(errors="replace")
        return response
    finally:
        connection.close()


def copy_checkout(target):
    for folder in PACKAGES + ASSETS:
        skipped = shutil.ignore_patterns("__pycache__")
        shutil.copytree(CHECKOUT / folder, target / folder, ignore=skipped)
    for file in ("manage.py", "start.py", "requirements.txt"):
        shutil.copy(CHECKOUT / file, target)
    return target


def build_wheel(folder):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(build, cwd=CHECKOUT, check=True)
    return next(folder.glob("*.whl"))
