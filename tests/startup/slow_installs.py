"""Real installs into new environments. They download, so they run only when named:

python3 start.py test tests/startup/slow_installs.py
"""

import os
import re
import subprocess
import sys
from html import unescape

import polib
import pytest

from tests.site import CHECKOUT, Site
from tests.startup.tools import ask, build_wheel, copy_checkout


@pytest.fixture(autouse=True)
def away_from_the_checkout(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


def install(requirement, venv):
    programs = venv / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    subprocess.run([programs / "python", "-m", "pip", "install", "-q", requirement], check=True)
    return programs / "tablee"


def contents(folder):
    return {path for path in folder.rglob("*") if "__pycache__" not in path.parts}


def assert_serves_everything(site):
    site.run("demo", "--password", "une longue phrase")
    with site:
        page = ask(site, site.setup_link.removeprefix(site.url), Accept_Language="fr")
        assert page.status == 200
        assets = re.findall(r'"(/static/[^"#]+)', page.text)
        assert {ask(site, asset).status for asset in assets} == {200}
    catalogue = polib.pofile(str(CHECKOUT / "locale/fr/LC_MESSAGES/django.po"))
    sentences = [entry.msgstr for entry in catalogue if len(entry.msgstr) > 30]
    assert any(sentence in unescape(page.text) for sentence in sentences)


@pytest.mark.parametrize("source", ["wheel", "last commit"])
def test_an_installed_tablee_serves_everything_and_writes_only_to_its_data(tmp_path, source):
    requirement = build_wheel(tmp_path) if source == "wheel" else f"git+{CHECKOUT.as_uri()}"
    tablee = install(requirement, tmp_path / "venv")
    installed = contents(tmp_path / "venv")
    assert_serves_everything(Site(tmp_path, command=(tablee,)))
    assert contents(tmp_path / "venv") == installed


def test_start_py_serves_everything_with_the_pinned_requirements_alone(tmp_path):
    checkout = copy_checkout(tmp_path / "checkout")
    assert_serves_everything(Site(tmp_path, command=(sys.executable, checkout / "start.py")))
